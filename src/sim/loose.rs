//! Cargo: crates and bombs that can be pushed, thrown, swallowed and lost.

use hecs::World;

use super::black_hole::Pulled;
use super::body::{Body, LastVelocity};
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
const ORBIT_DRAG: f32 = 0.9;
/// A black hole's sideways push on cargo, as a share of its pull.
const ORBIT_SWIRL: f32 = 0.12;

/// A free body that nothing steers.
#[derive(Clone, Copy)]
pub struct Loose;

/// Adds all that cargo has in common. The caller gives it a dynamic body.
pub fn add_components(spawner: &mut Spawner) {
    let place = spawner.thing.place;
    let radius = place.size.min_element() / 2.0;
    spawner.add_movable(place);
    spawner.add(Loose);
    spawner.add(Life::default());
    spawner.add(LastVelocity::default());
    spawner.add(Hitbox {
        half_length: 0.0,
        radius,
    });
    spawner.add(Pulled {
        swirl: ORBIT_SWIRL,
        drag: ORBIT_DRAG,
        core_margin: radius,
        depth: 0.0,
    });
    spawner.add(Teleports::default());
}

/// Reports knocks, caps speeds, and loses what has fallen out of the map.
pub fn settle(world: &mut World, physics: &mut Physics, map_bottom: f32, events: &mut Events) {
    let query = world
        .query_mut::<(&Body, &Transform, &mut LastVelocity, &mut Life)>()
        .with::<&Loose>();
    for (body, transform, LastVelocity(last_velocity), life) in query {
        if physics.bodies[body.handle].is_sleeping() || !life.is_alive() {
            continue;
        }
        let velocity = body.velocity(physics);
        let lost_speed = last_velocity.length() - velocity.length();
        if lost_speed > KNOCK_SPEED {
            events.push(Event::Knock {
                at: transform.center,
                speed: lost_speed,
            });
        }
        *last_velocity = velocity.clamp_length_max(TOP_SPEED);
        if *last_velocity != velocity {
            physics.bodies[body.handle].set_linvel(*last_velocity, false);
        }
        if transform.center.y - transform.size.max_element() > map_bottom + LOST_DEPTH {
            life.kill(Cause::Fell);
        }
    }
}
