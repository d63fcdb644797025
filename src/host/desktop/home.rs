//! The game's own folder, which holds saves, settings and the player's maps.

use std::io::ErrorKind;
use std::path::PathBuf;

use directories::ProjectDirs;

use crate::app::Store;
use crate::files;

pub struct Home(PathBuf);

impl Home {
    /// `GYRE_HOME`, or else the platform's usual folder. It is not made until something is stored.
    pub fn find() -> Self {
        let chosen = std::env::var_os("GYRE_HOME")
            .filter(|folder| !folder.is_empty())
            .map(PathBuf::from);
        let usual = || ProjectDirs::from("", "", "gyre").map(|folders| folders.data_dir().to_path_buf());
        Self(chosen.or_else(usual).unwrap_or_else(|| ".gyre".into()))
    }

    pub fn own_maps(&self) -> String {
        files::disk_path(&self.0.join("maps"))
    }
}

impl Store for Home {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        match std::fs::read(self.0.join(name)) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(format!(
                "{} cannot be read: {}",
                self.0.join(name).display(),
                error.kind()
            )),
        }
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        files::write_atomically(&self.0.join(name), bytes)
            .map_err(|error| format!("{} cannot be written to: {}", self.0.display(), error.kind()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_makes_its_folder_and_reports_one_that_cannot_be_made() {
        let scratch = tempfile::tempdir().unwrap();
        let mut home = Home(scratch.path().join("new"));
        assert_eq!(home.read("save"), Ok(None));
        home.write("save", b"progress").unwrap();
        assert_eq!(home.read("save"), Ok(Some(b"progress".to_vec())));

        let mut inside_a_file = Home(scratch.path().join("new/save/home"));
        assert!(
            inside_a_file
                .write("save", b"")
                .unwrap_err()
                .contains("cannot be written to")
        );
    }
}
