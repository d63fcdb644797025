//! `gyre windows`: measures the timing window of each jump and slam in a winning run.

use std::time::Duration;

use super::inputs::InputsOptions;
use super::loading::{load_playable_level, start_sim};
use super::output::{CliError, print_line};
use super::source::MapArgument;
use crate::sim::{TICK, replay};
use crate::solver::Task;
use crate::solver::windows::{WIDE, measure};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    map: MapArgument,
    #[command(flatten)]
    inputs: InputsOptions,
}

pub fn windows(arguments: &Arguments) -> Result<(), CliError> {
    let source = arguments.map.open()?;
    let route = arguments.inputs.require(&source)?;
    let level = load_playable_level(&source)?;
    let start = start_sim(level, None)?.under_rules(route.rules);
    let summary = replay::play(&mut start.clone(), &route, |_| {});
    if !summary.is_clean_win() {
        let message = "those inputs do not win the map without a death";
        return Err(CliError::Failed(message.into()));
    }

    let task = Task::new(start, Duration::ZERO);
    for window in measure(&task, &route, WIDE) {
        let action = if window.is_slam { "slam" } else { "jump" };
        let seconds = window.ticks as f32 * TICK;
        // Measuring stops at `WIDE` ticks.
        let or_more = if window.ticks == WIDE { " or more" } else { "" };
        print_line(format!(
            "tick {}: {action} at {:.1},{:.1}: {} ticks ({seconds:.2} s){or_more}",
            window.tick, window.at.x, window.at.y, window.ticks
        ));
    }
    Ok(())
}
