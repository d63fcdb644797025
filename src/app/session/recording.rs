//! What is noted of a run as it is played, so that it can be raced later.

use crate::app::saves::{GhostRecording, Splits};
use crate::sim::{Inputs, Sim, TICKS_PER_SECOND};
use crate::slices::{at_once, pause};

/// Ten minutes. A longer run would take too long to work through in one frame.
const MAX_TICKS_AT_ONCE: u32 = 600 * TICKS_PER_SECOND;

#[derive(Default)]
pub struct Recording {
    pub ghost: GhostRecording,
    pub splits: Splits,
    /// Its length so far.
    pub ticks: u32,
}

impl Recording {
    /// Plays a run from the start of the level that `sim` is in, under the run's own rules. `None` unless it wins.
    pub fn of_run(sim: &Sim, run: Inputs) -> impl Future<Output = Option<Self>> + use<> {
        let mut sim = sim.restarted(None).under_rules(run.rules);
        async move {
            let mut recording = Self::default();
            recording.record(&sim);
            for input in run.each_tick() {
                sim.step(input);
                recording.record(&sim);
                if sim.won_at().is_some() {
                    return Some(recording);
                }
                pause().await;
            }
            None
        }
    }

    /// The same, in this frame. `None` too for a run that is very long.
    pub fn of_run_at_once(sim: &Sim, run: &Inputs) -> Option<Self> {
        if run.ticks() > MAX_TICKS_AT_ONCE {
            return None;
        }
        at_once(Self::of_run(sim, run.clone()))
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
