//! What the player has done in each level.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::fields::Fields;
use super::medal::{Medal, MedalTimes};
use crate::share::ContentId;
use crate::sim::TICK;

/// The tick on which a run first reached each checkpoint, by the checkpoint's id.
pub type Splits = BTreeMap<u32, u32>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// By each level's save key, which does not change when levels are put in another order.
    pub levels: BTreeMap<String, LevelRecord>,
    /// The best time of each marathon, in ticks, by its save key.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub marathons: BTreeMap<String, u32>,
    /// What a later version of the game has added. It is saved again as it came.
    #[serde(flatten)]
    pub(super) unknown: Fields,
}

/// The player's bests and totals in one level. Each field has a line in [`LevelRecord::merged`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LevelRecord {
    pub best_ticks: Option<u32>,
    /// The splits of the run that took `best_ticks`.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub best_splits: Splits,
    pub best_assisted_ticks: Option<u32>,
    /// The best one earned, up to gold. `None` until the level has been finished.
    pub(super) medal: Option<Medal>,
    /// It is a field of its own, because the first release would take a fourth value of `medal` for damage.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(super) author_medal: bool,
    /// The level has been finished with no death and no assist.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub deathless: bool,
    /// Its secret exit has been taken.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub secret_exit: bool,
    /// In the campaign, the layout of the level that the times above were set on. The first release named none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) layout: Option<u32>,
    /// The best times from before the level was rebuilt.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub old_layout_ticks: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub old_layout_assisted_ticks: Option<u32>,
    /// It had been finished before it named a layout.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(super) from_first_release: bool,
    /// The ids of the shards collected, over all attempts.
    pub shards: BTreeSet<u32>,
    /// How many shards the level has. `None` until it has been finished.
    pub total_shards: Option<usize>,
    pub deaths: u32,
    /// On a record that the first release kept by its map's path: what the map held when it was next opened.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) content_id: Option<String>,
    /// What a later version of the game has added. It is saved again as it came.
    #[serde(flatten)]
    pub(super) unknown: Fields,
}

/// The time and the deaths of a run, which may not have reached the goal.
#[derive(Clone, Copy, Debug, Default)]
pub struct RunTally {
    pub ticks: u32,
    pub deaths: u32,
    /// An assist was on for at least one tick.
    pub is_assisted: bool,
}

/// How a run that reached the goal did.
#[derive(Clone, Copy, Debug)]
pub struct RunResult {
    pub ticks: u32,
    pub is_assisted: bool,
    pub medal: Medal,
    /// It had no death and no assist.
    pub is_deathless: bool,
    /// The time to beat. For an assisted run, that is the best assisted time.
    pub previous_best_ticks: Option<u32>,
}

impl Progress {
    /// A level that has never been played has an empty record.
    pub fn record(&self, save_key: &str) -> &LevelRecord {
        static UNPLAYED: LazyLock<LevelRecord> = LazyLock::new(LevelRecord::default);
        self.levels.get(save_key).unwrap_or(&UNPLAYED)
    }

    pub fn record_mut(&mut self, save_key: &str) -> &mut LevelRecord {
        self.levels.entry(save_key.to_owned()).or_default()
    }

    pub fn is_finished(&self, save_key: &str) -> bool {
        self.record(save_key).medal.is_some()
    }

    /// The save key of the custom level that has this content.
    pub fn key_of_content(&self, id: ContentId) -> String {
        let id = id.to_string();
        let mut records = self.levels.iter();
        match records.find(|(_, record)| record.content_id.as_ref() == Some(&id)) {
            Some((key_by_path, _)) => key_by_path.clone(),
            None => format!("level:{id}"),
        }
    }

    /// Gives a record that was kept by path to this content, unless it has been given already. Returns whether it did.
    pub fn tie_to_content(&mut self, key_by_path: &str, id: ContentId) -> bool {
        match self.levels.get_mut(key_by_path) {
            Some(record) if record.content_id.is_none() => {
                record.content_id = Some(id.to_string());
                true
            }
            _ => false,
        }
    }

    pub fn has_any_author_medal(&self) -> bool {
        self.levels.values().any(|record| record.author_medal)
    }

    /// Keeps the time if it is that marathon's best.
    pub fn add_marathon(&mut self, save_key: &str, ticks: u32) {
        let best = self.marathons.entry(save_key.to_owned()).or_insert(ticks);
        *best = ticks.min(*best);
    }
}

impl LevelRecord {
    /// `None` until the level has been finished.
    pub fn best_medal(&self) -> Option<Medal> {
        if self.author_medal {
            Some(Medal::Author)
        } else {
            self.medal
        }
    }

    /// The time of the run that the level's ghost shows. That is an assisted one only if there is no other.
    pub fn best_run_ticks(&self) -> Option<u32> {
        self.best_ticks.or(self.best_assisted_ticks)
    }

    pub fn has_gold(&self) -> bool {
        self.best_medal() >= Some(Medal::Gold)
    }

    /// Compares a run with the medals' times and with this record. Assisted times are kept apart, and earn bronze.
    pub fn rate_run(&self, tally: RunTally, times: MedalTimes) -> RunResult {
        let RunTally { ticks, is_assisted, .. } = tally;
        let medal = if is_assisted {
            Medal::Bronze
        } else {
            times.medal_for(ticks)
        };
        let previous_best_ticks = if is_assisted {
            self.best_assisted_ticks
        } else {
            self.best_ticks
        };
        RunResult {
            ticks,
            is_assisted,
            medal,
            is_deathless: tally.is_deathless(),
            previous_best_ticks,
        }
    }

    /// Keeps the run's medal, its mark and its time, where they are better than those before.
    pub fn add_run(&mut self, result: RunResult, splits: &Splits) {
        self.medal = self.medal.max(Some(result.medal.min(Medal::Gold)));
        self.author_medal |= result.medal == Medal::Author;
        self.deathless |= result.is_deathless;
        if !result.is_best() {
            return;
        }
        if result.is_assisted {
            self.best_assisted_ticks = Some(result.ticks);
        } else {
            self.best_ticks = Some(result.ticks);
            self.best_splits = splits.clone();
        }
    }

    /// Whether this is the run that the level's ghost should show. An assisted run is, only until there is another kind.
    pub fn is_best_run(&self, result: RunResult) -> bool {
        if result.is_assisted && self.best_ticks.is_some() {
            return false;
        }
        self.best_run_ticks().is_none_or(|best| result.ticks <= best)
    }
}

impl RunTally {
    /// Whether it earns the mark for no death, which an assisted run never does.
    pub fn is_deathless(self) -> bool {
        self.deaths == 0 && !self.is_assisted
    }
}

impl RunResult {
    pub fn seconds(self) -> f32 {
        self.ticks as f32 * TICK
    }

    /// A first finish is a best too.
    pub fn is_best(self) -> bool {
        self.previous_best_ticks.is_none_or(|best| self.ticks < best)
    }
}
