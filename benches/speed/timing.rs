//! Times two pieces of work against each other, and prints the result beside its target.

use std::time::Instant;

/// Seconds that `work` takes.
pub fn time(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

/// The best time, in seconds, of each of two pieces of work. They take turns, so that whatever else the machine is
/// doing slows both alike, and the best is the run that it slowed least.
pub fn race(rounds: usize, mut one: impl FnMut() -> f64, mut other: impl FnMut() -> f64) -> [f64; 2] {
    let mut best_of_one = f64::INFINITY;
    let mut best_of_other = f64::INFINITY;
    for _ in 0..rounds {
        best_of_one = best_of_one.min(one());
        best_of_other = best_of_other.min(other());
    }
    [best_of_one, best_of_other]
}

pub enum Goal {
    AtLeast(f64),
    AtMost(f64),
}

impl Goal {
    fn is_met_by(&self, figure: f64) -> bool {
        match *self {
            Self::AtLeast(bound) => figure >= bound,
            Self::AtMost(bound) => figure <= bound,
        }
    }

    fn describe(&self) -> String {
        match self {
            Self::AtLeast(bound) => format!("at least {bound}"),
            Self::AtMost(bound) => format!("at most {bound}"),
        }
    }
}

/// Prints a row of the table: what was measured, the figure, and what it was worked out from.
pub fn report(work: &str, figure: f64, unit: &str, goal: Goal, detail: &str) {
    let verdict = if goal.is_met_by(figure) { "met" } else { "MISSED" };
    let goal = goal.describe();
    println!("{work:<26} {figure:>6.2} {unit:<13} {goal:<12} {verdict:<7} {detail}");
}

/// The result of a [`race`], in words.
pub fn against([seconds, baseline]: [f64; 2]) -> String {
    format!("{:.1} µs against {:.1} µs", seconds * 1e6, baseline * 1e6)
}
