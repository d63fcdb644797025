//! The hero's bodies and its bundle of components.

use glam::{Vec2, vec2};
use hecs::{Entity, EntityBuilder, World};
use rapier2d::prelude::{
    ActiveHooks, CoefficientCombineRule, ColliderBuilder, MotorModel, RevoluteJointBuilder, RigidBodyBuilder,
};

use super::parts::{
    Chain, Chassis, Crushable, Grounding, HERO_HEIGHT, HeldInput, Jump, Roll, Slam, TORSO_HALF_WIDTH, WHEEL_RADIUS,
};
use crate::sim::black_hole::Pulled;
use crate::sim::blast::Blastable;
use crate::sim::body::{BeforeStep, Body};
use crate::sim::current::Blown;
use crate::sim::hitbox::Hitbox;
use crate::sim::life::Life;
use crate::sim::nearby::NearbyIndex;
use crate::sim::physics::{Part, Physics};
use crate::sim::portal::Teleports;
use crate::sim::transform::{PreviousTransform, Transform};

const WHEEL_MASS: f32 = 1.0;
const TORSO_MASS: f32 = 1.0;
pub const HERO_MASS: f32 = WHEEL_MASS + TORSO_MASS;
/// The radius of the torso's corners, in tiles.
const TORSO_ROUNDING: f32 = 0.12;
/// A black hole's sideways push on the hero, as a share of its pull.
const BLACK_HOLE_SWIRL: f32 = 0.22;
/// Nothing slows the hero's orbit.
const BLACK_HOLE_DRAG: f32 = 0.0;
/// A core kills when the hero's centre comes this near its edge, in tiles. It is less than the hero's radius, so a graze
/// is forgiven.
const CORE_MARGIN: f32 = 0.2;

/// `foot` is where the bottom of the wheel goes.
pub fn spawn(world: &mut World, physics: &mut Physics, nearby: &mut NearbyIndex, foot: Vec2) -> Entity {
    let entity = world.reserve_entity();
    let (body, chassis) = insert_bodies(physics, entity, foot);
    let transform = Transform {
        center: chassis.center(physics),
        size: vec2(2.0 * WHEEL_RADIUS, HERO_HEIGHT),
        angle: 0.0,
    };

    let mut components = EntityBuilder::new();
    // Shared components, through which black holes, currents, portals, blasts and switches act on the hero as on cargo.
    components
        .add(transform)
        .add(PreviousTransform(transform))
        .add(body)
        .add(BeforeStep::default())
        .add(Life::default())
        .add(Hitbox {
            half_length: HERO_HEIGHT / 2.0 - WHEEL_RADIUS,
            radius: WHEEL_RADIUS,
            ..Hitbox::default()
        })
        .add(Pulled::new(BLACK_HOLE_SWIRL, BLACK_HOLE_DRAG, CORE_MARGIN))
        .add(Blown::default())
        .add(Teleports::default())
        .add(Blastable::HERO);
    // What makes it the hero.
    components
        .add(chassis)
        .add(HeldInput::default())
        .add(Grounding::default())
        .add(Roll::default())
        .add(Jump::default())
        .add(Slam::default())
        .add(Chain::default())
        .add(Crushable::default());
    world
        .insert(entity, components.build())
        .expect("the entity was reserved");
    nearby.insert(entity, transform.center.x, WHEEL_RADIUS);
    entity
}

/// Both bodies have their origin at the axle.
fn insert_bodies(physics: &mut Physics, entity: Entity, foot: Vec2) -> (Body, Chassis) {
    let at_axle = || {
        RigidBodyBuilder::dynamic()
            .translation(foot - Vec2::Y * WHEEL_RADIUS)
            .can_sleep(false)
    };

    let wheel_shape = ColliderBuilder::ball(WHEEL_RADIUS)
        .mass(WHEEL_MASS)
        .active_hooks(ActiveHooks::MODIFY_SOLVER_CONTACTS)
        .user_data(Part::Wheel(entity).to_user_data());
    let (wheel, wheel_collider) = physics.insert(at_axle().allow_fast_rotation(true), wheel_shape);

    let half_size = vec2(TORSO_HALF_WIDTH, (HERO_HEIGHT - WHEEL_RADIUS) / 2.0);
    let torso_shape = ColliderBuilder::round_cuboid(
        half_size.x - TORSO_ROUNDING,
        half_size.y - TORSO_ROUNDING,
        TORSO_ROUNDING,
    )
    .translation(vec2(0.0, -half_size.y))
    .mass(TORSO_MASS)
    .friction(0.0)
    .friction_combine_rule(CoefficientCombineRule::Min)
    .user_data(Part::Torso(entity).to_user_data());
    let (torso, torso_collider) = physics.insert(at_axle().lock_rotations(), torso_shape);

    let joint = RevoluteJointBuilder::new()
        .contacts_enabled(false)
        .motor_model(MotorModel::ForceBased);
    let motor = physics.insert_impulse_joint(torso, wheel, joint);
    (
        Body {
            handle: torso,
            collider: torso_collider,
            attached: Some(wheel),
        },
        Chassis {
            wheel,
            wheel_collider,
            motor,
        },
    )
}
