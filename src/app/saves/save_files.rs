//! Loads and saves progress, settings and ghosts. A save merges with what is stored, and is tried again if it fails.

use std::collections::BTreeMap;

use super::fields::{Fields, from_fields, to_fields};
use super::format::{self, Parsed};
use super::ghost::GhostRecording;
use super::merge::{changed_fields, overlay};
use super::mirrored_file::{Copies, MirroredFile};
use super::progress::{Progress, RunResult};
use super::settings::Settings;
use super::{ghost_files, salvage};
use crate::app::platform::Store;
use crate::share::{ContentId, Run};

pub struct SaveFiles {
    store: Box<dyn Store>,
    progress_file: MirroredFile,
    settings_file: MirroredFile,
    /// The progress without the changes that have yet to be stored. Comparing with it tells what they are.
    progress_baseline: Progress,
    /// The same, for the settings.
    settings_baseline: Settings,
    /// By each level's save key.
    unsaved_ghosts: BTreeMap<String, UnsavedGhost>,
    /// Things to tell the player.
    pub notices: Vec<String>,
}

struct UnsavedGhost {
    result: RunResult,
    recording: GhostRecording,
    /// It is encoded once, as a retry can come in the middle of a run.
    bytes: Vec<u8>,
}

impl SaveFiles {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self {
            store,
            progress_file: MirroredFile::new("progress", "Your progress", parse_progress),
            settings_file: MirroredFile::new("settings", "Your settings file", format::parse::<Settings>),
            progress_baseline: Progress::default(),
            settings_baseline: Settings::default(),
            unsaved_ghosts: BTreeMap::new(),
            notices: Vec::new(),
        }
    }

    /// For the shelf, whose files need no merging.
    pub fn store(&mut self) -> &mut dyn Store {
        &mut *self.store
    }

    /// Call it once. It also mends the files, if they need it.
    pub fn load_progress(&mut self) -> Progress {
        let mut progress = Progress::default();
        self.save_progress(&mut progress);
        progress
    }

    /// Merges both ways: afterwards `progress` has all that is stored, too. Returns whether both copies hold it.
    pub fn save_progress(&mut self, progress: &mut Progress) -> bool {
        let baseline = &mut self.progress_baseline;
        let merge = |copies: &Copies| {
            let known = stored_progress(copies).merged(baseline);
            *progress = known.with_changes(baseline, progress);
            *baseline = known;
            let is_blank = copies.are_missing() && *progress == Progress::default();
            (!is_blank).then(|| to_fields(progress))
        };
        let is_stored = self.progress_file.update(&mut *self.store, &mut self.notices, merge);
        if is_stored {
            self.progress_baseline = progress.clone();
        }
        is_stored && !self.progress_file.needs_retry
    }

    /// Merges in progress from another device, and saves. Returns how many levels' records gained by it.
    pub fn import(&mut self, progress: &mut Progress, imported: &Progress) -> usize {
        let merged = progress.merged(imported);
        let levels_gained = merged
            .levels
            .iter()
            .filter(|(save_key, record)| progress.record(save_key) != *record)
            .count();
        *progress = merged;
        // Its deaths are a total, and must not be taken for new ones.
        self.progress_baseline = self.progress_baseline.merged(imported);
        self.save_progress(progress);
        levels_gained
    }

    /// Call it once. It also mends the files, if they need it.
    pub fn load_settings(&mut self) -> Settings {
        let fields = self.update_settings(&Settings::default());
        let mut settings: Settings = from_fields(&fields).unwrap_or_default();
        settings.make_valid();
        self.settings_baseline = settings.clone();
        settings
    }

    /// Stores the settings that have changed here, and leaves the rest as another copy of the game may have set them.
    pub fn save_settings(&mut self, settings: &Settings) {
        if *settings != self.settings_baseline {
            self.update_settings(settings);
        }
    }

    /// Returns what the file should hold.
    fn update_settings(&mut self, settings: &Settings) -> Fields {
        let own = to_fields(settings);
        let changes = changed_fields(&to_fields(&self.settings_baseline), &own);
        let mut merged = Fields::new();
        let merge = |copies: &Copies| {
            merged = own.clone();
            overlay(&mut merged, &stored_settings(copies));
            overlay(&mut merged, &changes);
            let is_blank = copies.are_missing() && changes.is_empty();
            (!is_blank).then(|| merged.clone())
        };
        let is_stored = self.settings_file.update(&mut *self.store, &mut self.notices, merge);
        if is_stored {
            self.settings_baseline = settings.clone();
        }
        merged
    }

    pub fn load_ghost(&mut self, save_key: &str) -> Option<GhostRecording> {
        match self.unsaved_ghosts.get(save_key) {
            Some(unsaved) => Some(unsaved.recording.clone()),
            None => ghost_files::load(&mut *self.store, save_key, &mut self.notices),
        }
    }

    /// Save the run's result first. The ghost is dropped if the level has a better run.
    pub fn save_ghost(&mut self, save_key: &str, result: RunResult, recording: &GhostRecording) {
        if !self.progress_baseline.record(save_key).is_best_run(result) {
            return;
        }
        let ghost = UnsavedGhost {
            result,
            recording: recording.clone(),
            bytes: format::encode(to_fields(recording)),
        };
        self.unsaved_ghosts.insert(save_key.into(), ghost);
        if let Err(cause) = self.write_unsaved_ghosts() {
            self.notices
                .push(format!("Your time is saved, but not its ghost. {cause}"));
        }
    }

    /// Tries again every save that has failed. It does nothing if none has.
    pub fn retry(&mut self, progress: &mut Progress, settings: &Settings) {
        if self.progress_file.needs_retry {
            self.save_progress(progress);
        }
        if self.settings_file.needs_retry {
            self.update_settings(settings);
        }
        // The player was told when it first failed.
        self.write_unsaved_ghosts().ok();
    }

    fn write_unsaved_ghosts(&mut self) -> Result<(), String> {
        // A ghost must not take the room that progress is waiting for.
        if self.unsaved_ghosts.is_empty() || self.progress_file.needs_retry {
            return Ok(());
        }
        let _lock = self.store.lock()?;
        let progress = stored_progress(&self.progress_file.read(&*self.store));
        let mut outcome = Ok(());
        for (save_key, ghost) in std::mem::take(&mut self.unsaved_ghosts) {
            if !progress.record(&save_key).is_best_run(ghost.result) {
                continue;
            }
            if let Err(cause) = ghost_files::save(&mut *self.store, &save_key, &ghost.bytes) {
                self.unsaved_ghosts.insert(save_key, ghost);
                outcome = Err(cause);
            }
        }
        outcome
    }
}

/// The player's best run of the custom level that has this content, for use outside the game.
pub fn best_stored_run(store: Box<dyn Store>, level: ContentId) -> Option<Run> {
    let mut save_files = SaveFiles::new(store);
    let progress = save_files.load_progress();
    let save_key = progress.key_of_content(level);
    let inputs = save_files.load_ghost(&save_key)?.run()?;
    let is_assisted = progress.record(&save_key).best_ticks.is_none();
    Run::new(inputs, is_assisted).ok()
}

fn parse_progress(bytes: &[u8]) -> Parsed {
    let mut parsed = format::parse::<Progress>(bytes);
    if parsed.fields.is_none() {
        let mut fields = salvage::find_records(bytes);
        salvage::remove_bad_values::<Progress>(&mut fields);
        parsed.fields = Some(fields);
    }
    parsed
}

/// All that either copy holds.
fn stored_progress(copies: &Copies) -> Progress {
    let mut progress = Progress::default();
    for copy in [&copies.main, &copies.backup] {
        if let Some(stored) = copy.parsed.fields.as_ref().and_then(from_fields) {
            progress = progress.merged(&stored);
        }
    }
    progress
}

/// The backup only fills the gaps that damage has left, so that an edit by hand takes effect.
fn stored_settings(copies: &Copies) -> Fields {
    let mut fields = Fields::new();
    if !copies.main.is_whole() {
        fields = copies.backup.parsed.fields.clone().unwrap_or_default();
    }
    if let Some(main) = &copies.main.parsed.fields {
        overlay(&mut fields, main);
    }
    fields
}
