//! `gyre` and `gyre play`: the commands that open the window.

use std::path::PathBuf;

use super::loading::{RulesOption, load_playable_level};
use super::output::CliError;
use crate::app::Start;
use crate::files::disk_path;
use crate::host::desktop;

#[derive(clap::Args)]
#[command(mut_arg("rules", |rules| rules.requires("inputs")))]
pub struct Arguments {
    map: PathBuf,
    /// Show this recorded run
    #[arg(long, value_name = "FILE")]
    inputs: Option<PathBuf>,
    #[command(flatten)]
    rules: RulesOption,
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
    load_playable_level(&arguments.map)?;
    let start = Start::Map {
        path: disk_path(&arguments.map),
        inputs,
    };
    desktop::run(start).map_err(CliError::Failed)
}
