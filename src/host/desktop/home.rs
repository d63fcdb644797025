//! The game's own folder, which holds saves, settings and the player's maps.

use std::io::ErrorKind;
use std::path::PathBuf;

use directories::ProjectDirs;

use crate::app::Store;
use crate::files;

pub struct Home {
    folder: PathBuf,
}

impl Home {
    /// `GYRE_HOME`, or else the platform's usual folder. It is not made until something is stored.
    pub fn find() -> Self {
        let chosen = std::env::var_os("GYRE_HOME").unwrap_or_default();
        if !chosen.is_empty() {
            return Self { folder: chosen.into() };
        }
        let folder = match ProjectDirs::from("", "", "gyre") {
            Some(folders) => folders.data_dir().to_path_buf(),
            None => PathBuf::from(".gyre"),
        };
        Self { folder }
    }

    /// The folder that "My maps" lists.
    pub fn own_maps(&self) -> String {
        files::disk_path(&self.folder.join("maps"))
    }
}

impl Store for Home {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        let path = self.folder.join(name);
        match std::fs::read(&path) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(format!("{} cannot be read: {}", path.display(), error.kind())),
        }
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        files::write_atomically(&self.folder.join(name), bytes)
            .map_err(|error| format!("{} cannot be written to: {}", self.folder.display(), error.kind()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_makes_its_folder_and_reports_one_that_cannot_be_made() {
        let scratch = tempfile::tempdir().unwrap();
        let mut home = Home {
            folder: scratch.path().join("new"),
        };
        assert_eq!(home.read("save"), Ok(None));
        home.write("save", b"progress").unwrap();
        assert_eq!(home.read("save"), Ok(Some(b"progress".to_vec())));

        let mut inside_a_file = Home {
            folder: scratch.path().join("new/save/home"),
        };
        let error = inside_a_file.write("save", b"").unwrap_err();
        assert!(error.contains("cannot be written to"));
    }
}
