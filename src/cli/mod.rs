//! The command line. Results go to standard output, and progress and failures to standard error.

mod check;
mod new;
mod render;
mod run;
mod solve;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use clap::{Parser, Subcommand};

use crate::app::Start;
use crate::files::{Files, NativeFiles, disk_path};
use crate::level::vocabulary::Kind;
use crate::level::{self, Level, Loaded};
use crate::sim::{Inputs, Sim};

/// Gyre, a physics platformer. With no command, it plays the game.
#[derive(Parser)]
#[command(name = "gyre", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play one map, and reload it whenever it is saved
    Play {
        map: PathBuf,
        /// Show this recorded run
        #[arg(long, value_name = "FILE")]
        inputs: Option<PathBuf>,
    },
    /// Make a Tiled project with a starter level
    New { dir: PathBuf },
    /// List the errors and warnings of maps
    Check(check::Arguments),
    /// Simulate recorded inputs, with no window
    Run(run::Arguments),
    /// Search for inputs that win a map
    Solve(solve::Arguments),
    /// Measure how exactly each jump and slam of a winning run must be timed
    Windows(solve::WindowsArguments),
    /// Save a picture from the real renderer
    Render(render::Arguments),
}

enum Failure {
    /// A bad map, no way found, or something missing from the machine.
    Refused(String),
    BadCall(String),
}

pub fn main() -> ExitCode {
    let desktop = |start| crate::host::desktop::run(start).map_err(Failure::Refused);
    let result = match Arguments::parse().command {
        None => desktop(Start::Title),
        Some(Command::Play { map, inputs }) => start_of(&map, inputs.as_deref()).and_then(desktop),
        Some(Command::New { dir }) => new::project(&dir),
        Some(Command::Check(arguments)) => check::check(&arguments),
        Some(Command::Run(arguments)) => run::run(&arguments),
        Some(Command::Solve(arguments)) => solve::solve(&arguments),
        Some(Command::Windows(arguments)) => solve::windows(&arguments),
        Some(Command::Render(arguments)) => render::render(&arguments),
    };
    let (status, message) = match result {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Refused(message)) => (1, message),
        Err(Failure::BadCall(message)) => (2, message),
    };
    eprintln!("gyre: {message}");
    ExitCode::from(status)
}

/// A map that is broken from the start is refused here, where its problems can be read in full.
fn start_of(map: &Path, inputs: Option<&Path>) -> Result<Start, Failure> {
    let inputs = inputs.map(read_inputs).transpose()?.map(|inputs| inputs.to_string());
    playable(map)?;
    Ok(Start::Map {
        path: disk_path(map),
        inputs,
    })
}

fn playable(map: &Path) -> Result<Level, Failure> {
    level_of(level::load_playable(&NativeFiles, &disk_path(map)), map)
}

/// Prints the problems, and fails if there is an error among them.
fn level_of(loaded: Loaded, map: &Path) -> Result<Level, Failure> {
    loaded.problems.iter().for_each(|problem| eprintln!("{problem}"));
    loaded
        .level
        .ok_or_else(|| Failure::Refused(format!("{} has errors", map.display())))
}

/// The level at its start, or at a checkpoint.
fn sim_from(level: Level, checkpoint: Option<u32>) -> Result<Sim, Failure> {
    let checkpoints = level
        .things
        .iter()
        .filter(|thing| matches!(thing.kind, Kind::Checkpoint(_)));
    let ids: Vec<u32> = checkpoints.map(|thing| thing.id).collect();
    match checkpoint {
        Some(id) if !ids.contains(&id) => Err(Failure::BadCall(format!(
            "{id} is not a checkpoint; the map has {ids:?}"
        ))),
        _ => Ok(Sim::new(Arc::new(level)).restarted(checkpoint)),
    }
}

fn read_inputs(path: &Path) -> Result<Inputs, Failure> {
    let bad = |cause: &dyn std::fmt::Display| Failure::BadCall(format!("{}: {cause}", path.display()));
    let bytes = NativeFiles.read(&disk_path(path)).map_err(|error| bad(&error))?;
    String::from_utf8_lossy(&bytes)
        .parse()
        .map_err(|cause: String| bad(&cause))
}

fn cannot_write(path: &Path, cause: impl std::fmt::Display) -> Failure {
    Failure::BadCall(format!("cannot write {}: {cause}", path.display()))
}

/// Unlike `println!`, it does not panic when the reader has gone, as `head` does.
fn say(line: impl std::fmt::Display) {
    let _ = writeln!(std::io::stdout(), "{line}");
}
