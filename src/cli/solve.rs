//! `gyre solve` and `gyre windows`.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::builder::PossibleValuesParser;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::{Failure, cannot_write, playable, read_inputs, say, sim_from};
use crate::files::write_atomically;
use crate::level::vocabulary::CLASSES;
use crate::sim::{TICK, replay};
use crate::solver::{self, Outcome, Task, picture, windows};

const LONGEST_BUDGET_SECONDS: f32 = 86_400.0;

#[derive(clap::Args)]
pub struct Arguments {
    map: PathBuf,
    /// Write the inputs here, and not to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Give up after this long
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = parse_budget)]
    budget: Duration,
    /// Take every shard on the way
    #[arg(long)]
    all_shards: bool,
    /// Start from this checkpoint
    #[arg(long, value_name = "CHECKPOINT_ID")]
    from: Option<u32>,
    /// Take every object of this class out first
    #[arg(long, value_name = "CLASS", ignore_case = true, hide_possible_values = true, value_parser = removable())]
    without: Option<String>,
    /// Save a plan of the route, or of how far the search reached
    #[arg(long, value_name = "PNG")]
    picture: Option<PathBuf>,
    /// Stop at the first win, without looking for a quicker or tidier one
    #[arg(long)]
    quick: bool,
}

#[derive(clap::Args)]
pub struct WindowsArguments {
    map: PathBuf,
    /// A run that wins it
    #[arg(long, value_name = "FILE")]
    inputs: PathBuf,
}

fn parse_budget(text: &str) -> Result<Duration, String> {
    let seconds = text
        .parse()
        .ok()
        .filter(|seconds| (0.001..=LONGEST_BUDGET_SECONDS).contains(seconds));
    seconds
        .map(Duration::from_secs_f32)
        .ok_or(format!("it must be above 0 and at most {LONGEST_BUDGET_SECONDS}"))
}

fn removable() -> PossibleValuesParser {
    CLASSES
        .iter()
        .map(|class| class.name)
        .filter(|name| !["spawn", "goal"].contains(name))
        .into()
}

pub fn solve(arguments: &Arguments) -> Result<(), Failure> {
    let mut level = playable(&arguments.map)?;
    if let Some(class) = &arguments.without {
        level = level.without(&class.to_lowercase());
    }
    let Arguments {
        all_shards,
        budget,
        quick,
        ..
    } = *arguments;
    let task = Task {
        start: sim_from(level, arguments.from)?,
        all_shards,
        budget,
        quick,
    };
    let began = Instant::now();
    let outcome = solve_with_progress(&task);
    let took = began.elapsed().as_secs_f32();

    // The route is saved first, so that a bad path for the picture does not lose it.
    let saved = match (&outcome.route, &arguments.output) {
        (Some(route), Some(path)) => save(path, &route.to_string()).inspect_err(|_| say(route)),
        (Some(route), None) => {
            say(route.to_string().trim_end());
            Ok(())
        }
        (None, _) => Ok(()),
    };
    if let Some(path) = &arguments.picture {
        let plan = picture::draw(&task, &outcome);
        plan.save_with_format(path, image::ImageFormat::Png)
            .map_err(|error| cannot_write(path, error))?;
    }
    let mut sim = task.start.clone();
    let summary = replay::play(&mut sim, outcome.route.as_ref().unwrap_or(&outcome.nearest), |_| {});
    if outcome.route.is_none() {
        let at = sim.hero().foot;
        let nearest = format!(
            "it got nearest at {:.0},{:.0} with {} shards",
            at.x, at.y, summary.shards
        );
        return Err(Failure::Refused(format!(
            "found no way in {took:.0} s, though there may be one; {nearest}"
        )));
    }
    let seconds = summary.ticks as f32 * TICK;
    eprintln!(
        "Won in {seconds:.2} s ({} ticks) with {} shards, after {took:.1} s of search",
        summary.ticks, summary.shards
    );
    saved
}

fn save(path: &Path, text: &str) -> Result<(), Failure> {
    let whole = std::path::absolute(path).and_then(|path| write_atomically(&path, text.as_bytes()));
    whole.map_err(|error| cannot_write(path, error))
}

fn solve_with_progress(task: &Task) -> Outcome {
    let style = ProgressStyle::with_template("{bar:30} {elapsed} {msg}").unwrap_or(ProgressStyle::default_bar());
    let bar = ProgressBar::new(task.budget.as_millis() as u64)
        .with_style(style)
        .with_finish(ProgressFinish::AndClear);
    std::thread::scope(|scope| {
        let search = scope.spawn(|| solver::solve(task, &|news| bar.set_message(news.to_owned())));
        while !search.is_finished() {
            bar.set_position(bar.elapsed().as_millis() as u64);
            std::thread::sleep(Duration::from_millis(50));
        }
        search.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

pub fn windows(arguments: &WindowsArguments) -> Result<(), Failure> {
    let route = read_inputs(&arguments.inputs)?;
    let start = sim_from(playable(&arguments.map)?, None)?;
    if !replay::play(&mut start.clone(), &route, |_| {}).is_clean_win() {
        return Err(Failure::Refused(
            "those inputs do not win the map without a death".into(),
        ));
    }
    let task = Task {
        start,
        all_shards: false,
        budget: Duration::ZERO,
        quick: true,
    };
    for window in windows::measure(&task, &route) {
        let action = if window.is_slam { "slam" } else { "jump" };
        let more = if window.ticks == windows::WIDE { " or more" } else { "" };
        let place = format!(
            "tick {}: {action} at {:.1},{:.1}",
            window.tick, window.at.x, window.at.y
        );
        say(format_args!(
            "{place}: {} ticks ({:.2} s){more}",
            window.ticks,
            window.ticks as f32 * TICK
        ));
    }
    Ok(())
}
