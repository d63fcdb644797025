//! The hero's own components, and [`Hero`]: a query for all that its moves work on.

use glam::{Vec2, vec2};
use hecs::{Entity, Query, World};
use rapier2d::prelude::{ColliderHandle, ImpulseJointHandle, RigidBodyHandle};

use crate::sim::black_hole::Pulled;
use crate::sim::body::{BeforeStep, Body};
use crate::sim::current::Blown;
use crate::sim::hitbox::Hitbox;
use crate::sim::input::Input;
use crate::sim::life::{Life, LifeState};
use crate::sim::physics::{Part, Physics};
use crate::sim::transform::Transform;

/// Tiles.
pub const WHEEL_RADIUS: f32 = 0.4;
pub const HERO_HEIGHT: f32 = 1.5;
/// A little narrower than the wheel, so that it is the wheel that meets a wall.
pub const TORSO_HALF_WIDTH: f32 = 0.36;
/// The speed of rolling under its own power, in tiles a second.
pub const TOP_SPEED: f32 = 10.0;
/// Ticks after a launch during which the ground is ignored, since rapier's contacts are a step old.
const LAUNCH_TICKS: u32 = 3;
/// A toy's throw with a direction held carries the hero that way at no less than this, in tiles a second.
const MIN_SIDEWAYS_LAUNCH: f32 = 12.5;

/// The wheel and its motor. The torso is the entity's [`Body`].
#[derive(Clone, Copy)]
pub struct Chassis {
    pub wheel: RigidBodyHandle,
    pub wheel_collider: ColliderHandle,
    pub motor: ImpulseJointHandle,
}

/// What the player is holding.
#[derive(Clone, Copy, Default)]
pub struct HeldInput {
    pub input: Input,
}

/// Whether it is on the ground, and if not, since when.
#[derive(Clone, Copy, Default)]
pub struct Grounding {
    pub footing: Option<Footing>,
    pub air_ticks: u32,
    /// Ticks for which the ground is still ignored after a launch.
    pub launch_ticks: u32,
}

/// The surface that the wheel is on.
#[derive(Clone, Copy)]
pub struct Footing {
    pub normal: Vec2,
    /// The velocity of the surface.
    pub velocity: Vec2,
    pub part: Part,
    /// It can be pushed about: a crate, a bomb or a plank.
    pub is_dynamic: bool,
    /// Tiles between it and the wheel; negative if the wheel has sunk in.
    pub gap: f32,
    pub material: Material,
}

/// What a surface sounds like.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Material {
    Ground,
    Wood,
    Metal,
    Glass,
}

#[derive(Clone, Copy, Default)]
pub struct Roll {
    /// The speed along the ground that the motor aims for, in tiles a second.
    pub target_speed: f32,
    /// The sideways velocity of the last ground, which stays with the hero in the air.
    pub ground_speed: f32,
    /// In the flight after a rebound, borrowed speed does not fade while its direction is held.
    pub keeps_speed: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Jump {
    /// Ticks for which a press is still remembered.
    pub buffer_ticks: u32,
    /// Ticks for which the ground still counts, after it has been left.
    pub coyote_ticks: u32,
    /// Upward speed that the last ground adds to a jump.
    pub boost: f32,
    /// The flight began with a jump, and the button is still down.
    pub is_held: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Slam {
    /// The sideways speed before the slam.
    pub run_up: f32,
    pub is_diving: bool,
    /// What it hit on this tick.
    pub hit: Option<Part>,
    /// Ticks for which the wheel still ignores one-way ledges.
    pub drop_ticks: u32,
    /// Ticks for which it is still held on a see-saw.
    pub brace_ticks: u32,
    /// The y of the hero's centre as the dive began.
    pub dive_start_y: f32,
    pub rebound: Option<ReboundChance>,
}

/// The moment after a dive has landed, in which a jump is a rebound.
#[derive(Clone, Copy)]
pub struct ReboundChance {
    pub ticks_left: u32,
    /// How high the rebound would go, in tiles.
    pub height: f32,
}

/// The toys and rebounds that the hero has taken one after another.
#[derive(Clone, Copy, Default)]
pub struct Chain {
    pub links: u32,
    /// The sideways speed that it last borrowed, in tiles a second.
    pub speed: f32,
    /// Ticks of plain rolling since the last link.
    pub rolling_ticks: u32,
    /// It is in a black hole, which becomes a link as it leaves.
    pub is_in_orbit: bool,
    /// Set by a toy on the tick that it throws the hero.
    pub new_loan: Option<Loan>,
}

/// How a toy has lent its speed.
#[derive(Clone, Copy)]
pub enum Loan {
    /// By a throw that answers a slam, and goes the way that is held.
    Aimed,
    /// By a slam on a slope.
    Slope,
    /// By a portal, a black hole or the edge of a blast, which the player does not aim.
    Flung,
}

#[derive(Clone, Copy, Default)]
pub struct Crushable {
    /// For how many ticks running it has been pressed deep into something.
    pub squeezed_ticks: u32,
}

#[derive(Query)]
pub struct Hero<'a> {
    pub transform: &'a mut Transform,
    pub body: &'a Body,
    pub chassis: &'a Chassis,
    pub hitbox: &'a mut Hitbox,
    pub life: &'a mut Life,
    pub before_step: &'a mut BeforeStep,
    pub pulled: &'a Pulled,
    pub blown: &'a Blown,
    pub held: &'a mut HeldInput,
    pub grounding: &'a mut Grounding,
    pub roll: &'a mut Roll,
    pub jump: &'a mut Jump,
    pub slam: &'a mut Slam,
    pub chain: &'a mut Chain,
}

/// hecs remembers where a whole query's columns are, while `query_one_mut` would search for each of the fourteen.
pub fn get(world: &mut World, hero: Entity) -> Hero<'_> {
    let mut heroes = world.query_mut::<(Entity, Hero)>().into_iter();
    heroes
        .find_map(|(entity, parts)| (entity == hero).then_some(parts))
        .expect("the hero keeps its components for as long as its scene lasts")
}

impl Chassis {
    pub fn axle(&self, physics: &Physics) -> Vec2 {
        physics.bodies[self.wheel].translation()
    }

    /// The bottom of the wheel.
    pub fn foot(&self, physics: &Physics) -> Vec2 {
        self.axle(physics) + Vec2::Y * WHEEL_RADIUS
    }

    /// Half way from the foot to the top of the head.
    pub fn center(&self, physics: &Physics) -> Vec2 {
        self.foot(physics) - Vec2::Y * HERO_HEIGHT / 2.0
    }

    /// Sets the speed of the wheel's rim, in tiles a second.
    pub fn spin_wheel(&self, physics: &mut Physics, rim_speed: f32) {
        physics.bodies[self.wheel].set_angvel(rim_speed / WHEEL_RADIUS, false);
    }
}

impl Footing {
    /// Along the surface, to the right.
    pub fn tangent(self) -> Vec2 {
        self.normal.perp()
    }
}

impl Slam {
    pub fn is_dropping(&self) -> bool {
        self.drop_ticks > 0
    }

    pub fn is_braced(&self) -> bool {
        self.brace_ticks > 0
    }
}

impl Hero<'_> {
    pub fn velocity(&self, physics: &Physics) -> Vec2 {
        self.body.velocity(physics)
    }

    /// The direction held: -1, 0 or 1.
    pub fn steering(&self) -> f32 {
        self.held.input.direction()
    }

    /// Ends any roll, jump or slam, for a hero that has just been thrown.
    pub fn take_off(&mut self) {
        self.grounding.footing = None;
        self.grounding.launch_ticks = LAUNCH_TICKS;
        *self.roll = Roll::default();
        *self.jump = Jump::default();
        *self.slam = Slam {
            hit: self.slam.hit,
            ..Slam::default()
        };
    }

    pub fn launch(&mut self, physics: &mut Physics, velocity: Vec2) {
        self.body.set_velocity(physics, velocity);
        self.take_off();
    }

    /// For a toy that answers a slam. With a direction held, the speed that the dive took is given back.
    pub fn launch_upwards(&mut self, physics: &mut Physics, speed: f32) {
        let direction = self.steering();
        let sideways = direction * MIN_SIDEWAYS_LAUNCH.max(self.slam.run_up * direction);
        self.launch(physics, vec2(sideways, -speed));
        self.chain.new_loan = Some(Loan::Aimed);
    }

    /// Sets it rolling along the ground at this speed, which is positive to the right.
    pub fn roll_along(&mut self, physics: &mut Physics, footing: Footing, speed: f32) {
        self.roll.target_speed = speed;
        self.body
            .set_velocity(physics, footing.velocity + footing.tangent() * speed);
        self.chassis.spin_wheel(physics, speed);
    }

    /// Holds the wheel still on a see-saw and ignores the controls, until a launch or for this many ticks. The
    /// slam drives it down at no less than `down_speed`, so that a stamp winds the spring as a dive does.
    pub fn brace(&mut self, physics: &mut Physics, ticks: u32, down_speed: f32) {
        self.slam.brace_ticks = ticks;
        let speed = self.velocity(physics).y.max(down_speed);
        self.body.set_velocity(physics, Vec2::Y * speed);
        self.chassis.spin_wheel(physics, 0.0);
    }

    /// Stops it and takes it out of the physics, where it has died or won.
    pub fn leave_play(&mut self, physics: &mut Physics) {
        self.launch(physics, Vec2::ZERO);
        self.chassis.spin_wheel(physics, 0.0);
        self.body.set_enabled(physics, false);
        self.life.state = LifeState::Gone;
        *self.chain = Chain::default();
        *self.held = HeldInput::default();
    }
}
