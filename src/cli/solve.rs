//! `gyre solve`: searches for inputs that win a map.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{io, thread};

use clap::builder::PossibleValuesParser;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::inputs::read_inputs;
use super::loading::{load_playable_level, start_sim};
use super::output::{CliError, print_line, save_png};
use super::source::MapArgument;
use crate::files::write_atomically;
use crate::level::vocabulary::{REQUIRED_CLASSES, class_names};
use crate::sim::{Inputs, TICK, replay};
use crate::solver::{self, Outcome, Task, dead_end, picture};

const MIN_BUDGET_SECONDS: f32 = 0.001;
/// A day.
const MAX_BUDGET_SECONDS: f32 = 86_400.0;
/// What `--without` takes besides a class.
const REBOUND: &str = "rebound";
const PROGRESS_TEMPLATE: &str = "{bar:30} {elapsed} {msg}";
const PROGRESS_INTERVAL: Duration = Duration::from_millis(50);

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    map: MapArgument,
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
    /// Take every object of this class out first, or with `rebound`, never use that move. It may be repeated
    #[arg(long, value_name = "CLASS", ignore_case = true, hide_possible_values = true, value_parser = removable_classes())]
    without: Vec<String>,
    /// Keep close to these inputs, which won before the map was changed
    #[arg(long, value_name = "FILE")]
    like: Option<PathBuf>,
    /// Save a plan of the route, or of how far the search reached
    #[arg(long, value_name = "PNG")]
    picture: Option<PathBuf>,
    /// Stop at the first win, without looking for a quicker or tidier one
    #[arg(long)]
    quick: bool,
}

fn parse_budget(text: &str) -> Result<Duration, String> {
    let allowed = MIN_BUDGET_SECONDS..=MAX_BUDGET_SECONDS;
    match text.parse() {
        Ok(seconds) if allowed.contains(&seconds) => Ok(Duration::from_secs_f32(seconds)),
        _ => Err(format!("it must be above 0 and at most {MAX_BUDGET_SECONDS}")),
    }
}

fn removable_classes() -> PossibleValuesParser {
    let classes = class_names().filter(|name| !REQUIRED_CLASSES.contains(name));
    PossibleValuesParser::new(classes.chain([REBOUND]))
}

pub fn solve(arguments: &Arguments) -> Result<(), CliError> {
    let mut level = load_playable_level(&arguments.map.open()?)?;
    let without: Vec<String> = arguments.without.iter().map(|name| name.to_lowercase()).collect();
    for class in without.iter().filter(|&name| name != REBOUND) {
        level = level.without(class);
    }
    let task = Task {
        start: start_sim(level, arguments.from)?,
        all_shards: arguments.all_shards,
        budget: arguments.budget,
        quick: arguments.quick,
        without_rebound: without.iter().any(|name| name == REBOUND),
        like: arguments.like.as_deref().map(read_inputs).transpose()?,
    };
    let search_start = Instant::now();
    let outcome = solve_with_progress_bar(&task);
    let search_seconds = search_start.elapsed().as_secs_f32();

    // The route is written first and its error is returned last, so that one bad path does not lose the other output.
    let write_result = match &outcome.route {
        Some(route) => write_route(route, arguments.output.as_deref()),
        None => Ok(()),
    };
    if let Some(path) = &arguments.picture {
        save_png(picture::draw(&task, &outcome), path)?;
    }
    let Some(route) = &outcome.route else {
        return Err(no_way_found(&task, &outcome, search_seconds));
    };
    let summary = describe_win(&task, route, search_seconds);
    // Tiled shows standard error as errors, so the summary goes there only to keep it out of the inputs.
    let are_inputs_in_file = arguments.output.is_some() && write_result.is_ok();
    if are_inputs_in_file {
        print_line(summary);
    } else {
        eprintln!("{summary}");
    }
    write_result
}

fn solve_with_progress_bar(task: &Task) -> Outcome {
    let style = ProgressStyle::with_template(PROGRESS_TEMPLATE).unwrap_or(ProgressStyle::default_bar());
    let bar = ProgressBar::new(task.budget.as_millis() as u64)
        .with_style(style)
        .with_finish(ProgressFinish::AndClear);
    let show_status = |status: &str| bar.set_message(status.to_owned());
    thread::scope(|scope| {
        let search = scope.spawn(|| solver::solve(task, &show_status));
        while !search.is_finished() {
            bar.set_position(bar.elapsed().as_millis() as u64);
            thread::sleep(PROGRESS_INTERVAL);
        }
        search.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

/// Writes to the file, or to standard output if there is none or it cannot be written.
fn write_route(route: &Inputs, file: Option<&Path>) -> Result<(), CliError> {
    let text = route.to_string();
    let Some(path) = file else {
        print_line(text.trim_end());
        return Ok(());
    };
    if let Err(error) = save_text(path, &text) {
        print_line(text);
        return Err(CliError::cannot_write(path, error));
    }
    Ok(())
}

fn save_text(path: &Path, text: &str) -> io::Result<()> {
    let path = std::path::absolute(path)?;
    write_atomically(&path, text.as_bytes())
}

fn no_way_found(task: &Task, outcome: &Outcome, search_seconds: f32) -> CliError {
    let details = dead_end::describe(task, outcome).join("\n");
    CliError::Failed(format!(
        "found no way in {search_seconds:.0} s, though there may be one.\n{details}"
    ))
}

fn describe_win(task: &Task, route: &Inputs, search_seconds: f32) -> String {
    let mut sim = task.start.clone();
    let summary = replay::play(&mut sim, route, |_| {});
    let seconds = summary.ticks as f32 * TICK;
    format!(
        "Won in {seconds:.2} s ({} ticks) with {} shards, after {search_seconds:.1} s of search",
        summary.ticks, summary.shards
    )
}
