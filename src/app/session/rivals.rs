//! The ghosts that the player races: their own best run, and par.

use crate::app::campaign::Entry;
use crate::app::saves::Ghost;
use crate::app::shared::Shared;
use crate::draw::Color;
use crate::sim::{Sim, TICK};
use crate::view;

#[derive(Default)]
pub struct Rivals {
    best: Option<Ghost>,
    par: Option<Ghost>,
}

impl Rivals {
    /// Fetches those that are missing. The first run of a level is the player's own discovery, so it has none.
    pub fn summon(&mut self, start: &Sim, entry: &Entry, shared: &mut Shared) {
        if !shared.progress.is_finished(&entry.key) {
            return;
        }
        if self.best.is_none() {
            self.best = shared
                .vault
                .load(&Ghost::document(&entry.key), "The ghost of your best run");
        }
        if self.par.is_none() {
            self.par = shared.par_run_of(entry).and_then(|proof| Ghost::of_run(start, &proof));
        }
    }

    /// For when a better run may have been stored.
    pub fn forget_best(&mut self) {
        self.best = None;
    }

    pub fn at(&self, tick: f32, par_seconds: f32) -> Vec<view::Ghost> {
        // The proof is quicker than par, so its ghost is slowed to arrive just as par runs out.
        let pace = |ghost: &Ghost| (ghost.ticks() * TICK / par_seconds).min(1.0);
        let par = self
            .par
            .as_ref()
            .and_then(|ghost| ghost.foot_at(tick * pace(ghost)))
            .zip(Some(Color::GOLD));
        let best = self
            .best
            .as_ref()
            .and_then(|ghost| ghost.foot_at(tick))
            .zip(Some(Color::WHITE));
        par.into_iter()
            .chain(best)
            .map(|(foot, color)| view::Ghost { foot, color })
            .collect()
    }
}
