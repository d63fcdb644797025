//! Loads and saves versioned JSON files in a [`Store`], so that no fault loses what was there before.

use std::collections::BTreeSet;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::app::platform::Store;

/// Every file carries it. A later format must add a migration to `parse`, and a fixture to the tests.
const VERSION: u64 = 1;
const MAX_DAMAGED_COPIES: u32 = 100;
/// Some text editors put it at the start of a file.
const BYTE_ORDER_MARK: char = '\u{feff}';

pub struct SaveFiles {
    store: Box<dyn Store>,
    /// The names that must not be overwritten, because what is there could not be understood or set aside.
    read_only: BTreeSet<String>,
    /// Things to tell the player.
    pub notices: Vec<String>,
    has_reported_failure: bool,
}

enum Parsed<T> {
    Valid(T),
    /// From a newer version of the game, with its contents if this version can read them.
    Newer(Option<T>),
    Damaged,
}

impl SaveFiles {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self {
            store,
            read_only: BTreeSet::new(),
            notices: Vec::new(),
            has_reported_failure: false,
        }
    }

    /// `name` has no extension. `description` is what notices call the file, such as "Your progress".
    pub fn load<T: DeserializeOwned>(&mut self, name: &str, description: &str) -> Option<T> {
        let bytes = match self.store.read(&main_file(name)) {
            Ok(Some(bytes)) => bytes,
            Ok(None) => return None,
            Err(cause) => {
                self.read_only.insert(name.into());
                self.report_failure(&cause);
                return None;
            }
        };
        match parse(&bytes) {
            Parsed::Valid(contents) => Some(contents),
            Parsed::Newer(contents) => {
                self.read_only.insert(name.into());
                let notice = format!("{description} came from a newer Gyre, so changes made here will not be saved.");
                self.notices.push(notice);
                contents
            }
            Parsed::Damaged => {
                self.set_aside(name, &bytes);
                let restored = self.restore_backup(name);
                self.notices.push(match restored {
                    Some(_) => format!("{description} had been damaged. The last good copy is back."),
                    None => format!("{description} could not be read. The damaged file has been kept."),
                });
                restored
            }
        }
    }

    /// Writes the file, and then its backup.
    pub fn save<T: Serialize>(&mut self, name: &str, contents: &T) {
        if self.read_only.contains(name) {
            return;
        }
        let Ok(Value::Object(mut fields)) = serde_json::to_value(contents) else {
            return;
        };
        fields.insert("version".into(), VERSION.into());
        let text = Value::Object(fields).to_string();
        match self.write_with_backup(name, text.as_bytes()) {
            Ok(()) => self.has_reported_failure = false,
            Err(cause) => self.report_failure(&cause),
        }
    }

    fn write_with_backup(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        self.store.write(&main_file(name), bytes)?;
        self.store.write(&backup_file(name), bytes)
    }

    /// Keeps a copy of a damaged file. If it cannot, the file becomes read-only.
    fn set_aside(&mut self, name: &str, damaged: &[u8]) {
        let mut candidates = (1..=MAX_DAMAGED_COPIES).map(|number| format!("{name}.damaged-{number}.json"));
        let unused = candidates.find(|file| self.store.read(file) == Ok(None));
        let is_kept = match unused {
            Some(file) => self.store.write(&file, damaged).is_ok(),
            None => false,
        };
        if !is_kept {
            self.read_only.insert(name.into());
        }
    }

    fn restore_backup<T: DeserializeOwned>(&mut self, name: &str) -> Option<T> {
        let Ok(Some(backup)) = self.store.read(&backup_file(name)) else {
            return None;
        };
        match parse(&backup) {
            Parsed::Valid(contents) => {
                if !self.read_only.contains(name) {
                    // If this fails, the next launch restores it again.
                    let _ = self.store.write(&main_file(name), &backup);
                }
                Some(contents)
            }
            Parsed::Newer(_) => {
                self.read_only.insert(name.into());
                None
            }
            Parsed::Damaged => None,
        }
    }

    /// The player is told once, and not again until a save has worked.
    fn report_failure(&mut self, cause: &str) {
        if !self.has_reported_failure {
            self.has_reported_failure = true;
            self.notices
                .push(format!("Nothing can be saved, but you can play on. {cause}"));
        }
    }
}

fn main_file(name: &str) -> String {
    format!("{name}.json")
}

fn backup_file(name: &str) -> String {
    format!("{name}.backup.json")
}

fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Parsed<T> {
    let text = String::from_utf8_lossy(bytes);
    let Ok(json) = serde_json::from_str::<Value>(text.trim_start_matches(BYTE_ORDER_MARK)) else {
        return Parsed::Damaged;
    };
    let contents = T::deserialize(&json).ok();
    match json["version"].as_u64() {
        Some(VERSION) => contents.map_or(Parsed::Damaged, Parsed::Valid),
        Some(version) if version > VERSION => Parsed::Newer(contents),
        _ => Parsed::Damaged,
    }
}
