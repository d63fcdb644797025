//! Which states count as alike. Those that are nearly the same share a niche, and niches are grouped into regions of
//! a few tiles.

use std::hash::{Hash, Hasher};

use fnv::FnvHasher;
use glam::{IVec2, Vec2, vec2};
use hecs::{Entity, Or};

use super::milestones::Milestones;
use crate::sim::components::{
    Attached, Cannon, Cargo, Cracked, Creature, FollowsPath, Fuse, Hinge, Life, MapId, Relay, Signal, SignalTargets,
    Spark, Spins, Switch, Transform,
};
use crate::sim::{Sim, TOP_SPEED};

/// Tiles.
const REGION_SIZE: Vec2 = vec2(2.0, 2.0);
const NICHE_SIZE: Vec2 = vec2(0.67, 1.0);
/// Tiles a second.
const NICHE_VELOCITY: Vec2 = vec2(7.0, 9.0);
/// Tiles a second of a chain's speed that tell one niche from another.
const CHAIN_PRECISION: f32 = 4.0;
/// A hero faster than this, in tiles a second, has been launched by a toy.
const LAUNCHED_SPEED: f32 = 22.0;
/// Things this near the hero, in tiles, tell one niche from another by where they are, to within the given tiles.
const NEARBY: f32 = 14.0;
const NEARBY_PRECISION: f32 = 2.0;
/// A thing that a timed switch drives tells one region from another, however far away, to within these tiles.
const DRIVEN_PRECISION: f32 = 3.0;
/// What turns tells niches apart to within this many radians, and a cannon to within this many ticks.
const ANGLE_PRECISION: f32 = 0.5;
const CANNON_PRECISION: u32 = 48;
/// A switch's time tells niches apart in this many steps.
const SWITCH_STEPS: f32 = 4.0;

/// Hashes that are the same for states in the same region, and in the same niche.
#[derive(Clone, Copy)]
pub struct Key {
    pub region: u64,
    pub niche: u64,
}

impl Key {
    /// `driven` is from [`driven_by_switches`].
    pub fn of(sim: &Sim, milestones: &Milestones, driven: &[Entity]) -> Self {
        let hero = sim.hero();
        let center = hero.center();
        let mut region = FnvHasher::default();
        let mut niche = FnvHasher::default();
        hash_things(sim, center, driven, &mut region, &mut niche);

        // A launch is a different prospect from a jump at the same place, and deserves tries of its own.
        let is_launched = hero.velocity.length() > LAUNCHED_SPEED && !hero.diving;
        let region_cell = cell(center, REGION_SIZE);
        (milestones, region_cell, is_launched, hero.braced, hero.grounded).hash(&mut region);
        let region = region.finish();

        let niche_cell = cell(center, NICHE_SIZE);
        let velocity = (hero.velocity / NICHE_VELOCITY).round().as_ivec2();
        let extra_speed = (hero.borrowed_speed - TOP_SPEED).max(0.0);
        let chain_speed = (extra_speed / CHAIN_PRECISION).ceil() as u32;
        (region, niche_cell, velocity, chain_speed, hero.can_rebound).hash(&mut niche);
        Self {
            region,
            niche: niche.finish(),
        }
    }
}

/// Adds the state of the things that may matter to a hero whose centre is at `hero`.
fn hash_things(sim: &Sim, hero: Vec2, driven: &[Entity], region: &mut FnvHasher, niche: &mut FnvHasher) {
    let world = sim.world();
    let is_near = |thing: &Transform| thing.center.distance(hero) < NEARBY + thing.size.x / 2.0;
    let nearby_cell = |thing: &Transform| cell(thing.center, Vec2::splat(NEARBY_PRECISION));

    for (entity, transform, signal) in world
        .query::<(Entity, &Transform, &Signal)>()
        .with::<Or<&FollowsPath, &Attached>>()
        .iter()
    {
        if driven.contains(&entity) {
            cell(transform.center, Vec2::splat(DRIVEN_PRECISION)).hash(region);
        } else if is_near(transform) {
            (signal.is_waiting(), nearby_cell(transform)).hash(niche);
        }
    }
    for transform in world.query::<&Transform>().with::<Or<&Spins, &Hinge>>().iter() {
        if is_near(transform) {
            ((transform.angle / ANGLE_PRECISION).floor() as i32).hash(niche);
        }
    }
    for (cannon, transform) in world.query::<(&Cannon, &Transform)>().iter() {
        if is_near(transform) {
            cannon.ticks_to_shot.map(|ticks| ticks / CANNON_PRECISION).hash(niche);
        }
    }
    for relay in world.query::<&Relay>().iter() {
        relay.is_on.hash(niche);
    }
    // Despawning changes the order of a query, so these are summed and not hashed in turn.
    let mut rocks_left = 0;
    for (transform, &MapId(id)) in world.query::<(&Transform, &MapId)>().with::<&Cracked>().iter() {
        if is_near(transform) {
            rocks_left = hash_of(id).wrapping_add(rocks_left);
        }
    }
    rocks_left.hash(region);
    let mut cargo = 0;
    let mut query = world
        .query::<(&Transform, &MapId, &Life, Option<&Fuse>, Option<&Creature>)>()
        .with::<Or<&Cargo, &Fuse>>()
        // Where sparks are follows from their cannon's time.
        .without::<&Spark>();
    for (transform, &MapId(id), life, fuse, creature) in query.iter() {
        if life.is_alive() && is_near(transform) {
            let is_lit = fuse.is_some_and(|fuse| fuse.ticks_left.is_some());
            let is_dangerous = creature.is_some_and(|creature| creature.is_dangerous);
            cargo = hash_of((id, is_lit, is_dangerous, nearby_cell(transform))).wrapping_add(cargo);
        }
    }
    cargo.hash(niche);
    for switch in world.query::<&Switch>().iter() {
        ((switch.share_of_time_left() * SWITCH_STEPS).ceil() as u8).hash(niche);
    }
}

/// What moves only while a timed switch is on. Where it was left is up to the player, so each place is progress.
pub fn driven_by_switches(sim: &Sim) -> Vec<Entity> {
    let mut switches = sim.world().query::<(&Switch, &SignalTargets)>();
    switches
        .iter()
        .filter(|(switch, _)| switch.is_timed())
        .flat_map(|(_, targets)| targets.iter())
        .collect()
}

fn cell(point: Vec2, size: Vec2) -> IVec2 {
    (point / size).floor().as_ivec2()
}

fn hash_of(value: impl Hash) -> u64 {
    let mut hasher = std::hash::DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
