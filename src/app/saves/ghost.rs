//! A recorded run, for a ghost to follow.

use std::hash::Hasher;

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

use crate::sim::{Inputs, Rules, Sim};

const TICKS_PER_POSE: u32 = 4;
/// Poses are stored as whole numbers of these steps, which keeps the file small.
const STEPS_PER_TILE: f32 = 64.0;
/// Two poses further apart than this have a portal or a death between them, so the ghost jumps and does not glide.
const MAX_GLIDE_TILES: f32 = 2.5;
/// Ten minutes. Nobody races a longer run, and browser storage is small.
const MAX_POSES: usize = 18_000;

/// It is played from its poses and not from its inputs, so it still works after the physics have been retuned.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GhostRecording {
    /// The text of an inputs file, for `gyre play --inputs`.
    pub inputs: String,
    /// Where the bottom of the wheel was, every [`TICKS_PER_POSE`] ticks from the start.
    poses: Vec<IVec2>,
}

impl GhostRecording {
    /// The name that a level's best run is saved under. It is a hash, because a save key may hold any path.
    pub fn file_name(save_key: &str) -> String {
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(save_key.as_bytes());
        format!("ghost-{:016x}", hasher.finish())
    }

    /// Whether [`Self::file_name`] could have made this name.
    pub fn is_file_name(name: &str) -> bool {
        let hash = name.strip_prefix("ghost-").unwrap_or_default();
        hash.len() == 16 && u64::from_str_radix(hash, 16).is_ok()
    }

    /// Its inputs, with the rules that they were played under. `None` if they have been damaged.
    pub fn run(&self) -> Option<Inputs> {
        let mut run: Inputs = self.inputs.parse().ok()?;
        // Every ghost that has been stored since rules 2 begins with the line that names its rules.
        if !self.inputs.starts_with('#') {
            run.rules = Rules::V1;
        }
        Some(run)
    }

    /// Call it at the start, and after every tick.
    pub fn record(&mut self, sim: &Sim) {
        if sim.tick().is_multiple_of(TICKS_PER_POSE) && self.poses.len() < MAX_POSES {
            let steps = sim.hero().foot * STEPS_PER_TILE;
            self.poses.push(steps.round().as_ivec2());
        }
    }

    pub fn duration_ticks(&self) -> f32 {
        self.poses.len() as f32 * TICKS_PER_POSE as f32
    }

    /// Where the bottom of the wheel is, in tiles. `tick` may have a fraction. `None` once the run is over.
    pub fn foot_at(&self, tick: f32) -> Option<Vec2> {
        let poses_elapsed = tick.max(0.0) / TICKS_PER_POSE as f32;
        let index = poses_elapsed as usize;
        let from = self.pose_in_tiles(index)?;
        let to = self.pose_in_tiles(index + 1)?;
        if from.distance(to) > MAX_GLIDE_TILES {
            return Some(from);
        }
        Some(from.lerp(to, poses_elapsed.fract()))
    }

    fn pose_in_tiles(&self, index: usize) -> Option<Vec2> {
        let steps = self.poses.get(index)?;
        Some(steps.as_vec2() / STEPS_PER_TILE)
    }
}
