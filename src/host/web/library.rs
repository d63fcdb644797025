//! Files over the network. `page/library.js` fetches and holds them.

use wasm_bindgen::prelude::*;

use crate::files::{FileError, Files};

#[wasm_bindgen]
extern "C" {
    /// The class of that name in `page/library.js`.
    pub type Library;

    /// Nothing while the file is on its way.
    #[wasm_bindgen(method, catch)]
    fn take(this: &Library, path: &str) -> Result<Option<Vec<u8>>, js_sys::Error>;

    #[wasm_bindgen(method)]
    fn paths(this: &Library) -> Vec<String>;
}

impl Files for Library {
    fn read(&self, path: &str) -> Result<Vec<u8>, FileError> {
        match self.take(path) {
            Ok(Some(bytes)) => Ok(bytes),
            Ok(None) => Err(FileError::Pending),
            Err(_) if self.paths().iter().any(|known| known == path) => Err(FileError::NotDownloaded),
            Err(error) => Err(FileError::Unreadable(error.message().into())),
        }
    }

    /// `tools/web/bundles.js` makes a head for each level of the campaign.
    fn read_map_head(&self, path: &str) -> Result<Vec<u8>, FileError> {
        self.read(&format!("heads/{path}")).or_else(|_| self.read(path))
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let prefix = format!("{folder}/");
        let mut paths = self.paths();
        paths.retain(|path| path.starts_with(&prefix));
        paths.sort();
        paths
    }
}
