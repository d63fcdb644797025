//! The campaign, which is whatever `maps/` holds: a road of main levels and bosses, with side roads off it.

use std::ops::Range;

use super::level_info::{CampaignPart, LevelInfo};
use super::saves::{MedalTimes, Progress};
use crate::files::{Files, is_map, stem};
use crate::level;
use crate::level::vocabulary::Role;
use crate::share::{Location, campaign::key_of};
use crate::slices::pause;

pub struct Campaign {
    /// In the order of their files: in each world the road, and then the levels off it. An index is into this.
    pub levels: Vec<LevelInfo>,
}

impl Campaign {
    /// Lists every readable map at `maps/<world>/<file>`.
    pub async fn load(files: &dyn Files) -> Self {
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
                part: CampaignPart::of(&properties),
                title: properties.title,
                theme: properties.theme,
                campaign_index: Some(levels.len()),
            });
            pause().await;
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

    /// The indices of the levels on the road, in order.
    pub fn road(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.levels.len()).filter(|&index| self.levels[index].is_on_road())
    }

    /// The level on the road that a side road leaves from. For a level on the road, that is itself.
    pub fn fork_of(&self, index: usize) -> usize {
        let level = &self.levels[index];
        if level.is_on_road() {
            return index;
        }
        let first_of_world = index + 1 - self.number_in_world(index);
        (first_of_world + level.part.branch - 1).min(index)
    }

    /// How many levels of the road come before it, or before its fork.
    pub fn stop_of(&self, index: usize) -> usize {
        let fork = self.fork_of(index);
        self.road().take_while(|&on_road| on_road < fork).count()
    }

    /// Every index, in the order in which the map passes them: each level off the road comes just after its fork.
    pub fn in_map_order(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.levels.len()).collect();
        order.sort_by_key(|&index| self.fork_of(index));
        order
    }

    /// `None` after the last, and for a level off the road.
    pub fn next_on_road(&self, index: usize) -> Option<usize> {
        self.road().skip_while(|&on_road| on_road != index).nth(1)
    }

    /// The level that the ending follows.
    pub fn finale(&self) -> Option<usize> {
        self.road().rfind(|&index| self.levels[index].part.role != Role::Encore)
    }

    pub fn is_won(&self, progress: &Progress) -> bool {
        self.finale().is_some_and(|finale| self.is_finished(finale, progress))
    }

    pub fn is_finished(&self, index: usize, progress: &Progress) -> bool {
        progress.is_finished(&self.levels[index].save_key)
    }

    /// The level on the road after the furthest one finished, or the last. `None` if none is finished.
    pub fn level_to_continue_from(&self, progress: &Progress) -> Option<usize> {
        let furthest = self.road().rfind(|&index| self.is_finished(index, progress))?;
        Some(self.next_on_road(furthest).unwrap_or(furthest))
    }

    pub fn shards_owned(&self, progress: &Progress) -> usize {
        let shards_in = |level: &LevelInfo| progress.record(&level.save_key).shards.len();
        self.levels.iter().map(shards_in).sum()
    }

    /// The levels that have a friend: each boss and each secret level. The nth of them has the friend whose look is n.
    pub fn levels_with_friends(&self) -> impl Iterator<Item = usize> {
        (0..self.levels.len()).filter(|&index| matches!(self.levels[index].part.role, Role::Boss | Role::Secret))
    }

    /// The look of each friend whose level has been finished.
    pub fn friends_found(&self, progress: &Progress) -> Vec<u32> {
        let friends = (1..).zip(self.levels_with_friends());
        let found = friends.filter(|&(_, index)| self.is_finished(index, progress));
        found.map(|(look, _)| look).collect()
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
