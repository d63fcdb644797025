//! What `page/saves.js` needs for Export, Import, and following the saves of other tabs.

use wasm_bindgen::prelude::*;

use super::game::Game;
use crate::app::{FileAnswer, FileRequest, HostEvent};

#[wasm_bindgen]
extern "C" {
    /// The page's ways of giving the player a file, and of asking for one.
    pub type FileDialogs;

    #[wasm_bindgen(method)]
    fn save(this: &FileDialogs, file_name: &str, bytes: Vec<u8>);

    #[wasm_bindgen(method)]
    fn pick(this: &FileDialogs, max_bytes: usize);
}

#[wasm_bindgen]
impl Game {
    /// Opens the dialog that the player has just asked for, if any.
    #[wasm_bindgen(js_name = serveFileRequest)]
    pub fn serve_file_request(&mut self, dialogs: &FileDialogs) {
        match self.app.take_file_request() {
            Some(FileRequest::SaveExport { file_name, bytes }) => dialogs.save(file_name, bytes),
            Some(FileRequest::PickExport { max_bytes }) => dialogs.pick(max_bytes),
            // The page has no "My maps".
            Some(FileRequest::PickMap) | None => {}
        }
    }

    pub fn exported(&mut self, file_name: String) {
        self.app.answer_file_request(FileAnswer::Exported { file_name });
    }

    #[wasm_bindgen(js_name = exportPicked)]
    pub fn export_picked(&mut self, bytes: Vec<u8>) {
        self.app.answer_file_request(FileAnswer::ExportPicked(bytes));
    }

    #[wasm_bindgen(js_name = dialogFailed)]
    pub fn dialog_failed(&mut self, message: String) {
        self.app.answer_file_request(FileAnswer::Failed(message));
    }

    #[wasm_bindgen(js_name = storeChanged)]
    pub fn store_changed(&mut self) {
        self.app.handle(HostEvent::StoreChanged);
    }
}
