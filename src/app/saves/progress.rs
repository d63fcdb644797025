//! What the player has done in each level.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::fields::Fields;
use crate::draw::Color;
use crate::sim::TICK;

/// A silver medal allows this many times par.
const SILVER_PAR_MULTIPLE: f32 = 1.5;
const BRONZE_COLOR: Color = Color::hex(0xd9905a);
const SILVER_COLOR: Color = Color::hex(0xd5dcec);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// By each level's save key, which does not change when levels are put in another order.
    pub levels: BTreeMap<String, LevelRecord>,
    /// What a later version of the game has added. It is saved again as it came.
    #[serde(flatten)]
    pub(super) unknown: Fields,
}

/// The player's bests and totals in one level. Each field has a line in [`LevelRecord::merged`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LevelRecord {
    pub best_ticks: Option<u32>,
    pub best_assisted_ticks: Option<u32>,
    /// The best one earned. `None` until the level has been finished.
    pub medal: Option<Medal>,
    /// The ids of the shards collected, over all attempts.
    pub shards: BTreeSet<u32>,
    /// How many shards the level has. `None` until it has been finished.
    pub total_shards: Option<usize>,
    pub deaths: u32,
    /// What a later version of the game has added. It is saved again as it came.
    #[serde(flatten)]
    pub(super) unknown: Fields,
}

/// In order, from the worst to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

/// How a run that reached the goal did.
#[derive(Clone, Copy, Debug)]
pub struct RunResult {
    pub ticks: u32,
    pub is_assisted: bool,
    pub medal: Medal,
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
}

impl LevelRecord {
    /// Compares a run with par and with this record. Assisted times are kept apart from the others, and earn bronze.
    pub fn rate_run(&self, ticks: u32, par_seconds: f32, is_assisted: bool) -> RunResult {
        let seconds = ticks as f32 * TICK;
        let medal = if is_assisted {
            Medal::Bronze
        } else {
            Medal::for_time(seconds, par_seconds)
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
            previous_best_ticks,
        }
    }

    /// Keeps the run's medal and its time, where they are better than those before.
    pub fn add_run(&mut self, result: RunResult) {
        self.medal = self.medal.max(Some(result.medal));
        if result.is_assisted {
            self.best_assisted_ticks = Some(result.best_ticks());
        } else {
            self.best_ticks = Some(result.best_ticks());
        }
    }

    /// Whether this is the run that the level's ghost should show. An assisted run is, only until there is another kind.
    pub fn is_best_run(&self, result: RunResult) -> bool {
        if result.is_assisted && self.best_ticks.is_some() {
            return false;
        }
        let best = self.best_ticks.or(self.best_assisted_ticks);
        best.is_none_or(|best| result.ticks <= best)
    }
}

impl Medal {
    fn for_time(seconds: f32, par_seconds: f32) -> Self {
        if seconds <= par_seconds {
            Self::Gold
        } else if seconds <= par_seconds * SILVER_PAR_MULTIPLE {
            Self::Silver
        } else {
            Self::Bronze
        }
    }

    pub fn color(self) -> Color {
        match self {
            Self::Bronze => BRONZE_COLOR,
            Self::Silver => SILVER_COLOR,
            Self::Gold => Color::GOLD,
        }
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

    /// The best time, with this run counted.
    pub fn best_ticks(self) -> u32 {
        self.previous_best_ticks.map_or(self.ticks, |best| best.min(self.ticks))
    }
}
