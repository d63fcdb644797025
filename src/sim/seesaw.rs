//! A plank on a sprung hinge.
//!
//! The swing is all rapier's. The two throws are not: left to the contact solver, their height and direction would
//! hang on the exact tick of the slam. So the spring's return is topped up to a speed that a player can learn.

use glam::{Vec2, vec2};
use hecs::{Entity, World};
use rapier2d::prelude::{MotorModel, RevoluteJointBuilder, RigidBodyBuilder};

use super::blast::{Blastable, share_of_throw};
use super::body::{BeforeStep, Body};
use super::cargo::Cargo;
use super::event::{Event, Events};
use super::hero::{self, ActiveSlam};
use super::life::Life;
use super::physics::{GRAVITY, Part, Physics};
use super::spawner::Spawner;
use super::transform::Transform;
use crate::level::vocabulary;

const MASS_PER_TILE: f32 = 0.2;
/// Radians either way. It stays shallow enough for the wheel to grip.
const SPRUNG_TILT: f32 = 0.55;
/// Landing this share of the way from the hinge to the end gives the whole throw.
const FULL_LEVERAGE: f32 = 0.45;
/// Tiles. It keeps a hinge at the very end from dividing by zero.
const SHORTEST_LEVER: f32 = 0.01;
/// The share of the throw's height that even a slam on the hinge gives.
const MIN_THROW: f32 = 0.5;
/// The share of the throw's speed that what lies on the other end gets.
const CARGO_THROW: f32 = 0.97;
/// The hero is let go when the plank has swung back to within this many radians of level.
const RELEASE_TILT: f32 = 0.14;
/// The least and the most ticks between the slam and the throw.
const MIN_WIND_UP_TICKS: u32 = 10;
const MAX_WIND_UP_TICKS: u32 = 26;

#[derive(Clone, Copy)]
pub struct Seesaw {
    pub hinge: Vec2,
    pub rest_angle: f32,
    pub has_spring: bool,
    /// Tiles from the hinge to each end.
    left_arm: f32,
    right_arm: f32,
    /// The height that it throws to, in tiles.
    throw: f32,
    wind_up: Option<WindUp>,
}

#[derive(Clone, Copy)]
struct WindUp {
    ticks: u32,
    /// 1 if the right end was slammed, and -1 if the left.
    side: f32,
    speed: f32,
}

pub fn add_components(spawner: &mut Spawner, properties: &vocabulary::Seesaw) {
    let place = spawner.thing.place;
    let hinge_on_plank = vec2((properties.pivot - 0.5) * place.size.x, 0.0);
    let hinge = place.to_affine().transform_point2(hinge_on_plank);
    let collider = spawner.box_collider().mass(MASS_PER_TILE * place.size.x);
    let plank = spawner.add_body(RigidBodyBuilder::dynamic(), collider);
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
    let can_throw = properties.stiffness > 0.0 && properties.max_torque > 0.0;
    if can_throw {
        joint = joint.limits([-SPRUNG_TILT, SPRUNG_TILT]);
    }
    spawner.physics.insert_impulse_joint(stand, plank.handle, joint);

    spawner.add_movable(place);
    spawner.add(Blastable::THING);
    spawner.add(Seesaw {
        hinge,
        rest_angle: place.angle,
        has_spring: properties.stiffness > 0.0,
        left_arm: properties.pivot * place.size.x,
        right_arm: (1.0 - properties.pivot) * place.size.x,
        throw: if can_throw { properties.throw } else { 0.0 },
        wind_up: None,
    });
}

pub fn throw(world: &mut World, physics: &mut Physics, hero: Entity, slam: Option<ActiveSlam>, events: &mut Events) {
    if let Some(ActiveSlam {
        hit: Some(Part::Thing(plank)),
        axle,
        ..
    }) = slam
    {
        wind_up(world, physics, hero, plank, axle.x);
    }
    if !hero::get(world, hero).slam.is_braced() {
        return;
    }
    let mut released = None;
    for (seesaw, body, transform) in world.query_mut::<(&mut Seesaw, &Body, &Transform)>() {
        let Some(wind_up) = &mut seesaw.wind_up else { continue };
        wind_up.ticks += 1;
        let is_rising = physics.bodies[body.handle].angvel() * wind_up.side <= 0.0;
        let is_level = (transform.angle - seesaw.rest_angle) * wind_up.side < RELEASE_TILT;
        let wait = if is_rising && is_level {
            MIN_WIND_UP_TICKS
        } else {
            MAX_WIND_UP_TICKS
        };
        if wind_up.ticks >= wait {
            released = seesaw.wind_up.take();
        }
    }
    if let Some(WindUp { speed, .. }) = released {
        let mut hero = hero::get(world, hero);
        hero.launch_upwards(physics, speed);
        events.push(Event::Spring {
            at: hero.chassis.foot(physics),
        });
    }
}

/// A slam throws the other end's cargo at once, and braces the hero for the spring's return.
fn wind_up(world: &mut World, physics: &mut Physics, hero: Entity, plank: Entity, slam_x: f32) {
    let Ok((&seesaw, &body)) = world.query_one_mut::<(&Seesaw, &Body)>(plank) else {
        return;
    };
    if seesaw.throw == 0.0 {
        return;
    }
    let lever = slam_x - seesaw.hinge.x;
    let arm = if lever > 0.0 { seesaw.right_arm } else { seesaw.left_arm };
    let leverage = (lever.abs() / (arm * FULL_LEVERAGE).max(SHORTEST_LEVER)).min(1.0);
    let speed = (2.0 * GRAVITY * seesaw.throw * (MIN_THROW + (1.0 - MIN_THROW) * leverage)).sqrt();
    for (entity, seesaw) in world.query_mut::<(Entity, &mut Seesaw)>() {
        seesaw.wind_up = (entity == plank).then_some(WindUp {
            ticks: 0,
            side: lever.signum(),
            speed,
        });
    }
    hero::get(world, hero).brace(physics, MAX_WIND_UP_TICKS + 1);

    let bounds = physics.colliders[body.collider].compute_aabb();
    let cargo = world
        .query_mut::<(&Body, &Transform, &Life, &mut BeforeStep)>()
        .with::<&Cargo>();
    for (body, transform, life, before_step) in cargo {
        let center = transform.center;
        let is_over_plank = (bounds.mins.x..bounds.maxs.x).contains(&center.x);
        let is_just_above = (bounds.mins.y - transform.size.max_element()..bounds.maxs.y).contains(&center.y);
        let is_on_far_end = (center.x - seesaw.hinge.x) * lever < 0.0;
        if life.is_alive() && is_over_plank && is_just_above && is_on_far_end {
            let body = &mut physics.bodies[body.handle];
            let velocity = Vec2::NEG_Y * speed * CARGO_THROW * share_of_throw(body.mass());
            before_step.velocity = velocity;
            body.set_linvel(velocity, true);
            body.set_angvel(0.0, true);
        }
    }
}
