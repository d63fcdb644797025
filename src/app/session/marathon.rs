//! A run through a world, or through the whole campaign, on one clock.

use crate::app::campaign::Campaign;
use crate::app::context::Context;
use crate::app::level_info::LevelInfo;
use crate::app::saves::RunTally;
use crate::view::palette::Palette;

#[derive(Clone)]
pub struct Marathon {
    pub title: &'static str,
    /// It ends with the count of levels, so that a world which has grown starts a new record.
    pub save_key: String,
    /// It is never empty.
    levels: Vec<LevelInfo>,
    /// An index into `levels`.
    stage: usize,
    /// The sum of the attempts that have ended, won or not.
    total: RunTally,
}

#[derive(Clone, Copy)]
pub struct MarathonResult {
    pub total: RunTally,
    pub previous_best_ticks: Option<u32>,
}

impl Marathon {
    /// The road through one world. `levels` are all of that world's, and the first is on the road.
    pub fn of_world(levels: &[LevelInfo]) -> Self {
        let first = &levels[0];
        Self::new(Palette::of(first.theme).name, first.world(), levels)
    }

    /// The road as far as the ending. The campaign has at least one level.
    pub fn of_campaign(campaign: &Campaign) -> Self {
        let finale = campaign.finale().unwrap_or_default();
        Self::new("To the ending", "campaign", &campaign.levels[..=finale])
    }

    fn new(title: &'static str, name: &str, levels: &[LevelInfo]) -> Self {
        let levels: Vec<LevelInfo> = levels.iter().filter(|level| level.is_on_road()).cloned().collect();
        Self {
            title,
            save_key: format!("{name}/{}", levels.len()),
            levels,
            stage: 0,
            total: RunTally::default(),
        }
    }

    /// The level that is being played.
    pub fn level(&self) -> &LevelInfo {
        &self.levels[self.stage]
    }

    /// Such as "Level 2 of 6".
    pub fn describe_stage(&self) -> String {
        format!("Level {} of {}", self.stage + 1, self.levels.len())
    }

    /// The time on the clock as the current attempt began.
    pub fn earlier_ticks(&self) -> u32 {
        self.total.ticks
    }

    pub fn started_again(&self) -> Self {
        Self {
            stage: 0,
            total: RunTally::default(),
            ..self.clone()
        }
    }

    /// A restart of the first level sets the clock back. After that, a lost attempt stays on it.
    pub(super) fn abandon_attempt(&mut self, attempt: RunTally) {
        if self.stage > 0 {
            self.total = self.total_with(attempt);
        }
    }

    /// The marathon as its next level begins, now that `win` has ended this one. `None` after the last.
    pub(super) fn next_stage(&self, win: RunTally) -> Option<Self> {
        let stage = self.stage + 1;
        (stage < self.levels.len()).then(|| Self {
            stage,
            total: self.total_with(win),
            ..self.clone()
        })
    }

    /// Call it as a level is won. If that was the last, it saves the time, unless an assist was used.
    pub(super) fn finish(&self, win: RunTally, context: &mut Context) -> Option<MarathonResult> {
        if self.stage + 1 < self.levels.len() {
            return None;
        }
        let total = self.total_with(win);
        let previous_best_ticks = context.progress.marathons.get(&self.save_key).copied();
        if !total.is_assisted {
            context.progress.add_marathon(&self.save_key, total.ticks);
            context.save_progress();
        }
        Some(MarathonResult {
            total,
            previous_best_ticks,
        })
    }

    fn total_with(&self, attempt: RunTally) -> RunTally {
        RunTally {
            ticks: self.total.ticks + attempt.ticks,
            deaths: self.total.deaths + attempt.deaths,
            is_assisted: self.total.is_assisted || attempt.is_assisted,
        }
    }
}
