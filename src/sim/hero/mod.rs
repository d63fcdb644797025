//! The hero: a torso that cannot turn, and a wheel on a motorised joint. On the ground it moves by that motor and the
//! wheel's friction. Jumps, steering in the air and slams change the velocity of both bodies alike.

mod footing;
mod jump;
mod roll;
mod slam;

use glam::{Vec2, vec2};
use rapier2d::prelude::{
    ActiveHooks, CoefficientCombineRule, ColliderBuilder, ImpulseJointHandle, MotorModel, RevoluteJointBuilder,
    RigidBodyBuilder,
};

pub use footing::STEEPEST_GROUND;
pub use roll::TOP_SPEED;

use super::physics::{Part, Physics};
use super::scene::Body;
use super::{Input, Sim};
use crate::geometry::Place;
use footing::Footing;

/// Tiles.
pub const WHEEL_RADIUS: f32 = 0.4;
pub const HERO_HEIGHT: f32 = 1.5;
/// Of both bodies together.
pub const MASS: f32 = 2.0;
/// A little narrower than the wheel, so that it is the wheel that meets a wall.
const TORSO_HALF_WIDTH: f32 = 0.36;
const TORSO_ROUNDING: f32 = 0.12;
const AXLE_SLACK: f32 = 0.02;
/// Ticks after a launch during which the ground is ignored, since rapier's contacts are a step old.
const LAUNCH_TICKS: u32 = 3;
/// A launch with a direction held carries the hero that way at no less than this, in tiles a second.
const LAUNCH_RUN: f32 = 12.5;

/// All that the rest of the game may know of the hero.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HeroState {
    /// The bottom of the wheel.
    pub foot: Vec2,
    pub velocity: Vec2,
    /// Radians, from minus to plus half a turn.
    pub wheel_angle: f32,
    /// Of the wheel's rim, in tiles a second.
    pub wheel_speed: f32,
    /// The direction held: -1, 0 or 1.
    pub steering: f32,
    pub grounded: bool,
    /// In the dive of a slam.
    pub diving: bool,
    /// Crouched on a see-saw that is about to throw it.
    pub braced: bool,
    /// From 0 outside any black hole to 1 well within one's reach.
    pub depth_in_hole: f32,
    pub alive: bool,
}

#[derive(Clone)]
pub struct Hero {
    pub footing: Option<Footing>,
    /// What a slam hit on this tick.
    pub slammed: Option<Part>,
    /// Its velocity going into the last step.
    pub last_velocity: Vec2,
    pub depth_in_hole: f32,
    /// The id of the portal that it came out of and has yet to leave.
    pub arrived_in: Option<u32>,
    pub squeezed_ticks: u32,
    wheel: Body,
    torso: Body,
    axle: ImpulseJointHandle,
    held: Input,
    air_ticks: u32,
    launch_ticks: u32,
    roll: roll::Roll,
    jump: jump::Jump,
    slam: slam::Slam,
    retired: bool,
}

/// Before the step: turns what is held into motor speeds and impulses.
pub fn control(sim: &mut Sim, input: Input) {
    let (hero, physics) = (&mut sim.hero, &mut sim.scene.physics);
    hero.slammed = None;
    if hero.retired {
        return;
    }
    let before = std::mem::replace(&mut hero.held, input);
    slam::control(hero, physics, input.slam && !before.slam, &mut sim.events);
    jump::control(hero, physics, input.jump && !before.jump, &mut sim.events);
    roll::control(hero, physics);
    hero.last_velocity = hero.velocity(physics);
}

/// After the step: finds out what the wheel is on.
pub fn feel_ground(sim: &mut Sim) {
    let (hero, physics) = (&mut sim.hero, &mut sim.scene.physics);
    if !hero.retired {
        hero.close_axle(physics);
        footing::update(hero, physics, &mut sim.events);
        slam::land(hero, physics, &mut sim.events);
    }
}

impl Hero {
    pub fn new(physics: &mut Physics, foot: Vec2) -> Self {
        let mut add = |body: RigidBodyBuilder, shape: ColliderBuilder, part: Part| {
            let body = body.translation(foot - Vec2::Y * WHEEL_RADIUS).can_sleep(false);
            let (handle, collider) = physics.insert(body, shape.mass(MASS / 2.0).user_data(part.user_data()));
            Body { handle, collider }
        };
        let tyre = ColliderBuilder::ball(WHEEL_RADIUS).active_hooks(ActiveHooks::MODIFY_SOLVER_CONTACTS);
        let wheel = add(RigidBodyBuilder::dynamic().allow_fast_rotation(true), tyre, Part::Wheel);
        let half = vec2(TORSO_HALF_WIDTH, (HERO_HEIGHT - WHEEL_RADIUS) / 2.0);
        let shell = ColliderBuilder::round_cuboid(half.x - TORSO_ROUNDING, half.y - TORSO_ROUNDING, TORSO_ROUNDING)
            .translation(vec2(0.0, -half.y))
            .friction(0.0)
            .friction_combine_rule(CoefficientCombineRule::Min);
        let torso = add(RigidBodyBuilder::dynamic().lock_rotations(), shell, Part::Torso);
        let joint = RevoluteJointBuilder::new()
            .contacts_enabled(false)
            .motor_model(MotorModel::ForceBased);
        Self {
            footing: None,
            slammed: None,
            last_velocity: Vec2::ZERO,
            depth_in_hole: 0.0,
            arrived_in: None,
            squeezed_ticks: 0,
            wheel,
            torso,
            axle: physics.insert_impulse_joint(torso.handle, wheel.handle, joint),
            held: Input::default(),
            air_ticks: 0,
            launch_ticks: 0,
            roll: roll::Roll::default(),
            jump: jump::Jump::default(),
            slam: slam::Slam::default(),
            retired: false,
        }
    }

    pub fn state(&self, physics: &Physics, alive: bool) -> HeroState {
        let wheel = &physics.bodies[self.wheel.handle];
        HeroState {
            foot: self.foot(physics),
            velocity: self.velocity(physics),
            wheel_angle: wheel.rotation().angle(),
            wheel_speed: wheel.angvel() * WHEEL_RADIUS,
            steering: self.held.direction(),
            grounded: self.footing.is_some(),
            diving: self.is_diving(),
            braced: self.is_braced(),
            depth_in_hole: self.depth_in_hole,
            alive,
        }
    }

    pub fn axle(&self, physics: &Physics) -> Vec2 {
        physics.bodies[self.wheel.handle].translation()
    }

    pub fn foot(&self, physics: &Physics) -> Vec2 {
        self.axle(physics) + Vec2::Y * WHEEL_RADIUS
    }

    pub fn middle(&self, physics: &Physics) -> Vec2 {
        self.foot(physics) - Vec2::Y * HERO_HEIGHT / 2.0
    }

    /// The centres of the wheel, the body and the head.
    pub fn spine(&self, physics: &Physics) -> [Vec2; 3] {
        let foot = self.foot(physics);
        [WHEEL_RADIUS, HERO_HEIGHT / 2.0, HERO_HEIGHT - WHEEL_RADIUS].map(|height| foot - Vec2::Y * height)
    }

    /// Whether its spine comes within `reach` tiles of the place.
    pub fn reaches(&self, physics: &Physics, place: Place, reach: f32) -> bool {
        self.spine(physics)
            .iter()
            .any(|&point| place.distance_to(point) < reach)
    }

    /// How deep it is in whatever it overlaps most.
    pub fn overlap(&self, physics: &Physics) -> f32 {
        let touches = [self.wheel, self.torso]
            .into_iter()
            .flat_map(|body| physics.touches(body.collider));
        touches.map(|touch| touch.depth).fold(0.0, f32::max)
    }

    pub fn velocity(&self, physics: &Physics) -> Vec2 {
        physics.bodies[self.torso.handle].linvel()
    }

    /// Adds to its velocity.
    pub fn push(&self, physics: &mut Physics, change: Vec2) {
        for body in [self.wheel, self.torso].into_iter().filter(|_| !self.retired) {
            physics.bodies[body.handle].apply_impulse(change * MASS / 2.0, false);
        }
    }

    /// rapier stops a fast body at a wall, but lets the other half of the hero fly on. Left so, the joint would snap
    /// them together on the next step and bounce the hero off the ground.
    fn close_axle(&self, physics: &mut Physics) {
        let [wheel, torso] = [self.wheel, self.torso].map(|body| physics.bodies[body.handle].translation());
        if wheel.distance(torso) > AXLE_SLACK {
            let torso_leads = (torso - wheel).dot(self.last_velocity) > 0.0;
            let (leader, stopped_at) = if torso_leads {
                (self.torso, wheel)
            } else {
                (self.wheel, torso)
            };
            physics.bodies[leader.handle].set_translation(stopped_at, false);
        }
    }

    fn set_velocity(&self, physics: &mut Physics, velocity: Vec2) {
        [self.wheel, self.torso]
            .iter()
            .for_each(|body| physics.bodies[body.handle].set_linvel(velocity, false));
    }

    pub fn shift(&self, physics: &mut Physics, by: Vec2) {
        for body in [self.wheel, self.torso] {
            let body = &mut physics.bodies[body.handle];
            body.set_translation(body.translation() + by, false);
        }
    }

    /// Throws it, and ends any jump or slam, so that letting go of a button cannot cut the flight short.
    pub fn launch(&mut self, physics: &mut Physics, velocity: Vec2) {
        if !self.retired {
            self.set_velocity(physics, velocity);
            (self.footing, self.launch_ticks) = (None, LAUNCH_TICKS);
            (self.roll, self.jump, self.slam) = Default::default();
        }
    }

    /// The answer to a slam. With a direction held, the speed that the dive took is given back.
    pub fn launch_upwards(&mut self, physics: &mut Physics, speed: f32) {
        let direction = self.held.direction();
        self.launch(
            physics,
            vec2(direction * LAUNCH_RUN.max(self.slam.run_up * direction), -speed),
        );
    }

    /// Takes it out of the physics, where it has died or won.
    pub fn retire(&mut self, physics: &mut Physics) {
        self.launch(physics, Vec2::ZERO);
        physics.bodies[self.wheel.handle].set_angvel(0.0, false);
        [self.wheel, self.torso]
            .iter()
            .for_each(|body| physics.bodies[body.handle].set_enabled(false));
        (self.held, self.retired) = (Input::default(), true);
    }
}
