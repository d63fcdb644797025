//! Doors, which a signal opens or shuts, and which never close on anything.

use hecs::{Entity, World};
use rapier2d::prelude::RigidBodyBuilder;

use super::body::Body;
use super::clock::TICK;
use super::event::{Event, Events};
use super::hitbox::is_occupied;
use super::nearby::NearbyIndex;
use super::physics::Physics;
use super::rules::Rules;
use super::signal::{self, Signal};
use super::spawner::Spawner;
use super::transform::Transform;
use crate::level::vocabulary;

/// A door waits for anything that reaches further into it than this, in tiles.
const BLOCKING_DEPTH: f32 = 0.05;
/// Seconds that the leaves take to slide.
const SLIDE_SECONDS: f32 = 0.18;

#[derive(Clone, Copy)]
pub struct Door {
    /// It can be passed from the first moment of opening.
    pub is_open: bool,
    /// How far the leaves have slid apart, from 0 to 1. This is only drawn.
    pub slide: f32,
    /// It is open while its signal is off.
    pub starts_open: bool,
}

pub fn add_components(spawner: &mut Spawner, properties: &vocabulary::Door) {
    let starts_open = properties.open;
    spawner.add_body(RigidBodyBuilder::fixed().enabled(!starts_open), spawner.box_collider());
    spawner.add(Door {
        is_open: starts_open,
        slide: if starts_open { 1.0 } else { 0.0 },
        starts_open,
    });
    signal::add_receiver(spawner);
}

pub fn open_and_close(
    world: &mut World,
    physics: &mut Physics,
    nearby: &NearbyIndex,
    rules: Rules,
    events: &mut Events,
) {
    let mut changing = Vec::new();
    for (entity, door, signal, &place) in world.query_mut::<(Entity, &Door, &Signal, &Transform)>() {
        let should_be_open = signal.is_on() != door.starts_open;
        if should_be_open != door.is_open {
            changing.push((entity, place, should_be_open));
        }
    }
    for (entity, place, opens) in changing {
        let is_blocked = !opens && is_occupied(world, nearby, place, -BLOCKING_DEPTH, rules);
        if !is_blocked && let Ok((door, body)) = world.query_one_mut::<(&mut Door, &Body)>(entity) {
            door.is_open = opens;
            body.set_enabled(physics, !opens);
            events.push(Event::Door { at: place.center });
        }
    }
    for door in world.query_mut::<&mut Door>() {
        let direction = if door.is_open { 1.0 } else { -1.0 };
        door.slide = (door.slide + direction * TICK / SLIDE_SECONDS).clamp(0.0, 1.0);
    }
}
