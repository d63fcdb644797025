//! The levels that can be chosen: the campaign, which is whatever `maps/` holds, and the player's own.

use super::saves::Progress;
use crate::files::{Files, is_map, stem};
use crate::level::{self, vocabulary::Theme};

/// Finishing a level opens this many after it, so that one hard level stops nobody.
const LEVELS_OPENED: usize = 2;

#[derive(Clone, Debug)]
pub struct Entry {
    pub path: String,
    /// Its name in saves: its folder and file, without the numbers that order them.
    pub key: String,
    pub title: String,
    pub theme: Theme,
    pub par: f32,
    /// Its place in the campaign.
    pub index: Option<usize>,
}

impl Entry {
    pub fn own(path: &str) -> Self {
        let (key, title) = (format!("own:{path}"), stem(path).to_owned());
        Self {
            path: path.into(),
            key,
            title,
            theme: Theme::default(),
            par: 0.0,
            index: None,
        }
    }

    /// For a level of the campaign: `<world>/<nn>-<name>`.
    pub fn name(&self) -> Option<&str> {
        Some(self.path.strip_prefix("maps/")?.rsplit_once('.')?.0)
    }
}

pub struct Campaign(pub Vec<Entry>);

impl Campaign {
    pub fn find(files: &dyn Files) -> Self {
        let mut entries = Vec::new();
        for path in files.list("maps").iter().filter(|path| is_map(path)) {
            let ["maps", world, _] = path.split('/').collect::<Vec<_>>()[..] else {
                continue;
            };
            let Some(properties) = level::peek(files, path) else {
                continue;
            };
            entries.push(Entry {
                path: path.clone(),
                key: format!("{}/{}", unnumbered(world), unnumbered(stem(path))),
                title: properties.title,
                theme: properties.theme,
                par: properties.par,
                index: Some(entries.len()),
            });
        }
        Self(entries)
    }

    pub fn is_open(&self, index: usize, progress: &Progress) -> bool {
        let opening = &self.0[index.saturating_sub(LEVELS_OPENED)..=index];
        index == 0 || opening.iter().any(|entry| progress.is_finished(&entry.key))
    }

    /// The level after the furthest one finished, or the last.
    pub fn frontier(&self, progress: &Progress) -> usize {
        let furthest = self.0.iter().rposition(|entry| progress.is_finished(&entry.key));
        furthest.map_or(0, |furthest| (furthest + 1).min(self.0.len() - 1))
    }

    /// From 1, among the levels of its world.
    pub fn number_in_world(&self, index: usize) -> usize {
        let world = self.0[index].key.split('/').next();
        self.0[..=index]
            .iter()
            .rev()
            .take_while(|entry| entry.key.split('/').next() == world)
            .count()
    }
}

fn unnumbered(name: &str) -> &str {
    name.split_once('-')
        .filter(|(number, _)| number.parse::<u32>().is_ok())
        .map_or(name, |(_, rest)| rest)
}
