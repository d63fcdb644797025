//! Moving ground.

use rapier2d::prelude::RigidBodyBuilder;

use super::mover::Mover;
use super::scene::{Body, Spawner};
use super::{Sim, ThingState};
use crate::level::vocabulary;

#[derive(Clone)]
struct Platform;

pub fn spawn(mut spawner: Spawner, tuning: &vocabulary::Platform) {
    let block = spawner.block();
    spawner.body(RigidBodyBuilder::kinematic_position_based(), block);
    spawner.mover(Mover::new(spawner.thing, tuning.speed, tuning.wait, tuning.once));
    spawner.finish(Platform);
}

/// rapier works out the velocity that gets the body to its next place, and friction carries what stands on it.
pub fn drive(sim: &mut Sim) {
    for (state, body) in sim.scene.world.query_mut::<(&ThingState, &Body)>().with::<&Platform>() {
        if sim.scene.physics.bodies[body.handle].translation() != state.center {
            sim.scene.physics.bodies[body.handle].set_next_kinematic_translation(state.center);
        }
    }
}
