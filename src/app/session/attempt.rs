//! One attempt at a level, from the start to the goal or a restart, and what it adds to the player's progress.

use std::collections::BTreeSet;

use super::recording::Recording;
use crate::app::context::Context;
use crate::app::level_info::LevelInfo;
use crate::app::saves::{RunResult, RunTally};
use crate::sim::{Input, Inputs, Sim};

#[derive(Default)]
pub struct Attempt {
    /// False for a replay, and once the hero has been teleported or the map has been reloaded in mid-run.
    pub counts_for_progress: bool,
    pub inputs: Inputs,
    recording: Recording,
    /// An assist was on for at least one tick.
    pub is_assisted: bool,
    /// How many of the attempt's deaths have already been added to the level's total.
    deaths_saved: u32,
}

impl Attempt {
    pub fn begin(sim: &Sim, counts_for_progress: bool) -> Self {
        let mut attempt = Self {
            counts_for_progress,
            ..Self::default()
        };
        attempt.recording.record(sim);
        attempt
    }

    /// Call it after each tick that the player has played.
    pub fn record_tick(&mut self, sim: &Sim, input: Input, is_assisted: bool) {
        self.inputs.push(1, input);
        self.recording.record(sim);
        self.is_assisted |= is_assisted;
    }

    /// Its time, which stops at the goal, and its deaths so far.
    pub fn tally(&self, sim: &Sim) -> RunTally {
        RunTally {
            ticks: sim.won_at().unwrap_or(sim.tick()),
            deaths: sim.deaths(),
            is_assisted: self.is_assisted,
        }
    }

    /// Adds the shards and deaths so far to the player's progress, and saves it if that changed anything.
    pub fn save_shards_and_deaths(&mut self, sim: &Sim, info: &LevelInfo, context: &mut Context) {
        if !self.counts_for_progress {
            return;
        }
        let new_deaths = sim.deaths() - self.deaths_saved;
        self.deaths_saved = sim.deaths();
        let saved_shards = &context.progress.record(&info.save_key).shards;
        let has_new_shards = sim.shards().iter().any(|id| !saved_shards.contains(id));
        if new_deaths == 0 && !has_new_shards {
            return;
        }

        let record = context.progress.record_mut(&info.save_key);
        record.deaths = record.deaths.saturating_add(new_deaths);
        record.shards.extend(sim.shards());
        // A shard that was collected earlier may since have been taken out of the map.
        let ids_in_map: BTreeSet<u32> = sim.level().shards().map(|shard| shard.id).collect();
        record.shards.retain(|id| ids_in_map.contains(id));
        context.save_progress();
    }

    /// Call it on the tick on which the goal is reached.
    pub fn finish(&mut self, sim: &Sim, info: &LevelInfo, context: &mut Context) -> RunResult {
        self.save_shards_and_deaths(sim, info, context);
        if self.counts_for_progress {
            // Another copy of the game may have set the time to beat.
            context.save_progress();
        }
        let record = context.progress.record(&info.save_key);
        let result = record.rate_run(self.tally(sim), info.times);
        if self.counts_for_progress {
            self.save_result(result, sim, info, context);
        }
        result
    }

    /// Call it in place of [`Self::finish`]. A secret exit is a short cut, so it sets no time.
    pub fn take_secret_exit(&mut self, sim: &Sim, info: &LevelInfo, context: &mut Context) {
        self.save_shards_and_deaths(sim, info, context);
        if self.counts_for_progress {
            context.progress.record_mut(&info.save_key).secret_exit = true;
            context.save_progress();
        }
    }

    fn save_result(&mut self, result: RunResult, sim: &Sim, info: &LevelInfo, context: &mut Context) {
        let record = context.progress.record_mut(&info.save_key);
        if let Some(layout) = info.part.layout {
            record.move_to_layout(layout);
        }
        record.add_run(result, &self.recording.splits);
        record.total_shards = Some(sim.level().shards().count());
        context.save_progress();

        if result.is_best() {
            self.recording.ghost.inputs = self.inputs.to_string();
            context
                .save_files
                .save_ghost(&info.save_key, result, &self.recording.ghost);
        }
    }
}
