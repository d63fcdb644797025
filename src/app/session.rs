//! One level in play: the simulation, its view, the clock that joins them to real time, and the ghosts.

use std::collections::BTreeSet;
use std::sync::Arc;

use glam::Vec2;

use super::campaign::Entry;
use super::saves::{Finish, Ghost};
use super::shared::Shared;
use crate::draw::Color;
use crate::level::{self, Problem};
use crate::sim::{Event, Input, Inputs, Sim, TICK};
use crate::view::{self, View};

/// A stall is never made up for by more than this many seconds of play, so the game cannot race or spiral.
const LONGEST_FRAME: f32 = 0.1;

pub struct Session {
    pub entry: Entry,
    pub sim: Sim,
    pub view: View,
    /// The files that it was made from.
    pub files: BTreeSet<String>,
    /// What is wrong with the map as it was last saved. The last good version stays in play.
    pub problems: Vec<Problem>,
    pub last_shard_tick: Option<u32>,
    /// Set once the goal has been reached.
    pub finish: Option<Finish>,
    /// It only decorates the title: it is silent, and shows no signs.
    pub is_scenery: bool,
    /// The run to show, where it is not the player's.
    script: Option<Inputs>,
    cue: std::vec::IntoIter<Input>,
    /// Seconds not yet simulated, and seconds for which a big event holds the simulation.
    backlog: f32,
    freeze: f32,
    run: Run,
    best_ghost: Option<Ghost>,
    par_ghost: Option<Ghost>,
}

/// What is gathered over one attempt, for the records.
#[derive(Default)]
struct Run {
    inputs: Inputs,
    ghost: Ghost,
    assisted: bool,
    /// The hero was moved, or the map was changed under it.
    tampered: bool,
    deaths_banked: u32,
}

pub enum Opened {
    Ready(Box<Session>),
    Pending,
    Broken(Vec<Problem>),
}

impl Session {
    pub fn open(entry: &Entry, script: Option<Inputs>, shared: &mut Shared) -> Opened {
        let loaded = level::load_playable(&*shared.files, &entry.path);
        let level = match loaded.level {
            _ if loaded.pending => return Opened::Pending,
            Some(level) => level,
            None => return Opened::Broken(loaded.problems),
        };
        let entry = Entry { title: level.properties.title.clone(), par: level.properties.par, ..entry.clone() };
        let sim = Sim::new(Arc::new(level));
        let mut session = Self {
            entry,
            view: View::new(&sim),
            sim,
            files: loaded.files,
            problems: Vec::new(),
            last_shard_tick: None,
            finish: None,
            is_scenery: false,
            script,
            cue: Default::default(),
            backlog: 0.0,
            freeze: 0.0,
            run: Run::default(),
            best_ghost: None,
            par_ghost: None,
        };
        session.restart(shared);
        Opened::Ready(Box::new(session))
    }

    pub fn is_scripted(&self) -> bool {
        self.script.is_some()
    }

    pub fn restart(&mut self, shared: &mut Shared) {
        self.bank(shared);
        self.sim = self.sim.restarted(None);
        self.view.restart(&self.sim);
        (self.run, self.freeze, self.last_shard_tick, self.finish) = Default::default();
        self.run.ghost.observe(&self.sim);
        self.cue = self.script.iter().flat_map(Inputs::each_tick).collect::<Vec<_>>().into_iter();
        // The first run of a level is the player's own discovery, so ghosts come only after it.
        if !self.is_scripted() && shared.progress.is_finished(&self.entry.key) && self.best_ghost.is_none() {
            self.best_ghost = shared.vault.load(&Ghost::document(&self.entry.key), "The ghost of your best run");
        }
        if !self.is_scripted() && shared.progress.is_finished(&self.entry.key) && self.par_ghost.is_none() {
            self.par_ghost = shared.proof_of(&self.entry).and_then(|proof| Ghost::of_run(&self.sim, &proof));
        }
    }

    /// Reads the map again, and keeps the hero where it is.
    pub fn reload(&mut self, shared: &mut Shared) {
        let loaded = level::load_playable(&*shared.files, &self.entry.path);
        let Some(level) = loaded.level else {
            self.files.extend(loaded.files);
            self.problems = loaded.problems;
            return;
        };
        let foot = Some(self.sim.hero()).filter(|hero| hero.alive && self.sim.won_at().is_none()).map(|hero| hero.foot);
        let foot = foot.filter(|_| !self.is_scripted());
        let checkpoint = self.sim.checkpoint().filter(|&id| foot.is_some() && level.thing(id).is_some());
        (self.entry.title, self.entry.par) = (level.properties.title.clone(), level.properties.par);
        (self.files, self.problems) = (loaded.files, Vec::new());
        self.bank(shared);
        self.run.deaths_banked = 0;
        self.sim = Sim::new(Arc::new(level));
        self.view = View::new(&self.sim);
        self.restart(shared);
        if let Some(foot) = foot {
            self.sim = self.sim.restarted(checkpoint);
            self.put_hero(foot);
            self.run.tampered = true;
            self.view.restart(&self.sim);
        }
        shared.notices.show(loaded.problems.first().map_or("Reloaded".into(), |warning| warning.message.clone()));
    }

    /// Returns whether there was room.
    pub fn put_hero(&mut self, foot: Vec2) -> bool {
        let moved = self.sim.put_hero(foot);
        self.run.tampered |= moved;
        moved
    }

    /// Runs as many ticks as fit into the time.
    pub fn advance(&mut self, seconds: f32, shared: &mut Shared) {
        let is_played = !self.is_scripted() && self.sim.won_at().is_none();
        let seconds = seconds.min(LONGEST_FRAME) * if is_played { shared.settings.speed } else { 1.0 };
        let frozen = self.freeze.min(seconds);
        self.freeze -= frozen;
        self.backlog += seconds - frozen;
        while self.backlog >= TICK && self.freeze == 0.0 {
            self.backlog -= TICK;
            self.tick(shared);
            if let Some(audio) = shared.audio.as_mut().filter(|_| !self.is_scenery) {
                audio.hear(self.sim.events(), self.view.center());
            }
        }
    }

    fn tick(&mut self, shared: &mut Shared) {
        let is_played = !self.is_scripted() && self.sim.won_at().is_none();
        let input =
            if is_played { shared.controls.take_input(&shared.settings) } else { self.cue.next().unwrap_or_default() };
        self.sim.harmless = is_played && shared.settings.harmless;
        self.sim.step(input);
        self.view.after_tick(&self.sim);
        self.freeze = self.view.take_freeze();
        if self.sim.events().iter().any(|event| matches!(event, Event::Shard { .. })) {
            self.last_shard_tick = Some(self.sim.tick());
        }
        if is_played {
            self.run.inputs.push(1, input);
            self.run.ghost.observe(&self.sim);
            self.run.assisted |= shared.settings.is_assisted();
        }
        if self.sim.won_at() == Some(self.sim.tick()) {
            self.finish = Some(self.record_finish(shared));
        }
    }

    /// From 0 at the tick before to 1 at this one.
    pub fn blend(&self) -> f32 {
        (self.backlog / TICK).min(1.0)
    }

    pub fn seconds(&self) -> f32 {
        self.sim.won_at().unwrap_or(self.sim.tick()) as f32 * TICK
    }

    pub fn ghosts(&self) -> Vec<view::Ghost> {
        let tick = self.sim.tick() as f32 - 1.0 + self.blend();
        let best = self.best_ghost.as_ref().and_then(|ghost| ghost.foot_at(tick)).zip(Some(Color::WHITE));
        // The proof is quicker than par, so its ghost is slowed to arrive just as par runs out.
        let par_pace = |ghost: &Ghost| (ghost.ticks() * TICK / self.entry.par).min(1.0);
        let par =
            self.par_ghost.as_ref().and_then(|ghost| ghost.foot_at(tick * par_pace(ghost))).zip(Some(Color::GOLD));
        par.into_iter().chain(best).map(|(foot, color)| view::Ghost { foot, color }).collect()
    }

    /// Adds the shards and deaths so far to the player's progress, and saves it if that changed anything.
    pub fn bank(&mut self, shared: &mut Shared) {
        let deaths = self.sim.deaths() - std::mem::replace(&mut self.run.deaths_banked, self.sim.deaths());
        let known = &shared.progress.record(&self.entry.key).shards;
        if self.counts() && (deaths > 0 || self.sim.shards().iter().any(|id| !known.contains(id))) {
            let record = shared.progress.levels.entry(self.entry.key.clone()).or_default();
            record.deaths = record.deaths.saturating_add(deaths);
            record.shards.extend(self.sim.shards());
            record.shards.retain(|&id| self.sim.level().shards().any(|shard| shard.id == id));
            shared.save_progress();
        }
    }

    fn record_finish(&mut self, shared: &mut Shared) -> Finish {
        self.bank(shared);
        let mut record = shared.progress.record(&self.entry.key).clone();
        let finish = record.finish(self.sim.won_at().unwrap_or_default(), self.entry.par, self.run.assisted);
        if self.counts() {
            record.total_shards = Some(self.sim.level().shards().count());
            let is_ghost = finish.is_best() && (!finish.assisted || record.best_ticks.is_none());
            shared.progress.levels.insert(self.entry.key.clone(), record);
            shared.save_progress();
            if is_ghost {
                self.run.ghost.inputs = self.run.inputs.to_string();
                shared.vault.save(&Ghost::document(&self.entry.key), &self.run.ghost);
                self.best_ghost = None;
            }
        }
        finish
    }

    pub fn counts(&self) -> bool {
        !self.is_scripted() && !self.run.tampered
    }
}
