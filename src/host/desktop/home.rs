//! The game's own folder, which holds saves, settings and the player's maps.

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use directories::ProjectDirs;

use crate::app::{Store, StoreLock, WriteError};
use crate::files;

/// It stays empty. The system lets go of the lock on it when a process dies.
const LOCK_FILE: &str = "gyre.lock";
/// Every write goes through this one name, so kills cannot make temporary files pile up.
const TEMPORARY_FILE: &str = "gyre-saving.tmp";
/// Another copy of the game holds the lock for one save. If it has hung, this one must not hang too.
const LOCK_ATTEMPTS: u32 = 100;
const PAUSE_BETWEEN_ATTEMPTS: Duration = Duration::from_millis(5);

/// The first release gave each temporary file a random name that begins like this.
const OLD_TEMPORARY_PREFIX: &str = ".tmp";
/// How its saves begin. Other programs use such names too, and `GYRE_HOME` can be any folder.
const OLD_SAVE_OPENINGS: [&str; 3] = [r#"{"levels":"#, r#"{"inputs":"#, r#"{"battery_saver":"#];

pub struct Home {
    folder: PathBuf,
}

impl Home {
    /// `GYRE_HOME`, or else the platform's usual folder.
    pub fn find() -> Self {
        let chosen = std::env::var_os("GYRE_HOME").unwrap_or_default();
        if !chosen.is_empty() {
            return Self::at(chosen.into());
        }
        match ProjectDirs::from("", "", "gyre") {
            Some(folders) => Self::at(folders.data_dir().to_path_buf()),
            None => Self::at(PathBuf::from(".gyre")),
        }
    }

    /// The folder is not made until something is stored.
    pub fn at(folder: PathBuf) -> Self {
        Self { folder }
    }

    pub(super) fn folder(&self) -> &Path {
        &self.folder
    }

    /// The folder that "My levels" lists.
    pub fn custom_maps_folder(&self) -> String {
        files::disk_path(&self.folder.join("maps"))
    }

    fn write_through_temporary(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let temporary = self.folder.join(TEMPORARY_FILE);
        let mut file = File::create(&temporary)?;
        file.write_all(bytes)?;
        file.sync_all()?;
        drop(file);
        fs::rename(temporary, self.folder.join(name))
    }

    fn open_lock_file(&self) -> io::Result<File> {
        fs::create_dir_all(&self.folder)?;
        File::create(self.folder.join(LOCK_FILE))
    }

    /// Call it only under the lock, when no save can be under way.
    fn remove_temporary_files(&self) {
        for name in self.list().keys() {
            if name == TEMPORARY_FILE || self.is_old_temporary_file(name) {
                // One that stays does no harm.
                fs::remove_file(self.folder.join(name)).ok();
            }
        }
    }

    fn is_old_temporary_file(&self, name: &str) -> bool {
        if !name.starts_with(OLD_TEMPORARY_PREFIX) {
            return false;
        }
        let text = fs::read_to_string(self.folder.join(name)).unwrap_or_default();
        OLD_SAVE_OPENINGS.iter().any(|opening| text.starts_with(opening))
    }

    fn describe_write_error(&self, error: &io::Error) -> String {
        format!("{} cannot be written to: {}.", self.folder.display(), error.kind())
    }
}

impl Store for Home {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        let path = self.folder.join(name);
        match fs::read(&path) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(format!("{} cannot be read: {}.", path.display(), error.kind())),
        }
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), WriteError> {
        let Err(error) = self.write_through_temporary(name, bytes) else {
            return Ok(());
        };
        self.remove_temporary_files();
        Err(WriteError {
            message: self.describe_write_error(&error),
            is_full: matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded),
        })
    }

    fn remove(&mut self, name: &str) -> Result<(), String> {
        match fs::remove_file(self.folder.join(name)) {
            Err(error) if error.kind() != ErrorKind::NotFound => Err(self.describe_write_error(&error)),
            _ => Ok(()),
        }
    }

    fn list(&self) -> BTreeMap<String, u64> {
        let mut sizes = BTreeMap::new();
        let Ok(entries) = fs::read_dir(&self.folder) else {
            return sizes;
        };
        for entry in entries.flatten() {
            if let Ok(name) = entry.file_name().into_string()
                && let Ok(metadata) = entry.metadata()
                && metadata.is_file()
            {
                sizes.insert(name, metadata.len());
            }
        }
        sizes
    }

    fn lock(&mut self) -> Result<StoreLock, String> {
        let file = self
            .open_lock_file()
            .map_err(|error| self.describe_write_error(&error))?;
        for _ in 0..LOCK_ATTEMPTS {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => std::thread::sleep(PAUSE_BETWEEN_ATTEMPTS),
                // Some network drives have no locks. Saving without one is better than never saving.
                Ok(()) | Err(TryLockError::Error(_)) => {
                    self.remove_temporary_files();
                    return Ok(Box::new(file));
                }
            }
        }
        Err(format!("Another copy of Gyre is using {}.", self.folder.display()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_makes_its_folder_and_reports_one_that_cannot_be_made() {
        let scratch = tempfile::tempdir().unwrap();
        let mut home = Home::at(scratch.path().join("new"));
        assert_eq!(home.read("save"), Ok(None));
        let _lock = home.lock().unwrap();
        home.write("save", b"progress").unwrap();
        assert_eq!(home.read("save"), Ok(Some(b"progress".to_vec())));

        let mut inside_a_file = Home::at(scratch.path().join("new/save/home"));
        assert!(inside_a_file.lock().unwrap_err().contains("cannot be written to"));
        let error = inside_a_file.write("save", b"").unwrap_err();
        assert!(error.message.contains("cannot be written to"));
        assert!(!error.is_full);
    }

    #[test]
    fn only_one_copy_holds_the_lock_and_the_other_does_not_wait_for_ever() {
        let scratch = tempfile::tempdir().unwrap();
        let mut first = Home::at(scratch.path().into());
        let mut second = Home::at(scratch.path().into());
        let lock = first.lock().unwrap();
        assert!(second.lock().unwrap_err().contains("Another copy of Gyre"));
        drop(lock);
        assert!(second.lock().is_ok());
    }

    #[test]
    fn what_a_kill_left_behind_is_removed_and_nothing_else() {
        let scratch = tempfile::tempdir().unwrap();
        fs::write(scratch.path().join(TEMPORARY_FILE), "{").unwrap();
        fs::write(scratch.path().join(".tmpAb12Cd"), r#"{"levels":{"da"#).unwrap();
        fs::write(scratch.path().join(".tmpZz99Yy"), "another program's").unwrap();
        let mut home = Home::at(scratch.path().into());
        home.lock().unwrap();
        let names: Vec<String> = home.list().into_keys().collect();
        assert_eq!(names, [".tmpZz99Yy", LOCK_FILE]);
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_full_disk_is_known_as_one_and_leaves_the_old_file() {
        let scratch = tempfile::tempdir().unwrap();
        let mut home = Home::at(scratch.path().into());
        home.write("save", b"old").unwrap();
        std::os::unix::fs::symlink("/dev/full", scratch.path().join(TEMPORARY_FILE)).unwrap();
        assert!(home.write("save", b"new").unwrap_err().is_full);
        assert_eq!(home.read("save"), Ok(Some(b"old".to_vec())));
    }
}
