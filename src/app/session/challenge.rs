//! A run that the player races. It is replayed a little in each frame, so that a long or heavy one holds nothing up.

use std::collections::VecDeque;

use super::Session;
use super::mode::{Mode, RivalRun};
use super::recording::Recording;
use crate::app::context::Context;
use crate::app::saves::shelf;
use crate::share::{self, Run, campaign};
use crate::sim::{Input, Sim};

/// The seconds of a frame that go on the replay: more while the level stands still than while it is played.
const SLICE_SECONDS_WHILE_WAITING: f64 = 0.012;
const SLICE_SECONDS_IN_PLAY: f64 = 0.003;
const DOES_NOT_WIN: &str = "The run that came with this level does not reach the goal, so there is nothing to race.";

pub enum Challenge {
    Checking(Box<Replay>),
    /// The replay reached the goal after this many ticks.
    Checked {
        ticks: u32,
    },
}

pub struct Replay {
    sim: Sim,
    inputs_left: VecDeque<Input>,
    recording: Recording,
}

impl Challenge {
    pub fn new(sim: &Sim, run: &RivalRun) -> Self {
        let sim = sim.restarted(None).under_rules(run.inputs.rules);
        let mut recording = Recording::default();
        recording.record(&sim);
        Self::Checking(Box::new(Replay {
            sim,
            inputs_left: run.inputs.each_tick().collect(),
            recording,
        }))
    }

    /// `None` until it is known.
    pub fn ticks(&self) -> Option<u32> {
        match self {
            Self::Checking(_) => None,
            Self::Checked { ticks } => Some(*ticks),
        }
    }
}

impl Replay {
    /// Returns whether it has ended.
    fn advance(&mut self, clock: fn() -> f64, seconds: f64) -> bool {
        let deadline = clock() + seconds;
        while self.sim.won_at().is_none()
            && let Some(input) = self.inputs_left.pop_front()
        {
            self.sim.step(input);
            self.recording.record(&self.sim);
            if clock() > deadline {
                return false;
            }
        }
        true
    }
}

impl Session {
    /// Call it once a frame.
    pub fn check_challenge(&mut self, context: &mut Context) {
        let (Mode::Race(run), Some(Challenge::Checking(replay))) = (&self.mode, &mut self.challenge) else {
            return;
        };
        let is_in_play = !self.is_waiting && self.result.is_none();
        let seconds = if is_in_play {
            SLICE_SECONDS_IN_PLAY
        } else {
            SLICE_SECONDS_WHILE_WAITING
        };
        if !replay.advance(context.clock, seconds) {
            return;
        }

        let is_another_version = run
            .level_id
            .is_some_and(|id| share::level_id(&*context.files, &self.info.map, &self.source_files) != Ok(id));
        // On a level that has changed, a run that stumbles into the goal before its inputs end is not the one sent.
        let fits = !is_another_version || replay.inputs_left.is_empty();
        let Some(ticks) = replay.sim.won_at().filter(|_| fits) else {
            let cause = if is_another_version {
                campaign::REBUILT
            } else {
                DOES_NOT_WIN
            };
            context.notices.push(cause);
            self.challenge = None;
            self.mode = Mode::Play;
            return;
        };
        if is_another_version {
            context.notices.push(campaign::RETOUCHED);
        }
        self.ghosts.set_challenger(std::mem::take(&mut replay.recording));
        self.challenge = Some(Challenge::Checked { ticks });
        self.shelve_run(run, context);
    }

    /// Keeps the run with its pack, whose first level is then listed as proved.
    fn shelve_run(&self, run: &RivalRun, context: &mut Context) {
        if let Some(pack) = &self.info.map.pack
            && pack.levels()[0] == self.info.map.path
            && let Ok(run) = Run::new(run.inputs.clone(), run.is_assisted)
        {
            // If there is no room, the player was told so as the level opened.
            shelf::add_run(context.save_files.store(), pack, &run).ok();
        }
    }
}
