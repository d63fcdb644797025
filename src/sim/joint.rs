//! What hinges and ropes share: finding the things at a point, and joining two bodies there.

use glam::Vec2;
use hecs::{Entity, World};
use rapier2d::prelude::{
    GenericJointBuilder, ImpulseJointHandle, JointAxesMask, JointAxis, MotorModel, Pose, RigidBodyBuilder,
    RigidBodyHandle,
};

use super::body::Body;
use super::life::Life;
use super::physics::Physics;
use super::portal::Teleports;
use super::regrow::Regrows;
use super::transform::{MapId, Serial, Transform};

/// A joint takes hold of a thing whose edge is this near, in tiles.
const GRAB_REACH: f32 = 0.15;
/// Added to rapier's own, for the bodies that joints connect. Fewer let a line of joints stretch.
pub const EXTRA_SOLVER_ITERATIONS: usize = 8;

/// A loose thing that a joint holds.
#[derive(Clone, Copy)]
pub struct Tied {
    joint: ImpulseJointHandle,
}

/// The body on one side of a joint.
#[derive(Clone, Copy)]
pub struct JointSide {
    pub body: RigidBodyHandle,
    /// `None` unless it is a loose thing.
    pub loose: Option<Entity>,
}

impl JointSide {
    /// A fixed point of the world.
    pub fn world(physics: &mut Physics, point: Vec2) -> Self {
        Self {
            body: physics.insert_body(RigidBodyBuilder::fixed().translation(point)),
            loose: None,
        }
    }
}

/// The things at a point that can move: loose ones first, and then in the order of the map.
pub fn joint_sides_at(world: &World, physics: &Physics, point: Vec2) -> Vec<JointSide> {
    let mut found = Vec::new();
    // Only the map's own objects: shots and the links of ropes have a `Serial`.
    let mut things = world
        .query::<(Entity, &Body, &Transform, &MapId)>()
        .without::<&Serial>();
    for (entity, body, transform, &id) in things.iter() {
        let rigid_body = &physics.bodies[body.handle];
        if !rigid_body.is_fixed() && transform.distance_to(point) <= GRAB_REACH {
            let side = JointSide {
                body: body.handle,
                loose: rigid_body.is_dynamic().then_some(entity),
            };
            found.push((id, side));
        }
    }
    found.sort_by_key(|(id, side)| (side.loose.is_none(), *id));
    found.into_iter().map(|(_, side)| side).collect()
}

/// Joins two bodies at a point, about which they can turn. The joint's angle is 0 as they now lie.
pub fn pin(physics: &mut Physics, first: RigidBodyHandle, second: RigidBodyHandle, point: Vec2) -> ImpulseJointHandle {
    let frame_in = |body: RigidBodyHandle| physics.bodies[body].position().inverse() * Pose::from_translation(point);
    let joint = GenericJointBuilder::new(JointAxesMask::LOCKED_REVOLUTE_AXES)
        .local_frame1(frame_in(first))
        .local_frame2(frame_in(second))
        .motor_model(JointAxis::AngX, MotorModel::ForceBased)
        .contacts_enabled(false);
    physics.insert_impulse_joint(first, second, joint)
}

/// Marks a loose thing as held by a joint. A portal no longer takes it, since that would tear the joint.
pub fn mark_tied(world: &mut World, physics: &mut Physics, side: JointSide, joint: ImpulseJointHandle) {
    if let Some(entity) = side.loose {
        physics.bodies[side.body].set_additional_solver_iterations(EXTRA_SOLVER_ITERATIONS);
        _ = world.remove_one::<Teleports>(entity);
        // Only a joint's second body hangs from it.
        let hangs = physics
            .impulse_joints
            .get(joint)
            .is_some_and(|joint| joint.body2() == side.body);
        if hangs {
            _ = world.insert_one(entity, Tied { joint });
        }
    }
}

/// A bomb on a rope grows back where the rope's end now hangs.
pub fn move_regrow_positions(world: &mut World, physics: &Physics) {
    for (tied, regrows, life) in world.query_mut::<(&Tied, &mut Regrows, &Life)>() {
        if let Some(joint) = physics.impulse_joints.get(tied.joint)
            && !life.is_alive()
        {
            let rope_end = physics.bodies[joint.body1()].position() * joint.data.local_anchor1();
            let center_to_knot = Vec2::from_angle(regrows.home.angle).rotate(joint.data.local_anchor2());
            regrows.home.center = rope_end - center_to_knot;
        }
    }
}
