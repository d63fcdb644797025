//! Files over the network. `page/library.js` fetches and holds them.

use wasm_bindgen::prelude::*;

use crate::files::{FileError, Files};

#[wasm_bindgen]
extern "C" {
    pub type Library;

    /// Nothing while the file is on its way.
    #[wasm_bindgen(method, catch)]
    fn take(this: &Library, path: &str) -> Result<Option<Vec<u8>>, js_sys::Error>;

    #[wasm_bindgen(method)]
    fn paths(this: &Library) -> Vec<String>;
}

impl Files for Library {
    fn read(&self, path: &str) -> Result<Vec<u8>, FileError> {
        let bytes = self
            .take(path)
            .map_err(|error| FileError::Unreadable(error.message().into()))?;
        bytes.ok_or(FileError::Pending)
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let prefix = format!("{folder}/");
        let mut paths = self.paths();
        paths.retain(|path| path.starts_with(&prefix));
        paths.sort();
        paths
    }
}
