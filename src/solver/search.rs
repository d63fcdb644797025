//! One search: on every core, take a state from the archive, play a few random inputs, and keep what is new.

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Instant;

use fastrand::Rng;
use glam::{IVec2, Vec2};
use hecs::Entity;

use super::archive::{Archive, State};
use super::guide::Guide;
use super::history::History;
use super::milestones::Milestones;
use super::moves::{self, Course};
use super::niche::{self, Key};
use super::task::{Outcome, Task, is_over};
use super::trail::TICKS_PER_TILE;
use crate::sim::{InputSpan, Sim};

/// A try goes on for about this many ticks, and for as long again each time that it finds something new.
const TRY_TICKS: u32 = 36;
const LONGEST_TRY_TICKS: u32 = 200;
/// A try from mid-air that ends in death counts as this many more, so that a pit is soon given up.
const DOOMED_TRIES: f32 = 16.0;
/// The guide is asked about points this many tiles to each side, to find which way it leads.
const SIDE_STEP: f32 = 0.5;
/// The picture of the search has this many dots to a tile.
const DOTS_PER_TILE: f32 = 2.0;

struct Search<'a> {
    task: &'a Task,
    guide: &'a Guide,
    /// How much the time already spent counts against a state, beside the time still to go.
    cost_weight: f32,
    driven: Vec<Entity>,
    report: &'a (dyn Fn(&str) + Sync),
    findings: Mutex<Findings>,
}

/// What the threads share.
struct Findings {
    archive: Archive,
    winner: Option<History>,
    /// The state that has come nearest to winning, and its ticks to go.
    nearest: History,
    least_ticks_to_go: f32,
    reached: HashSet<IVec2>,
}

pub fn run(task: &Task, guide: &Guide, cost_weight: f32, deadline: Instant, report: &(dyn Fn(&str) + Sync)) -> Outcome {
    let findings = Mutex::new(Findings {
        archive: Archive::new(&task.start),
        winner: None,
        nearest: History::default(),
        least_ticks_to_go: f32::INFINITY,
        reached: HashSet::new(),
    });
    let search = &Search {
        task,
        guide,
        cost_weight,
        driven: niche::driven_by_switches(&task.start),
        report,
        findings,
    };
    search.offer(&task.start, &History::default(), 0.0);

    // The clock is the seed, so that a search that is run again looks elsewhere.
    let seed = deadline.duration_since(Instant::now()).as_nanos() as u64;
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    std::thread::scope(|scope| {
        for core in 0..cores {
            scope.spawn(move || search.work(Rng::with_seed(seed + core as u64), deadline));
        }
    });

    let findings = search.findings();
    Outcome {
        route: findings.winner.as_ref().map(History::to_inputs),
        reached: findings
            .reached
            .iter()
            .map(|dot| dot.as_vec2() / DOTS_PER_TILE)
            .collect(),
        nearest: findings.nearest.to_inputs(),
    }
}

impl Search<'_> {
    fn findings(&self) -> MutexGuard<'_, Findings> {
        self.findings.lock().expect("no search thread panics")
    }

    fn work(&self, mut rng: Rng, deadline: Instant) {
        while Instant::now() < deadline {
            let Some((region, state)) = self.pick(&mut rng) else {
                return;
            };
            self.try_from(&mut rng, region, state);
        }
    }

    /// `None` once the search has been won.
    fn pick(&self, rng: &mut Rng) -> Option<(u64, State)> {
        let mut findings = self.findings();
        if findings.winner.is_some() {
            None
        } else {
            findings.archive.pick(rng)
        }
    }

    fn try_from(&self, rng: &mut Rng, region: u64, state: State) {
        let State {
            mut history, mut cost, ..
        } = state;
        let mut sim = Sim::clone(&state.sim);
        let began_in_flight = !sim.hero().grounded;
        let steady_course = rng.bool().then(|| Course {
            onwards: self.onwards(&sim),
            is_steady: true,
        });
        let last_tick = sim.tick() + LONGEST_TRY_TICKS;
        let mut planned_end = sim.tick() + TRY_TICKS;
        // A flight is seen through to its end, since only the landing shows whether it was any good.
        while sim.tick() < last_tick && (sim.tick() < planned_end || !sim.hero().grounded) {
            let course = steady_course.unwrap_or_else(|| Course {
                onwards: self.onwards(&sim),
                is_steady: false,
            });
            let hold = moves::choose(rng, &sim, history.last_input(), course);
            cost += hold.ticks as f32 + moves::cost_of_change(history.last_input(), hold.input);
            history.push(hold);
            if play(&mut sim, hold).is_break() {
                if self.task.is_done(&sim) {
                    self.findings().winner = Some(history);
                } else if began_in_flight {
                    self.findings().archive.count_tries(region, DOOMED_TRIES);
                }
                return;
            }
            if self.offer(&sim, &history, cost) {
                planned_end = sim.tick() + TRY_TICKS;
            }
        }
    }

    /// Keeps the state if it is new, or cheaper than its like. Returns whether it did.
    fn offer(&self, sim: &Sim, history: &History, cost: f32) -> bool {
        let hero = sim.hero();
        let milestones = Milestones::of(sim, self.task.all_shards);
        let key = Key::of(sim, &milestones, &self.driven);
        let is_below_map = hero.center().y >= sim.level().bounds.max.y;
        if is_below_map || !self.findings().archive.wants(key, cost) {
            return false;
        }
        let Some(ticks_to_go) = self.guide.ticks_to_go(&milestones, hero.center(), hero.velocity) else {
            return false;
        };
        let estimate = cost * self.cost_weight + ticks_to_go;
        let state = State {
            sim: Arc::new(sim.clone()),
            history: history.clone(),
            cost,
            estimate,
        };

        let mut findings = self.findings();
        if ticks_to_go < findings.least_ticks_to_go {
            findings.least_ticks_to_go = ticks_to_go;
            findings.nearest = history.clone();
            (self.report)(&format!("about {:.0} tiles to go", ticks_to_go / TICKS_PER_TILE));
        }
        findings
            .reached
            .insert((hero.center() * DOTS_PER_TILE).round().as_ivec2());
        findings.archive.add(key, state);
        true
    }

    /// The direction that the guide likes: -1 or 1.
    fn onwards(&self, sim: &Sim) -> f32 {
        let hero = sim.hero();
        let milestones = Milestones::of(sim, self.task.all_shards);
        let ticks_to_go = |side: f32| {
            let position = hero.center() + Vec2::X * side * SIDE_STEP;
            self.guide
                .ticks_to_go(&milestones, position, hero.velocity)
                .unwrap_or(f32::MAX)
        };
        if ticks_to_go(1.0) <= ticks_to_go(-1.0) {
            1.0
        } else {
            -1.0
        }
    }
}

/// Breaks off if the run ends.
fn play(sim: &mut Sim, hold: InputSpan) -> ControlFlow<()> {
    for _ in 0..hold.ticks {
        sim.step(hold.input);
        if is_over(sim) {
            return ControlFlow::Break(());
        }
    }
    ControlFlow::Continue(())
}
