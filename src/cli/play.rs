//! `gyre` and `gyre play`: the commands that open the window.

use std::path::PathBuf;

use super::loading::{RulesOption, linted, report_problems};
use super::output::CliError;
use crate::app::Start;
use crate::files::{NativeFiles, disk_path};
use crate::host::desktop;
use crate::level;

#[derive(clap::Args)]
#[command(mut_arg("rules", |rules| rules.requires("inputs")))]
pub struct Arguments {
    map: PathBuf,
    /// Show this recorded run
    #[arg(long, value_name = "FILE")]
    inputs: Option<PathBuf>,
    #[command(flatten)]
    rules: RulesOption,
    /// If a game that was started with this option is open, play the map there
    #[arg(long, conflicts_with = "inputs")]
    reuse: bool,
}

pub fn play_game() -> Result<(), CliError> {
    desktop::run(Start::Title).map_err(CliError::Failed)
}

pub fn play_map(arguments: &Arguments) -> Result<(), CliError> {
    let inputs = match &arguments.inputs {
        Some(path) => Some(arguments.rules.read_inputs(path)?.to_string()),
        None => None,
    };
    // A map that is broken from the start is refused before the window opens, so that its problems can be read in full.
    let path = disk_path(&arguments.map);
    report_problems(linted(level::load_playable(&NativeFiles, &path), &path), &arguments.map)?;
    let start = Start::Map {
        path: path.clone(),
        inputs,
    };
    let result = if arguments.reuse {
        desktop::run_or_reuse(start, &path)
    } else {
        desktop::run(start)
    };
    result.map_err(CliError::Failed)
}
