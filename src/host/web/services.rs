//! What `page/services.js` needs for files, links and the clipboard, and `page/saves.js` to follow other tabs.

use wasm_bindgen::prelude::*;

use super::game::Game;
use crate::app::{HostEvent, Incoming, SystemAnswer, SystemRequest};
use crate::share::limits;

#[wasm_bindgen]
extern "C" {
    /// The class of that name in `page/services.js`.
    pub type Services;

    #[wasm_bindgen(method, js_name = saveFile)]
    fn save_file(this: &Services, file_name: &str, bytes: Vec<u8>);

    #[wasm_bindgen(method, js_name = pickExport)]
    fn pick_export(this: &Services, max_bytes: usize);

    #[wasm_bindgen(method, js_name = pickLevel)]
    fn pick_level(this: &Services);

    #[wasm_bindgen(method, js_name = shareLink)]
    fn share_link(this: &Services, link: &str, caption: &str);

    #[wasm_bindgen(method, js_name = pasteLink)]
    fn paste_link(this: &Services);
}

#[wasm_bindgen]
impl Game {
    /// Does what the player has just asked for, if anything.
    #[wasm_bindgen(js_name = serveSystemRequest)]
    pub fn serve_system_request(&mut self, services: &Services) {
        match self.app.take_system_request() {
            Some(SystemRequest::SaveFile { file_name, bytes }) => services.save_file(&file_name, bytes),
            Some(SystemRequest::PickExport { max_bytes }) => services.pick_export(max_bytes),
            Some(SystemRequest::PickLevel) => services.pick_level(),
            Some(SystemRequest::ShareLink { link, caption }) => services.share_link(&link, &caption),
            Some(SystemRequest::PasteLink) => services.paste_link(),
            None => {}
        }
    }

    /// No more of a level's file need be read. One byte past the limit is enough to tell that it is too large.
    #[wasm_bindgen(getter, js_name = maxLevelBytes)]
    pub fn max_level_bytes(&self) -> usize {
        limits::PACK_BYTES + 1
    }

    #[wasm_bindgen(js_name = fileSaved)]
    pub fn file_saved(&mut self, file_name: String) {
        self.app.answer_system_request(SystemAnswer::FileSaved { file_name });
    }

    #[wasm_bindgen(js_name = exportPicked)]
    pub fn export_picked(&mut self, bytes: Vec<u8>) {
        self.app.answer_system_request(SystemAnswer::ExportPicked(bytes));
    }

    #[wasm_bindgen(js_name = linkCopied)]
    pub fn link_copied(&mut self) {
        self.app.answer_system_request(SystemAnswer::LinkCopied);
    }

    #[wasm_bindgen(js_name = requestFailed)]
    pub fn request_failed(&mut self, message: String) {
        self.app.answer_system_request(SystemAnswer::Failed(message));
    }

    #[wasm_bindgen(js_name = openFile)]
    pub fn open_file(&mut self, name: String, bytes: Vec<u8>) {
        self.app.handle(HostEvent::Opened(Incoming::File { name, bytes }));
    }

    #[wasm_bindgen(js_name = openLink)]
    pub fn open_link(&mut self, text: String) {
        self.app.handle(HostEvent::Opened(Incoming::Text(text)));
    }

    #[wasm_bindgen(js_name = storeChanged)]
    pub fn store_changed(&mut self) {
        self.app.handle(HostEvent::StoreChanged);
    }
}
