//! What the solver is asked, and what it answers.

use std::time::Duration;

use glam::Vec2;

use crate::sim::{Inputs, Sim, replay};

pub struct Task {
    pub start: Sim,
    pub all_shards: bool,
    pub budget: Duration,
    /// Stop at the first win.
    pub quick: bool,
}

pub struct Outcome {
    pub route: Option<Inputs>,
    /// Where the search put the hero.
    pub reached: Vec<Vec2>,
    /// The inputs that got nearest to the goal.
    pub nearest: Inputs,
}

impl Task {
    pub(super) fn is_done(&self, sim: &Sim) -> bool {
        let has_enough_shards = || !self.all_shards || sim.shards().len() == sim.level().shards().count();
        sim.won_at().is_some() && sim.deaths() == 0 && has_enough_shards()
    }

    pub(super) fn is_won_by(&self, route: &Inputs) -> bool {
        let mut sim = self.start.clone();
        replay::play(&mut sim, route, |_| {});
        self.is_done(&sim)
    }
}

/// Whether the run has ended, in a win or a death.
pub fn is_over(sim: &Sim) -> bool {
    sim.deaths() > 0 || sim.won_at().is_some()
}
