//! What crates and bombs have in common: they can be pushed, thrown, swallowed and lost.

use glam::Vec2;

use super::scene::{Body, Scene};
use super::{Event, Sim, ThingState};
use crate::geometry::Place;

/// A sudden change of speed this large, in tiles a second, can be heard.
const KNOCK_SPEED: f32 = 6.0;
/// Tiles a second. Anything faster could pass through another body between two ticks.
const TOP_SPEED: f32 = 45.0;
/// Tiles below the map at which a thing is gone for good.
const LOST_DEPTH: f32 = 4.0;

#[derive(Clone, Copy, Default)]
pub struct Loose {
    /// Its velocity before the last step, when whatever it hit had yet to stop it.
    pub last_velocity: Vec2,
    /// The id of the portal that it came out of and has yet to leave.
    pub arrived_in: Option<u32>,
}

pub fn settle(sim: &mut Sim) {
    let Scene { world, physics, .. } = &mut sim.scene;
    for (loose, body, state) in world.query_mut::<(&mut Loose, &Body, &mut ThingState)>() {
        if !state.present || physics.bodies[body.handle].is_sleeping() {
            continue;
        }
        let velocity = physics.bodies[body.handle].linvel();
        let lost_speed = loose.last_velocity.length() - velocity.length();
        if lost_speed > KNOCK_SPEED {
            sim.events.push(Event::Knock {
                at: state.center,
                speed: lost_speed,
            });
        }
        loose.last_velocity = velocity.clamp_length_max(TOP_SPEED);
        if loose.last_velocity != velocity {
            physics.bodies[body.handle].set_linvel(loose.last_velocity, false);
        }
        if state.center.y - state.size.max_element() > sim.stage.level.bounds.max.y + LOST_DEPTH {
            body.set_present(false, state, physics);
        }
    }
}

/// Whether any loose thing reaches into the place.
pub fn any_within(scene: &Scene, place: Place, margin: f32) -> bool {
    let mut things = scene
        .lineup
        .near(place)
        .filter_map(|entity| scene.world.get::<&ThingState>(entity).ok());
    things.any(|it| it.present && place.distance_to(it.center) < it.size.min_element() / 2.0 + margin)
}

/// The velocity after a push that brings the speed along `direction` up to `speed`. Pushes never pile up.
pub fn pushed(velocity: Vec2, direction: Vec2, speed: f32) -> Vec2 {
    velocity + direction * (speed - velocity.dot(direction)).max(0.0)
}

/// The share of a throw that a thing of this mass gets: all of it, unless it is heavier than the hero.
pub fn share_of_throw(mass: f32) -> f32 {
    (super::hero::MASS / mass).min(1.0).sqrt()
}
