//! `gyre run`: simulates recorded inputs, with no window.

use std::path::PathBuf;

use super::loading::{RulesOption, load_playable_level, start_sim};
use super::output::{CliError, print_line};
use crate::sim::replay;

#[derive(clap::Args)]
pub struct Arguments {
    map: PathBuf,
    /// On each line a count of ticks, then the actions held: left, right, jump, slam, retry or -
    #[arg(long, value_name = "FILE")]
    inputs: PathBuf,
    #[command(flatten)]
    rules: RulesOption,
    /// Print the state after every tick
    #[arg(long)]
    trace: bool,
    /// Start from this checkpoint
    #[arg(long, value_name = "CHECKPOINT_ID")]
    from: Option<u32>,
}

pub fn run(arguments: &Arguments) -> Result<(), CliError> {
    let inputs = arguments.rules.read_inputs(&arguments.inputs)?;
    let level = load_playable_level(&arguments.map)?;
    let mut sim = start_sim(level, arguments.from)?.under_rules(inputs.rules);
    let summary = replay::play(&mut sim, &inputs, |sim| {
        if arguments.trace {
            print_line(replay::trace_line(sim));
        }
    });
    print_line(serde_json::json!(summary));
    Ok(())
}
