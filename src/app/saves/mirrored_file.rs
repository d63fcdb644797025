//! A file that is stored twice, so that it outlives damage to either copy. Progress and settings are each one of these.

use std::collections::BTreeSet;

use super::fields::Fields;
use super::file_names::{backup_file, file_for_damaged, main_file};
use super::format::{self, Parsed};
use super::ghost_files::write_or_evict_ghosts;
use crate::app::platform::Store;

pub struct MirroredFile {
    /// Without an extension.
    name: &'static str,
    /// What notices call it, such as "Your progress".
    description: &'static str,
    parse: fn(&[u8]) -> Parsed,
    /// The last update failed, and should be tried again.
    pub needs_retry: bool,
    /// What the player has been told since the last update that worked, so that retries do not say it again.
    told: BTreeSet<String>,
}

/// What was found in the store.
pub struct Copies {
    pub main: StoredCopy,
    pub backup: StoredCopy,
}

pub struct StoredCopy {
    file: String,
    /// `Ok(None)` if there is no such file.
    bytes: Result<Option<Vec<u8>>, String>,
    pub parsed: Parsed,
}

impl MirroredFile {
    pub fn new(name: &'static str, description: &'static str, parse: fn(&[u8]) -> Parsed) -> Self {
        Self {
            name,
            description,
            parse,
            needs_retry: false,
            told: BTreeSet::new(),
        }
    }

    pub fn read(&self, store: &dyn Store) -> Copies {
        Copies {
            main: self.read_copy(store, main_file(self.name)),
            backup: self.read_copy(store, backup_file(self.name)),
        }
    }

    /// Makes both copies hold what `merge` makes of them, and returns whether at least one now does.
    /// `merge` may be called twice. It returns `None` if there is nothing worth storing.
    pub fn update(
        &mut self,
        store: &mut dyn Store,
        notices: &mut Vec<String>,
        mut merge: impl FnMut(&Copies) -> Option<Fields>,
    ) -> bool {
        // Looking needs no lock, so a folder that cannot be written to can still be played from.
        let copies = self.read(store);
        self.report_findings(&copies, notices);
        let is_up_to_date = match merge(&copies) {
            Some(fields) => copies.main.holds(&fields) && copies.backup.holds(&fields),
            None => true,
        };
        if is_up_to_date || copies.is_newer() {
            self.needs_retry = false;
            return is_up_to_date;
        }

        let _lock = match store.lock() {
            Ok(lock) => lock,
            Err(cause) => {
                self.report_failure(&cause, notices);
                return false;
            }
        };
        // Another copy of the game may have saved before the lock was taken.
        let copies = self.read(store);
        let fields = merge(&copies).unwrap_or_default();
        if copies.is_newer() {
            self.report_findings(&copies, notices);
            return false;
        }
        let main_result = self.write_copy(store, &copies.main, &fields, notices);
        let backup_result = self.write_copy(store, &copies.backup, &fields, notices);
        let is_stored = main_result.is_ok() || backup_result.is_ok();
        match main_result.and(backup_result) {
            Ok(()) => self.report_success(notices),
            Err(cause) => self.report_failure(&cause, notices),
        }
        is_stored
    }

    fn read_copy(&self, store: &dyn Store, file: String) -> StoredCopy {
        let bytes = store.read(&file);
        let parsed = match &bytes {
            Ok(Some(bytes)) => (self.parse)(bytes),
            Ok(None) | Err(_) => Parsed::default(),
        };
        StoredCopy { file, bytes, parsed }
    }

    /// A copy that could not be read is left alone, and a damaged one is replaced only once it has been set aside.
    fn write_copy(
        &self,
        store: &mut dyn Store,
        copy: &StoredCopy,
        fields: &Fields,
        notices: &mut Vec<String>,
    ) -> Result<(), String> {
        if copy.holds(fields) {
            return Ok(());
        }
        let old_bytes = copy.bytes.clone()?.unwrap_or_default();
        if copy.parsed.damage.is_some()
            && let Some(aside) = file_for_damaged(store, self.name, &old_bytes)?
        {
            write_or_evict_ghosts(store, &aside, &old_bytes, notices)?;
        }
        write_or_evict_ghosts(store, &copy.file, &format::encode(fields.clone()), notices)
    }

    /// Damage to the backup alone loses nothing, so it is mended without a word.
    fn report_findings(&mut self, copies: &Copies, notices: &mut Vec<String>) {
        let description = self.description;
        let Copies { main, backup } = copies;
        let outcome = if backup.is_whole() {
            "The last good copy is back."
        } else {
            "All that could be read has been kept."
        };
        let notice = if copies.is_newer() {
            format!("{description} came from a newer Gyre, so changes made here will not be saved.")
        } else if let Some(cause) = &main.parsed.damage {
            format!("{description} had been damaged: {cause}. {outcome}")
        } else if main.is_missing() && backup.parsed.fields.is_some() {
            format!("{description} was missing. {outcome}")
        } else if main.is_missing() && backup.parsed.damage.is_some() {
            format!("{description} was missing, and its backup had been damaged.")
        } else {
            return;
        };
        self.tell_once(notice, notices);
    }

    fn report_failure(&mut self, cause: &str, notices: &mut Vec<String>) {
        self.needs_retry = true;
        let description = self.description;
        let notice = format!("{description} cannot be saved. {cause} You can play on, and Gyre will keep trying.");
        self.tell_once(notice, notices);
    }

    fn report_success(&mut self, notices: &mut Vec<String>) {
        if self.needs_retry {
            notices.push(format!("{} has now been saved.", self.description));
        }
        self.needs_retry = false;
        self.told.clear();
    }

    fn tell_once(&mut self, notice: String, notices: &mut Vec<String>) {
        let is_new = self.told.insert(notice.clone());
        if is_new {
            notices.push(notice);
        }
    }
}

impl Copies {
    /// Whether nothing has ever been stored.
    pub fn are_missing(&self) -> bool {
        self.main.is_missing() && self.backup.is_missing()
    }

    fn is_newer(&self) -> bool {
        self.main.parsed.is_newer || self.backup.parsed.is_newer
    }
}

impl StoredCopy {
    pub fn is_whole(&self) -> bool {
        self.parsed.fields.is_some() && self.parsed.damage.is_none()
    }

    fn is_missing(&self) -> bool {
        self.bytes == Ok(None)
    }

    fn holds(&self, fields: &Fields) -> bool {
        self.is_whole() && self.parsed.fields.as_ref() == Some(fields)
    }
}
