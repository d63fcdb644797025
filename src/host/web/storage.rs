//! Saves and settings in `localStorage`, which writes a value whole or not at all.

use std::cell::Cell;
use std::collections::BTreeMap;

use crate::app::Store;

/// Other pages may share the origin.
const KEY_PREFIX: &str = "gyre/";
const DENIED: &str = "This browser does not allow the game to store anything.";
const FULL: &str = "This browser's storage is full.";

thread_local! {
    static IS_FULL: Cell<bool> = const { Cell::new(false) };
}

/// Each byte is kept as one character, so any bytes come back as they went in.
pub struct BrowserStore;

impl Store for BrowserStore {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        let stored = storage()?.get_item(&key(name)).map_err(|_| DENIED)?;
        let Some(text) = stored else { return Ok(None) };
        let bytes = text.chars().map(|character| character as u8).collect();
        Ok(Some(bytes))
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        let text: String = bytes.iter().copied().map(char::from).collect();
        let written = storage()?.set_item(&key(name), &text);
        IS_FULL.set(written.is_err());
        written.map_err(|_| FULL.into())
    }

    fn is_full(&self) -> bool {
        IS_FULL.get()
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
