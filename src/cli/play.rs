//! `gyre` and `gyre play`: the commands that open the window.

use std::path::Path;

use super::loading::{load_playable_level, read_inputs};
use super::output::CliError;
use crate::app::Start;
use crate::files::disk_path;
use crate::host::desktop;

pub fn play_game() -> Result<(), CliError> {
    desktop::run(Start::Title).map_err(CliError::Failed)
}

pub fn play_map(map: &Path, inputs_file: Option<&Path>) -> Result<(), CliError> {
    let inputs = match inputs_file {
        Some(path) => Some(read_inputs(path)?.to_string()),
        None => None,
    };
    // A map that is broken from the start is refused before the window opens, so that its problems can be read in full.
    load_playable_level(map)?;
    let start = Start::Map {
        path: disk_path(map),
        inputs,
    };
    desktop::run(start).map_err(CliError::Failed)
}
