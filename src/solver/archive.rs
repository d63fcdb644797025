//! The states that a search has reached, and the choice of which to go on from.
//!
//! States that are nearly alike share a niche, which keeps only the cheapest. Niches are grouped into regions of a
//! few tiles. The most promising region is tried first, and looks less promising each time, so that a search that is
//! stuck spreads backwards and sideways until it finds the way round.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::hash::{BuildHasher, BuildHasherDefault, Hash, Hasher};
use std::sync::Arc;

use fastrand::Rng;
use fnv::FnvHasher;
use glam::{Vec2, vec2};

use super::guide::{Stage, middle};
use super::moves::is_held_switch;
use crate::level::Level;
use crate::level::vocabulary::Kind;
use crate::sim::{Input, Inputs, Sim};

/// Tiles.
const REGION_SIZE: Vec2 = vec2(2.0, 2.0);
const NICHE_SIZE: Vec2 = vec2(0.67, 1.0);
/// Tiles a second.
const NICHE_VELOCITY: Vec2 = vec2(7.0, 9.0);
/// Things this near the hero, in tiles, tell one niche from another by where they are, to within the given tiles.
const NEARBY: f32 = 14.0;
const NEARBY_PRECISION: f32 = 2.0;
/// A thing that a held switch drives tells one region from another, however far away, to within these tiles.
const DRIVEN_PRECISION: f32 = 3.0;
/// Ticks added to a region's estimate, times the square root of its tries.
const WEARINESS: f32 = 16.0;
/// The share of picks that ignore promise, for when the way lies far back from a dead end beside the goal.
const WANDERING: f32 = 0.1;
/// A try from mid-air counts as this many, because there is less there to choose.
const FLIGHT_TRIES: f32 = 8.0;
/// Ticks added to a state's estimate for each try from it.
const STATE_WEARINESS: f32 = 10.0;
/// A rough budget for snapshots, which are the bulk of the memory.
const SNAPSHOT_BYTES: usize = 600 << 20;
const BYTES_PER_SNAPSHOT: usize = 24_000;
const BYTES_PER_COLLIDER: usize = 1_600;

/// The inputs that led to a state, last first. Branches share their beginnings.
pub struct Path {
    pub ticks: u32,
    pub input: Input,
    pub before: Option<Arc<Path>>,
}

impl Path {
    pub fn inputs(last: Option<&Arc<Path>>) -> Inputs {
        let holds: Vec<_> = std::iter::successors(last, |path| path.before.as_ref()).collect();
        let mut inputs = Inputs::default();
        holds.iter().rev().for_each(|path| inputs.push(path.ticks, path.input));
        inputs
    }
}

#[derive(Clone)]
pub struct State {
    pub sim: Arc<Sim>,
    pub path: Option<Arc<Path>>,
    /// Ticks spent, with a charge for fidgeting.
    pub cost: f32,
    /// Lower is more promising.
    pub estimate: f32,
}

#[derive(Clone, Copy)]
pub struct Key {
    region: u64,
    niche: u64,
}

impl Key {
    /// `driven` is from [`driven_things`].
    pub fn of(sim: &Sim, stage: &Stage, driven: &[u32]) -> Self {
        let (hero, at) = (sim.hero(), middle(sim));
        let (mut region, mut niche) = (FnvHasher::default(), FnvHasher::default());
        (stage, (at / REGION_SIZE).floor().as_ivec2()).hash(&mut region);
        sim.things(|it| {
            let is_near = it.center.distance(at) < NEARBY + it.size.x / 2.0;
            match sim.level().things[it.thing].kind {
                Kind::Platform(_) | Kind::Cycle(_) | Kind::BlackHole(_) if driven.contains(&it.id) => {
                    (it.center / DRIVEN_PRECISION).floor().as_ivec2().hash(&mut region);
                }
                Kind::Cracked(_) if is_near => it.present.hash(&mut region),
                Kind::Platform(_) | Kind::Cycle(_) | Kind::BlackHole(_) | Kind::Crate(_) | Kind::Bomb(_) if is_near => {
                    (it.present, it.active, (it.center / NEARBY_PRECISION).floor().as_ivec2()).hash(&mut niche);
                }
                Kind::Switch(_) => ((it.progress * 4.0) as u8).hash(&mut niche),
                _ => {}
            }
        });
        // A launch is a different prospect from a jump at the same place, and deserves tries of its own.
        (
            hero.velocity.length() > 22.0 && !hero.diving,
            hero.braced,
            hero.grounded,
        )
            .hash(&mut region);
        let motion = (
            (at / NICHE_SIZE).floor().as_ivec2(),
            (hero.velocity / NICHE_VELOCITY).round().as_ivec2(),
        );
        let region = region.finish();
        Self {
            region,
            niche: BuildHasherDefault::<FnvHasher>::default().hash_one((region, niche.finish(), motion, hero.grounded)),
        }
    }
}

/// The ids of what moves only while a switch is held. Where it was left is up to the player, so each place is progress.
pub fn driven_things(level: &Level) -> Vec<u32> {
    level
        .things
        .iter()
        .filter(|it| is_held_switch(&it.kind))
        .filter_map(|it| it.kind.target())
        .collect()
}

#[derive(Default)]
struct Region {
    /// Each with its niche and its tries.
    states: Vec<(u64, u32, State)>,
    tries: f32,
    /// Its place in the queue; an entry with any other priority is stale.
    priority: u64,
}

pub struct Archive {
    regions: HashMap<u64, Region>,
    /// The keys of `regions`, to draw from.
    ids: Vec<u64>,
    /// The least cost seen in each niche. It outlives the niche's snapshot.
    costs: HashMap<u64, f32>,
    queue: BinaryHeap<Reverse<(u64, u64)>>,
    snapshots: usize,
    most_snapshots: usize,
}

impl Archive {
    pub fn new(start: &Sim) -> Self {
        let most_snapshots = SNAPSHOT_BYTES / (BYTES_PER_SNAPSHOT + BYTES_PER_COLLIDER * start.physics_counts().1);
        let (regions, ids, costs, queue) = Default::default();
        Self {
            regions,
            ids,
            costs,
            queue,
            snapshots: 0,
            most_snapshots: most_snapshots.max(16),
        }
    }

    pub fn wants(&self, key: Key, cost: f32) -> bool {
        self.costs.get(&key.niche).is_none_or(|&least| cost < least - 2.0)
    }

    pub fn add(&mut self, key: Key, state: State) {
        self.costs.insert(key.niche, state.cost);
        let region = self.regions.entry(key.region).or_insert_with(|| {
            self.ids.push(key.region);
            Region::default()
        });
        match region.states.iter_mut().find(|(niche, ..)| *niche == key.niche) {
            Some(held) => held.2 = state,
            None => {
                region.states.push((key.niche, 0, state));
                self.snapshots += 1;
            }
        }
        self.requeue(key.region);
        if self.snapshots > self.most_snapshots {
            self.thin_out();
        }
    }

    /// The state to try next, and its region.
    pub fn pick(&mut self, rng: &mut Rng) -> Option<(u64, State)> {
        let id = if rng.f32() < WANDERING {
            self.least_tried(rng)
        } else {
            self.most_promising()
        }?;
        let region = self.regions.get_mut(&id)?;
        // Some picks ignore cost, because waiting for a platform makes a state dearer and is still the way.
        let weight = if rng.f32() < 0.3 { 0.0 } else { 1.0 };
        let appeal = |(_, tries, state): &(u64, u32, State)| state.estimate * weight + *tries as f32 * STATE_WEARINESS;
        let (_, tries, state) = region
            .states
            .iter_mut()
            .rev()
            .min_by(|a, b| appeal(a).total_cmp(&appeal(b)))?;
        *tries += 1;
        let state = state.clone();
        self.weary(id, if state.sim.hero().grounded { 1.0 } else { FLIGHT_TRIES });
        Some((id, state))
    }

    fn most_promising(&mut self) -> Option<u64> {
        std::iter::from_fn(|| self.queue.pop())
            .find_map(|Reverse((priority, id))| (self.regions.get(&id)?.priority == priority).then_some(id))
    }

    /// Of a few, drawn at random.
    fn least_tried(&self, rng: &mut Rng) -> Option<u64> {
        let drawn = (0..3).filter_map(|_| rng.choice(&self.ids).copied());
        drawn.min_by(|a, b| self.regions[a].tries.total_cmp(&self.regions[b].tries))
    }

    pub fn weary(&mut self, region: u64, tries: f32) {
        self.regions.entry(region).and_modify(|region| region.tries += tries);
        self.requeue(region);
    }

    fn requeue(&mut self, id: u64) {
        let Some(region) = self.regions.get_mut(&id) else {
            return;
        };
        let best = region
            .states
            .iter()
            .map(|(.., state)| state.estimate)
            .fold(f32::INFINITY, f32::min);
        region.priority = ((best + WEARINESS * region.tries.sqrt()) * 16.0) as u64;
        self.queue.push(Reverse((region.priority, id)));
    }

    /// Frees snapshots: the most tried half of each region, and then, if need be, the least promising regions.
    fn thin_out(&mut self) {
        for region in self.regions.values_mut() {
            region
                .states
                .sort_by(|a, b| a.1.cmp(&b.1).then(a.2.estimate.total_cmp(&b.2.estimate)));
            region.states.truncate(region.states.len().div_ceil(2));
        }
        let mut ranked: Vec<_> = self
            .regions
            .iter()
            .map(|(&id, it)| (it.priority, id, it.states.len()))
            .collect();
        ranked.sort_unstable();
        self.snapshots = 0;
        self.queue.clear();
        for (priority, id, states) in ranked {
            if self.snapshots + states <= self.most_snapshots * 3 / 4 {
                self.snapshots += states;
                self.queue.push(Reverse((priority, id)));
            } else {
                self.regions.remove(&id);
            }
        }
        self.ids.retain(|id| self.regions.contains_key(id));
    }
}
