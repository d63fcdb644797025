//! Hinges: a rapier joint that pins a loose thing, with a spring or a motor.

use hecs::{Entity, World};
use rapier2d::prelude::{ImpulseJointHandle, JointAxis};

use super::joint::{self, JointSide};
use super::physics::Physics;
use super::signal::{self, Signal};
use super::spawner::Spawner;
use super::transform::Transform;
use crate::level::vocabulary;

/// Torque for each radian a second of error: so high that the cap is what counts.
const MOTOR_GAIN: f32 = 100_000.0;
/// Enough to lift the hero and several crates at the end of a long arm. A jammed motor stalls.
const MOTOR_TORQUE: f32 = 5000.0;

/// Its [`Transform`] follows the thing that it pins.
#[derive(Clone, Copy)]
pub struct Hinge {
    joint: ImpulseJointHandle,
    /// Radians a second; 0 for no motor.
    pub motor: f32,
    pub has_spring: bool,
}

pub fn add_components(spawner: &mut Spawner) {
    spawner.add_movable(spawner.place);
    signal::add_receiver(spawner);
}

/// Makes the joint, and the entity a [`Hinge`]. Does nothing where there is no loose thing to pin.
pub fn pin(world: &mut World, physics: &mut Physics, entity: Entity, properties: &vocabulary::Hinge) {
    let Ok(&Transform { center, .. }) = world.query_one_mut::<&Transform>(entity) else {
        return;
    };
    let (base, pinned) = match joint::joint_sides_at(world, physics, center)[..] {
        // The later of two crates turns on the earlier.
        [first, second, ..] if second.loose.is_some() => (first, second),
        [thing, platform, ..] if thing.loose.is_some() => (platform, thing),
        [thing] if thing.loose.is_some() => (JointSide::world(physics, center), thing),
        _ => return,
    };
    let handle = joint::pin(physics, base.body, pinned.body, center);
    joint::mark_tied(world, physics, base, handle);
    joint::mark_tied(world, physics, pinned, handle);

    let has_motor = properties.motor != 0.0;
    // To rapier, a motor with neither spring nor damper is a rigid one.
    let is_sprung_or_damped = properties.stiffness > 0.0 || properties.damping > 0.0;
    if let Some(joint) = physics.impulse_joints.get_mut(handle, false)
        && is_sprung_or_damped
        && !has_motor
    {
        joint
            .data
            .set_motor_position(JointAxis::AngX, 0.0, properties.stiffness, properties.damping);
    }
    let hinge = Hinge {
        joint: handle,
        motor: properties.motor.to_radians(),
        has_spring: properties.stiffness > 0.0 && !has_motor,
    };
    world.insert_one(entity, hinge).expect("it has a transform");
}

/// A motor that is waiting for its signal is a brake.
pub fn drive_motors(world: &mut World, physics: &mut Physics) {
    for (hinge, signal) in world.query_mut::<(&Hinge, &Signal)>() {
        let speed = if signal.is_waiting() { 0.0 } else { hinge.motor };
        if hinge.motor != 0.0
            && let Some(joint) = physics.impulse_joints.get_mut(hinge.joint, speed != 0.0)
        {
            joint.data.set_motor_velocity(JointAxis::AngX, speed, MOTOR_GAIN);
            joint.data.set_motor_max_force(JointAxis::AngX, MOTOR_TORQUE);
        }
    }
}

/// Moves each hinge with what it pins. One whose thing has been destroyed is despawned.
pub fn read_poses(world: &mut World, physics: &Physics) {
    let mut broken = Vec::new();
    for (entity, hinge, transform) in world.query_mut::<(Entity, &Hinge, &mut Transform)>() {
        let Some(joint) = physics.impulse_joints.get(hinge.joint) else {
            broken.push(entity);
            continue;
        };
        let pose = physics.bodies[joint.body2()].position() * joint.data.local_frame2;
        transform.center = pose.translation;
        transform.angle = pose.rotation.angle();
    }
    for entity in broken {
        world.despawn(entity).expect("the query has just found it");
    }
}
