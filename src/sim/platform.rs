//! Moving ground.

use glam::Vec2;
use hecs::World;
use rapier2d::prelude::RigidBodyBuilder;

use super::body::Body;
use super::clock::TICK;
use super::path::{self, FollowsPath, PathMotion};
use super::physics::Physics;
use super::rules::Rules;
use super::spawner::Spawner;
use super::sweep;
use super::transform::Transform;
use crate::level::vocabulary;

#[derive(Clone, Copy)]
pub struct Platform;

pub fn add_components(spawner: &mut Spawner, properties: &vocabulary::Platform) {
    let motion = PathMotion {
        speed: properties.speed,
        wait: properties.wait,
        once: properties.once,
        ride_height: None,
    };
    spawner.add_body(RigidBodyBuilder::kinematic_position_based(), spawner.box_collider());
    spawner.add(Platform);
    path::make_follow_path(spawner, motion);
}

/// Tells rapier where each body on a path is to be after the step. rapier works out the velocity that gets it there,
/// and friction carries what stands on it.
pub fn drive(world: &mut World, physics: &mut Physics, rules: Rules) {
    for (transform, body) in world.query_mut::<(&Transform, &Body)>().with::<&FollowsPath>() {
        let step = transform.center - physics.bodies[body.handle].translation();
        if step == Vec2::ZERO {
            continue;
        }
        physics.bodies[body.handle].set_next_kinematic_translation(transform.center);
        if rules.catches_fast_bodies() {
            sweep::look_ahead(physics, body.handle, step / TICK);
        }
    }
}
