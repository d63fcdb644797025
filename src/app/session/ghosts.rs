//! The ghosts that the player races: their own best run, and par.

use crate::app::campaign::LevelInfo;
use crate::app::context::Context;
use crate::app::saves::GhostRecording;
use crate::draw::Color;
use crate::sim::{Sim, TICK};
use crate::view::Ghost;

const PAR_COLOR: Color = Color::GOLD;
const BEST_COLOR: Color = Color::WHITE;

#[derive(Default)]
pub struct Ghosts {
    best: Option<GhostRecording>,
    par: Option<GhostRecording>,
}

impl Ghosts {
    /// A level has no ghosts until it has been finished, so that they do not give the way away.
    pub fn load_missing(&mut self, start: &Sim, info: &LevelInfo, context: &mut Context) {
        if !context.progress.is_finished(&info.save_key) {
            return;
        }
        if self.best.is_none() {
            self.best = context.save_files.load_ghost(&info.save_key);
        }
        if self.par.is_none()
            && let Some(par_run) = context.par_run(info)
        {
            self.par = GhostRecording::from_inputs(start, &par_run);
        }
    }

    /// Call it when a better run may have been saved, so that the next attempt loads that one.
    pub fn unload_best(&mut self) {
        self.best = None;
    }

    /// The ghosts whose runs are not yet over at this tick, which may have a fraction.
    pub fn at(&self, tick: f32, par_seconds: f32) -> Vec<Ghost> {
        let mut ghosts = Vec::new();
        if let Some(par) = &self.par {
            // The recorded run is quicker than par, so it is slowed to arrive just as par runs out.
            let playback_speed = (par.duration_ticks() * TICK / par_seconds).min(1.0);
            if let Some(foot) = par.foot_at(tick * playback_speed) {
                ghosts.push(Ghost { foot, color: PAR_COLOR });
            }
        }
        if let Some(best) = &self.best
            && let Some(foot) = best.foot_at(tick)
        {
            ghosts.push(Ghost {
                foot,
                color: BEST_COLOR,
            });
        }
        ghosts
    }
}
