//! What a session does for someone who is making its level: it reloads the map, and moves the hero.

use glam::Vec2;

use super::attempt::Attempt;
use super::ghosts::Ghosts;
use super::{BuiltLevel, Session};
use crate::app::context::Context;
use crate::app::saves::MedalTimes;
use crate::level;
use crate::lint;
use crate::slices::at_once;

impl Session {
    /// Reads the map again, after it has been edited.
    pub fn reload(&mut self, context: &mut Context) {
        let loaded = level::load_playable(&*context.files, &self.info.map.path);
        let Some(level) = loaded.level else {
            self.source_files.extend(loaded.files);
            self.reload_problems = loaded.problems;
            return;
        };
        self.reload_problems.clear();
        self.replace_level(at_once(BuiltLevel::new(level, loaded.files)), context);
        let mut warnings = loaded.problems;
        warnings.extend(lint::warnings(&self.sim, &self.info.map.path));
        match warnings.first() {
            Some(warning) => context.notices.push(&warning.message),
            None => context.notices.push("Reloaded"),
        }
    }

    /// A hero in mid-run stays where it is, and keeps its checkpoint if the new level still has that.
    fn replace_level(&mut self, built: BuiltLevel, context: &mut Context) {
        let level = built.sim.level();
        let hero = self.sim.hero();
        let is_mid_run = self.is_player_in_control() && hero.alive && !self.is_waiting;
        let checkpoint = self.sim.checkpoint().filter(|&id| level.thing(id).is_some());

        // The attempt must end before the simulation that it counts deaths in is replaced.
        self.save_shards_and_deaths(context);
        self.attempt = Attempt::default();

        self.source_files = built.source_files;
        self.info.save_key = context.custom_save_key(&self.info.map, &self.source_files);
        self.info.title = level.properties.title.clone();
        self.info.times = MedalTimes::of(&level.properties);
        self.ghosts = Ghosts::default();
        self.sim = built.sim;
        self.view = built.view;
        self.replay = None;
        self.prepare_mode(context);
        self.restart(context);

        if is_mid_run {
            self.sim = self.sim.restarted(checkpoint);
            self.teleport_hero(hero.foot);
            self.attempt.counts_for_progress = false;
            self.is_waiting = false;
            self.view.restart(&self.sim);
        }
    }

    /// Returns whether there was room for the hero there.
    pub fn teleport_hero(&mut self, foot: Vec2) -> bool {
        let had_room = self.sim.put_hero(foot);
        if had_room {
            self.is_waiting = false;
            self.attempt.counts_for_progress = false;
        }
        had_room
    }
}
