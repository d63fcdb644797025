//! Blasts. A blast pushes, but never kills.

use glam::Vec2;
use hecs::{Entity, World};

use super::body::Body;
use super::event::{Event, Events};
use super::hero::parts as hero;
use super::launch::launch;
use super::life::Life;
use super::physics::Physics;
use super::transform::Transform;

/// The share of a blast's strength that is left at the edge of its reach.
const EDGE_STRENGTH: f32 = 0.5;
/// Tiles. A blast pushes as if from this far below, so that what stands beside it is lifted and not only shoved.
const LIFT: f32 = 0.8;
/// A body up to this mass gets the whole of a throw. It is the hero's mass.
const LIGHT_MASS: f32 = 2.0;

/// One explosion, on the tick that it happens.
pub struct Blast {
    pub center: Vec2,
    /// Tiles.
    pub radius: f32,
    /// The speed that it gives at its centre, in tiles a second.
    pub strength: f32,
    /// The hero, if its slam set this off. It is thrown straight up, in place of the usual push.
    pub rider: Option<Entity>,
}

impl Blast {
    pub fn reaches(&self, transform: &Transform) -> bool {
        transform.distance_to(self.center) < self.radius
    }
}

/// A body that blasts push.
#[derive(Clone, Copy)]
pub struct Blastable {
    /// The share of a blast's speed that it gets.
    pub share: f32,
    /// Whether its distance from a blast is that of its nearest edge, and not of its centre.
    pub from_edge: bool,
    /// Whether a blast also sets it spinning.
    pub tumbles: bool,
}

impl Blastable {
    pub const HERO: Self = Self {
        share: 1.0,
        from_edge: false,
        tumbles: false,
    };
    pub const THING: Self = Self {
        share: 0.7,
        from_edge: true,
        tumbles: true,
    };
}

pub fn explode(world: &mut World, physics: &mut Physics, blast: &Blast, events: &mut Events) {
    events.push(Event::Explosion {
        at: blast.center,
        radius: blast.radius,
    });
    if let Some(rider) = blast.rider {
        hero::get(world, rider).launch_upwards(physics, blast.strength);
    }
    let mut thrown = Vec::new();
    let query = world.query_mut::<(Entity, &Blastable, &Body, &Transform, Option<&Life>)>();
    for (entity, blastable, body, transform, life) in query {
        let is_rider = blast.rider == Some(entity);
        let distance = if blastable.from_edge {
            transform.distance_to(blast.center)
        } else {
            transform.center.distance(blast.center)
        };
        if distance >= blast.radius || is_rider || life.is_some_and(|life| !life.is_alive()) {
            continue;
        }
        let direction = (transform.center - blast.center - Vec2::Y * LIFT).normalize_or(Vec2::NEG_Y);
        let falloff = 1.0 - (1.0 - EDGE_STRENGTH) * distance / blast.radius;
        let speed = blast.strength * falloff * blastable.share * share_of_throw(physics.bodies[body.handle].mass());
        thrown.push((entity, pushed(body.velocity(physics), direction, speed)));
        if blastable.tumbles {
            let spin = direction.x * speed / transform.size.max_element() / 2.0;
            physics.bodies[body.handle].set_angvel(spin, true);
        }
    }
    for (entity, velocity) in thrown {
        launch(world, physics, entity, velocity);
    }
}

/// The velocity after a push that brings the speed along `direction` up to `speed`. Pushes never pile up.
fn pushed(velocity: Vec2, direction: Vec2, speed: f32) -> Vec2 {
    velocity + direction * (speed - velocity.dot(direction)).max(0.0)
}

/// The share of a throw's speed that a body of this mass gets.
pub fn share_of_throw(mass: f32) -> f32 {
    (LIGHT_MASS / mass).min(1.0).sqrt()
}
