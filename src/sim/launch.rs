//! Throwing a body. Portals and blasts go through here, so they need not know what they are throwing.

use glam::Vec2;
use hecs::{Entity, World};

use super::body::Body;
use super::hero::parts::{Hero, Loan};
use super::physics::Physics;

/// Gives the entity this velocity. If it is the hero, its jump or slam also ends, so that letting go of a button
/// cannot cut the flight short.
pub fn launch(world: &mut World, physics: &mut Physics, entity: Entity, velocity: Vec2) {
    if let Ok(body) = world.query_one_mut::<&Body>(entity) {
        body.set_velocity(physics, velocity);
    }
    if let Ok(mut hero) = world.query_one_mut::<Hero>(entity) {
        hero.take_off();
        hero.chain.new_loan = Some(Loan::Flung);
    }
}
