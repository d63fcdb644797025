//! Components that only the view reads. No rule depends on them.

use std::sync::Arc;

use super::spawner::Spawner;
use crate::level::vocabulary::{self, ZoneEffect};

/// Shows its text when the hero is near.
#[derive(Clone)]
pub struct Sign {
    pub text: Arc<str>,
}

/// A screen that shows another part of the level.
#[derive(Clone, Copy)]
pub struct Monitor {
    /// The id of the object that it looks at, which need not have an entity.
    pub target_id: Option<u32>,
    pub zoom: f32,
    pub mirror: bool,
}

/// While the hero is inside it, the view also takes in its target.
#[derive(Clone, Copy)]
pub struct CameraArea {
    /// It need not have an entity.
    pub target_id: Option<u32>,
    /// Above 1 magnifies.
    pub zoom: f32,
}

/// Bends the picture.
#[derive(Clone, Copy)]
pub struct Zone {
    pub effect: ZoneEffect,
}

/// The picture of a `solid` tile object. Its shape is part of the ground.
#[derive(Clone, Copy)]
pub struct SolidPicture;

pub fn add_sign_components(spawner: &mut Spawner, properties: &vocabulary::Sign) {
    spawner.add(Sign {
        text: properties.text.as_str().into(),
    });
}

pub fn add_camera_components(spawner: &mut Spawner, properties: &vocabulary::Camera) {
    spawner.add(CameraArea {
        target_id: spawner.thing.kind.target(),
        zoom: properties.zoom,
    });
}

pub fn add_monitor_components(spawner: &mut Spawner, properties: &vocabulary::Monitor) {
    let target_id = spawner.thing.kind.target();
    spawner.add(Monitor {
        target_id,
        zoom: properties.zoom,
        mirror: properties.mirror,
    });
}
