//! Ticks and frames of real levels: against rapier alone, and against the same level ten times as large.

use std::sync::Arc;

use gyre::draw::Canvas;
use gyre::sim::{Input, Sim};
use gyre::view::{FrameOptions, View};

use crate::SCREEN;
use crate::fill::overdraw;
use crate::runs::{self, Run};
use crate::tenfold::tenfold;
use crate::timing::{Goal, against, race, report, time};

/// A run is sampled once in this many ticks.
const SAMPLE_EVERY: usize = 120;
/// Ticks timed at each sample: few, so that the bodies have no time to part ways without the rules.
const TICKS: usize = 10;
const ROUNDS: usize = 7;

/// Means over a run. Each pair is seconds, and the seconds of its baseline.
#[derive(Default)]
struct Figures {
    tick: [f64; 2],
    large_tick: [f64; 2],
    large_frame: [f64; 2],
    overdraw: f64,
}

pub fn run() {
    let runs = runs::chosen();
    let figures: Vec<Figures> = runs.iter().map(measure).collect();
    let row = |work, bound, pair: fn(&Figures) -> [f64; 2]| {
        let ratio = |[seconds, baseline]: [f64; 2]| seconds / baseline;
        let Some((name, worst)) = worst(&runs, figures.iter().map(pair).map(ratio)) else {
            return;
        };
        let mean = [0, 1].map(|side| figures.iter().map(|it| pair(it)[side]).sum::<f64>() / runs.len() as f64);
        let detail = format!("{}; worst {worst:.2} in {name}", against(mean));
        report(work, ratio(mean), "times as long", Goal::AtMost(bound), &detail);
    };
    row("Tick, against bare rapier", 1.5, |it| it.tick);
    row("Frame, on a tenfold map", 1.3, |it| it.large_frame);
    row("Tick, on a tenfold map", 2.0, |it| it.large_tick);
    if let Some((name, worst)) = worst(&runs, figures.iter().map(|it| it.overdraw)) {
        let mean = figures.iter().map(|it| it.overdraw).sum::<f64>() / runs.len() as f64;
        report(
            "Overdraw",
            mean,
            "times a pixel",
            Goal::AtMost(5.0),
            &format!("worst {worst:.2} in {name}"),
        );
    }
}

fn worst(runs: &[Run], figures: impl Iterator<Item = f64>) -> Option<(&str, f64)> {
    runs.iter()
        .map(|run| run.name.as_str())
        .zip(figures)
        .max_by(|one, other| one.1.total_cmp(&other.1))
}

fn measure(run: &Run) -> Figures {
    let mut usual = Game::new(Sim::new(run.level.clone()));
    let mut large = Game::new(Sim::new(Arc::new(tenfold(&run.level))));
    let mut sum = Figures::default();
    let stretches = run.inputs.chunks_exact(SAMPLE_EVERY);
    let samples = stretches.len() as f64;
    let add = |sum: &mut [f64; 2], times: [f64; 2]| *sum = [0, 1].map(|side| sum[side] + times[side] / samples);
    for stretch in stretches {
        let (before, next) = stretch.split_at(SAMPLE_EVERY - TICKS - 1);
        [&mut usual, &mut large].into_iter().for_each(|game| game.play(before));
        let rules = |game: &Game| time_ticks(&game.sim, next, Sim::step);
        let bare = || time_ticks(&usual.sim, next, |sim, _| sim.step_physics_only());
        add(&mut sum.tick, race(ROUNDS, || rules(&usual), bare));
        add(&mut sum.large_tick, race(ROUNDS, || rules(&large), || rules(&usual)));

        // A frame at 60 Hz follows two ticks. They cannot be run again, so the least of several stands for both.
        let mut follow = [f64::INFINITY; 2];
        for &input in next {
            follow = [follow[0].min(large.tick(input)), follow[1].min(usual.tick(input))];
        }
        let draw = race(ROUNDS, || large.draw(), || usual.draw());
        add(&mut sum.large_frame, [0, 1].map(|side| draw[side] + 2.0 * follow[side]));
        sum.overdraw += overdraw(usual.canvas.finish()) / samples;
    }
    sum
}

/// Seconds a tick, on a copy. The first is not timed, because a copy starts with no scratch space.
fn time_ticks(sim: &Sim, inputs: &[Input], step: fn(&mut Sim, Input)) -> f64 {
    let mut sim = sim.clone();
    sim.step(inputs[0]);
    time(|| inputs[1..].iter().for_each(|&input| step(&mut sim, input))) / TICKS as f64
}

struct Game {
    sim: Sim,
    view: View,
    canvas: Canvas,
}

impl Game {
    fn new(sim: Sim) -> Self {
        Self {
            view: View::new(&sim),
            canvas: Canvas::default(),
            sim,
        }
    }

    fn play(&mut self, inputs: &[Input]) {
        for &input in inputs {
            self.tick(input);
        }
    }

    /// Returns the seconds that the view took to follow it.
    fn tick(&mut self, input: Input) -> f64 {
        self.sim.step(input);
        time(|| self.view.after_tick(&self.sim))
    }

    fn draw(&mut self) -> f64 {
        self.canvas.begin_frame();
        time(|| {
            self.view
                .draw(&mut self.canvas, &self.sim, &FrameOptions::plain(SCREEN))
        })
    }
}
