//! Cargo: crates, bombs, creatures and shots, which can be pushed, thrown, swallowed and lost.

use hecs::World;

use super::black_hole::Pulled;
use super::body::{BeforeStep, Body};
use super::current::Blown;
use super::event::{Cause, Event, Events};
use super::hitbox::Hitbox;
use super::life::Life;
use super::physics::Physics;
use super::portal::Teleports;
use super::spawner::Spawner;
use super::transform::Transform;

/// A sudden loss of speed this large, in tiles a second, can be heard.
const KNOCK_SPEED: f32 = 6.0;
/// Tiles a second. Anything faster could pass through another body between two ticks.
const TOP_SPEED: f32 = 45.0;
/// Tiles below the map at which a thing is lost.
const LOST_DEPTH: f32 = 4.0;
/// Per second. In a black hole, cargo loses speed, so it spirals in and does not orbit for ever.
const BLACK_HOLE_DRAG: f32 = 0.9;
/// A black hole's sideways push on cargo, as a share of its pull.
const BLACK_HOLE_SWIRL: f32 = 0.12;

/// A free body other than the hero.
#[derive(Clone, Copy)]
pub struct Cargo;

#[derive(Clone, Copy, PartialEq)]
pub enum CargoShape {
    Ball,
    Rectangle,
}

/// Adds all that cargo has in common. The caller gives it a dynamic body.
pub fn make_cargo(spawner: &mut Spawner, shape: CargoShape) {
    let place = spawner.place;
    let radius = place.size.min_element() / 2.0;
    spawner.add_movable(place);
    spawner.add(Cargo);
    spawner.add(Life::default());
    spawner.add(BeforeStep::default());
    spawner.add(Hitbox {
        radius,
        is_rectangle: shape == CargoShape::Rectangle,
        ..Hitbox::default()
    });
    spawner.add(Pulled::new(BLACK_HOLE_SWIRL, BLACK_HOLE_DRAG, radius));
    spawner.add(Blown::default());
    spawner.add(Teleports::default());
}

/// Reports knocks and caps speeds.
pub fn check_speeds(world: &mut World, physics: &mut Physics, events: &mut Events) {
    let query = world
        .query_mut::<(&Body, &Transform, &mut BeforeStep, &Life)>()
        .with::<&Cargo>();
    for (body, transform, before_step, life) in query {
        if physics.bodies[body.handle].is_sleeping() || !life.is_alive() {
            continue;
        }
        let velocity = body.velocity(physics);
        let lost_speed = before_step.velocity.length() - velocity.length();
        if lost_speed > KNOCK_SPEED {
            events.push(Event::Knock {
                at: transform.center,
                speed: lost_speed,
            });
        }
        let capped = velocity.clamp_length_max(TOP_SPEED);
        if capped != velocity {
            body.set_velocity(physics, capped);
        }
        before_step.velocity = capped;
    }
}

/// `map_bottom` is the map's greatest y, since y grows downwards.
pub fn kill_fallen(world: &mut World, map_bottom: f32) {
    for (transform, life) in world.query_mut::<(&Transform, &mut Life)>().with::<&Cargo>() {
        let top = transform.center.y - transform.size.max_element();
        if top > map_bottom + LOST_DEPTH {
            life.kill(Cause::Fell);
        }
    }
}
