//! Doors, which are open while their signal is on and never close on anything.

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

/// A door waits for anything that reaches further into it than this, in tiles.
const BLOCKING_DEPTH: f32 = 0.05;
/// Seconds that the leaves take to slide.
const SLIDE_SECONDS: f32 = 0.18;

#[derive(Clone, Copy, Default)]
pub struct Door {
    /// It can be passed from the first moment of opening.
    pub is_open: bool,
    /// How far the leaves have slid apart, from 0 to 1. This is only drawn.
    pub slide: f32,
}

pub fn add_components(spawner: &mut Spawner) {
    spawner.add_body(RigidBodyBuilder::fixed(), spawner.box_collider());
    spawner.add(Door::default());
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
        let open = signal.is_on() || is_blocked();
        if open != door.is_open {
            door.is_open = open;
            body.set_enabled(physics, !open);
            events.push(Event::Door {
                at: transform.center,
                open,
            });
        }
        let direction = if open { 1.0 } else { -1.0 };
        door.slide = (door.slide + direction * TICK / SLIDE_SECONDS).clamp(0.0, 1.0);
    }
}
