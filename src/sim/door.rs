//! Doors, which a signal opens or shuts, and which never close on anything.

use hecs::World;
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
    for (door, signal, body, transform) in world.query::<(&mut Door, &Signal, &Body, &Transform)>().iter() {
        let is_blocked = || door.is_open && is_occupied(world, nearby, *transform, -BLOCKING_DEPTH, rules);
        let open = signal.is_on() != door.starts_open || is_blocked();
        if open != door.is_open {
            door.is_open = open;
            body.set_enabled(physics, !open);
            events.push(Event::Door { at: transform.center });
        }
        let direction = if open { 1.0 } else { -1.0 };
        door.slide = (door.slide + direction * TICK / SLIDE_SECONDS).clamp(0.0, 1.0);
    }
}
