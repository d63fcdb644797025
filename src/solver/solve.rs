//! The solver's three steps: explore, polish and tidy.

use std::time::{Duration, Instant};

use super::guide::{Compass, Guide};
use super::search::{self, Strategy};
use super::task::{Outcome, Task};
use super::tidy;
use super::trail::Trail;
use crate::sim::{Inputs, TICK};

/// After a win, more searches look for a quicker one, until this many have not found one.
const POLISH_FAILURES: u32 = 4;
/// The first of them gets this many times as long as the winning search took, or `MIN_POLISH_TIME` if that is more.
const POLISH_TIME_RATIO: u32 = 3;
const MIN_POLISH_TIME: Duration = Duration::from_secs(3);
/// The share of the budget that may go on following a route that was given.
const FOLLOWING_SHARE: f32 = 0.5;
/// The share of the budget that is kept for tidying.
const TIDY_SHARE: f32 = 0.15;
const EXPLORING: Strategy = Strategy {
    cost_weight: 0.45,
    imitating_share: 0.0,
};
const FOLLOWING: Strategy = Strategy {
    cost_weight: 0.45,
    imitating_share: 0.7,
};
const POLISHING: Strategy = Strategy {
    cost_weight: 0.86,
    imitating_share: 0.2,
};

/// `show_status` is given a few words on how it is going, from time to time.
pub fn solve(task: &Task, show_status: &(dyn Fn(&str) + Sync)) -> Outcome {
    let began = Instant::now();
    let deadline = began + task.budget;
    let mut outcome = explore(task, deadline, show_status);
    let Some(mut best) = outcome.route.take() else {
        return outcome;
    };

    if !task.quick {
        let round_time = (began.elapsed() * POLISH_TIME_RATIO).max(MIN_POLISH_TIME);
        let polish_deadline = deadline - task.budget.mul_f32(TIDY_SHARE);
        best = polish(task, best, round_time, polish_deadline, show_status);
        show_status("tidying the route");
        best = tidy::tidy(task, best, deadline);
    }
    if task.is_won_by(&best) {
        outcome.route = Some(best);
    }
    outcome
}

/// Finds a first win: the route to keep close to if it still wins, or a way along it, or else a way by compass.
fn explore(task: &Task, deadline: Instant, show_status: &(dyn Fn(&str) + Sync)) -> Outcome {
    if let Some(route) = &task.like {
        let as_it_is = Inputs {
            rules: task.start.rules(),
            ..route.clone()
        };
        if task.is_won_by(&as_it_is) {
            return Outcome {
                route: Some(as_it_is),
                ..Outcome::default()
            };
        }
        let guide = Guide::Trail(Trail::new(task, route));
        let give_up = Instant::now() + task.budget.mul_f32(FOLLOWING_SHARE);
        let outcome = search::run(task, &guide, FOLLOWING, give_up, show_status);
        if outcome.route.is_some() {
            return outcome;
        }
    }
    let compass = Guide::Compass(Compass::new(task));
    search::run(task, &compass, EXPLORING, deadline, show_status)
}

fn polish(
    task: &Task,
    mut best: Inputs,
    mut round_time: Duration,
    deadline: Instant,
    show_status: &dyn Fn(&str),
) -> Inputs {
    let mut failures = 0;
    while failures < POLISH_FAILURES && Instant::now() < deadline {
        show_status(&format!(
            "won in {:.1} s; looking for a quicker way",
            best.ticks() as f32 * TICK
        ));
        let guide = Guide::Trail(Trail::new(task, &best));
        let round_deadline = deadline.min(Instant::now() + round_time);
        match search::run(task, &guide, POLISHING, round_deadline, &|_| {}).route {
            Some(route) if route.ticks() < best.ticks() => best = route,
            Some(_) => failures += 1,
            None => {
                failures += 1;
                round_time *= 2;
            }
        }
    }
    best
}
