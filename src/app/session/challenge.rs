//! A run that the player races, which is believed only once it has been replayed.

use super::Session;
use super::mode::{Mode, RivalRun};
use super::recording::Recording;
use crate::app::context::Context;
use crate::app::saves::shelf;
use crate::share::{self, Run, campaign};
use crate::sim::Sim;
use crate::slices::Job;

const DOES_NOT_WIN: &str = "The run that came with this level does not reach the goal, so there is nothing to race.";

pub enum Challenge {
    Checking(Job<Option<Recording>>),
    /// The replay reached the goal after this many ticks.
    Checked {
        ticks: u32,
    },
}

impl Challenge {
    pub fn new(sim: &Sim, run: &RivalRun) -> Self {
        Self::Checking(Job::new(Recording::of_run(sim, run.inputs.clone())))
    }

    /// `None` until it is known.
    pub fn ticks(&self) -> Option<u32> {
        match self {
            Self::Checking(_) => None,
            Self::Checked { ticks } => Some(*ticks),
        }
    }
}

impl Session {
    /// Replays it for this much longer.
    pub(super) fn check_challenge(&mut self, seconds: f64, context: &mut Context) {
        let (Mode::Race(run), Some(Challenge::Checking(replay))) = (&self.mode, &mut self.challenge) else {
            return;
        };
        let Some(recording) = replay.work_for(seconds, context.clock) else {
            return;
        };

        let is_another_version = run
            .level_id
            .is_some_and(|id| share::level_id(&*context.files, &self.info.map, &self.source_files) != Ok(id));
        // On a level that has changed, a run that stumbles into the goal before its inputs end is not the one sent.
        let fits = |recording: &Recording| !is_another_version || recording.ticks == run.inputs.ticks();
        let Some(recording) = recording.filter(fits) else {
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
        self.challenge = Some(Challenge::Checked { ticks: recording.ticks });
        self.ghosts.set_challenger(recording);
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
