//! One attempt at a level, and what it adds to the player's records.

use crate::app::campaign::Entry;
use crate::app::saves::{Finish, Ghost};
use crate::app::shared::Shared;
use crate::sim::{Input, Inputs, Sim};

#[derive(Default)]
pub struct Attempt {
    /// False for a run that is only shown, and once the hero has been moved or the map changed under it.
    pub counts: bool,
    inputs: Inputs,
    ghost: Ghost,
    assisted: bool,
    deaths_banked: u32,
}

impl Attempt {
    pub fn begin(sim: &Sim, counts: bool) -> Self {
        let mut attempt = Self {
            counts,
            ..Self::default()
        };
        attempt.ghost.observe(sim);
        attempt
    }

    /// Call it after each tick that the player has played.
    pub fn observe(&mut self, sim: &Sim, input: Input, assisted: bool) {
        self.inputs.push(1, input);
        self.ghost.observe(sim);
        self.assisted |= assisted;
    }

    /// Adds the shards and deaths so far to the player's progress, and saves it if that changed anything.
    pub fn bank(&mut self, sim: &Sim, entry: &Entry, shared: &mut Shared) {
        let deaths = sim.deaths() - std::mem::replace(&mut self.deaths_banked, sim.deaths());
        let known = &shared.progress.record(&entry.key).shards;
        if self.counts && (deaths > 0 || sim.shards().iter().any(|id| !known.contains(id))) {
            let record = shared.progress.levels.entry(entry.key.clone()).or_default();
            record.deaths = record.deaths.saturating_add(deaths);
            record.shards.extend(sim.shards());
            record
                .shards
                .retain(|&id| sim.level().shards().any(|shard| shard.id == id));
            shared.save_progress();
        }
    }

    /// Call it on the tick on which the goal is reached.
    pub fn finish(&mut self, sim: &Sim, entry: &Entry, shared: &mut Shared) -> Finish {
        self.bank(sim, entry, shared);
        let mut record = shared.progress.record(&entry.key).clone();
        let finish = record.finish(sim.tick(), entry.par, self.assisted);
        if self.counts {
            record.total_shards = Some(sim.level().shards().count());
            let is_ghost = finish.is_best() && (!finish.assisted || record.best_ticks.is_none());
            shared.progress.levels.insert(entry.key.clone(), record);
            shared.save_progress();
            if is_ghost {
                self.ghost.inputs = self.inputs.to_string();
                shared.vault.save(&Ghost::document(&entry.key), &self.ghost);
            }
        }
        finish
    }
}
