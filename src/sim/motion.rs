//! What the map moves, and not the physics: a path, a spin and a carrier, in any mixture and on any class.

use glam::Vec2;
use hecs::{Or, World};
use rapier2d::prelude::{RigidBodyBuilder, Rotation};

use super::attach::{self, Attached};
use super::body::Body;
use super::clock::TICK;
use super::path::{FollowsPath, PathMotion};
use super::physics::Physics;
use super::rules::Rules;
use super::spawner::Spawner;
use super::spin::Spins;
use super::transform::Transform;
use super::{signal, sweep};

/// A query for whatever has any of the three.
pub type HasMotion<'a> = Or<&'a FollowsPath, Or<&'a Spins, &'a Attached>>;

/// Does nothing for an object that stays still. One that something targets waits for the signal.
pub fn add_components(spawner: &mut Spawner) {
    if !spawner.thing.kind.moves() {
        return;
    }
    add_path(spawner, None);
    attach::add_components(spawner);
    if let Some(motion) = spawner.thing.kind.motion()
        && motion.spin != 0.0
    {
        spawner.add(Spins::new(motion.spin, spawner.place.angle));
    }
}

/// Makes it movable, and has it follow its `path` if it has one. See [`PathMotion::ride_height`].
pub fn add_path(spawner: &mut Spawner, ride_height: Option<f32>) {
    let mut transform = spawner.place;
    if let Some(route) = spawner.thing.route.clone()
        && let Some(motion) = spawner.thing.kind.motion()
    {
        let motion = PathMotion {
            speed: motion.speed,
            wait: motion.wait,
            once: motion.once,
            ride_height,
        };
        let path = FollowsPath::new(route, transform.center, motion);
        transform.center = path.position;
        spawner.add(path);
    }
    spawner.add_movable(transform);
    signal::add_receiver(spawner);
}

/// The body for something solid that nothing can push.
pub fn immovable_body(spawner: &Spawner) -> RigidBodyBuilder {
    if spawner.thing.kind.moves() {
        RigidBodyBuilder::kinematic_position_based()
    } else {
        RigidBodyBuilder::fixed()
    }
}

/// Tells rapier where each such body is to be after the step. rapier works out the velocity that gets it there, and
/// friction carries what stands on it.
pub fn drive_bodies(world: &mut World, physics: &mut Physics, rules: Rules) {
    for (transform, body, motion) in world.query_mut::<(&Transform, &Body, HasMotion)>() {
        if !body.is_enabled(physics) {
            continue;
        }
        let can_turn = motion.right().is_some();
        if can_turn {
            physics.bodies[body.handle].set_next_kinematic_rotation(Rotation::new(transform.angle));
        }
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
