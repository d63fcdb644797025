//! `gyre run`.

use std::path::PathBuf;

use super::{Failure, playable, read_inputs, say, sim_from};
use crate::sim::replay;

#[derive(clap::Args)]
pub struct Arguments {
    map: PathBuf,
    /// On each line a count of ticks, then the actions held: left, right, jump, slam or -
    #[arg(long, value_name = "FILE")]
    inputs: PathBuf,
    /// Print the state after every tick
    #[arg(long)]
    trace: bool,
    /// Start from this checkpoint
    #[arg(long, value_name = "CHECKPOINT_ID")]
    from: Option<u32>,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let inputs = read_inputs(&arguments.inputs)?;
    let mut sim = sim_from(playable(&arguments.map)?, arguments.from)?;
    let summary = replay::play(&mut sim, &inputs, |sim| {
        if arguments.trace {
            say(replay::trace_line(sim));
        }
    });
    say(serde_json::json!(summary));
    Ok(())
}
