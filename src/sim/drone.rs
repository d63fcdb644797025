//! Drones, which hover at a post and drift towards the hero. One is a weightless body with a weak motor.

use glam::Vec2;
use hecs::World;
use rapier2d::prelude::RigidBodyBuilder;

use super::body::Body;
use super::clock::TICK;
use super::creature::{self, Creature};
use super::event::{Cause, Event, Events};
use super::life::Life;
use super::physics::Physics;
use super::regrow::Regrows;
use super::signal::Signal;
use super::spawner::Spawner;
use super::transform::Transform;
use crate::level::vocabulary;

const MASS: f32 = 0.6;
/// Tiles a second squared: far less than a current or a black hole has.
const THRUST: f32 = 14.0;
/// Per second. It is what stops one that a blast has thrown.
const AIR_DAMPING: f32 = 1.2;
/// It slows as it arrives, aiming for this many tiles a second for each tile that is left.
const ARRIVAL_RATE: f32 = 2.0;
/// Tiles a second at which a slam on it throws the hero.
const THROW_SPEED: f32 = 26.0;
const REGROW_SECONDS: f32 = 3.0;

/// Its post is the home of its [`Regrows`].
#[derive(Clone, Copy)]
pub struct Drone;

pub fn add_components(spawner: &mut Spawner, properties: &vocabulary::Drone) {
    // It stays upright however it was placed.
    spawner.place.angle = 0.0;
    let body = RigidBodyBuilder::dynamic()
        .lock_rotations()
        .gravity_scale(0.0)
        .linear_damping(AIR_DAMPING);
    spawner.add_body(body, creature::rounded_collider(spawner.place.size).mass(MASS));
    spawner.add(Drone);
    spawner.add(Regrows::new(spawner.place, REGROW_SECONDS));
    creature::make_creature(spawner, Creature::new(properties.speed, properties.sight, THROW_SPEED));
}

pub fn fly(world: &mut World, physics: &mut Physics, prey: Option<Vec2>, events: &mut Events) {
    let query = world.query_mut::<(&mut Creature, &Regrows, &Body, &Transform, &Life, &Signal)>();
    for (creature, regrows, body, transform, life, signal) in query.with::<&Drone>() {
        let post = regrows.home.center;
        let is_awake = life.is_alive() && !signal.is_waiting();
        let sees = |prey: &Vec2| prey.distance(post) < creature.sight && physics.is_in_sight(transform.center, *prey);
        let seen = prey.filter(|_| is_awake).filter(sees);
        creature.watch(seen.is_some(), transform.center, events);

        let way = seen.unwrap_or(post) - transform.center;
        let wanted = (way * ARRIVAL_RATE).clamp_length_max(creature.speed);
        let change = (wanted - body.velocity(physics)).clamp_length_max(THRUST * TICK);
        // One that is at rest at its post is left alone, so that it can sleep.
        if life.is_alive() && change != Vec2::ZERO {
            body.add_velocity(physics, change);
        }
    }
}

pub fn pop_if_slammed(world: &mut World, events: &mut Events) {
    for (creature, life, transform) in world
        .query_mut::<(&mut Creature, &mut Life, &Transform)>()
        .with::<&Drone>()
    {
        if creature.was_slammed {
            creature.was_slammed = false;
            life.kill(Cause::Struck);
            events.push(Event::Pop {
                place: *transform,
                was_deadly: true,
            });
        }
    }
}
