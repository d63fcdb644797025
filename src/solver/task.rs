//! What the solver is asked, and what it answers.

use std::time::Duration;

use glam::Vec2;

use crate::sim::{Event, Inputs, Sim};

pub struct Task {
    pub start: Sim,
    /// A win counts only with every shard.
    pub all_shards: bool,
    pub budget: Duration,
    /// Stop at the first win.
    pub quick: bool,
    /// Find a route that never rebounds.
    pub without_rebound: bool,
    /// A route to keep close to, such as one that won before the level or the rules were changed.
    pub like: Option<Inputs>,
}

#[derive(Default)]
pub struct Outcome {
    /// `None` if no way was found.
    pub route: Option<Inputs>,
    /// Where the search put the hero.
    pub reached: Vec<Vec2>,
    /// The places in which it had ground under its wheel.
    pub stood: Vec<Vec2>,
    /// The inputs that got it to stand nearest to the goal.
    pub nearest: Inputs,
}

impl Task {
    /// To find any win at all, with every move allowed.
    pub fn new(start: Sim, budget: Duration) -> Self {
        Self {
            start,
            all_shards: false,
            budget,
            quick: true,
            without_rebound: false,
            like: None,
        }
    }

    /// Whether the last tick has ended the run: in a win, a death, or a move that is not allowed.
    pub(super) fn is_over(&self, sim: &Sim) -> bool {
        let is_rebound = |event: &Event| matches!(event, Event::Rebound { .. });
        let has_cheated = self.without_rebound && sim.events().iter().any(is_rebound);
        sim.deaths() > 0 || sim.won_at().is_some() || has_cheated
    }

    /// Whether the run has reached the goal with no death, and with all the shards that were asked for.
    pub(super) fn is_won(&self, sim: &Sim) -> bool {
        let has_enough_shards = || !self.all_shards || sim.shards().len() == sim.level().shards().count();
        sim.won_at().is_some() && sim.deaths() == 0 && has_enough_shards()
    }

    pub(super) fn is_won_by(&self, route: &Inputs) -> bool {
        let mut sim = self.start.clone();
        for input in route.each_tick() {
            sim.step(input);
            if self.is_over(&sim) {
                break;
            }
        }
        self.is_won(&sim)
    }
}
