//! Which level follows one that has been won.

use super::Session;
use crate::app::campaign::Campaign;
use crate::app::level_info::LevelInfo;
use crate::level::vocabulary::{FilePath, Goal, Kind};

impl Session {
    /// Where the goal that was reached leads, or else the next level on the campaign's road or in the pack.
    pub fn next_level(&self, campaign: &Campaign) -> Option<LevelInfo> {
        let map = &self.info.map;
        if self.info.is_custom() {
            let path = self.exit_taken().or_else(|| self.next_in_pack())?;
            return Some(LevelInfo::custom(map.with_path(path)));
        }
        let next = campaign.next_on_road(self.info.campaign_index?)?;
        Some(campaign.levels[next].clone())
    }

    /// The level that a secret exit of the campaign leads to, once the player has reached that exit.
    pub fn secret_level(&self, campaign: &Campaign) -> Option<LevelInfo> {
        if self.info.is_custom() || self.is_replay() {
            return None;
        }
        let secret = campaign.level_at(self.exit_taken()?)?;
        match self.info.campaign_index {
            Some(_) => Some(secret.clone()),
            None => Some(secret.apart_from_campaign()),
        }
    }

    fn exit_taken(&self) -> Option<&String> {
        let goal = self.sim.level().thing(self.sim.goal_reached()?)?;
        match &goal.kind {
            Kind::Goal(Goal {
                next: Some(FilePath(path)),
            }) => Some(path),
            _ => None,
        }
    }

    fn next_in_pack(&self) -> Option<&String> {
        let levels = self.info.map.pack.as_ref()?.levels();
        let index = levels.iter().position(|path| *path == self.info.map.path)?;
        levels.get(index + 1)
    }
}
