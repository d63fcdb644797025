//! Loads the maps that arguments name.

use std::sync::Arc;

use super::output::CliError;
use super::source::Source;
use crate::level::vocabulary::Kind;
use crate::level::{Level, Loaded};
use crate::sim::Sim;

/// Loads a map to be looked at. It needs no spawn or goal.
pub fn load_level(source: &Source) -> Result<Level, CliError> {
    report_problems(source.load(), source)
}

pub fn load_playable_level(source: &Source) -> Result<Level, CliError> {
    report_problems(source.load_playable(), source)
}

/// Prints the problems, and returns the level unless there is an error among them.
pub fn report_problems(loaded: Loaded, source: &Source) -> Result<Level, CliError> {
    for problem in &loaded.problems {
        eprintln!("{problem}");
    }
    match loaded.level {
        Some(level) => Ok(level),
        None => Err(CliError::Failed(format!("{} has errors", source.label))),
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
