//! A recorded run. It is played from its poses, so it outlives any retuning of the physics; its inputs are kept
//! beside them, for `gyre play --inputs`.

use std::hash::Hasher;

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

use crate::sim::{Inputs, Sim, replay};

const TICKS_PER_POSE: u32 = 4;
const STEPS_PER_TILE: f32 = 64.0;
/// Two poses further apart than this, in tiles, are a portal or a death, and the ghost does not glide between them.
const LONGEST_GLIDE: f32 = 2.5;
/// Ten minutes. Nobody races a longer run, and browser storage is small.
const MOST_POSES: usize = 18_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ghost {
    pub inputs: String,
    /// The bottom of the wheel on every fourth tick from the start, in 64ths of a tile.
    poses: Vec<IVec2>,
}

impl Ghost {
    /// The name that the ghost of a level is stored under.
    pub fn document(key: &str) -> String {
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(key.as_bytes());
        format!("ghost-{:016x}", hasher.finish())
    }

    /// Plays the inputs from `start`. `None` unless they win.
    pub fn of_run(start: &Sim, inputs: &Inputs) -> Option<Self> {
        let mut ghost = Self::default();
        ghost.observe(start);
        replay::play(&mut start.clone(), inputs, |sim| ghost.observe(sim))
            .is_clean_win()
            .then_some(ghost)
    }

    /// Call it at the start and after every tick.
    pub fn observe(&mut self, sim: &Sim) {
        if sim.tick().is_multiple_of(TICKS_PER_POSE) && self.poses.len() < MOST_POSES {
            self.poses.push((sim.hero().foot * STEPS_PER_TILE).round().as_ivec2());
        }
    }

    pub fn ticks(&self) -> f32 {
        self.poses.len() as f32 * TICKS_PER_POSE as f32
    }

    /// `None` once its run is over.
    pub fn foot_at(&self, tick: f32) -> Option<Vec2> {
        let along = tick.max(0.0) / TICKS_PER_POSE as f32;
        let pose = |index: usize| Some(self.poses.get(index)?.as_vec2() / STEPS_PER_TILE);
        let (from, to) = (pose(along as usize)?, pose(along as usize + 1)?);
        Some(if from.distance(to) > LONGEST_GLIDE {
            from
        } else {
            from.lerp(to, along.fract())
        })
    }
}
