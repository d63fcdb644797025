//! Parses the arguments, and runs the command that they name.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use super::{check, new, pack, play, render, run, share, solve, windows};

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
    Play(play::Arguments),
    /// Make a Tiled project with a starter level
    New { dir: PathBuf },
    /// List the errors and warnings of maps
    Check(check::Arguments),
    /// Simulate recorded inputs, with no window
    Run(run::Arguments),
    /// Search for inputs that win a map
    Solve(solve::Arguments),
    /// Measure how exactly each jump and slam of a winning run must be timed
    Windows(windows::Arguments),
    /// Save a picture from the real renderer
    Render(render::Arguments),
    /// Put maps, and the files that they use, in one file
    Pack(pack::Arguments),
    /// Make a link that holds a level, and a run of it
    Share(share::Arguments),
}

pub fn main() -> ExitCode {
    let result = match Arguments::parse().command {
        None => play::play_game(),
        Some(Command::Play(arguments)) => play::play_map(&arguments),
        Some(Command::New { dir }) => new::new_project(&dir),
        Some(Command::Check(arguments)) => check::check(&arguments),
        Some(Command::Run(arguments)) => run::run(&arguments),
        Some(Command::Solve(arguments)) => solve::solve(&arguments),
        Some(Command::Windows(arguments)) => windows::windows(&arguments),
        Some(Command::Render(arguments)) => render::render(&arguments),
        Some(Command::Pack(arguments)) => pack::pack(&arguments),
        Some(Command::Share(arguments)) => share::share(&arguments),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("gyre: {}", error.message());
            error.exit_code()
        }
    }
}
