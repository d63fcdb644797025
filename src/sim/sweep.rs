//! Keeps what is very fast from passing through things between two ticks.
//!
//! rapier already sweeps bodies against the ground. For other bodies it is told to look further ahead. Sensors, cores
//! and portals are not in rapier, so they look at several points along the hero's last step.

use glam::Vec2;
use rapier2d::prelude::RigidBodyHandle;

use super::clock::TICK;
use super::physics::Physics;

/// Tiles in a tick. Nothing that matters fits between two places that are this near each other. A dive is slower.
const LONGEST_SAFE_STEP: f32 = 0.31;

/// Points along a step, as offsets from where it ended. A short step has only that end.
pub fn offsets(step: Vec2) -> impl Iterator<Item = Vec2> + Clone {
    let count = (step.length() / LONGEST_SAFE_STEP).ceil().max(1.0);
    (0..count as u32).map(move |index| -step * (index as f32 / count))
}

/// Has rapier make contacts as far ahead as the body is about to go, if that is far.
pub fn look_ahead(physics: &mut Physics, body: RigidBodyHandle, velocity: Vec2) {
    let step = velocity.length() * TICK;
    let distance = if step > LONGEST_SAFE_STEP { step } else { 0.0 };
    if physics.bodies[body].soft_ccd_prediction() == distance {
        return;
    }
    let physics = &mut **physics;
    let body = &mut physics.bodies[body];
    body.set_soft_ccd_prediction(distance);
    // Touching a collider has its bounds worked out again before the step, and not only after it.
    for &collider in body.colliders() {
        let collider = &mut physics.colliders[collider];
        collider.set_shape(collider.shared_shape().clone());
    }
}
