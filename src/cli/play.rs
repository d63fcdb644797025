//! `gyre` and `gyre play`: the commands that open the window.

use std::path::PathBuf;

use super::inputs::InputsOptions;
use super::loading::report_problems;
use super::output::CliError;
use super::source::Source;
use crate::app::Start;
use crate::host::desktop;

#[derive(clap::Args)]
#[command(mut_arg("rules", |rules| rules.requires("inputs")))]
pub struct Arguments {
    map: PathBuf,
    #[command(flatten)]
    inputs: InputsOptions,
    /// If a game that was started with this option is open, play the map there
    #[arg(long, conflicts_with = "inputs")]
    reuse: bool,
}

pub fn play_game() -> Result<(), CliError> {
    desktop::run(Start::Title).map_err(CliError::Failed)
}

pub fn play_map(arguments: &Arguments) -> Result<(), CliError> {
    let source = Source::on_disk(&arguments.map);
    let recording = arguments.inputs.find(&source)?;
    let inputs = recording.map(|recording| recording.inputs.to_string());
    // A map that is broken from the start is refused before the window opens, so that its problems can be read in full.
    report_problems(source.load_linted(), &source)?;
    let path = source.map.path;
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
