//! Records of levels that have been rebuilt. The finish, the shards and the medals stay, and the times are set apart.

use super::merge::least;
use super::progress::{LevelRecord, Progress, Splits};

/// A record that names no layout is of this one.
const FIRST_LAYOUT: u32 = 1;

impl Progress {
    /// Brings a level's record, if it has one, up to the layout that the game now has.
    pub fn note_layout(&mut self, save_key: &str, layout: u32) {
        if layout > FIRST_LAYOUT
            && let Some(record) = self.levels.get_mut(save_key)
        {
            record.move_to_layout(layout);
        }
    }
}

impl LevelRecord {
    /// Does not move it back to an earlier layout.
    pub fn move_to_layout(&mut self, layout: u32) {
        self.from_first_release = self.was_finished_in_first_release();
        if self.layout.unwrap_or(FIRST_LAYOUT) < layout {
            self.old_layout_ticks = least(self.old_layout_ticks, self.best_ticks.take());
            self.old_layout_assisted_ticks = least(self.old_layout_assisted_ticks, self.best_assisted_ticks.take());
            self.best_splits = Splits::new();
        }
        self.layout = self.layout.max(Some(layout));
    }

    /// Every later release names the layout as it records a finish.
    pub fn was_finished_in_first_release(&self) -> bool {
        self.from_first_release || (self.medal.is_some() && self.layout.is_none())
    }

    /// A ghost of an earlier layout would ride through walls, so it is not shown.
    pub fn may_have_ghost(&self) -> bool {
        self.medal.is_some() && !self.has_only_old_times()
    }

    pub fn has_only_old_times(&self) -> bool {
        let has_old_time = self.old_layout_ticks.or(self.old_layout_assisted_ticks).is_some();
        has_old_time && self.best_run_ticks().is_none()
    }
}
