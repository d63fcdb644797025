//! The states that a search has reached, and the choice of which to go on from.
//!
//! Each niche keeps only its cheapest state. The most promising region is tried first, and looks less promising each
//! time, so that a search that is stuck spreads backwards and sideways until it finds the way round.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::sync::Arc;

use fastrand::Rng;

use super::history::History;
use super::niche::Key;
use crate::sim::Sim;

/// A state replaces its niche's only if it is this many ticks cheaper.
const MIN_GAIN: f32 = 2.0;
/// Ticks added to a region's estimate, times the square root of its tries.
const REGION_TRY_PENALTY: f32 = 16.0;
/// Ticks added to a state's estimate for each try from it.
const STATE_TRY_PENALTY: f32 = 10.0;
/// A try from mid-air counts as this many, because there is less there to choose.
const FLIGHT_TRIES: f32 = 8.0;
/// The share of picks that ignore a region's promise, for when the way lies far back from a dead end beside the goal.
/// Each takes the least tried of a few regions drawn at random.
const RANDOM_REGION_SHARE: f32 = 0.1;
const RANDOM_REGIONS_DRAWN: usize = 3;
/// The share of picks that ignore a state's estimate, because waiting for a platform costs time and is still the way.
const ANY_STATE_SHARE: f32 = 0.3;
/// The queue needs whole numbers, so priorities are in these fractions of a tick.
const PRIORITY_STEPS: f32 = 16.0;
/// A rough budget for snapshots, which are the bulk of the memory.
const SNAPSHOT_BUDGET_BYTES: usize = 600 * 1024 * 1024;
/// The size of a snapshot is estimated as this, and so much more for each collider and each entity.
const BYTES_PER_SNAPSHOT: usize = 24_000;
const BYTES_PER_COLLIDER: usize = 1_600;
const BYTES_PER_ENTITY: usize = 100;
const MIN_SNAPSHOTS: usize = 16;
/// Thinning out leaves the archive no fuller than this.
const FULLNESS_AFTER_THINNING: f32 = 0.75;

#[derive(Clone)]
pub struct State {
    pub sim: Arc<Sim>,
    pub history: History,
    /// Ticks spent, with a charge for fidgeting.
    pub cost: f32,
    /// Lower is more promising.
    pub estimate: f32,
}

struct Niche {
    key: u64,
    tries: u32,
    state: State,
}

#[derive(Default)]
struct Region {
    niches: Vec<Niche>,
    tries: f32,
    /// Its place in the queue; an entry with any other priority is stale.
    priority: u64,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct QueueEntry {
    priority: u64,
    region: u64,
}

pub struct Archive {
    regions: HashMap<u64, Region>,
    /// The keys of `regions`, to draw from.
    region_keys: Vec<u64>,
    /// The least cost seen in each niche. It outlives the niche's snapshot.
    least_costs: HashMap<u64, f32>,
    queue: BinaryHeap<Reverse<QueueEntry>>,
    snapshots: usize,
    max_snapshots: usize,
}

impl Archive {
    pub fn new(start: &Sim) -> Self {
        let (_, colliders) = start.physics_counts();
        let entities = start.world().len() as usize;
        let snapshot_bytes = BYTES_PER_SNAPSHOT + BYTES_PER_COLLIDER * colliders + BYTES_PER_ENTITY * entities;
        Self {
            regions: HashMap::new(),
            region_keys: Vec::new(),
            least_costs: HashMap::new(),
            queue: BinaryHeap::new(),
            snapshots: 0,
            max_snapshots: (SNAPSHOT_BUDGET_BYTES / snapshot_bytes).max(MIN_SNAPSHOTS),
        }
    }

    /// Whether a state with this key and cost would be new, or cheaper than its like.
    pub fn wants(&self, key: Key, cost: f32) -> bool {
        self.least_costs
            .get(&key.niche)
            .is_none_or(|&least| cost < least - MIN_GAIN)
    }

    pub fn add(&mut self, key: Key, state: State) {
        self.least_costs.insert(key.niche, state.cost);
        if !self.regions.contains_key(&key.region) {
            self.region_keys.push(key.region);
        }
        let region = self.regions.entry(key.region).or_default();
        match region.niches.iter_mut().find(|niche| niche.key == key.niche) {
            Some(niche) => niche.state = state,
            None => {
                region.niches.push(Niche {
                    key: key.niche,
                    tries: 0,
                    state,
                });
                self.snapshots += 1;
            }
        }
        self.requeue(key.region);
        if self.snapshots > self.max_snapshots {
            self.thin_out();
        }
    }

    /// The key of a region, and the state in it to try next.
    pub fn pick(&mut self, rng: &mut Rng) -> Option<(u64, State)> {
        let key = if rng.f32() < RANDOM_REGION_SHARE {
            self.seldom_tried(rng)?
        } else {
            self.most_promising()?
        };
        let estimate_weight = if rng.f32() < ANY_STATE_SHARE { 0.0 } else { 1.0 };
        let score = |niche: &Niche| niche.state.estimate * estimate_weight + niche.tries as f32 * STATE_TRY_PENALTY;
        // In reverse, so that the newest wins a tie.
        let niches = self.regions.get_mut(&key)?.niches.iter_mut().rev();
        let niche = niches.min_by(|one, other| score(one).total_cmp(&score(other)))?;
        niche.tries += 1;
        let state = niche.state.clone();
        let tries = if state.sim.hero().grounded { 1.0 } else { FLIGHT_TRIES };
        self.count_tries(key, tries);
        Some((key, state))
    }

    /// Makes a region less promising.
    pub fn count_tries(&mut self, key: u64, tries: f32) {
        if let Some(region) = self.regions.get_mut(&key) {
            region.tries += tries;
        }
        self.requeue(key);
    }

    fn most_promising(&mut self) -> Option<u64> {
        while let Some(Reverse(entry)) = self.queue.pop() {
            let region = self.regions.get(&entry.region);
            let is_current = region.is_some_and(|region| region.priority == entry.priority);
            if is_current {
                return Some(entry.region);
            }
        }
        None
    }

    fn seldom_tried(&self, rng: &mut Rng) -> Option<u64> {
        let drawn = (0..RANDOM_REGIONS_DRAWN).filter_map(|_| rng.choice(&self.region_keys).copied());
        drawn.min_by(|one, other| self.regions[one].tries.total_cmp(&self.regions[other].tries))
    }

    fn requeue(&mut self, key: u64) {
        let Some(region) = self.regions.get_mut(&key) else {
            return;
        };
        let best = region
            .niches
            .iter()
            .map(|niche| niche.state.estimate)
            .fold(f32::INFINITY, f32::min);
        region.priority = ((best + REGION_TRY_PENALTY * region.tries.sqrt()) * PRIORITY_STEPS) as u64;
        self.queue.push(Reverse(QueueEntry {
            priority: region.priority,
            region: key,
        }));
    }

    /// Frees snapshots: the most tried half of each region, and then, if need be, the least promising regions.
    fn thin_out(&mut self) {
        let mut ranked = Vec::new();
        for (&key, region) in &mut self.regions {
            let by_estimate = |one: &Niche, other: &Niche| one.state.estimate.total_cmp(&other.state.estimate);
            region
                .niches
                .sort_by(|one, other| one.tries.cmp(&other.tries).then(by_estimate(one, other)));
            region.niches.truncate(region.niches.len().div_ceil(2));
            ranked.push(QueueEntry {
                priority: region.priority,
                region: key,
            });
        }
        ranked.sort_unstable();

        let max_kept = (self.max_snapshots as f32 * FULLNESS_AFTER_THINNING) as usize;
        self.snapshots = 0;
        self.queue.clear();
        for entry in ranked {
            let snapshots = self.regions[&entry.region].niches.len();
            if self.snapshots + snapshots <= max_kept {
                self.snapshots += snapshots;
                self.queue.push(Reverse(entry));
            } else {
                self.regions.remove(&entry.region);
            }
        }
        self.region_keys.retain(|key| self.regions.contains_key(key));
    }
}
