//! The spring's throw. No body's upward speed is written here: the hinge's motor turns the plank, and the plank
//! carries what is on it.
//!
//! A slam starts a stroke, which has these stages:
//!
//! 1. **Flip**, if cargo lies on the far end: the motor whips that end up.
//! 2. **Wind**: the hero's dive pushes its end down against the ordinary spring, until it stops.
//! 3. **Throw**: the motor swings that end back up, and lets go as the hero reaches the speed for `throw`.
//! 4. **Brake**: the motor stops the plank, so that it does not hit the hero again.
//!
//! In 1 and 3 the motor aims for a speed, which is what makes the height the same each time. Its torque is no more
//! than the spring's when fully wound, so a weak spring, a jammed plank or a heavy load falls short of that speed.

use glam::{Vec2, vec2};
use hecs::{Entity, World};
use rapier2d::prelude::JointAxis;

use super::plank::{CARGO_SPEED_SHARE, Seesaw};
use crate::sim::body::Body;
use crate::sim::cargo::Cargo;
use crate::sim::clock::TICK;
use crate::sim::event::{Event, Events};
use crate::sim::hero::{self, DIVE_SPEED, HERO_MASS, Hero, WHEEL_RADIUS};
use crate::sim::physics::{GRAVITY, Physics};
use crate::sim::transform::Transform;

/// Radians by which a slam can wind the spring, beyond the plank's own tilt.
const MAX_WINDING: f32 = 2.0;
/// The spring is wound for this many times the energy that the throw needs, so that it gets there before level.
const ENERGY_MARGIN: f32 = 1.5;
/// Torque for each radian a second that the plank is short of its speed: so high that the cap is what counts.
const MOTOR_GAIN: f32 = 10_000_000.0;
const MAX_FLIP_TICKS: u32 = 3;
const BRAKE_TICKS: u32 = 2;
/// A stroke that has not thrown the hero in this many ticks never will.
const MAX_STROKE_TICKS: u32 = 36;
/// The dive has been stopped once the hero sinks slower than this, in tiles a second.
const STOPPED_SPEED: f32 = 1.0;
/// This share of the speed that was aimed for is near enough.
const NEAR_ENOUGH: f32 = 0.99;
/// A hero who is rising slower than this, in tiles a second, has not been thrown.
const MIN_THROW_SPEED: f32 = 9.0;
/// Tiles. Nearer the hinge than this, the plank would have to spin like a propeller.
const SHORTEST_LEVER: f32 = 0.5;
/// A wheel that lands nearer the plank's tip than this, in tiles, is moved in to here so that it does not slip off.
const TIP_MARGIN: f32 = 0.15;

/// How far a plank has got in answering a slam.
#[derive(Clone, Copy, Default)]
pub struct Stroke {
    stage: Stage,
    /// Since the stage began.
    ticks: u32,
    /// 1 if the right end was slammed, and -1 if the left.
    side: f32,
    /// What the hero should be rising at as the plank passes level, in tiles a second.
    throw_speed: f32,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Stage {
    #[default]
    Idle,
    Flip {
        /// The rate that the motor aims for, in radians a second.
        rate: f32,
    },
    Wind,
    Throw {
        torque: f32,
    },
    Brake,
}

impl Stroke {
    /// Whether a slam is winding the spring, or the spring is throwing the hero.
    pub fn is_wound(&self) -> bool {
        !matches!(self.stage, Stage::Idle | Stage::Brake)
    }

    fn enter(&mut self, stage: Stage) {
        self.stage = stage;
        self.ticks = 0;
    }
}

/// A plank in mid-stroke. Its tilt and rate are positive when the slammed end is down, or going down.
struct Plank<'a> {
    seesaw: &'a Seesaw,
    tilt: f32,
    rate: f32,
}

pub fn throw(world: &mut World, physics: &mut Physics, hero: Entity, slammed: Option<Entity>, events: &mut Events) {
    let strokes = world.query_mut::<(Entity, &Stroke)>().into_iter();
    let in_stroke = strokes.filter(|(_, stroke)| stroke.stage != Stage::Idle);
    let planks: Vec<Entity> = in_stroke.map(|(plank, _)| plank).collect();
    for plank in planks {
        let mut query = world.query_one::<(&Seesaw, &mut Stroke, &Body, &Transform)>(plank);
        let Ok((seesaw, stroke, &body, transform)) = query.get() else {
            continue;
        };
        if matches!(stroke.stage, Stage::Flip { .. } | Stage::Wind) {
            steady_far_cargo(world, physics, seesaw, body, stroke.side);
        }
        let tilt = (transform.angle - seesaw.rest_angle) * stroke.side;
        let rate = physics.bodies[body.handle].angvel() * stroke.side;
        // The hero is in another archetype, so its borrow does not clash with the plank's.
        if let Ok(mut hero) = world.query_one::<Hero>(hero).get() {
            if stroke.stage == Stage::Wind && hero.slam.is_braced() {
                keep_over_plank(&mut hero, physics, *transform);
            }
            advance(stroke, &Plank { seesaw, tilt, rate }, &mut hero, physics, events);
        }
    }
    if let Some(plank) = slammed {
        begin(world, physics, hero, plank);
    }
}

fn begin(world: &mut World, physics: &mut Physics, hero: Entity, plank: Entity) {
    let query = world.query_one_mut::<(&Seesaw, &Body, &Transform)>(plank);
    let Ok((&seesaw, &body, &transform)) = query else {
        return;
    };
    if seesaw.throw == 0.0 {
        return;
    }
    let mut hero = hero::get(world, hero);
    move_in_from_tip(&mut hero, physics, transform);
    hero.brace(physics, MAX_STROKE_TICKS, DIVE_SPEED);

    let lever = hero.transform.center.x - seesaw.hinge.x;
    let side = lever.signum();
    let throw_speed = seesaw.throw_speed(lever);
    let mut stroke = Stroke {
        stage: Stage::Wind,
        ticks: 0,
        side,
        throw_speed,
    };
    let cargo_levers = far_cargo(world, physics, &seesaw, body, side)
        .into_iter()
        .map(|cargo| cargo.lever);
    if let Some(cargo_lever) = cargo_levers.reduce(f32::max) {
        let rate = throw_speed * CARGO_SPEED_SHARE / cargo_lever.max(SHORTEST_LEVER);
        drive(&seesaw, physics, rate * side, seesaw.stiffness * MAX_WINDING);
        stroke.stage = Stage::Flip { rate };
    }
    world.insert_one(plank, stroke).expect("the query has just found it");
}

fn move_in_from_tip(hero: &mut Hero, physics: &mut Physics, plank: Transform) {
    let axle = plank.to_local(hero.chassis.axle(physics));
    let furthest = (plank.size.x / 2.0 - TIP_MARGIN).max(0.0);
    if axle.x.abs() > furthest {
        let on_top = vec2(furthest.copysign(axle.x), -plank.size.y / 2.0 - WHEEL_RADIUS);
        let offset = plank.to_affine().transform_vector2(on_top - axle);
        hero.body.move_by(physics, offset);
        hero.transform.center += offset;
    }
}

/// As the plank tilts its tip draws in, and may leave a wheel that is coming straight down.
fn keep_over_plank(hero: &mut Hero, physics: &mut Physics, plank: Transform) {
    let along = plank.to_local(hero.chassis.axle(physics)).x;
    let overhang = along.abs() - plank.size.x / 2.0;
    if overhang > 0.0 {
        let offset = Vec2::from_angle(plank.angle) * -(overhang + TIP_MARGIN).copysign(along);
        hero.body.move_by(physics, offset);
        hero.transform.center += offset;
    }
}

/// Cargo that lies on the end which is going up.
struct FarCargo {
    body: Body,
    /// Tiles from the hinge to its outer edge, which is where the plank lifts it.
    lever: f32,
}

fn far_cargo(world: &World, physics: &Physics, seesaw: &Seesaw, plank: Body, side: f32) -> Vec<FarCargo> {
    let mut found = Vec::new();
    // A contact's normal points at the plank, so it points down for what is on top.
    for contact in physics
        .contacts(plank.collider)
        .filter(|contact| contact.normal.y > 0.0)
    {
        let Some(entity) = physics.part(contact.other).entity() else {
            continue;
        };
        if let Ok((&body, transform)) = world.query_one::<(&Body, &Transform)>(entity).with::<&Cargo>().get() {
            let lever = (seesaw.hinge.x - transform.center.x) * side;
            if lever > 0.0 {
                let outer_lever = lever + transform.bounds().size().x / 2.0;
                found.push(FarCargo {
                    body,
                    lever: outer_lever,
                });
            }
        }
    }
    found
}

/// Takes the spin and the sideways speed out of cargo while the plank lifts it, so that it goes straight up and can be
/// aimed. Its upward speed is left as the plank made it.
fn steady_far_cargo(world: &World, physics: &mut Physics, seesaw: &Seesaw, plank: Body, side: f32) {
    for FarCargo { body, .. } in far_cargo(world, physics, seesaw, plank, side) {
        body.set_velocity(physics, Vec2::Y * body.velocity(physics).y);
        physics.bodies[body.handle].set_angvel(0.0, true);
    }
}

fn advance(stroke: &mut Stroke, plank: &Plank, hero: &mut Hero, physics: &mut Physics, events: &mut Events) {
    let seesaw = plank.seesaw;
    stroke.ticks += 1;
    // The brace may have run out, or a blast or a portal may have taken the hero away.
    let is_abandoned = stroke.is_wound() && !hero.slam.is_braced();
    let has_braked = stroke.stage == Stage::Brake && stroke.ticks >= BRAKE_TICKS;
    if is_abandoned || has_braked {
        relax(seesaw, physics);
        stroke.enter(Stage::Idle);
        return;
    }

    let rising_speed = -hero.velocity(physics).y;
    let lever = ((hero.transform.center.x - seesaw.hinge.x) * stroke.side).max(SHORTEST_LEVER);
    // From below level, the hero needs more speed to reach the same height. It rises a little more in the next tick.
    let depth = lever * plank.tilt - rising_speed.max(0.0) * TICK;
    let wanted_speed = (stroke.throw_speed * stroke.throw_speed + 2.0 * GRAVITY * depth)
        .max(0.0)
        .sqrt();
    let throwing_rate = -stroke.side * wanted_speed / lever;

    match stroke.stage {
        Stage::Flip { rate } if plank.rate >= rate * NEAR_ENOUGH || stroke.ticks >= MAX_FLIP_TICKS => {
            relax(seesaw, physics);
            stroke.enter(Stage::Wind);
        }
        Stage::Wind if rising_speed > -STOPPED_SPEED => {
            let torque = throwing_torque(plank, lever, wanted_speed);
            drive(seesaw, physics, throwing_rate, torque);
            stroke.enter(Stage::Throw { torque });
        }
        Stage::Throw { .. } if rising_speed >= wanted_speed * NEAR_ENOUGH || plank.tilt <= 0.0 => {
            let_go(hero, physics, rising_speed, events);
            drive(seesaw, physics, 0.0, seesaw.stiffness * MAX_WINDING);
            stroke.enter(Stage::Brake);
        }
        Stage::Throw { torque } => drive(seesaw, physics, throwing_rate, torque),
        Stage::Idle | Stage::Flip { .. } | Stage::Wind | Stage::Brake => {}
    }
}

/// The torque that gives the hero and the plank their speed on the way back to level, if the spring has that much.
fn throwing_torque(plank: &Plank, lever: f32, speed: f32) -> f32 {
    let rate = speed / lever;
    let energy = (HERO_MASS * speed * speed + plank.seesaw.inertia * rate * rate) / 2.0;
    let against_gravity = HERO_MASS * GRAVITY * lever;
    let needed = ENERGY_MARGIN * energy / plank.tilt.max(f32::EPSILON) + against_gravity;
    needed.min(plank.seesaw.stiffness * (plank.tilt + MAX_WINDING))
}

/// Gives the hero its controls back, and its run-up if a direction is held. It keeps the upward speed that it has.
fn let_go(hero: &mut Hero, physics: &mut Physics, rising_speed: f32, events: &mut Events) {
    if rising_speed >= MIN_THROW_SPEED {
        hero.launch_upwards(physics, rising_speed);
        events.push(Event::SeesawThrow {
            at: hero.chassis.foot(physics),
        });
    } else {
        hero.slam.brace_ticks = 0;
    }
}

/// Has the motor turn the plank at `rate`, in radians a second clockwise, with no more than this torque.
fn drive(seesaw: &Seesaw, physics: &mut Physics, rate: f32, torque: f32) {
    if let Some(joint) = physics.impulse_joints.get_mut(seesaw.joint, true) {
        joint.data.set_motor_velocity(JointAxis::AngX, rate, MOTOR_GAIN);
        joint
            .data
            .set_motor_max_force(JointAxis::AngX, torque.min(seesaw.max_torque));
    }
}

/// Makes the motor the ordinary spring again.
fn relax(seesaw: &Seesaw, physics: &mut Physics) {
    if let Some(joint) = physics.impulse_joints.get_mut(seesaw.joint, true) {
        joint
            .data
            .set_motor_position(JointAxis::AngX, 0.0, seesaw.stiffness, seesaw.damping);
        joint.data.set_motor_max_force(JointAxis::AngX, seesaw.max_torque);
    }
}
