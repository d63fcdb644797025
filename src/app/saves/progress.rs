//! What the player has done in each level.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::draw::Color;
use crate::sim::TICK;

/// A silver medal allows this many times par.
const SILVER_TIME: f32 = 1.5;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// By a level's key, which does not change when levels are put in another order.
    pub levels: BTreeMap<String, Record>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    pub best_ticks: Option<u32>,
    pub best_assisted_ticks: Option<u32>,
    /// Set once the level has been finished.
    pub medal: Option<Medal>,
    /// The ids of the shards ever collected, and how many there are to find.
    pub shards: BTreeSet<u32>,
    pub total_shards: Option<usize>,
    pub deaths: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

/// One winning run.
#[derive(Clone, Copy, Debug)]
pub struct Finish {
    pub ticks: u32,
    pub assisted: bool,
    pub medal: Medal,
    /// The time to beat as the run began.
    pub earlier_best: Option<u32>,
}

impl Medal {
    pub fn color(self) -> Color {
        [Color::hex(0xd9905a), Color::hex(0xd5dcec), Color::GOLD][self as usize]
    }
}

impl Finish {
    pub fn is_best(self) -> bool {
        self.earlier_best.is_none_or(|best| self.ticks < best)
    }
}

impl Record {
    /// Assisted times are kept apart from the others, and earn bronze.
    pub fn finish(&mut self, ticks: u32, par: f32, assisted: bool) -> Finish {
        let medal = match ticks as f32 * TICK {
            _ if assisted => Medal::Bronze,
            seconds if seconds <= par => Medal::Gold,
            seconds if seconds <= par * SILVER_TIME => Medal::Silver,
            _ => Medal::Bronze,
        };
        self.medal = self.medal.max(Some(medal));
        let best = if assisted {
            &mut self.best_assisted_ticks
        } else {
            &mut self.best_ticks
        };
        let earlier_best = best.replace(best.map_or(ticks, |best| best.min(ticks)));
        Finish {
            ticks,
            assisted,
            medal,
            earlier_best,
        }
    }
}

impl Progress {
    pub fn record(&self, key: &str) -> &Record {
        static UNPLAYED: Record = Record {
            best_ticks: None,
            best_assisted_ticks: None,
            medal: None,
            shards: BTreeSet::new(),
            total_shards: None,
            deaths: 0,
        };
        self.levels.get(key).unwrap_or(&UNPLAYED)
    }

    pub fn is_finished(&self, key: &str) -> bool {
        self.record(key).medal.is_some()
    }
}
