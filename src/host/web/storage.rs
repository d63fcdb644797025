//! Saves and settings in `localStorage`, which writes a value whole or not at all.

use crate::app::Store;

/// Other pages may share the origin.
const KEY_PREFIX: &str = "gyre/";
const DENIED: &str = "this browser does not allow the game to store anything";
const FULL: &str = "this browser's storage is full";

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
        storage()?.set_item(&key(name), &text).map_err(|_| FULL)?;
        Ok(())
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
