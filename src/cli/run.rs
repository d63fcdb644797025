//! `gyre run`: simulates recorded inputs, with no window.

use super::inputs::InputsOptions;
use super::loading::{load_playable_level, start_sim};
use super::output::{CliError, print_line};
use super::source::MapArgument;
use crate::sim::replay;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    map: MapArgument,
    #[command(flatten)]
    inputs: InputsOptions,
    /// Print the state after every tick
    #[arg(long)]
    trace: bool,
    /// Start from this checkpoint
    #[arg(long, value_name = "CHECKPOINT_ID")]
    from: Option<u32>,
}

pub fn run(arguments: &Arguments) -> Result<(), CliError> {
    let source = arguments.map.open()?;
    let inputs = arguments.inputs.require(&source)?;
    let level = load_playable_level(&source)?;
    let mut sim = start_sim(level, arguments.from)?.under_rules(inputs.rules);
    let summary = replay::play(&mut sim, &inputs, |sim| {
        if arguments.trace {
            print_line(replay::trace_line(sim));
        }
    });
    print_line(serde_json::json!(summary));
    Ok(())
}
