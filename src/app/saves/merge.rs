//! Puts together two versions of the player's progress or settings: from two copies of the game, a backup or an import.

use std::collections::BTreeMap;

use serde_json::Value;

use super::fields::Fields;
use super::medal::Medal;
use super::progress::{LevelRecord, Progress};

impl Progress {
    /// The best of both. Merging the same progress in again changes nothing.
    pub fn merged(&self, other: &Self) -> Self {
        let mut merged = Self {
            levels: merged_by_key(&self.levels, &other.levels, LevelRecord::merged),
            marathons: self.marathons.clone(),
            unknown: all_fields(&self.unknown, &other.unknown),
        };
        for (save_key, &ticks) in &other.marathons {
            merged.add_marathon(save_key, ticks);
        }
        merged
    }

    /// Adds what the player did between `before` and `now`. This progress must already have `before` merged into it.
    pub(super) fn with_changes(&self, before: &Self, now: &Self) -> Self {
        let mut result = self.merged(now);
        for (save_key, record) in &mut result.levels {
            let before = before.record(save_key);
            let now = now.record(save_key);
            // These are the changes that taking the best of both would get wrong.
            let new_deaths = now.deaths.saturating_sub(before.deaths);
            record.deaths = self.record(save_key).deaths.saturating_add(new_deaths);
            for removed_from_map in before.shards.difference(&now.shards) {
                record.shards.remove(removed_from_map);
            }
            if now.total_shards != before.total_shards {
                record.total_shards = now.total_shards;
            }
        }
        result
    }
}

impl LevelRecord {
    /// Where neither value is the better one, this record's is kept.
    pub fn merged(&self, other: &Self) -> Self {
        let Some(layout) = self.layout.max(other.layout) else {
            return self.merged_on_one_layout(other);
        };
        let [first, second] = [self, other].map(|record| {
            let mut moved = record.clone();
            moved.move_to_layout(layout);
            moved
        });
        first.merged_on_one_layout(&second)
    }

    fn merged_on_one_layout(&self, other: &Self) -> Self {
        // Whatever describes the best run must come from the record that holds it.
        let quicker = if is_quicker(other.best_ticks, self.best_ticks) {
            other
        } else {
            self
        };
        let mut merged = Self {
            best_ticks: quicker.best_ticks,
            best_splits: quicker.best_splits.clone(),
            best_assisted_ticks: least(self.best_assisted_ticks, other.best_assisted_ticks),
            medal: self.medal.max(other.medal),
            author_medal: self.author_medal || other.author_medal,
            deathless: self.deathless || other.deathless,
            secret_exit: self.secret_exit || other.secret_exit,
            layout: self.layout,
            old_layout_ticks: least(self.old_layout_ticks, other.old_layout_ticks),
            old_layout_assisted_ticks: least(self.old_layout_assisted_ticks, other.old_layout_assisted_ticks),
            from_first_release: self.from_first_release || other.from_first_release,
            shards: &self.shards | &other.shards,
            total_shards: self.total_shards.or(other.total_shards),
            deaths: self.deaths.max(other.deaths),
            content_id: self.content_id.clone().or(other.content_id.clone()),
            unknown: all_fields(&self.unknown, &other.unknown),
        };
        // A level with a time has been finished, even if damage has taken its medal.
        if merged.best_run_ticks().is_some() || merged.has_only_old_times() {
            merged.medal = merged.medal.max(Some(Medal::Bronze));
        }
        if merged.author_medal {
            merged.medal = Some(Medal::Gold);
        }
        // Two copies of one run: damage may have taken splits from either.
        if self.best_ticks == other.best_ticks && other.best_splits.len() > self.best_splits.len() {
            merged.best_splits = other.best_splits.clone();
        }
        merged
    }
}

/// Any time is quicker than none.
fn is_quicker(ticks: Option<u32>, other_ticks: Option<u32>) -> bool {
    match (ticks, other_ticks) {
        (Some(ticks), Some(other_ticks)) => ticks < other_ticks,
        (Some(_), None) => true,
        (None, _) => false,
    }
}

pub(super) fn least(first: Option<u32>, second: Option<u32>) -> Option<u32> {
    if is_quicker(second, first) { second } else { first }
}

/// A key that only one side has is merged with the default.
fn merged_by_key<T: Default>(
    first: &BTreeMap<String, T>,
    second: &BTreeMap<String, T>,
    merge: fn(&T, &T) -> T,
) -> BTreeMap<String, T> {
    let empty = T::default();
    let mut merged = BTreeMap::new();
    for key in first.keys().chain(second.keys()) {
        let value = merge(first.get(key).unwrap_or(&empty), second.get(key).unwrap_or(&empty));
        merged.insert(key.clone(), value);
    }
    merged
}

fn all_fields(preferred: &Fields, other: &Fields) -> Fields {
    let mut fields = other.clone();
    overlay(&mut fields, preferred);
    fields
}

/// Writes `upper` over `lower`. Fields that only `lower` has are kept, at any depth.
pub fn overlay(lower: &mut Fields, upper: &Fields) {
    for (name, value) in upper {
        if let Some(Value::Object(lower_object)) = lower.get_mut(name)
            && let Value::Object(upper_object) = value
        {
            overlay(lower_object, upper_object);
        } else {
            lower.insert(name.clone(), value.clone());
        }
    }
}

/// The fields of `now` that are not as they were.
pub fn changed_fields(before: &Fields, now: &Fields) -> Fields {
    let mut changed = now.clone();
    changed.retain(|name, value| before.get(name) != Some(value));
    changed
}
