//! Reads the run that `--inputs` names: an inputs file, a stored ghost, a pack, a link or a code.

use std::path::{Path, PathBuf};

use super::output::CliError;
use super::source::{Source, read_parcel};
use crate::files::{Files, NativeFiles, disk_path};
use crate::share::Run;
use crate::sim::{Inputs, Rules};

/// The options that say which run to replay, and under which physics.
#[derive(clap::Args)]
pub struct InputsOptions {
    /// A recorded run: an inputs file, a stored ghost, a link or a code. On each line of an inputs file is a count of
    /// ticks, then the actions held: left, right, jump, slam, retry or -
    #[arg(long, value_name = "FILE")]
    inputs: Option<PathBuf>,
    /// Replay under this version of the physics, whatever the inputs say
    #[arg(long, value_name = "N", value_parser = parse_rules)]
    rules: Option<Rules>,
}

/// Inputs, and what came with them.
pub struct Recording {
    pub inputs: Inputs,
    pub is_assisted: bool,
}

impl From<&Run> for Recording {
    fn from(run: &Run) -> Self {
        Self {
            inputs: run.inputs().clone(),
            is_assisted: run.is_assisted(),
        }
    }
}

impl InputsOptions {
    /// Whether `--inputs` was given.
    pub fn names_a_run(&self) -> bool {
        self.inputs.is_some()
    }

    /// The run that was named, or else the one that came with the level, under the rules that were asked for.
    pub fn find(&self, source: &Source) -> Result<Option<Recording>, CliError> {
        let mut recording = match (&self.inputs, &source.run) {
            (Some(argument), _) => read_recording(argument)?,
            (None, Some(run)) => run.into(),
            (None, None) => return Ok(None),
        };
        recording.inputs.rules = self.rules.unwrap_or(recording.inputs.rules);
        Ok(Some(recording))
    }

    /// For a command that can do nothing without a run.
    pub fn require(&self, source: &Source) -> Result<Inputs, CliError> {
        match self.find(source)? {
            Some(recording) => Ok(recording.inputs),
            None => Err(CliError::Usage(format!(
                "{} holds no run; give one with --inputs",
                source.label
            ))),
        }
    }
}

fn parse_rules(text: &str) -> Result<Rules, String> {
    let rules = text.parse().ok().and_then(Rules::from_number);
    rules.ok_or(format!("it must be from 1 to {}", Rules::NEWEST.number()))
}

pub fn read_inputs(argument: &Path) -> Result<Inputs, CliError> {
    Ok(read_recording(argument)?.inputs)
}

pub fn read_recording(argument: &Path) -> Result<Recording, CliError> {
    if let Some(parcel) = read_parcel(argument)? {
        let no_run = CliError::Usage("that link or pack holds a level, but no run".into());
        return parcel.run.as_ref().map(Recording::from).ok_or(no_run);
    }
    let usage_error = |cause: String| CliError::Usage(format!("{}: {cause}", argument.display()));
    let result = NativeFiles.read(&disk_path(argument));
    let bytes = result.map_err(|error| usage_error(error.to_string()))?;
    let text = match serde_json::from_slice::<StoredGhost>(&bytes) {
        Ok(ghost) => ghost.inputs,
        Err(_) => String::from_utf8_lossy(&bytes).into_owned(),
    };
    Ok(Recording {
        inputs: text.parse().map_err(usage_error)?,
        is_assisted: false,
    })
}

/// The part of a ghost's file that can be replayed.
#[derive(serde::Deserialize)]
struct StoredGhost {
    inputs: String,
}
