//! The campaign, which is whatever `maps/` holds.

use std::ops::Range;

use super::level_info::LevelInfo;
use super::saves::{MedalTimes, Progress};
use crate::files::{Files, is_map, stem};
use crate::level;
use crate::share::{Location, campaign::key_of};

/// Finishing a level unlocks this many after it, so that one hard level stops nobody.
const LEVELS_UNLOCKED_BY_A_WIN: usize = 2;

pub struct Campaign {
    /// In the order of play.
    pub levels: Vec<LevelInfo>,
}

impl Campaign {
    /// Lists every readable map at `maps/<world>/<file>`.
    pub fn load(files: &dyn Files) -> Self {
        let mut levels = Vec::new();
        for path in files.list("maps").iter().filter(|path| is_map(path)) {
            let parts: Vec<&str> = path.split('/').collect();
            let ["maps", world, _file] = parts[..] else { continue };
            let Some(properties) = level::peek(files, path) else {
                continue;
            };
            levels.push(LevelInfo {
                map: Location::unpacked(path),
                save_key: key_of(&format!("{world}/{}", stem(path))),
                times: MedalTimes::of(&properties),
                title: properties.title,
                theme: properties.theme,
                campaign_index: Some(levels.len()),
            });
        }
        Self { levels }
    }

    /// `name` is `<world>/<nn>-<name>`.
    pub fn level_named(&self, name: &str) -> Option<&LevelInfo> {
        self.levels.iter().find(|level| level.campaign_name() == Some(name))
    }

    /// The level whose map has this path.
    pub fn level_at(&self, path: &str) -> Option<&LevelInfo> {
        self.levels.iter().find(|level| level.map.path == path)
    }

    /// A level is unlocked if it is the first, or if it or one of those just before it has been finished.
    pub fn is_unlocked(&self, index: usize, progress: &Progress) -> bool {
        let earliest = index.saturating_sub(LEVELS_UNLOCKED_BY_A_WIN);
        let nearby = &self.levels[earliest..=index];
        index == 0 || nearby.iter().any(|level| progress.is_finished(&level.save_key))
    }

    /// The index of the level after the furthest one finished, or of the last level. `None` if none is finished.
    pub fn level_to_continue_from(&self, progress: &Progress) -> Option<usize> {
        let furthest = self
            .levels
            .iter()
            .rposition(|level| progress.is_finished(&level.save_key))?;
        let last = self.levels.len() - 1;
        Some((furthest + 1).min(last))
    }

    /// The indices of each world's levels.
    pub fn worlds(&self) -> Vec<Range<usize>> {
        let mut worlds = Vec::new();
        let mut start = 0;
        for levels in self.levels.chunk_by(|first, second| first.world() == second.world()) {
            worlds.push(start..start + levels.len());
            start += levels.len();
        }
        worlds
    }

    /// A level's number among those of its world, from 1.
    pub fn number_in_world(&self, index: usize) -> usize {
        let world = self.levels[index].world();
        let backwards = self.levels[..=index].iter().rev();
        backwards.take_while(|level| level.world() == world).count()
    }
}
