//! The ways in which a level can be opened.

use super::marathon::Marathon;
use crate::app::campaign::LevelInfo;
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
    Race(Inputs),
    /// Play it as one stage of a marathon.
    Marathon(Marathon),
    /// This run drives the hero, under its own rules.
    Watch(Inputs),
    /// The same with the player's best run. It becomes `Play` if that cannot be shown.
    WatchBest,
}
