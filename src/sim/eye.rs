//! A boss's eyes. They change nothing in play: they only wake, so that the boss can roar.

use glam::Vec2;
use hecs::World;

use super::event::{Event, Events};
use super::spawner::Spawner;
use super::transform::Transform;
use crate::level::{Rgba, vocabulary};

/// An eye wakes when the hero is this near, in tiles.
const WAKING_REACH: f32 = 16.0;
/// Eyes this near each other, in tiles, are of one face and wake together.
const FACE_SIZE: f32 = 10.0;

#[derive(Clone, Copy)]
pub struct Eye {
    pub iris: Option<Rgba>,
    /// `None` while it sleeps.
    pub ticks_awake: Option<u32>,
}

pub fn add_components(spawner: &mut Spawner, properties: &vocabulary::Eye) {
    spawner.add(Eye {
        iris: properties.color,
        ticks_awake: None,
    });
}

pub fn wake(world: &mut World, hero_center: Vec2, events: &mut Events) {
    let mut woken_at = None;
    for (eye, transform) in world.query_mut::<(&mut Eye, &Transform)>() {
        match &mut eye.ticks_awake {
            Some(ticks) => *ticks = ticks.saturating_add(1),
            None if transform.center.distance(hero_center) < WAKING_REACH => woken_at = Some(transform.center),
            None => {}
        }
    }
    let Some(at) = woken_at else { return };
    events.push(Event::Roar { at });
    for (eye, transform) in world.query_mut::<(&mut Eye, &Transform)>() {
        if transform.center.distance(at) < FACE_SIZE {
            eye.ticks_awake.get_or_insert(0);
        }
    }
}
