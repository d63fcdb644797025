//! What a run has achieved. Unlike the scene, it outlasts a death.

use glam::Vec2;

#[derive(Clone, Default)]
pub struct Progress {
    pub phase: RunPhase,
    pub deaths: u32,
    /// The id of the checkpoint that the hero comes back to.
    pub checkpoint: Option<u32>,
    /// The ids of the checkpoints reached, in order.
    pub checkpoints_reached: Vec<u32>,
    /// The ids of the shards taken, in order.
    pub shards: Vec<u32>,
}

#[derive(Clone, Copy, Default)]
pub enum RunPhase {
    #[default]
    Playing,
    Dead {
        since_tick: u32,
    },
    Won {
        tick: u32,
        /// The centre of the goal that was reached.
        goal: Vec2,
    },
}
