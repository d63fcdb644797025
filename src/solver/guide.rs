//! Estimates of how far a state is from winning, in ticks.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use glam::{IVec2, Vec2};

use super::Task;
use super::field::{Field, Terrain};
use crate::level::vocabulary::Kind;
use crate::level::{Level, Thing};
use crate::sim::{HERO_HEIGHT, Inputs, Sim, TICKS_PER_SECOND, TOP_SPEED, replay};

pub const TICKS_PER_TILE: f32 = TICKS_PER_SECOND as f32 / TOP_SPEED;
/// A state further than this from the trail, in tiles, has left it.
const TRAIL_WIDTH: f32 = 5.0;
/// Straying from the trail is charged at this many times the cost of rolling as far.
const STRAY_COST: f32 = 1.25;
/// Ticks charged for each tile a second by which a state's velocity differs from the trail's.
const VELOCITY_COST: f32 = 0.5;
const TRAIL_SAMPLE_TICKS: u32 = 4;
const MOST_FIELDS: usize = 256;

pub enum Guide {
    Compass(Compass),
    Trail(Trail),
}

/// What has been done for good: the shards taken, where they matter, and the doors that stand open.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Stage {
    shards: Vec<u32>,
    open_doors: Vec<u32>,
}

impl Stage {
    pub fn of(sim: &Sim, all_shards: bool) -> Self {
        let mut stage = Self {
            shards: if all_shards { sim.shards().to_vec() } else { Vec::new() },
            ..Self::default()
        };
        stage.shards.sort_unstable();
        sim.things(|it| {
            if it.active && matches!(sim.level().things[it.thing].kind, Kind::Door(_)) {
                stage.open_doors.push(it.id);
            }
        });
        stage
    }
}

pub fn middle(sim: &Sim) -> Vec2 {
    sim.hero().foot - Vec2::Y * HERO_HEIGHT / 2.0
}

impl Guide {
    /// `None` where the guide has nothing to say.
    pub fn ticks_to_go(&self, stage: &Stage, point: Vec2, velocity: Vec2) -> Option<f32> {
        match self {
            Self::Compass(compass) => Some(compass.terrain.read(&compass.field(stage), point) * TICKS_PER_TILE),
            Self::Trail(trail) => trail.ticks_to_go(stage, point, velocity),
        }
    }
}

/// Leads to each shard in turn and then to the goal, by way of a switch wherever a shut door is in the way.
pub struct Compass {
    level: Arc<Level>,
    terrain: Terrain,
    start: Vec2,
    /// Each shard's id and place, in the order to take them, with the distance left after it.
    stops: Vec<(u32, Vec2, f32)>,
    fields: Mutex<HashMap<Stage, Arc<Field>>>,
}

impl Compass {
    pub fn new(task: &Task) -> Self {
        let (level, start) = (task.start.level().clone(), middle(&task.start));
        let terrain = Terrain::new(&level);
        let (from_start, mut onwards) = (terrain.field([(start, 0.0)]), terrain.field(goals(&level)));
        let mut shards: Vec<&Thing> = level.shards().filter(|_| task.all_shards).collect();
        let earliness =
            |it: &Thing| terrain.read(&onwards, it.place.center) - terrain.read(&from_start, it.place.center);
        shards.sort_by(|a, b| earliness(a).total_cmp(&earliness(b)));
        let mut stops = Vec::new();
        for shard in shards {
            let beyond = terrain.read(&onwards, shard.place.center);
            stops.insert(0, (shard.id, shard.place.center, beyond));
            onwards = terrain.field([(shard.place.center, beyond)]);
        }
        Self {
            level,
            terrain,
            start,
            stops,
            fields: Mutex::default(),
        }
    }

    fn field(&self, stage: &Stage) -> Arc<Field> {
        let mut fields = self.fields.lock().expect("no search thread panics");
        if fields.len() > MOST_FIELDS {
            fields.clear();
        }
        if !fields.contains_key(stage) {
            fields.insert(stage.clone(), Arc::new(self.new_field(stage)));
        }
        fields[stage].clone()
    }

    fn new_field(&self, stage: &Stage) -> Field {
        let next_shard = self.stops.iter().find(|(id, ..)| !stage.shards.contains(id));
        let mut targets: Vec<_> = next_shard.map_or_else(|| goals(&self.level), |&(_, at, beyond)| vec![(at, beyond)]);
        let is_shut = |it: &&Thing| matches!(it.kind, Kind::Door(_)) && !stage.open_doors.contains(&it.id);
        let mut walled = self.terrain.clone();
        self.level
            .things
            .iter()
            .filter(is_shut)
            .for_each(|door| walled.wall_off(door.place));
        let (through_doors, round_doors) = (self.terrain.field(targets.clone()), walled.field(targets.clone()));
        let distance = |field| self.terrain.read(field, self.start);
        if !self.terrain.is_walled(distance(&round_doors), distance(&through_doors)) {
            return round_doors;
        }
        let opens_a_door = |it: &&Thing| {
            it.kind
                .target()
                .and_then(|id| self.level.thing(id))
                .is_some_and(|to| is_shut(&to))
        };
        let switches = self
            .level
            .things
            .iter()
            .filter(|it| it.kind.starts_target())
            .filter(opens_a_door);
        targets.extend(switches.map(|it| (it.place.center, self.terrain.read(&through_doors, it.place.center))));
        walled.field(targets)
    }
}

fn goals(level: &Level) -> Vec<(Vec2, f32)> {
    level
        .things
        .iter()
        .filter(|it| matches!(it.kind, Kind::Goal(_)))
        .map(|goal| (goal.place.center, 0.0))
        .collect()
}

/// A winning route, as the time that it had left at each place.
pub struct Trail(HashMap<(Stage, IVec2), Vec<Footprint>>);

#[derive(Clone, Copy)]
struct Footprint {
    at: Vec2,
    velocity: Vec2,
    ticks_to_go: f32,
}

impl Trail {
    pub fn new(task: &Task, route: &Inputs) -> Self {
        let mut squares: HashMap<_, Vec<_>> = HashMap::new();
        let end = route.ticks();
        replay::play(&mut task.start.clone(), route, |sim| {
            if sim.tick() % TRAIL_SAMPLE_TICKS == 1 {
                let print = Footprint {
                    at: middle(sim),
                    velocity: sim.hero().velocity,
                    ticks_to_go: (end - sim.tick()) as f32,
                };
                for step in (0..9).map(|slot| IVec2::new(slot % 3 - 1, slot / 3 - 1)) {
                    squares
                        .entry((Stage::of(sim, task.all_shards), square(print.at) + step))
                        .or_default()
                        .push(print);
                }
            }
        });
        Self(squares)
    }

    pub fn ticks_to_go(&self, stage: &Stage, point: Vec2, velocity: Vec2) -> Option<f32> {
        let near = self
            .0
            .get(&(stage.clone(), square(point)))?
            .iter()
            .filter(|it| it.at.distance(point) < TRAIL_WIDTH);
        let via = |it: &Footprint| {
            let stray = it.at.distance(point) * TICKS_PER_TILE * STRAY_COST;
            it.ticks_to_go + stray + it.velocity.distance(velocity) * VELOCITY_COST
        };
        near.map(via).reduce(f32::min)
    }
}

fn square(point: Vec2) -> IVec2 {
    (point / TRAIL_WIDTH).floor().as_ivec2()
}
