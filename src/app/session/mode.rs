//! The ways in which a level can be opened.

use super::marathon::Marathon;
use crate::app::level_info::LevelInfo;
use crate::share::{ContentId, Run};
use crate::sim::Inputs;

/// A level to open, and what to do in it.
#[derive(Clone)]
pub struct LevelRequest {
    pub info: LevelInfo,
    pub mode: Mode,
}

#[derive(Clone)]
pub enum Mode {
    Play,
    /// Play against the ghost and the splits of this run.
    Race(RivalRun),
    /// Play it as one stage of a marathon.
    Marathon(Marathon),
    /// This run drives the hero, under its own rules.
    Watch(RivalRun),
    /// The same with the player's best run. It becomes `Play` if that cannot be shown.
    WatchBest,
}

/// A run to race or to watch. Nothing is known of its time, or of whether it wins, until it has been replayed.
#[derive(Clone)]
pub struct RivalRun {
    pub inputs: Inputs,
    pub is_assisted: bool,
    /// What the level was when the run was made, for a link that only names its level.
    pub level_id: Option<ContentId>,
}

impl From<Inputs> for RivalRun {
    fn from(inputs: Inputs) -> Self {
        Self {
            is_assisted: inputs.spans.iter().any(|span| span.input.harmless),
            level_id: None,
            inputs,
        }
    }
}

impl From<&Run> for RivalRun {
    fn from(run: &Run) -> Self {
        Self {
            inputs: run.inputs().clone(),
            is_assisted: run.is_assisted(),
            level_id: None,
        }
    }
}
