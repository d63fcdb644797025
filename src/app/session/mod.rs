//! One level in play: its simulation, its view, and the fixed timestep that keeps them up with real time.

mod attempt;
mod build;
mod challenge;
mod editing;
mod ghosts;
mod highlights;
mod marathon;
mod mode;
mod next_level;
mod recording;
mod sharing;

use std::collections::{BTreeSet, VecDeque};

use glam::Vec2;

pub use build::{BuiltLevel, LoadError};
pub use marathon::{Marathon, MarathonResult};
pub use mode::{LevelRequest, Mode, RivalRun};

use super::context::Context;
use super::host_events::Display;
use super::level_info::LevelInfo;
use super::saves::{MedalTimes, RunResult};
use crate::audio::Cue;
use crate::level::Problem;
use crate::sim::{Input, Rules, Sim, TICK};
use crate::view::hud::ShardTally;
use crate::view::{Expression, Ghost, View};
use attempt::Attempt;
use challenge::Challenge;
use ghosts::Ghosts;
use highlights::Highlights;

/// One frame simulates no more than this. So the game does not race after a stall, and a slow frame cannot make the
/// next one slower still.
const MAX_CATCH_UP_SECONDS: f32 = 0.1;
/// Nor does it simulate for longer than this by the clock, so that a level which is too heavy to play can be left.
const MAX_BUSY_SECONDS: f64 = 0.05;
/// The seconds of a frame that go on replaying a rival: more while the level stands still than while it is played.
const REPLAY_SECONDS_WHILE_WAITING: f64 = 0.008;
const REPLAY_SECONDS_IN_PLAY: f64 = 0.003;
/// In tiles, above the bottom of its wheel.
const HERO_CENTER_HEIGHT: f32 = 0.7;

pub struct Session {
    pub info: LevelInfo,
    pub mode: Mode,
    pub sim: Sim,
    pub view: View,
    /// The map, and every file that it uses.
    pub source_files: BTreeSet<String>,
    /// Why the last reload failed. The last good version of the map stays in play meanwhile.
    pub reload_problems: Vec<Problem>,
    pub highlights: Highlights,
    /// The ids of the level's shards that the player had as this attempt began, in order.
    pub owned_shards: Vec<u32>,
    /// The clock and the world stand still until the player's first input.
    pub is_waiting: bool,
    /// The pause menu has asked for the way back to the checkpoint, which the next tick takes.
    is_retry_requested: bool,
    /// Set once the goal has been reached.
    pub result: Option<RunResult>,
    /// The simulation's hash on that tick, which `gyre run` gives too for the same inputs.
    pub winning_hash: Option<String>,
    /// Set once the last goal of a marathon has been reached.
    pub marathon_result: Option<MarathonResult>,
    /// It is the replay behind the title, which is silent and keeps running under the menus.
    pub is_title_demo: bool,
    /// Recorded inputs that drive the hero in place of the player.
    replay: Option<RivalRun>,
    /// What is left of the replay, one input for each tick.
    replay_queue: VecDeque<Input>,
    /// Time that has passed and has not yet been simulated.
    accumulated_seconds: f32,
    /// The simulation stands still for this much longer, to give weight to a big event.
    freeze_seconds: f32,
    attempt: Attempt,
    ghosts: Ghosts,
    /// Set while the mode is `Race`.
    challenge: Option<Challenge>,
}

impl Session {
    pub fn new(built: BuiltLevel, request: &LevelRequest, context: &mut Context) -> Box<Self> {
        let level = built.sim.level();
        let mut info = LevelInfo {
            title: level.properties.title.clone(),
            times: MedalTimes::of(&level.properties),
            ..request.info.clone()
        };
        if info.is_custom() {
            info.save_key = context.custom_save_key(&info.map, &built.source_files);
        }
        let mut session = Self {
            info,
            mode: request.mode.clone(),
            sim: built.sim,
            view: built.view,
            source_files: built.source_files,
            reload_problems: Vec::new(),
            highlights: Highlights::default(),
            owned_shards: Vec::new(),
            is_waiting: false,
            is_retry_requested: false,
            result: None,
            winning_hash: None,
            marathon_result: None,
            is_title_demo: false,
            replay: None,
            replay_queue: VecDeque::new(),
            accumulated_seconds: 0.0,
            freeze_seconds: 0.0,
            attempt: Attempt::default(),
            ghosts: Ghosts::default(),
            challenge: None,
        };
        session.prepare_mode(context);
        session.restart(context);
        Box::new(session)
    }

    /// Finds the run that is to be raced or watched.
    fn prepare_mode(&mut self, context: &mut Context) {
        match &self.mode {
            Mode::Race(run) => self.challenge = Some(Challenge::new(&self.sim, run)),
            Mode::Watch(run) => self.replay = Some(run.clone()),
            Mode::WatchBest => match ghosts::best_run(&self.sim, &self.info, context) {
                Ok(run) => self.replay = Some(run),
                Err(cause) => {
                    context.notices.push(cause);
                    self.mode = Mode::Play;
                }
            },
            Mode::Play | Mode::Marathon(_) => {}
        }
    }

    /// Begins a new attempt, from the start of the level.
    pub fn restart(&mut self, context: &mut Context) {
        self.save_shards_and_deaths(context);
        if let Mode::Marathon(marathon) = &mut self.mode {
            marathon.abandon_attempt(self.attempt.tally(&self.sim));
        }

        let rules = self.replay.as_ref().map_or(Rules::NEWEST, |replay| replay.inputs.rules);
        self.sim = self.sim.restarted(None).under_rules(rules);
        self.view.restart(&self.sim);
        self.freeze_seconds = 0.0;
        self.highlights = Highlights::default();
        self.result = None;
        self.is_waiting = !self.is_replay();
        self.is_retry_requested = false;
        self.attempt = Attempt::begin(&self.sim, !self.is_replay());
        match &self.replay {
            Some(replay) => {
                self.replay_queue = replay.inputs.each_tick().collect();
                self.attempt.is_assisted = replay.is_assisted;
            }
            None => {
                self.ghosts.load_missing(&self.sim, &self.info, &self.mode, context);
                self.note_owned_shards(context);
            }
        }
    }

    fn note_owned_shards(&mut self, context: &Context) {
        let saved = &context.progress.record(&self.info.save_key).shards;
        let ids = self.sim.level().shards().map(|shard| shard.id);
        self.owned_shards = ids.filter(|id| saved.contains(id)).collect();
        self.owned_shards.sort_unstable();
    }

    /// Call it once a frame. A rival's run is replayed a little at a time, so that a long one holds nothing up.
    pub fn replay_rivals(&mut self, context: &mut Context) {
        let is_in_play = !self.is_waiting && self.result.is_none();
        let seconds = if is_in_play {
            REPLAY_SECONDS_IN_PLAY
        } else {
            REPLAY_SECONDS_WHILE_WAITING
        };
        self.check_challenge(seconds, context);
        self.ghosts.replay_rival(seconds, context.clock);
    }

    /// Sends the hero back to its checkpoint on the next tick.
    pub fn request_retry(&mut self) {
        self.is_retry_requested = true;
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

        let deadline = (context.clock)() + MAX_BUSY_SECONDS;
        while self.accumulated_seconds >= TICK && self.freeze_seconds == 0.0 {
            self.accumulated_seconds -= TICK;
            let input = self.take_input(context);
            // A retry starts nothing, as the hero is already where that would put it.
            let is_moving = input.left || input.right || input.jump || input.slam;
            if is_moving {
                self.is_waiting = false;
            }
            if !self.is_waiting {
                self.tick(input, context);
            }
            if (context.clock)() > deadline {
                self.accumulated_seconds %= TICK;
            }
        }
    }

    /// The input for the next tick, from the player or the replay.
    fn take_input(&mut self, context: &mut Context) -> Input {
        if !self.sim.hero().alive {
            context.controls.ignore_all_presses(&context.settings);
        }
        // It is taken even when it is not used, so that presses do not pile up.
        let mut player_input = context.controls.take_input(&context.settings);
        player_input.retry |= std::mem::take(&mut self.is_retry_requested);
        if self.is_player_in_control() {
            player_input
        } else {
            self.replay_queue.pop_front().unwrap_or_default()
        }
    }

    fn tick(&mut self, input: Input, context: &mut Context) {
        let is_player_in_control = self.is_player_in_control();
        let is_assisted = context.settings.is_assisted();
        self.sim.step(input);
        self.view.after_tick(&self.sim);
        self.freeze_seconds = self.view.take_freeze();
        self.highlights.note_events(&self.sim);
        if !self.is_title_demo
            && let Some(audio) = &mut context.audio
        {
            audio.play_events(self.sim.events(), self.view.center());
            if let Some(voice) = self.view.outburst().and_then(voice_of) {
                audio.play(voice);
            }
        }

        if is_player_in_control {
            self.attempt.record_tick(&self.sim, input, is_assisted);
            self.announce_split(context);
        }
        if self.ticks_since_win() == Some(0) {
            self.finish(context);
        }
    }

    /// Only a run that could become the best is compared with it, and only for a player who has the timer on.
    fn announce_split(&mut self, context: &mut Context) {
        let is_comparable = self.counts_for_progress() && !self.is_assisted();
        if is_comparable
            && context.settings.timer
            && let Some(sound) = self.highlights.note_split(&self.sim, &self.ghosts.splits_to_beat)
        {
            context.play_sound(sound);
        }
    }

    fn finish(&mut self, context: &mut Context) {
        if self.secret_level(&context.campaign).is_some() {
            self.attempt.take_secret_exit(&self.sim, &self.info, context);
            context.play_sound(Cue::SECRET);
            return;
        }
        self.result = Some(self.attempt.finish(&self.sim, &self.info, context));
        self.winning_hash = Some(self.sim.hash());
        self.ghosts.unload_best();
        if let Mode::Marathon(marathon) = &self.mode {
            self.marathon_result = marathon.finish(self.attempt.tally(&self.sim), context);
        }
    }

    pub fn marathon(&self) -> Option<&Marathon> {
        match &self.mode {
            Mode::Marathon(marathon) => Some(marathon),
            _ => None,
        }
    }

    /// The marathon as its next level begins. `None` until this level has been won, and after the last.
    pub fn next_marathon_stage(&self) -> Option<Marathon> {
        self.sim.won_at()?;
        self.marathon()?.next_stage(self.attempt.tally(&self.sim))
    }

    pub fn save_shards_and_deaths(&mut self, context: &mut Context) {
        self.attempt.save_shards_and_deaths(&self.sim, &self.info, context);
    }

    pub fn is_replay(&self) -> bool {
        self.replay.is_some()
    }

    pub fn is_assisted(&self) -> bool {
        self.attempt.is_assisted
    }

    /// The run that the player is racing.
    pub fn rival_run(&self) -> Option<&RivalRun> {
        match &self.mode {
            Mode::Race(run) => Some(run),
            _ => None,
        }
    }

    /// Its time, once replaying it has shown that.
    pub fn rival_ticks(&self) -> Option<u32> {
        self.challenge.as_ref()?.ticks()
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

    /// The time on the HUD's timer, which stops at the goal. In a marathon it carries on from the last level.
    pub fn timer_seconds(&self) -> f32 {
        let earlier_ticks = self.marathon().map_or(0, Marathon::earlier_ticks);
        (earlier_ticks + self.attempt.tally(&self.sim).ticks) as f32 * TICK
    }

    pub fn shard_tally(&self) -> ShardTally {
        let is_owned = |id: &u32| self.owned_shards.binary_search(id).is_ok();
        let taken = self.sim.shards();
        let retaken = taken.iter().filter(|id| is_owned(id)).count();
        ShardTally {
            owned: self.owned_shards.len(),
            retaken,
            new: taken.len() - retaken,
            total: self.sim.level().shards().count(),
            is_newest_owned: taken.last().is_some_and(is_owned),
        }
    }

    /// How far to interpolate this frame: from 0 for the tick before the last, to 1 for the last.
    pub fn blend(&self) -> f32 {
        if self.is_waiting {
            return 1.0;
        }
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
        self.ghosts.at(drawn_tick)
    }
}

fn voice_of(expression: Expression) -> Option<Cue> {
    match expression {
        Expression::Calm => None,
        Expression::Fear => Some(Cue::FEAR),
        Expression::Strain => Some(Cue::STRAIN),
        Expression::Delight => Some(Cue::DELIGHT),
        Expression::Bored => Some(Cue::BORED),
    }
}
