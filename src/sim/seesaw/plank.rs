//! The plank, its hinge, and how high a slam on it is meant to throw.

use glam::{Vec2, vec2};
use rapier2d::prelude::{ImpulseJointHandle, MotorModel, RevoluteJointBuilder, RigidBodyBuilder};

use crate::level::vocabulary;
use crate::sim::blast::Blastable;
use crate::sim::physics::GRAVITY;
use crate::sim::spawner::Spawner;

const MASS_PER_TILE: f32 = 0.2;
/// Radians either way. It stays shallow enough for the wheel to grip.
const MAX_SPRUNG_TILT: f32 = 0.55;
/// Landing this share of the way from the hinge to the end gives the whole throw.
const FULL_LEVERAGE: f32 = 0.45;
/// Tiles. It keeps a hinge at the very end from dividing by zero.
const SHORTEST_ARM: f32 = 0.01;
/// The share of the throw's height that is aimed for at the hinge itself.
const MIN_THROW_SHARE: f32 = 0.5;
/// The share of the throw's speed that what lies on the other end gets.
pub const CARGO_SPEED_SHARE: f32 = 0.97;

#[derive(Clone, Copy)]
pub struct Seesaw {
    pub hinge: Vec2,
    pub rest_angle: f32,
    /// The spring's torque for each radian of tilt. With 0 it swings freely.
    pub stiffness: f32,
    pub(super) damping: f32,
    pub(super) max_torque: f32,
    pub(super) joint: ImpulseJointHandle,
    /// The plank's moment of inertia about the hinge.
    pub(super) inertia: f32,
    /// The height that the spring is wound for, in tiles. It is 0 with no spring.
    pub(super) throw: f32,
    /// Tiles from the hinge to each end.
    left_arm: f32,
    right_arm: f32,
}

impl Seesaw {
    /// The speed that a slam is meant to be answered with, in tiles a second. `lever` is how far to the right of the
    /// hinge it landed.
    pub(super) fn throw_speed(&self, lever: f32) -> f32 {
        let arm = if lever > 0.0 { self.right_arm } else { self.left_arm };
        let leverage = (lever.abs() / (arm * FULL_LEVERAGE).max(SHORTEST_ARM)).min(1.0);
        let share = MIN_THROW_SHARE + (1.0 - MIN_THROW_SHARE) * leverage;
        (2.0 * GRAVITY * self.throw * share).sqrt()
    }
}

pub fn add_plank(spawner: &mut Spawner, properties: &vocabulary::Seesaw) {
    let place = spawner.place;
    let hinge_on_plank = vec2((properties.pivot - 0.5) * place.size.x, 0.0);
    let hinge = place.to_affine().transform_point2(hinge_on_plank);
    let mass = MASS_PER_TILE * place.size.x;
    let plank = spawner.add_body(RigidBodyBuilder::dynamic(), spawner.box_collider().mass(mass));
    let stand = spawner
        .physics
        .insert_body(RigidBodyBuilder::fixed().translation(hinge).rotation(place.angle));

    let mut joint = RevoluteJointBuilder::new()
        .local_anchor2(hinge_on_plank)
        .motor_model(MotorModel::ForceBased);
    // To rapier, a motor with neither spring nor damper is a rigid one.
    if properties.stiffness > 0.0 || properties.damping > 0.0 {
        joint = joint.motor_position(0.0, properties.stiffness, properties.damping);
        joint = joint.motor_max_force(properties.max_torque);
    }
    let is_sprung = properties.stiffness > 0.0 && properties.max_torque > 0.0;
    if is_sprung {
        joint = joint.limits([-MAX_SPRUNG_TILT, MAX_SPRUNG_TILT]);
    }
    let joint = spawner.physics.insert_impulse_joint(stand, plank.handle, joint);

    let inertia_about_center = mass * place.size.length_squared() / 12.0;
    spawner.add_movable(place);
    spawner.add(Blastable::THING);
    spawner.add(Seesaw {
        hinge,
        rest_angle: place.angle,
        stiffness: properties.stiffness,
        damping: properties.damping,
        max_torque: properties.max_torque,
        joint,
        inertia: inertia_about_center + mass * hinge_on_plank.length_squared(),
        throw: if is_sprung { properties.throw } else { 0.0 },
        left_arm: properties.pivot * place.size.x,
        right_arm: (1.0 - properties.pivot) * place.size.x,
    });
}
