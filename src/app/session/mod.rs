//! One level in play: its simulation, its view, and the fixed timestep that keeps them up with real time.

mod attempt;
mod ghosts;

use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;

use glam::Vec2;

use super::campaign::LevelInfo;
use super::context::Context;
use super::host_events::Display;
use super::saves::RunResult;
use crate::level::{self, Level, Problem};
use crate::lint;
use crate::sim::{Event, Input, Inputs, Sim, TICK};
use crate::view::{Ghost, View};
use attempt::Attempt;
use ghosts::Ghosts;

/// One frame simulates no more than this. So the game does not race after a stall, and a slow frame cannot make the
/// next one slower still.
const MAX_CATCH_UP_SECONDS: f32 = 0.1;
/// In tiles, above the bottom of its wheel.
const HERO_CENTER_HEIGHT: f32 = 0.7;

pub struct Session {
    pub info: LevelInfo,
    pub sim: Sim,
    pub view: View,
    /// The map, and every file that it uses.
    pub source_files: BTreeSet<String>,
    /// Why the last reload failed. The last good version of the map stays in play meanwhile.
    pub reload_problems: Vec<Problem>,
    pub last_shard_tick: Option<u32>,
    /// Set once the goal has been reached.
    pub result: Option<RunResult>,
    /// It is the replay behind the title, which is silent and keeps running under the menus.
    pub is_title_demo: bool,
    /// Recorded inputs that drive the hero in place of the player.
    replay: Option<Inputs>,
    /// What is left of the replay, one input for each tick.
    replay_queue: VecDeque<Input>,
    /// Time that has passed and has not yet been simulated.
    accumulated_seconds: f32,
    /// The simulation stands still for this much longer, to give weight to a big event.
    freeze_seconds: f32,
    attempt: Attempt,
    ghosts: Ghosts,
}

/// Why a level cannot be played, or not yet.
pub enum LoadError {
    /// A file has yet to arrive over the network.
    Downloading,
    DownloadFailed,
    BrokenMap(Vec<Problem>),
}

impl Session {
    pub fn load(info: &LevelInfo, replay: Option<Inputs>, context: &mut Context) -> Result<Box<Self>, LoadError> {
        let loaded = level::load_playable(&*context.files, &info.path);
        if loaded.pending {
            return Err(LoadError::Downloading);
        }
        if loaded.download_failed {
            return Err(LoadError::DownloadFailed);
        }
        let Some(level) = loaded.level else {
            return Err(LoadError::BrokenMap(loaded.problems));
        };
        let info = LevelInfo {
            title: level.properties.title.clone(),
            par_seconds: level.properties.par,
            ..info.clone()
        };
        let sim = Sim::new(Arc::new(level));
        let mut session = Self {
            info,
            view: View::new(&sim),
            sim,
            source_files: loaded.files,
            reload_problems: Vec::new(),
            last_shard_tick: None,
            result: None,
            is_title_demo: false,
            replay,
            replay_queue: VecDeque::new(),
            accumulated_seconds: 0.0,
            freeze_seconds: 0.0,
            attempt: Attempt::default(),
            ghosts: Ghosts::default(),
        };
        session.restart(context);
        Ok(Box::new(session))
    }

    /// Begins a new attempt, from the start of the level.
    pub fn restart(&mut self, context: &mut Context) {
        self.save_shards_and_deaths(context);
        self.sim = self.sim.restarted(None);
        self.view.restart(&self.sim);
        self.freeze_seconds = 0.0;
        self.last_shard_tick = None;
        self.result = None;
        self.attempt = Attempt::begin(&self.sim, !self.is_replay());
        match &self.replay {
            Some(replay) => self.replay_queue = replay.each_tick().collect(),
            None => self.ghosts.load_missing(&self.sim, &self.info, context),
        }
    }

    /// Reads the map again, after it has been edited.
    pub fn reload(&mut self, context: &mut Context) {
        let loaded = level::load_playable(&*context.files, &self.info.path);
        let Some(level) = loaded.level else {
            self.source_files.extend(loaded.files);
            self.reload_problems = loaded.problems;
            return;
        };
        self.source_files = loaded.files;
        self.reload_problems.clear();
        self.replace_level(level, context);
        let mut warnings = loaded.problems;
        warnings.extend(lint::warnings(&self.sim, &self.info.path));
        match warnings.first() {
            Some(warning) => context.notices.push(&warning.message),
            None => context.notices.push("Reloaded"),
        }
    }

    /// A hero in mid-run stays where it is, and keeps its checkpoint if the new level still has that.
    fn replace_level(&mut self, level: Level, context: &mut Context) {
        let hero = self.sim.hero();
        let is_mid_run = self.is_player_in_control() && hero.alive;
        let checkpoint = self.sim.checkpoint().filter(|&id| level.thing(id).is_some());

        // The attempt must end before the simulation that it counts deaths in is replaced.
        self.save_shards_and_deaths(context);
        self.attempt = Attempt::default();

        self.info.title = level.properties.title.clone();
        self.info.par_seconds = level.properties.par;
        self.sim = Sim::new(Arc::new(level));
        self.view = View::new(&self.sim);
        self.restart(context);

        if is_mid_run {
            self.sim = self.sim.restarted(checkpoint);
            self.teleport_hero(hero.foot);
            self.attempt.counts_for_progress = false;
            self.view.restart(&self.sim);
        }
    }

    /// Returns whether there was room for the hero there.
    pub fn teleport_hero(&mut self, foot: Vec2) -> bool {
        let had_room = self.sim.put_hero(foot);
        if had_room {
            self.attempt.counts_for_progress = false;
        }
        had_room
    }

    /// Runs as many ticks as fit into the time. What is left over is kept for the next frame.
    pub fn advance(&mut self, real_seconds: f32, context: &mut Context) {
        let speed = if self.is_player_in_control() {
            context.settings.speed
        } else {
            1.0
        };
        let seconds = real_seconds.min(MAX_CATCH_UP_SECONDS) * speed;
        let frozen_seconds = self.freeze_seconds.min(seconds);
        self.freeze_seconds -= frozen_seconds;
        self.accumulated_seconds += seconds - frozen_seconds;

        while self.accumulated_seconds >= TICK && self.freeze_seconds == 0.0 {
            self.accumulated_seconds -= TICK;
            self.tick(context);
            if !self.is_title_demo
                && let Some(audio) = &mut context.audio
            {
                audio.hear(self.sim.events(), self.view.center());
            }
        }
    }

    fn tick(&mut self, context: &mut Context) {
        let is_player_in_control = self.is_player_in_control();
        if !self.sim.hero().alive {
            context.controls.ignore_all_presses(&context.settings);
        }
        // It is taken even when it is not used, so that presses do not pile up.
        let player_input = context.controls.take_input(&context.settings);
        let input = if is_player_in_control {
            player_input
        } else {
            self.replay_queue.pop_front().unwrap_or_default()
        };

        self.sim.harmless = is_player_in_control && context.settings.harmless;
        self.sim.step(input);
        self.view.after_tick(&self.sim);
        self.freeze_seconds = self.view.take_freeze();

        let is_shard = |event: &Event| matches!(event, Event::Shard { .. });
        if self.sim.events().iter().any(is_shard) {
            self.last_shard_tick = Some(self.sim.tick());
        }
        if is_player_in_control {
            self.attempt
                .record_tick(&self.sim, input, context.settings.is_assisted());
        }
        if self.ticks_since_win() == Some(0) {
            self.result = Some(self.attempt.finish(&self.sim, &self.info, context));
            self.ghosts.unload_best();
        }
    }

    pub fn save_shards_and_deaths(&mut self, context: &mut Context) {
        self.attempt.save_shards_and_deaths(&self.sim, &self.info, context);
    }

    pub fn is_replay(&self) -> bool {
        self.replay.is_some()
    }

    fn is_player_in_control(&self) -> bool {
        !self.is_replay() && self.sim.won_at().is_none()
    }

    pub fn counts_for_progress(&self) -> bool {
        self.attempt.counts_for_progress
    }

    /// `None` until the goal has been reached.
    pub fn ticks_since_win(&self) -> Option<u32> {
        let winning_tick = self.sim.won_at()?;
        Some(self.sim.tick() - winning_tick)
    }

    /// The time on the HUD's timer, which stops at the goal.
    pub fn timer_seconds(&self) -> f32 {
        let ticks = self.sim.won_at().unwrap_or(self.sim.tick());
        ticks as f32 * TICK
    }

    /// How far to interpolate this frame: from 0 for the tick before the last, to 1 for the last.
    pub fn blend(&self) -> f32 {
        (self.accumulated_seconds / TICK).min(1.0)
    }

    /// Where the middle of the hero was drawn in the last frame, in points.
    pub fn hero_on_screen(&self, display: &Display) -> Vec2 {
        let top_left = self.view.world_at(Vec2::ZERO);
        let bottom_right = self.view.world_at(display.pixels.as_vec2());
        let center = self.sim.hero().foot - Vec2::Y * HERO_CENTER_HEIGHT;
        (center - top_left) / (bottom_right - top_left) * display.size
    }

    /// Where to draw the ghosts in this frame.
    pub fn ghosts(&self) -> Vec<Ghost> {
        let drawn_tick = self.sim.tick() as f32 - 1.0 + self.blend();
        self.ghosts.at(drawn_tick, self.info.par_seconds)
    }
}
