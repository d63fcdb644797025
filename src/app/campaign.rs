//! The levels that can be chosen: the campaign, which is whatever `maps/` holds, and the player's custom maps.

use std::ops::Range;

use super::saves::{MedalTimes, Progress};
use crate::files::{Files, is_map, stem};
use crate::level::{self, vocabulary::Theme};

/// Finishing a level unlocks this many after it, so that one hard level stops nobody.
const LEVELS_UNLOCKED_BY_A_WIN: usize = 2;

/// What the menus and the saves need to know about a level, without loading it.
#[derive(Clone, Debug)]
pub struct LevelInfo {
    pub path: String,
    /// Its name in saves. In the campaign that is `<world>/<name>`, without the numbers that put them in order.
    pub save_key: String,
    pub title: String,
    pub theme: Theme,
    pub times: MedalTimes,
    /// `None` for a custom map.
    pub campaign_index: Option<usize>,
}

impl LevelInfo {
    /// A map that is not part of the campaign. Its real title and times are not known until it is loaded.
    pub fn custom(path: &str) -> Self {
        Self {
            path: path.into(),
            save_key: format!("own:{path}"),
            title: stem(path).to_owned(),
            theme: Theme::default(),
            times: MedalTimes::default(),
            campaign_index: None,
        }
    }

    pub fn is_custom(&self) -> bool {
        self.campaign_index.is_none()
    }

    /// `<world>/<nn>-<name>`, for a map under `maps/`.
    pub fn campaign_name(&self) -> Option<&str> {
        let file = self.path.strip_prefix("maps/")?;
        let (name, _extension) = file.rsplit_once('.')?;
        Some(name)
    }

    /// The name of its world in saves.
    pub fn world(&self) -> &str {
        self.save_key.split('/').next().unwrap_or_default()
    }
}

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
                path: path.clone(),
                save_key: format!("{}/{}", without_number(world), without_number(stem(path))),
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

/// `01-early-start` becomes `early-start`.
fn without_number(name: &str) -> &str {
    match name.split_once('-') {
        Some((number, rest)) if number.parse::<u32>().is_ok() => rest,
        _ => name,
    }
}
