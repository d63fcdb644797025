//! Loads the maps and the inputs that arguments name.

use std::path::Path;
use std::sync::Arc;

use super::output::CliError;
use crate::files::{Files, NativeFiles, disk_path};
use crate::level::vocabulary::Kind;
use crate::level::{self, Level, Loaded};
use crate::lint;
use crate::sim::{Inputs, Rules, Sim};

/// Loads a map to be looked at. It needs no spawn or goal.
pub fn load_level(map: &Path) -> Result<Level, CliError> {
    let loaded = level::load(&NativeFiles, &disk_path(map));
    report_problems(loaded, map)
}

pub fn load_playable_level(map: &Path) -> Result<Level, CliError> {
    let loaded = level::load_playable(&NativeFiles, &disk_path(map));
    report_problems(loaded, map)
}

/// Adds the warnings that only playing the map can find.
pub fn linted(mut loaded: Loaded, map_path: &str) -> Loaded {
    if let Some(level) = &loaded.level {
        let sim = Sim::new(Arc::new(level.clone()));
        loaded.problems.extend(lint::warnings(&sim, map_path));
    }
    loaded
}

/// Prints the problems, and returns the level unless there is an error among them.
pub fn report_problems(loaded: Loaded, map: &Path) -> Result<Level, CliError> {
    for problem in &loaded.problems {
        eprintln!("{problem}");
    }
    match loaded.level {
        Some(level) => Ok(level),
        None => Err(CliError::Failed(format!("{} has errors", map.display()))),
    }
}

/// Starts the level at its spawn, or at the checkpoint with this id.
pub fn start_sim(level: Level, checkpoint: Option<u32>) -> Result<Sim, CliError> {
    if let Some(id) = checkpoint {
        let ids = checkpoint_ids(&level);
        if !ids.contains(&id) {
            let message = format!("{id} is not a checkpoint; the map has {ids:?}");
            return Err(CliError::Usage(message));
        }
    }
    Ok(Sim::new(Arc::new(level)).restarted(checkpoint))
}

fn checkpoint_ids(level: &Level) -> Vec<u32> {
    let things = level.things.iter();
    let checkpoints = things.filter(|thing| matches!(thing.kind, Kind::Checkpoint(_)));
    checkpoints.map(|checkpoint| checkpoint.id).collect()
}

/// The option that says which physics to replay inputs under.
#[derive(clap::Args)]
pub struct RulesOption {
    /// Replay under this version of the physics, whatever the inputs say
    #[arg(long, value_name = "N", value_parser = parse_rules)]
    rules: Option<Rules>,
}

impl RulesOption {
    /// Reads the inputs, and puts them under the rules that were asked for.
    pub fn read_inputs(&self, path: &Path) -> Result<Inputs, CliError> {
        let mut inputs = read_inputs(path)?;
        inputs.rules = self.rules.unwrap_or(inputs.rules);
        Ok(inputs)
    }
}

fn parse_rules(text: &str) -> Result<Rules, String> {
    let rules = text.parse().ok().and_then(Rules::from_number);
    rules.ok_or(format!("it must be from 1 to {}", Rules::NEWEST.number()))
}

pub fn read_inputs(path: &Path) -> Result<Inputs, CliError> {
    let usage_error = |cause: String| CliError::Usage(format!("{}: {cause}", path.display()));
    match NativeFiles.read(&disk_path(path)) {
        Ok(bytes) => String::from_utf8_lossy(&bytes).parse().map_err(usage_error),
        Err(error) => Err(usage_error(error.to_string())),
    }
}
