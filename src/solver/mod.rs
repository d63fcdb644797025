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

/// After a win, more searches look for a quicker one, until this many have not found one.
const POLISH_FAILURES: u32 = 4;
/// The first gets this many times as long as the winning search took, and no less than the least.
const POLISH_TIME: u32 = 3;
const LEAST_POLISH: Duration = Duration::from_secs(3);
/// The share of the budget that is kept for tidying.
const TIDY_SHARE: f32 = 0.15;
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
    let Some(mut best) = outcome.route.take() else {
        return outcome;
    };

    if !task.quick {
        let round_time = (began.elapsed() * POLISH_TIME).max(LEAST_POLISH);
        best = polish(
            task,
            best,
            round_time,
            deadline - task.budget.mul_f32(TIDY_SHARE),
            report,
        );
        report("tidying the route");
        best = tidy::tidy(task, best, deadline);
    }
    outcome.route = Some(best).filter(|route| task.is_won_by(route));
    outcome
}

fn polish(task: &Task, mut best: Inputs, mut round_time: Duration, deadline: Instant, report: &dyn Fn(&str)) -> Inputs {
    let mut failures = 0;
    while failures < POLISH_FAILURES && Instant::now() < deadline {
        report(&format!(
            "won in {:.1} s; looking for a quicker way",
            best.ticks() as f32 * crate::sim::TICK
        ));
        let guide = Guide::Trail(Trail::new(task, &best));
        match search::run(
            task,
            &guide,
            POLISH_PATIENCE,
            deadline.min(Instant::now() + round_time),
            &|_| {},
        )
        .route
        {
            Some(route) if route.ticks() < best.ticks() => best = route,
            Some(_) => failures += 1,
            None => (failures, round_time) = (failures + 1, round_time * 2),
        }
    }
    best
}
