//! One search: on every core, take a state from the archive, play a few random inputs, and keep what is new.

use std::collections::HashSet;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Instant;

use fastrand::Rng;
use glam::{IVec2, Vec2};

use super::archive::{self, Archive, Key, Path, State};
use super::guide::{Guide, Stage, TICKS_PER_TILE, middle};
use super::{Outcome, Task, moves};
use crate::sim::{Input, Sim};

/// A try goes on for about this many ticks, and for as long again each time that it finds something new.
const TRY_TICKS: u32 = 36;
const LONGEST_TRY_TICKS: u32 = 200;
/// A try from mid-air that ends in death counts as this many more, so that a pit is soon given up.
const DOOMED_TRIES: f32 = 16.0;
/// The picture of the search has this many dots to a tile.
const DOTS_PER_TILE: f32 = 2.0;

struct Shared {
    archive: Archive,
    winner: Option<Arc<Path>>,
    nearest: (f32, Option<Arc<Path>>),
    reached: HashSet<IVec2>,
}

struct Search<'a> {
    task: &'a Task,
    guide: &'a Guide,
    patience: f32,
    driven: Vec<u32>,
    report: &'a (dyn Fn(&str) + Sync),
    shared: Mutex<Shared>,
}

pub fn run(task: &Task, guide: &Guide, patience: f32, deadline: Instant, report: &(dyn Fn(&str) + Sync)) -> Outcome {
    let archive = Archive::new(&task.start);
    let shared = Shared {
        archive,
        winner: None,
        nearest: (f32::INFINITY, None),
        reached: HashSet::new(),
    };
    let driven = archive::driven_things(task.start.level());
    let search = &Search {
        task,
        guide,
        patience,
        driven,
        report,
        shared: Mutex::new(shared),
    };
    search.offer(&task.start, None, 0.0);
    let seed = deadline.duration_since(Instant::now()).as_nanos() as u64;
    std::thread::scope(|scope| {
        for core in 0..std::thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(move || {
                let mut rng = Rng::with_seed(seed + core as u64);
                while Instant::now() < deadline && search.try_once(&mut rng).is_some() {}
            });
        }
    });
    let shared = search.lock();
    Outcome {
        route: shared.winner.as_ref().map(|path| Path::inputs(Some(path))),
        reached: shared.reached.iter().map(|dot| dot.as_vec2() / DOTS_PER_TILE).collect(),
        nearest: Path::inputs(shared.nearest.1.as_ref()),
    }
}

impl Search<'_> {
    fn lock(&self) -> MutexGuard<'_, Shared> {
        self.shared.lock().expect("no search thread panics")
    }

    /// `None` once there is no more to do.
    fn try_once(&self, rng: &mut Rng) -> Option<()> {
        let picked = Some(self.lock())
            .filter(|shared| shared.winner.is_none())?
            .archive
            .pick(rng);
        let (
            region,
            State {
                sim,
                mut path,
                mut cost,
                ..
            },
        ) = picked?;
        let mut sim = Sim::clone(&sim);
        let (mut end, last_tick) = (sim.tick() + TRY_TICKS, sim.tick() + LONGEST_TRY_TICKS);
        let began_in_flight = !sim.hero().grounded;
        let course = rng.bool().then(|| self.onwards(&sim));
        // A flight is seen through to its end, since only the landing shows whether it was any good.
        while sim.tick() < if sim.hero().grounded { end } else { last_tick } {
            let last = path.as_ref().map_or(Input::default(), |path| path.input);
            let (ticks, input) = moves::choose(
                rng,
                &sim,
                last,
                course.unwrap_or_else(|| self.onwards(&sim)),
                course.is_some(),
            );
            let is_over = (0..ticks).any(|_| {
                sim.step(input);
                sim.deaths() > 0 || sim.won_at().is_some()
            });
            cost += ticks as f32 + moves::cost_of_change(last, input);
            path = Some(Arc::new(Path {
                ticks,
                input,
                before: path,
            }));
            if self.task.is_done(&sim) {
                self.lock().winner = path;
                return None;
            } else if is_over {
                self.lock()
                    .archive
                    .weary(region, if began_in_flight { DOOMED_TRIES } else { 0.0 });
                break;
            } else if self.offer(&sim, path.clone(), cost) {
                end = last_tick.min(sim.tick() + TRY_TICKS);
            }
        }
        Some(())
    }

    /// Keeps the state if it is new, or cheaper than its like. Returns whether it did.
    fn offer(&self, sim: &Sim, path: Option<Arc<Path>>, cost: f32) -> bool {
        let (stage, at) = (Stage::of(sim, self.task.all_shards), middle(sim));
        let key = Key::of(sim, &stage, &self.driven);
        let in_play = at.y < sim.level().bounds.max.y && self.lock().archive.wants(key, cost);
        let Some(to_go) = in_play
            .then(|| self.guide.ticks_to_go(&stage, at, sim.hero().velocity))
            .flatten()
        else {
            return false;
        };
        let state = State {
            sim: Arc::new(sim.clone()),
            path,
            cost,
            estimate: cost * self.patience + to_go,
        };
        let mut shared = self.lock();
        if to_go < shared.nearest.0 {
            shared.nearest = (to_go, state.path.clone());
            (self.report)(&format!("about {:.0} tiles to go", to_go / TICKS_PER_TILE));
        }
        shared.reached.insert((at * DOTS_PER_TILE).round().as_ivec2());
        shared.archive.add(key, state);
        true
    }

    fn onwards(&self, sim: &Sim) -> f32 {
        let stage = Stage::of(sim, self.task.all_shards);
        let to_go = |side: f32| {
            self.guide
                .ticks_to_go(&stage, middle(sim) + Vec2::X * side * 0.5, sim.hero().velocity)
                .unwrap_or(f32::MAX)
        };
        if to_go(1.0) <= to_go(-1.0) { 1.0 } else { -1.0 }
    }
}
