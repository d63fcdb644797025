//! Saves and settings in `localStorage`, which writes a value whole or not at all.

use std::collections::BTreeMap;

use crate::app::{Store, StoreLock, WriteError};

/// Other pages may share the origin.
const KEY_PREFIX: &str = "gyre/";
const DENIED: &str = "This browser does not allow the game to store anything.";
const FULL: &str = "This browser's storage is full.";

/// Each byte is kept as one character, so any bytes come back as they went in.
pub struct BrowserStore;

impl Store for BrowserStore {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        let stored = storage()?.get_item(&key(name)).map_err(|_| DENIED)?;
        let Some(text) = stored else { return Ok(None) };
        let bytes = text.chars().map(|character| character as u8).collect();
        Ok(Some(bytes))
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), WriteError> {
        let text: String = bytes.iter().copied().map(char::from).collect();
        let storage = storage().map_err(|message| WriteError {
            message: message.into(),
            is_full: false,
        })?;
        storage.set_item(&key(name), &text).map_err(|_| WriteError {
            message: FULL.into(),
            is_full: true,
        })
    }

    fn remove(&mut self, name: &str) -> Result<(), String> {
        storage()?.remove_item(&key(name)).map_err(|_| DENIED.into())
    }

    fn list(&self) -> BTreeMap<String, u64> {
        let mut sizes = BTreeMap::new();
        let Ok(storage) = storage() else { return sizes };
        for index in 0..storage.length().unwrap_or(0) {
            if let Ok(Some(key)) = storage.key(index)
                && let Some(name) = key.strip_prefix(KEY_PREFIX)
                && let Ok(Some(text)) = storage.get_item(&key)
            {
                sizes.insert(name.to_owned(), text.len() as u64);
            }
        }
        sizes
    }

    /// `localStorage` has no lock, and each tab's view of it can lag behind even under a Web Lock. So a tab merges again
    /// whenever another has written (see `page/saves.js`), which puts back anything that a race took out.
    fn lock(&mut self) -> Result<StoreLock, String> {
        Ok(Box::new(()))
    }
}

fn key(name: &str) -> String {
    format!("{KEY_PREFIX}{name}")
}

fn storage() -> Result<web_sys::Storage, &'static str> {
    let window = web_sys::window().ok_or(DENIED)?;
    match window.local_storage() {
        Ok(Some(storage)) => Ok(storage),
        Ok(None) | Err(_) => Err(DENIED),
    }
}
