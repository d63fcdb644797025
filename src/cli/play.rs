//! `gyre` and `gyre play`: the commands that open the window.

use super::inputs::InputsOptions;
use super::loading::report_problems;
use super::output::CliError;
use super::source::{MapArgument, read_parcel};
use crate::app::Start;
use crate::host::desktop;

#[derive(clap::Args)]
#[command(mut_arg("rules", |rules| rules.requires("inputs")))]
pub struct Arguments {
    #[command(flatten)]
    map: MapArgument,
    #[command(flatten)]
    inputs: InputsOptions,
    /// If a game that was started with this option is open, play the map there. A pack or a link gets its own window
    #[arg(long, conflicts_with = "inputs")]
    reuse: bool,
}

pub fn play_game() -> Result<(), CliError> {
    desktop::run(Start::Title).map_err(CliError::Failed)
}

pub fn play_map(arguments: &Arguments) -> Result<(), CliError> {
    let source = arguments.map.open()?;
    // A run that came with the level is raced. Only one that was asked for is watched.
    let watch = if arguments.inputs.names_a_run() {
        Some(arguments.inputs.require(&source)?)
    } else {
        None
    };
    // A map that is broken from the start is refused before the window opens, so that its problems can be read in full.
    report_problems(source.load_linted(), &source)?;

    if let Some(parcel) = read_parcel(&arguments.map.map)? {
        let start = Start::Parcel {
            parcel,
            level_index: arguments.map.level.map_or(0, |number| number.get() - 1),
            watch,
        };
        return desktop::run(start).map_err(CliError::Failed);
    }
    let path = source.map.path;
    let start = Start::Map {
        path: path.clone(),
        inputs: watch.map(|inputs| inputs.to_string()),
    };
    let result = if arguments.reuse {
        desktop::run_or_reuse(start, &path)
    } else {
        desktop::run(start)
    };
    result.map_err(CliError::Failed)
}
