//! Estimates of how far a state is from winning, in ticks.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, Mutex};

use glam::Vec2;

use super::distances::{CostGrid, Destination, DistanceField};
use super::milestones::Milestones;
use super::task::Task;
use super::trail::{TICKS_PER_TILE, Trail};
use crate::level::vocabulary::Kind;
use crate::level::{Level, Thing};

/// The cache of fields is emptied when it holds more than this.
const MAX_FIELDS: usize = 256;
/// Each switch or hit that is still to come counts as this many tiles, so that taking one is progress wherever it is.
const TILES_PER_USE: f32 = 20.0;
/// A way round the shut doors that adds this many tiles may well be out of reach, over a roof for example.
const LONG_DETOUR: f32 = 12.0;

pub enum Guide {
    Compass(Compass),
    Trail(Trail),
}

impl Guide {
    /// `None` where the guide has nothing to say.
    pub fn ticks_to_go(&self, milestones: &Milestones, position: Vec2, velocity: Vec2) -> Option<f32> {
        match self {
            Self::Compass(compass) => Some(compass.tiles_to_go(milestones, position) * TICKS_PER_TILE),
            Self::Trail(trail) => trail.ticks_to_go(milestones, position, velocity),
        }
    }
}

/// Leads to each shard in turn and then to the goal, by way of a switch or a heart wherever a shut door is in the way.
pub struct Compass {
    level: Arc<Level>,
    grid: CostGrid,
    start: Vec2,
    /// In the order in which to take them.
    shards: Vec<ShardStop>,
    fields: Mutex<HashMap<Milestones, Arc<DistanceField>>>,
}

struct ShardStop {
    id: u32,
    destination: Destination,
}

impl Compass {
    pub fn new(task: &Task) -> Self {
        let level = task.start.level().clone();
        let start = task.start.hero().center();
        let grid = CostGrid::new(&level);
        let shards = if task.all_shards {
            order_shards(&level, &grid, start)
        } else {
            Vec::new()
        };
        Self {
            level,
            grid,
            start,
            shards,
            fields: Mutex::default(),
        }
    }

    fn tiles_to_go(&self, milestones: &Milestones, position: Vec2) -> f32 {
        self.grid.distance(&self.cached_field(milestones), position)
    }

    fn cached_field(&self, milestones: &Milestones) -> Arc<DistanceField> {
        let mut fields = self.fields.lock().expect("no search thread panics");
        if fields.len() > MAX_FIELDS {
            fields.clear();
        }
        if !fields.contains_key(milestones) {
            fields.insert(milestones.clone(), Arc::new(self.new_field(milestones)));
        }
        fields[milestones].clone()
    }

    fn new_field(&self, milestones: &Milestones) -> DistanceField {
        let mut destinations = match self.shards.iter().find(|shard| !milestones.shards.contains(&shard.id)) {
            Some(next_shard) => vec![next_shard.destination],
            None => goals(&self.level),
        };
        let is_shut_door =
            |thing: &Thing| matches!(thing.kind, Kind::Door(_)) && !milestones.open_doors.contains(&thing.id);
        let mut with_doors = self.grid.clone();
        for door in self.level.things.iter().filter(|thing| is_shut_door(thing)) {
            with_doors.add_wall(door.place);
        }
        let through_doors = self.grid.field_to(&destinations);
        let around_doors = with_doors.field_to(&destinations);
        let detour = self.grid.distance(&around_doors, self.start) - self.grid.distance(&through_doors, self.start);
        if detour < LONG_DETOUR {
            return around_doors;
        }
        // A shut door is in the way, so whatever opens one is a destination too.
        let openers = openers_of(&self.level, is_shut_door, milestones);
        let all_uses: u32 = openers.iter().map(|opener| uses_left(opener, milestones)).sum();
        let tiles_for_other_uses = all_uses.saturating_sub(1) as f32 * TILES_PER_USE;
        for opener in openers {
            let position = opener.place.center;
            destinations.push(Destination {
                position,
                tiles_beyond: self.grid.distance(&through_doors, position) + tiles_for_other_uses,
            });
        }
        with_doors.field_to(&destinations)
    }
}

/// The switches, triggers and hearts that are still to be used, and whose signal reaches a shut door, or reaches a
/// relay or a heart on the way to one.
fn openers_of<'a>(level: &'a Level, is_shut_door: impl Fn(&Thing) -> bool, milestones: &Milestones) -> Vec<&'a Thing> {
    let doors = level.things.iter().filter(|thing| is_shut_door(thing));
    let mut wanted: BTreeSet<u32> = doors.map(|door| door.id).collect();
    let mut openers = Vec::new();
    let mut has_grown = true;
    while has_grown {
        has_grown = false;
        for thing in &level.things {
            if thing.kind.signal_targets().any(|target| wanted.contains(&target)) && wanted.insert(thing.id) {
                openers.push(thing);
                has_grown = true;
            }
        }
    }
    openers.retain(|opener| !matches!(opener.kind, Kind::Relay(_)) && !is_used_up(opener, milestones));
    openers
}

fn is_used_up(opener: &Thing, milestones: &Milestones) -> bool {
    match opener.kind {
        Kind::Heart(_) => uses_left(opener, milestones) == 0,
        _ => milestones.senders_on.contains(&opener.id),
    }
}

/// How many more times a heart must be hit. Anything else is used once.
fn uses_left(opener: &Thing, milestones: &Milestones) -> u32 {
    let Kind::Heart(heart) = &opener.kind else { return 1 };
    let hits_taken = milestones.hits.iter().filter(|&&id| id == opener.id).count();
    heart.hits.saturating_sub(hits_taken as u32)
}

/// Orders the shards by how far along the way from the start to the goal each one lies.
fn order_shards(level: &Level, grid: &CostGrid, start: Vec2) -> Vec<ShardStop> {
    let to_start = grid.field_to(&[Destination::at(start)]);
    let mut onwards = grid.field_to(&goals(level));
    let earliness =
        |shard: &Thing| grid.distance(&onwards, shard.place.center) - grid.distance(&to_start, shard.place.center);
    let mut last_first: Vec<&Thing> = level.shards().collect();
    last_first.sort_by(|one, other| earliness(one).total_cmp(&earliness(other)));

    // Working backwards from the goal gives each the distance that is left after it.
    let mut stops = Vec::new();
    for shard in last_first {
        let position = shard.place.center;
        let destination = Destination {
            position,
            tiles_beyond: grid.distance(&onwards, position),
        };
        stops.push(ShardStop {
            id: shard.id,
            destination,
        });
        onwards = grid.field_to(&[destination]);
    }
    stops.reverse();
    stops
}

fn goals(level: &Level) -> Vec<Destination> {
    let goals = level.things.iter().filter(|thing| matches!(thing.kind, Kind::Goal(_)));
    goals.map(|goal| Destination::at(goal.place.center)).collect()
}
