//! The names of a stored file's copies: the file itself, its backup, and those that were found damaged.

use crate::app::platform::Store;

pub fn main_file(name: &str) -> String {
    format!("{name}.json")
}

pub fn backup_file(name: &str) -> String {
    format!("{name}.backup.json")
}

/// Where to keep these damaged bytes. `None` if they have been kept already.
pub fn file_for_damaged(store: &dyn Store, name: &str, damaged: &[u8]) -> Result<Option<String>, String> {
    let mut number = 1;
    loop {
        let file = format!("{name}.damaged-{number}.json");
        match store.read(&file)? {
            None => return Ok(Some(file)),
            Some(kept) if kept == damaged => return Ok(None),
            Some(_) => number += 1,
        }
    }
}
