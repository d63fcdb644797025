//! What is noted of a run as it is played, so that it can be raced later.

use crate::app::saves::{GhostRecording, Splits};
use crate::sim::{Inputs, Sim, TICKS_PER_SECOND, replay};

/// Ten minutes. A longer run would take too long to work through as a level opens.
const MAX_REPLAYED_TICKS: u32 = 600 * TICKS_PER_SECOND;

#[derive(Default)]
pub struct Recording {
    pub ghost: GhostRecording,
    pub splits: Splits,
    /// Its length so far.
    pub ticks: u32,
}

impl Recording {
    /// Plays a run from the start of the level that `sim` is in, under the run's own rules. `None` unless it wins.
    pub fn of_run(sim: &Sim, run: &Inputs) -> Option<Self> {
        if run.ticks() > MAX_REPLAYED_TICKS {
            return None;
        }
        let mut sim = sim.restarted(None).under_rules(run.rules);
        let mut recording = Self::default();
        recording.record(&sim);
        replay::play(&mut sim, run, |sim| recording.record(sim));
        sim.won_at().is_some().then_some(recording)
    }

    /// Call it at the start, and after every tick.
    pub fn record(&mut self, sim: &Sim) {
        self.ghost.record(sim);
        self.ticks = sim.tick();
        for &checkpoint in &sim.checkpoints_reached()[self.splits.len()..] {
            self.splits.insert(checkpoint, sim.tick());
        }
    }
}
