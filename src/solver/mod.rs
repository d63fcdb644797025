//! Proves that a level can be won, by searching the real simulation with inputs that a person could give.
//!
//! A first search heads for the goal by the distance through open space. Later ones are led by the best route so far,
//! and look for a quicker way along it. Needless presses are then taken out, and the result is replayed from the start.

mod archive;
mod field;
mod guide;
mod moves;
pub mod picture;
mod search;
mod tidy;
pub mod windows;

use std::time::{Duration, Instant};

use glam::Vec2;

use crate::sim::{Inputs, Sim, replay};
use guide::{Compass, Guide, Trail};

/// After a win, at most this many more searches look for a quicker one.
const POLISH_ROUNDS: u32 = 4;
/// Each gets this many times as long as the first search took, and no less than the least.
const POLISH_TIME: u32 = 3;
const LEAST_POLISH: Duration = Duration::from_secs(3);
/// How much time already spent counts against a state, beside the time still to go. Near 1 is slow and thorough.
const FIRST_PATIENCE: f32 = 0.45;
const POLISH_PATIENCE: f32 = 0.86;

pub struct Task {
    pub start: Sim,
    pub all_shards: bool,
    pub budget: Duration,
    /// Stop at the first win.
    pub quick: bool,
}

pub struct Outcome {
    pub route: Option<Inputs>,
    /// Where the search put the hero.
    pub reached: Vec<Vec2>,
    /// The inputs that got nearest to the goal.
    pub nearest: Inputs,
}

impl Task {
    fn is_done(&self, sim: &Sim) -> bool {
        sim.won_at().is_some()
            && sim.deaths() == 0
            && !(self.all_shards && sim.shards().len() < sim.level().shards().count())
    }

    fn is_won_by(&self, route: &Inputs) -> bool {
        let mut sim = self.start.clone();
        replay::play(&mut sim, route, |_| {});
        self.is_done(&sim)
    }
}

/// `report` is given a few words on how it is going, from time to time.
pub fn solve(task: &Task, report: &(dyn Fn(&str) + Sync)) -> Outcome {
    let began = Instant::now();
    let deadline = began + task.budget;
    let compass = Guide::Compass(Compass::new(task));
    let mut outcome = search::run(task, &compass, FIRST_PATIENCE, deadline, report);
    let Some(mut best) = outcome.route.take() else { return outcome };

    let round_time = (began.elapsed() * POLISH_TIME).max(LEAST_POLISH);
    let mut failures = 0;
    for _ in 0..if task.quick { 0 } else { POLISH_ROUNDS } {
        report(&format!("won in {:.1} s; looking for a quicker way", best.ticks() as f32 * crate::sim::TICK));
        let guide = Guide::Trail(Trail::new(task, &best));
        match search::run(task, &guide, POLISH_PATIENCE, deadline.min(Instant::now() + round_time), &|_| {}).route {
            Some(route) if route.ticks() < best.ticks() => best = route,
            _ if failures == 0 => failures += 1,
            _ => break,
        }
    }
    if !task.quick {
        report("tidying the route");
        best = tidy::tidy(task, best, deadline.min(Instant::now() + round_time));
    }
    outcome.route = Some(best).filter(|route| task.is_won_by(route));
    outcome
}
