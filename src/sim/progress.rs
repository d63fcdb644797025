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
    /// The id of a heart for each hit, in order.
    pub hits: Vec<u32>,
    /// How many of those came before the last checkpoint, and so outlast a death.
    pub hits_kept: usize,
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
        /// The id and the centre of the goal that was reached.
        goal_id: u32,
        goal: Vec2,
    },
}
