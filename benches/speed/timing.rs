//! Times two pieces of work against each other, and prints the result beside its target.

use std::time::Instant;

/// Seconds that `work` takes.
pub fn time(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

/// The least that each of two timings comes to. They take turns, so that whatever else the machine is doing slows
/// both alike, and the least is the run that it slowed least.
pub fn race(rounds: usize, mut one: impl FnMut() -> f64, mut other: impl FnMut() -> f64) -> [f64; 2] {
    (0..rounds).fold([f64::INFINITY; 2], |least, _| {
        [least[0].min(one()), least[1].min(other())]
    })
}

pub enum Goal {
    AtLeast(f64),
    AtMost(f64),
}

/// A row of the table: what was measured, the figure, and what it was worked out from.
pub fn report(work: &str, figure: f64, unit: &str, goal: Goal, detail: &str) {
    let (met, words, bound) = match goal {
        Goal::AtLeast(bound) => (figure >= bound, "at least", bound),
        Goal::AtMost(bound) => (figure <= bound, "at most", bound),
    };
    let (verdict, goal) = (if met { "met" } else { "MISSED" }, format!("{words} {bound}"));
    println!("{work:<26} {figure:>6.2} {unit:<13} {goal:<12} {verdict:<7} {detail}");
}

pub fn against([seconds, baseline]: [f64; 2]) -> String {
    format!("{:.1} µs against {:.1} µs", seconds * 1e6, baseline * 1e6)
}
