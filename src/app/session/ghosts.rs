//! What the player races: the ghost and the splits of their own best run, and the ghost of one rival.

use super::mode::{Mode, RivalRun};
use super::recording::Recording;
use crate::app::context::Context;
use crate::app::level_info::LevelInfo;
use crate::app::saves::{GhostRecording, LevelRecord, Medal, Splits};
use crate::draw::Color;
use crate::sim::{Rules, Sim, TICK};
use crate::slices::Job;
use crate::view::Ghost;

const BEST_COLOR: Color = Color::WHITE;
const CHALLENGER_COLOR: Color = Color::hex(0x6cc4ff);

#[derive(Default)]
pub struct Ghosts {
    /// The splits of the run that the player chose to race, or else of their best.
    pub splits_to_beat: Splits,
    best: Option<Racer>,
    rival: Option<Racer>,
    /// What will become `rival`, once its run has been replayed.
    rival_replay: Option<Job<Option<Racer>>>,
    /// Whose run `rival` was made from. Making it takes a moment, so a restart keeps it.
    rival_kind: Option<RivalKind>,
}

#[derive(Clone, Copy, PartialEq)]
enum RivalKind {
    Par,
    Author,
    /// A run that the player chose to race.
    Challenger,
}

struct Racer {
    ghost: GhostRecording,
    splits: Splits,
    color: Color,
    /// 1 is the speed at which it was recorded.
    playback_speed: f32,
}

impl Ghosts {
    /// Call it as each attempt begins.
    pub fn load_missing(&mut self, sim: &Sim, info: &LevelInfo, mode: &Mode, context: &mut Context) {
        if self.best.is_none() && context.progress.record(&info.save_key).may_have_ghost() {
            self.best = load_best(sim, info, context);
        }

        let record = context.progress.record(&info.save_key);
        let kind = RivalKind::wanted(mode, record);
        if kind != self.rival_kind {
            self.rival_kind = kind;
            self.rival = None;
            self.rival_replay = match kind {
                Some(RivalKind::Author) => replay_author(sim, info, context),
                Some(RivalKind::Par) => replay_par(sim, info, context),
                Some(RivalKind::Challenger) | None => None,
            };
        }

        let splits = match (mode, &self.rival, &self.best) {
            (Mode::Race(_), Some(challenger), _) => &challenger.splits,
            (_, _, Some(best)) if record.best_splits.is_empty() => &best.splits,
            _ => &record.best_splits,
        };
        self.splits_to_beat = splits.clone();
    }

    pub fn replay_rival(&mut self, seconds: f64, clock: fn() -> f64) {
        if let Some(replay) = &mut self.rival_replay
            && let Some(rival) = replay.work_for(seconds, clock)
        {
            self.rival = rival;
            self.rival_replay = None;
        }
    }

    /// Call it once the run that the player races has been replayed.
    pub fn set_challenger(&mut self, recording: Recording) {
        self.splits_to_beat = recording.splits.clone();
        self.rival = Some(Racer::new(recording, CHALLENGER_COLOR));
    }

    /// Call it when a better run may have been saved, so that the next attempt loads that one.
    pub fn unload_best(&mut self) {
        self.best = None;
    }

    /// The ghosts whose runs are not yet over at this tick, which may have a fraction.
    pub fn at(&self, tick: f32) -> Vec<Ghost> {
        let mut racers: Vec<&Racer> = self.rival.iter().chain(&self.best).collect();
        // The view knows a ghost by its place in the list, so the one that will finish first goes last.
        racers.sort_by(|first, second| second.finish_tick().total_cmp(&first.finish_tick()));
        racers.into_iter().filter_map(|racer| racer.at(tick)).collect()
    }
}

impl RivalKind {
    /// A level has no rival of its own until it has been finished, so that no ghost shows a new player the route.
    fn wanted(mode: &Mode, record: &LevelRecord) -> Option<Self> {
        if matches!(mode, Mode::Race(_)) {
            Some(Self::Challenger)
        } else if record.has_gold() {
            Some(Self::Author)
        } else {
            record.best_medal().map(|_| Self::Par)
        }
    }
}

impl Racer {
    fn new(recording: Recording, color: Color) -> Self {
        Self {
            ghost: recording.ghost,
            splits: recording.splits,
            color,
            playback_speed: 1.0,
        }
    }

    fn finish_tick(&self) -> f32 {
        self.ghost.duration_ticks() / self.playback_speed
    }

    fn at(&self, tick: f32) -> Option<Ghost> {
        let foot = self.ghost.foot_at(tick * self.playback_speed)?;
        Some(Ghost {
            foot,
            color: self.color,
        })
    }
}

/// The player's best run, if it is stored here and still wins the level as it did.
pub fn best_run(sim: &Sim, info: &LevelInfo, context: &mut Context) -> Result<RivalRun, &'static str> {
    let ghost = context.save_files.load_ghost(&info.save_key);
    let record = context.progress.record(&info.save_key);
    let best_ticks = record.best_run_ticks();
    let run = ghost.and_then(|ghost| ghost.run());
    let Some(run) = run.filter(|run| Some(run.ticks()) == best_ticks) else {
        return Err("Your best run is not stored on this device.");
    };
    match Recording::of_run_at_once(sim, &run) {
        Some(recording) if recording.ticks == run.ticks() => Ok(RivalRun {
            is_assisted: record.best_ticks.is_none(),
            ..run.into()
        }),
        _ => Err("Your best run cannot be shown: the level has changed, or the run is over ten minutes."),
    }
}

fn load_best(sim: &Sim, info: &LevelInfo, context: &mut Context) -> Option<Racer> {
    let ghost = context.save_files.load_ghost(&info.save_key)?;
    let best_ticks = context.progress.record(&info.save_key).best_ticks;
    // The first release stored no splits, so they are worked out from its run.
    let first_release_run = ghost.run().filter(|run| run.rules == Rules::V1);
    let recording = first_release_run.and_then(|run| Recording::of_run_at_once(sim, &run));
    let splits = match recording {
        Some(recording) if Some(recording.ticks) == best_ticks => recording.splits,
        _ => Splits::new(),
    };
    Some(Racer {
        ghost,
        splits,
        color: BEST_COLOR,
        playback_speed: 1.0,
    })
}

/// A level that has no author's run keeps its par ghost.
fn replay_author(sim: &Sim, info: &LevelInfo, context: &Context) -> Option<Job<Option<Racer>>> {
    let Some(run) = context.author_run(info) else {
        return replay_par(sim, info, context);
    };
    let replay = Recording::of_run(sim, run);
    let racer = async { Some(Racer::new(replay.await?, Medal::Author.color())) };
    Some(Job::new(racer))
}

/// The recorded run is quicker than par, so it is slowed to arrive just as par runs out.
fn replay_par(sim: &Sim, info: &LevelInfo, context: &Context) -> Option<Job<Option<Racer>>> {
    let replay = Recording::of_run(sim, context.par_run(info)?);
    let par_seconds = info.times.par_seconds;
    let slowed_racer = async move {
        let mut racer = Racer::new(replay.await?, Medal::Gold.color());
        racer.playback_speed = (racer.ghost.duration_ticks() * TICK / par_seconds).min(1.0);
        Some(racer)
    };
    Some(Job::new(slowed_racer))
}
