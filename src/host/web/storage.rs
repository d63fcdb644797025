//! Saves and settings in `localStorage`, which writes a value whole or not at all.

use crate::app::Store;

/// Other pages may share the origin.
const KEY_PREFIX: &str = "gyre/";
const DENIED: &str = "this browser does not allow the game to store anything";

/// Each byte is kept as one character, so any bytes come back as they went in.
pub struct BrowserStore;

impl Store for BrowserStore {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        let text = storage()?
            .get_item(&format!("{KEY_PREFIX}{name}"))
            .map_err(|_| DENIED)?;
        Ok(text.map(|text| text.chars().map(|character| character as u8).collect()))
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        let text: String = bytes.iter().copied().map(char::from).collect();
        storage()?
            .set_item(&format!("{KEY_PREFIX}{name}"), &text)
            .map_err(|_| "this browser's storage is full".into())
    }
}

fn storage() -> Result<web_sys::Storage, &'static str> {
    web_sys::window()
        .and_then(|window| window.local_storage().ok()?)
        .ok_or(DENIED)
}
