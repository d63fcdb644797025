//! Ticks and frames of real levels: against rapier alone, and against the same level ten times as large.

use std::sync::Arc;

use gyre::draw::Canvas;
use gyre::sim::{Input, Sim};
use gyre::view::{FrameOptions, View};

use crate::SCREEN;
use crate::fill::overdraw;
use crate::runs::{self, Run};
use crate::tenfold::tenfold;
use crate::timing::{Goal, race, report, time};

/// A run is sampled once in this many ticks.
const SAMPLE_EVERY: usize = 120;
/// Ticks timed at each sample: few, so that the bodies have no time to part ways without the rules.
const TICKS: usize = 10;
const ROUNDS: usize = 7;

/// Sums over a run.
#[derive(Default)]
struct Figures {
    tick: Times,
    large_tick: Times,
    large_frame: Times,
    overdraw: f64,
    samples: u32,
}

/// In seconds.
#[derive(Default)]
struct Times {
    work: f64,
    baseline: f64,
}

impl Times {
    fn add(&mut self, [work, baseline]: [f64; 2]) {
        self.work += work;
        self.baseline += baseline;
    }

    fn ratio(&self) -> f64 {
        self.work / self.baseline
    }
}

impl Figures {
    fn mean_overdraw(&self) -> f64 {
        self.overdraw / f64::from(self.samples)
    }
}

pub fn run() {
    println!(
        "\n{:<24} Tick, µs  Against rapier  Tenfold tick  Tenfold frame  Overdraw",
        "Level"
    );
    let mut levels = Vec::new();
    for run in runs::chosen() {
        let figures = measure(&run);
        println!(
            "{:<24} {:>8.1} {:>15.2} {:>13.2} {:>14.2} {:>9.2}",
            run.name,
            figures.tick.work / f64::from(figures.samples) * 1e6,
            figures.tick.ratio(),
            figures.large_tick.ratio(),
            figures.large_frame.ratio(),
            figures.mean_overdraw(),
        );
        levels.push((run.name, figures));
    }

    println!();
    let report_worst = |work, unit, most, figure_of: fn(&Figures) -> f64| {
        let mut sorted: Vec<_> = levels
            .iter()
            .map(|(name, figures)| (figure_of(figures), name))
            .collect();
        sorted.sort_by(|one, other| one.0.total_cmp(&other.0));
        let (median, _) = sorted[sorted.len() / 2];
        let (worst, name) = sorted[sorted.len() - 1];
        let detail = format!("in {name}; the median is {median:.2}");
        report(work, worst, unit, Goal::AtMost(most), &detail);
    };
    report_worst("Tick, against bare rapier", "times as long", 1.5, |it| it.tick.ratio());
    report_worst("Tick, on a tenfold map", "times as long", 1.5, |it| {
        it.large_tick.ratio()
    });
    report_worst("Frame, on a tenfold map", "times as long", 1.3, |it| {
        it.large_frame.ratio()
    });
    report_worst("Overdraw", "times a pixel", 4.5, Figures::mean_overdraw);
}

fn measure(run: &Run) -> Figures {
    let mut usual = Game::new(Sim::new(run.level.clone()));
    let mut large = Game::new(Sim::new(Arc::new(tenfold(&run.level))));
    let mut sum = Figures::default();
    for stretch in run.inputs.chunks_exact(SAMPLE_EVERY) {
        let (before, next) = stretch.split_at(SAMPLE_EVERY - TICKS - 1);
        usual.play(before);
        large.play(before);
        let rules = |game: &Game| time_ticks(&game.sim, next, Sim::step);
        let bare = || time_ticks(&usual.sim, next, |sim, _| sim.step_physics_only());
        sum.tick.add(race(ROUNDS, || rules(&usual), bare));
        sum.large_tick.add(race(ROUNDS, || rules(&large), || rules(&usual)));

        // A frame at 60 Hz follows two ticks. They cannot be run again, so the least of several stands for both.
        let mut large_follow = f64::INFINITY;
        let mut usual_follow = f64::INFINITY;
        for &input in next {
            large_follow = large_follow.min(large.tick(input));
            usual_follow = usual_follow.min(usual.tick(input));
        }
        sum.large_frame.add([2.0 * large_follow, 2.0 * usual_follow]);
        sum.large_frame.add(race(ROUNDS, || large.draw(), || usual.draw()));
        sum.overdraw += overdraw(usual.canvas.finish());
        sum.samples += 1;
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
