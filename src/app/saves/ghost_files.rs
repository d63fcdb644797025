//! Ghosts in the store. They are large and can be made again, so they have no backup and give way to other saves.

use super::fields::from_fields;
use super::file_names::{backup_file, file_for_damaged, main_file};
use super::format;
use super::ghost::GhostRecording;
use crate::app::platform::{Store, WriteError};

/// A ghost's file, as it was found.
enum Found {
    Nothing,
    Ghost(GhostRecording),
    Damaged(Vec<u8>),
}

/// A damaged ghost is set aside, so that it is met only once.
pub fn load(store: &mut dyn Store, save_key: &str, notices: &mut Vec<String>) -> Option<GhostRecording> {
    let name = GhostRecording::file_name(save_key);
    let damaged = match find(store, &main_file(&name)) {
        Found::Ghost(ghost) => return Some(ghost),
        Found::Damaged(bytes) => Some(bytes),
        Found::Nothing => None,
    };
    // The first release kept a backup of each ghost.
    let backup = match find(store, &backup_file(&name)) {
        Found::Ghost(ghost) => Some(ghost),
        Found::Nothing | Found::Damaged(_) => None,
    };
    if let Some(damaged) = damaged {
        let was_set_aside = set_aside(store, &name, &damaged).is_ok();
        if was_set_aside && backup.is_none() {
            notices.push("The ghost of your best run had been damaged. Your time is safe.".into());
        }
    }
    backup
}

/// Call it under the store's lock. A ghost from a newer version of the game is left as it is.
pub fn save(store: &mut dyn Store, save_key: &str, bytes: &[u8]) -> Result<(), String> {
    let name = GhostRecording::file_name(save_key);
    let file = main_file(&name);
    if let Some(old_bytes) = store.read(&file)?
        && format::parse::<serde::de::IgnoredAny>(&old_bytes).is_newer
    {
        return Ok(());
    }
    let mut result = store.write(&file, bytes);
    if lacked_room(&result) {
        for spare in ghost_files(store).iter().filter(|file| file.is_spare) {
            store.remove(&spare.name)?;
        }
        result = store.write(&file, bytes);
    }
    result.map_err(|error| error.message)?;
    store.remove(&backup_file(&name))
}

/// Writes a file that matters more than ghosts. If there is no room, they are removed one by one until there is.
pub fn write_or_evict_ghosts(
    store: &mut dyn Store,
    file: &str,
    bytes: &[u8],
    notices: &mut Vec<String>,
) -> Result<(), String> {
    let mut result = store.write(file, bytes);
    while lacked_room(&result) {
        // Spare copies go first, and then the largest, so that the fewest ghosts are lost.
        let ghosts = ghost_files(store).into_iter();
        let Some(victim) = ghosts.max_by_key(|ghost| (ghost.is_spare, ghost.size)) else {
            break;
        };
        store.remove(&victim.name)?;
        if !victim.is_spare {
            notices.push("Storage is full, so a ghost has been removed to make room. Your times are safe.".into());
        }
        result = store.write(file, bytes);
    }
    result.map_err(|error| error.message)
}

fn lacked_room(result: &Result<(), WriteError>) -> bool {
    result.as_ref().is_err_and(|error| error.is_full)
}

struct GhostFile {
    name: String,
    size: u64,
    /// It is a backup, or a damaged copy.
    is_spare: bool,
}

fn ghost_files(store: &dyn Store) -> Vec<GhostFile> {
    let mut files = Vec::new();
    for (name, size) in store.list() {
        if let Some((stem, extension)) = name.split_once('.')
            && GhostRecording::is_file_name(stem)
            && extension.ends_with("json")
        {
            let is_spare = extension != "json";
            files.push(GhostFile { name, size, is_spare });
        }
    }
    files
}

fn find(store: &dyn Store, file: &str) -> Found {
    let Ok(Some(bytes)) = store.read(file) else {
        return Found::Nothing;
    };
    // A ghost is all or nothing, so no value is looked at by itself.
    let parsed = format::parse::<serde::de::IgnoredAny>(&bytes);
    match parsed.fields.as_ref().and_then(from_fields) {
        Some(ghost) => Found::Ghost(ghost),
        None if parsed.is_newer => Found::Nothing,
        None => Found::Damaged(bytes),
    }
}

fn set_aside(store: &mut dyn Store, name: &str, damaged: &[u8]) -> Result<(), String> {
    let _lock = store.lock()?;
    let file = main_file(name);
    let has_been_replaced = store.read(&file)?.as_deref() != Some(damaged);
    if has_been_replaced {
        return Ok(());
    }
    if let Some(aside) = file_for_damaged(store, name, damaged)? {
        store.write(&aside, damaged).map_err(|error| error.message)?;
    }
    store.remove(&file)
}
