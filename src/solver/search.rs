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
use super::task::{Outcome, Task};
use super::trail::TICKS_PER_TILE;
use crate::sim::{HeroState, InputSpan, Sim, TOP_SPEED};

/// A try goes on for about this many ticks, and for as long again each time that it finds something new.
const TRY_TICKS: u32 = 36;
const LONGEST_TRY_TICKS: u32 = 200;
/// A try from mid-air that ends in death counts as this many more, so that a pit is soon given up.
const DOOMED_TRIES: f32 = 16.0;
/// The share of tries that keep rebounding.
const REBOUNDING_SHARE: f32 = 0.45;
/// A state is this many ticks more promising for each tile a second that its chain holds above the top speed, up to a
/// limit.
const CHAIN_CREDIT: f32 = 9.0;
const MAX_CREDITED_SPEED: f32 = 14.0;
/// The guide is asked about points this many tiles to each side, to find which way it leads.
const SIDE_STEP: f32 = 0.5;
/// The picture of the search has this many dots to a tile.
const DOTS_PER_TILE: f32 = 2.0;

/// How a search spends its effort.
#[derive(Clone, Copy)]
pub struct Strategy {
    /// How much the time already spent counts against a state, beside the time still to go. Near 1 is slow and thorough.
    pub cost_weight: f32,
    /// The share of tries that copy the inputs of the route which is being followed.
    pub imitating_share: f32,
}

struct Search<'a> {
    task: &'a Task,
    guide: &'a Guide,
    strategy: Strategy,
    driven: Vec<Entity>,
    show_status: &'a (dyn Fn(&str) + Sync),
    findings: Mutex<Findings>,
}

/// What the threads share.
struct Findings {
    archive: Archive,
    winner: Option<History>,
    /// The state that has come nearest to winning, and its ticks to go. One in mid-air may be doomed, so does not count.
    nearest: History,
    least_ticks_to_go: f32,
    reached: HashSet<IVec2>,
    stood: HashSet<IVec2>,
}

pub fn run(
    task: &Task,
    guide: &Guide,
    strategy: Strategy,
    deadline: Instant,
    show_status: &(dyn Fn(&str) + Sync),
) -> Outcome {
    let findings = Mutex::new(Findings {
        archive: Archive::new(&task.start),
        winner: None,
        nearest: History::default(),
        least_ticks_to_go: f32::INFINITY,
        reached: HashSet::new(),
        stood: HashSet::new(),
    });
    let search = &Search {
        task,
        guide,
        strategy,
        driven: niche::driven_by_switches(&task.start),
        show_status,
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
        reached: positions_of(&findings.reached),
        stood: positions_of(&findings.stood),
        nearest: findings.nearest.to_inputs(),
    }
}

fn positions_of(dots: &HashSet<IVec2>) -> Vec<Vec2> {
    dots.iter().map(|dot| dot.as_vec2() / DOTS_PER_TILE).collect()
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
        let steady_onwards = rng.bool().then(|| self.onwards(&sim));
        let rebounds = !self.task.without_rebound && rng.f32() < REBOUNDING_SHARE;
        let imitates = rng.f32() < self.strategy.imitating_share;
        let last_tick = sim.tick() + LONGEST_TRY_TICKS;
        let mut planned_end = sim.tick() + TRY_TICKS;
        // A flight is seen through to its end, since only the landing shows whether it was any good.
        while sim.tick() < last_tick && (sim.tick() < planned_end || !sim.hero().grounded) {
            let copied = if imitates { self.imitate(&sim) } else { None };
            let span = copied.unwrap_or_else(|| {
                let onwards = steady_onwards.unwrap_or_else(|| self.onwards(&sim));
                let course = Course {
                    onwards,
                    is_steady: steady_onwards.is_some(),
                    rebounds,
                };
                moves::choose(rng, &sim, history.last_input(), course)
            });
            cost += span.ticks as f32 + moves::cost_of_change(history.last_input(), span.input);
            history.push(span);
            if play(self.task, &mut sim, span).is_break() {
                if self.task.is_won(&sim) {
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
        let estimate = cost * self.strategy.cost_weight + ticks_to_go + self.cost_of_lacking_speed(&hero);
        let state = State {
            sim: Arc::new(sim.clone()),
            history: history.clone(),
            cost,
            estimate,
        };

        let mut findings = self.findings();
        if hero.grounded && ticks_to_go < findings.least_ticks_to_go {
            findings.least_ticks_to_go = ticks_to_go;
            findings.nearest = history.clone();
            (self.show_status)(&format!("about {:.0} tiles to go", ticks_to_go / TICKS_PER_TILE));
        }
        let dot = (hero.center() * DOTS_PER_TILE).round().as_ivec2();
        findings.reached.insert(dot);
        if hero.grounded {
            findings.stood.insert(dot);
        }
        findings.archive.add(key, state);
        true
    }

    /// Borrowed speed is worth time later on, but only to a route that can rebound.
    fn cost_of_lacking_speed(&self, hero: &HeroState) -> f32 {
        if self.task.without_rebound {
            return 0.0;
        }
        let extra_speed = (hero.borrowed_speed - TOP_SPEED).clamp(0.0, MAX_CREDITED_SPEED);
        (MAX_CREDITED_SPEED - extra_speed) * CHAIN_CREDIT
    }

    /// What the route that is being followed did from here, if there is one and it came near.
    fn imitate(&self, sim: &Sim) -> Option<InputSpan> {
        let Guide::Trail(trail) = self.guide else { return None };
        let input = trail.input_near(&Milestones::of(sim, self.task.all_shards), &sim.hero())?;
        Some(InputSpan {
            ticks: moves::MIN_HOLD,
            input,
        })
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
fn play(task: &Task, sim: &mut Sim, span: InputSpan) -> ControlFlow<()> {
    for _ in 0..span.ticks {
        sim.step(span.input);
        if task.is_over(sim) {
            return ControlFlow::Break(());
        }
    }
    ControlFlow::Continue(())
}
