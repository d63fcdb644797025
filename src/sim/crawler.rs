//! Crawlers, which patrol until they are flipped into a loose shell.
//!
//! One is a free body that never rotates. Its legs are a limited push along the ground, so it walks only where it
//! touches some, and a blast or a strong current overcomes them.

use glam::Vec2;
use hecs::World;
use rapier2d::prelude::{CoefficientCombineRule, QueryFilter, Ray, RigidBodyBuilder};

use super::blast::Blast;
use super::body::Body;
use super::clock::TICK;
use super::creature::{self, Creature};
use super::event::{Event, Events};
use super::hero::{HERO_HEIGHT, STEEPEST_GROUND};
use super::physics::{Contact, Part, Physics};
use super::signal::Signal;
use super::spawner::Spawner;
use super::surface::Surfaces;
use super::transform::Transform;
use crate::level::vocabulary;

const MASS: f32 = 0.8;
/// Tiles a second squared.
const LEG_STRENGTH: f32 = 60.0;
/// It goes this many times as fast while it is alert.
const HURRY: f32 = 2.0;
/// It sees what is no further than this above or below it, in tiles.
const SIGHT_HEIGHT: f32 = 2.5;
/// Tiles a second at which a slam on it throws the hero.
const THROW_SPEED: f32 = 22.0;
/// It feels for the ground this share of its width ahead of its centre, and this many tiles below its feet.
const FEELER_AHEAD: f32 = 0.3;
const FEELER_DEPTH: f32 = 0.55;
/// After a turn it does not turn again for this many ticks, so that on a narrow perch it does not tremble.
const TURN_TICKS: u32 = 30;
/// How long it lies on its back.
const SHELL_TICKS: u32 = 960;
const SHELL_FRICTION: f32 = 0.3;
/// It does not right itself with the hero this near, in tiles, which would kill with no warning.
const ROOM_TO_RIGHT_ITSELF: f32 = HERO_HEIGHT;

#[derive(Clone, Copy)]
pub struct Crawler {
    /// -1 for left or 1 for right.
    pub facing: f32,
    /// Until it rights itself. `None` while it is on its feet.
    pub shell_ticks: Option<u32>,
    /// Each starts at `u32::MAX`, so that no animation plays as the level begins.
    pub ticks_since_turn: u32,
    pub ticks_since_flip: u32,
    /// Tiles that its legs have carried it, for drawing them.
    pub walked: f32,
}

pub fn add_components(spawner: &mut Spawner, properties: &vocabulary::Crawler) {
    // It stays upright however it was placed.
    spawner.place.angle = 0.0;
    let collider = creature::rounded_collider(spawner.place.size)
        .mass(MASS)
        .friction(0.0)
        .friction_combine_rule(CoefficientCombineRule::Min);
    let body = RigidBodyBuilder::dynamic().lock_rotations();
    spawner.add_body_as(Part::Thing(spawner.entity), body, collider);
    spawner.add(Crawler {
        facing: -1.0,
        shell_ticks: None,
        ticks_since_turn: u32::MAX,
        ticks_since_flip: u32::MAX,
        walked: 0.0,
    });
    creature::make_creature(spawner, Creature::new(properties.speed, properties.sight, THROW_SPEED));
}

pub fn walk(world: &mut World, physics: &mut Physics, surfaces: &Surfaces, prey: Option<Vec2>, events: &mut Events) {
    let query = world.query_mut::<(&mut Crawler, &mut Creature, &Body, &Transform, &Signal)>();
    for (crawler, creature, &body, transform, signal) in query {
        let center = transform.center;
        let is_awake = crawler.shell_ticks.is_none() && !signal.is_waiting();
        let sees = |prey: Vec2| {
            let ahead = (prey.x - center.x) * crawler.facing;
            let is_in_view = (0.0..creature.sight).contains(&ahead) && (prey.y - center.y).abs() < SIGHT_HEIGHT;
            is_in_view && physics.is_in_sight(center, prey)
        };
        creature.watch(is_awake && prey.is_some_and(sees), center, events);
        crawler.ticks_since_turn = crawler.ticks_since_turn.saturating_add(1);

        let is_ground = |touch: &Contact| -touch.normal.y >= STEEPEST_GROUND;
        let ground = physics.touches(body.collider).find(is_ground);
        let Some(ground) = ground.filter(|_| crawler.shell_ticks.is_none()) else {
            continue;
        };
        let can_go_on = is_awake && is_way_clear(physics, body, transform, crawler.facing, ground.normal);
        if is_awake && !can_go_on && crawler.ticks_since_turn >= TURN_TICKS {
            crawler.facing = -crawler.facing;
            crawler.ticks_since_turn = 0;
        }
        let pace = if creature.is_alert() { HURRY } else { 1.0 };
        let wanted = if can_go_on {
            crawler.facing * creature.speed * pace
        } else {
            0.0
        };

        let tangent = ground.normal.perp();
        let feet = transform.bottom_center() + ground.normal * ground.depth;
        let ground_velocity = surfaces.velocity_at(physics, ground.other, feet, ground.normal);
        let speed = (body.velocity(physics) - ground_velocity).dot(tangent);
        let change = (wanted - speed).clamp(-LEG_STRENGTH * TICK, LEG_STRENGTH * TICK);
        body.add_velocity(physics, tangent * change);
        crawler.walked += speed.abs() * TICK;
    }
}

/// Whether there is ground ahead of it, and no wall.
fn is_way_clear(physics: &Physics, body: Body, transform: &Transform, facing: f32, ground_normal: Vec2) -> bool {
    let is_wall = |touch: Contact| -touch.normal.y < STEEPEST_GROUND && -touch.normal.x * facing > STEEPEST_GROUND;
    if physics.touches(body.collider).any(is_wall) {
        return false;
    }
    // On a slope it rests on one corner, and the rest of it is further from the ground.
    let slope = (ground_normal.x / ground_normal.y).abs();
    let depth = transform.size.y / 2.0 + transform.size.x * slope + FEELER_DEPTH;
    let feeler = Ray::new(
        transform.center + Vec2::X * facing * FEELER_AHEAD * transform.size.x,
        Vec2::Y,
    );
    let others = QueryFilter::default().exclude_rigid_body(body.handle);
    physics.cast_ray(&feeler, depth, true, others).is_some()
}

/// Flips those that have been slammed or blasted, and rights those whose time is up.
pub fn flip(world: &mut World, physics: &mut Physics, blasts: &[Blast], prey: Option<Vec2>, events: &mut Events) {
    for (crawler, creature, body, transform) in world.query_mut::<(&mut Crawler, &mut Creature, &Body, &Transform)>() {
        let was_over = crawler.shell_ticks.is_some();
        let is_blasted = blasts.iter().any(|blast| blast.reaches(transform));
        let is_hero_near = prey.is_some_and(|prey| transform.distance_to(prey) < ROOM_TO_RIGHT_ITSELF);
        crawler.shell_ticks = match crawler.shell_ticks {
            _ if creature.was_slammed || is_blasted => Some(SHELL_TICKS),
            Some(0) if !is_hero_near => None,
            ticks => ticks.map(|ticks| ticks.saturating_sub(1)),
        };
        creature.was_slammed = false;
        crawler.ticks_since_flip = crawler.ticks_since_flip.saturating_add(1);

        let is_over = crawler.shell_ticks.is_some();
        if is_over != was_over {
            creature.is_dangerous = !is_over;
            crawler.ticks_since_flip = 0;
            physics.colliders[body.collider].set_friction(if is_over { SHELL_FRICTION } else { 0.0 });
            physics.wake_up(body.handle, true);
            let at = transform.center;
            events.push(Event::Flip { at, is_over });
        }
    }
}
