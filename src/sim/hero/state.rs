//! Plain summaries of the hero, for those who need no more: the rest of the game, rapier's hooks, and the toys.

use glam::Vec2;
use hecs::{Entity, World};

use super::footing::STEEPEST_GROUND;
use super::parts::{
    self, Chain, Chassis, Footing, Grounding, HERO_HEIGHT, HeldInput, Hero, Material, Slam, WHEEL_RADIUS,
};
use crate::sim::black_hole::Pulled;
use crate::sim::body::Body;
use crate::sim::physics::{Contact, Part, Physics};
use crate::sim::rules::Rules;

/// Tiles from the wheel at which a dive strikes a bomb or a creature, and at which a slam on the ground beside it does.
const DIVE_REACH: f32 = 0.35;
const IMPACT_REACH: f32 = 0.7;
/// Tiles a second. A faster wheel is out of a corner before it can jam there.
const JAMMING_SPEED: f32 = 6.0;

/// The hero as the view, the sound and the solver see it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HeroState {
    /// The bottom of the wheel.
    pub foot: Vec2,
    pub velocity: Vec2,
    /// Radians, from minus to plus half a turn.
    pub wheel_angle: f32,
    /// The speed of the wheel's rim, in tiles a second.
    pub wheel_speed: f32,
    /// The direction held: -1, 0 or 1.
    pub steering: f32,
    pub grounded: bool,
    /// What it is rolling on.
    pub material: Option<Material>,
    /// In the dive of a slam.
    pub diving: bool,
    /// Crouched on a see-saw that is about to throw it.
    pub braced: bool,
    /// From 0 outside any black hole to 1 well within one's reach.
    pub depth_in_hole: f32,
    pub alive: bool,
    /// A dive has just landed, and a jump now would be a rebound.
    pub can_rebound: bool,
    /// How many toys and rebounds it has taken one after another.
    pub chain_links: u32,
    /// The sideways speed that a rebound would give back, in tiles a second.
    pub borrowed_speed: f32,
}

impl HeroState {
    /// Half way from the foot to the top of the head.
    pub fn center(&self) -> Vec2 {
        self.foot - Vec2::Y * HERO_HEIGHT / 2.0
    }
}

pub fn state(world: &World, physics: &Physics, hero: Entity, alive: bool) -> HeroState {
    let mut query = world.query_one::<(&Body, &Chassis, &HeldInput, &Grounding, &Slam, &Pulled, &Chain)>(hero);
    let (body, chassis, HeldInput { input }, grounding, slam, pulled, chain) =
        query.get().expect("the hero keeps its components");
    let wheel = &physics.bodies[chassis.wheel];
    HeroState {
        foot: chassis.foot(physics),
        velocity: body.velocity(physics),
        wheel_angle: wheel.rotation().angle(),
        wheel_speed: wheel.angvel() * WHEEL_RADIUS,
        steering: input.direction(),
        grounded: grounding.footing.is_some(),
        material: grounding.footing.map(|footing| footing.material),
        diving: slam.is_diving,
        braced: slam.is_braced(),
        depth_in_hole: pulled.depth,
        alive,
        can_rebound: slam.rebound.is_some(),
        chain_links: chain.links,
        borrowed_speed: chain.speed,
    }
}

/// What the contact hooks need to know during a physics step.
#[derive(Clone, Copy)]
pub struct WheelState {
    /// The ground that it is rolling along, whose seams it should not feel.
    pub rolling_on: Option<Footing>,
    pub ignores_ledges: bool,
    /// The cosine of the angle between two surfaces that it lingers against at once.
    pub corner: Option<f32>,
}

impl WheelState {
    pub fn of(hero: &Hero, physics: &Physics, rules: Rules) -> Self {
        // A swinging plank turns so quickly that it would be taken for a seam.
        let is_riding_spring = hero.slam.is_braced() && rules.has_real_springs();
        let may_jam = rules.frees_jammed_wheel() && hero.velocity(physics).length() < JAMMING_SPEED;
        Self {
            corner: if may_jam { corner_of(hero, physics) } else { None },
            rolling_on: hero.grounding.footing.filter(|_| !is_riding_spring),
            ignores_ledges: hero.slam.is_dropping(),
        }
    }
}

/// The wheel has no grip on a wall, and a loose thing gives way, so neither can jam it.
fn corner_of(hero: &Hero, physics: &Physics) -> Option<f32> {
    let can_jam = |contact: &Contact| -contact.normal.y >= STEEPEST_GROUND && !physics.is_dynamic(contact.other);
    let mut contacts = physics.contacts(hero.chassis.wheel_collider).filter(can_jam);
    let first = contacts.next()?;
    contacts.map(|other| other.normal.dot(first.normal)).reduce(f32::min)
}

pub fn wheel_state(world: &mut World, physics: &Physics, hero: Entity, rules: Rules) -> WheelState {
    WheelState::of(&parts::get(world, hero), physics, rules)
}

/// A slam that is diving, or has hit something on this tick. Toys and creatures answer it.
#[derive(Clone, Copy)]
pub struct ActiveSlam {
    pub hero: Entity,
    pub axle: Vec2,
    /// `None` while it is still diving.
    pub hit: Option<Part>,
}

impl ActiveSlam {
    /// Whether it counts as striking something whose surface is `distance` tiles from the axle, and whose base is at
    /// `base_y`. It need not touch, because thumbs are not exact.
    pub fn reaches(&self, distance: f32, base_y: f32) -> bool {
        let reach = if self.hit.is_some() { IMPACT_REACH } else { DIVE_REACH };
        distance < WHEEL_RADIUS + reach && self.axle.y < base_y
    }
}
