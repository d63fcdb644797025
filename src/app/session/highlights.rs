//! What has just happened in a run, for the HUD to show for a moment.

use crate::app::saves::Splits;
use crate::audio::Cue;
use crate::sim::{Event, Sim, TICK};
use crate::view::hud::Split;

#[derive(Default)]
pub struct Highlights {
    last_shard_tick: Option<u32>,
    last_link_tick: Option<u32>,
    last_split: Option<Comparison>,
}

/// The run against the one to beat, at a checkpoint.
#[derive(Clone, Copy)]
struct Comparison {
    tick: u32,
    tick_to_beat: u32,
}

impl Highlights {
    /// Call it after each tick.
    pub fn note_events(&mut self, sim: &Sim) {
        for event in sim.events() {
            match event {
                Event::Shard { .. } => self.last_shard_tick = Some(sim.tick()),
                Event::Chain { .. } => self.last_link_tick = Some(sim.tick()),
                _ => {}
            }
        }
    }

    /// Call it after each tick. Returns the sound to play, at a checkpoint that the run to beat also took.
    pub fn note_split(&mut self, sim: &Sim, splits_to_beat: &Splits) -> Option<Cue> {
        let is_checkpoint = |event: &Event| matches!(event, Event::Checkpoint { .. });
        if !sim.events().iter().any(is_checkpoint) {
            return None;
        }
        let tick = sim.tick();
        let tick_to_beat = *splits_to_beat.get(&sim.checkpoint()?)?;
        self.last_split = Some(Comparison { tick, tick_to_beat });
        Some(if tick <= tick_to_beat {
            Cue::SPLIT_AHEAD
        } else {
            Cue::SPLIT_BEHIND
        })
    }

    pub fn seconds_since_shard(&self, sim: &Sim) -> f32 {
        seconds_since(self.last_shard_tick, sim)
    }

    pub fn seconds_since_link(&self, sim: &Sim) -> f32 {
        seconds_since(self.last_link_tick, sim)
    }

    pub fn last_split(&self, sim: &Sim) -> Option<Split> {
        let Comparison { tick, tick_to_beat } = self.last_split?;
        Some(Split {
            seconds_behind: (tick as f32 - tick_to_beat as f32) * TICK,
            age_seconds: seconds_since(Some(tick), sim),
        })
    }
}

fn seconds_since(tick: Option<u32>, sim: &Sim) -> f32 {
    match tick {
        Some(tick) => sim.tick().saturating_sub(tick) as f32 * TICK,
        None => f32::INFINITY,
    }
}
