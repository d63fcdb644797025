//! One level in play: the simulation, its view, and the clock that joins them to real time.

mod attempt;
mod rivals;

use std::collections::BTreeSet;
use std::sync::Arc;

use glam::Vec2;

use super::campaign::Entry;
use super::saves::Finish;
use super::shared::Shared;
use crate::level::{self, Problem};
use crate::sim::{Event, Input, Inputs, Sim, TICK};
use crate::view::{self, View};
use attempt::Attempt;
use rivals::Rivals;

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
    /// It only decorates the title: it is silent, and plays on behind the menus.
    pub is_scenery: bool,
    /// The run to show, where it is not the player's.
    script: Option<Inputs>,
    cue: std::vec::IntoIter<Input>,
    /// Seconds not yet simulated, and seconds for which a big event holds the simulation.
    backlog: f32,
    freeze: f32,
    attempt: Attempt,
    rivals: Rivals,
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
        let entry = Entry {
            title: level.properties.title.clone(),
            par: level.properties.par,
            ..entry.clone()
        };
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
            attempt: Attempt::default(),
            rivals: Rivals::default(),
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
        (self.freeze, self.last_shard_tick, self.finish) = Default::default();
        self.attempt = Attempt::begin(&self.sim, !self.is_scripted());
        self.cue = self
            .script
            .iter()
            .flat_map(Inputs::each_tick)
            .collect::<Vec<_>>()
            .into_iter();
        if !self.is_scripted() {
            self.rivals.summon(&self.sim, &self.entry, shared);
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
        let foot = Some(self.sim.hero())
            .filter(|hero| hero.alive && self.sim.won_at().is_none())
            .map(|hero| hero.foot);
        let foot = foot.filter(|_| !self.is_scripted());
        let checkpoint = self
            .sim
            .checkpoint()
            .filter(|&id| foot.is_some() && level.thing(id).is_some());
        (self.entry.title, self.entry.par) = (level.properties.title.clone(), level.properties.par);
        (self.files, self.problems) = (loaded.files, Vec::new());
        self.bank(shared);
        self.attempt = Attempt::default();
        self.sim = Sim::new(Arc::new(level));
        self.view = View::new(&self.sim);
        self.restart(shared);
        if let Some(foot) = foot {
            self.sim = self.sim.restarted(checkpoint);
            self.put_hero(foot);
            self.attempt.counts = false;
            self.view.restart(&self.sim);
        }
        shared.notices.show(
            loaded
                .problems
                .first()
                .map_or("Reloaded".into(), |warning| warning.message.clone()),
        );
    }

    /// Returns whether there was room.
    pub fn put_hero(&mut self, foot: Vec2) -> bool {
        let moved = self.sim.put_hero(foot);
        self.attempt.counts &= !moved;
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
        let pressed = shared.controls.take_input(&shared.settings);
        let input = if is_played {
            pressed
        } else {
            self.cue.next().unwrap_or_default()
        };
        self.sim.harmless = is_played && shared.settings.harmless;
        self.sim.step(input);
        self.view.after_tick(&self.sim);
        self.freeze = self.view.take_freeze();
        if self
            .sim
            .events()
            .iter()
            .any(|event| matches!(event, Event::Shard { .. }))
        {
            self.last_shard_tick = Some(self.sim.tick());
        }
        if is_played {
            self.attempt.observe(&self.sim, input, shared.settings.is_assisted());
        }
        if self.sim.won_at() == Some(self.sim.tick()) {
            self.finish = Some(self.attempt.finish(&self.sim, &self.entry, shared));
            self.rivals.forget_best();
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
        self.rivals
            .at(self.sim.tick() as f32 - 1.0 + self.blend(), self.entry.par)
    }

    /// Saves the shards and deaths so far.
    pub fn bank(&mut self, shared: &mut Shared) {
        self.attempt.bank(&self.sim, &self.entry, shared);
    }

    pub fn counts(&self) -> bool {
        self.attempt.counts
    }
}
