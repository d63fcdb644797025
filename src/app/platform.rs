//! What a host supplies to the game: files, storage, file dialogs, and where to begin.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::files::Files;

/// What a host supplies.
pub struct Platform {
    pub files: Rc<dyn Files>,
    pub store: Box<dyn Store>,
    /// The folder that holds the player's own maps, where there is one.
    pub own_maps: Option<String>,
    /// Whether to offer a Quit button. A page has no window of its own to close.
    pub can_quit: bool,
    /// Whether the host can go full screen.
    pub can_fill_screen: bool,
    /// Show the touch controls before anything has been touched.
    pub touch_first: bool,
    /// Seconds from any fixed moment. Only the F3 overlay uses it.
    pub clock: fn() -> f64,
}

/// Where saves are kept: small files, by name. Another copy of the game may be using the same ones.
/// An error is a sentence that can be shown to the player.
pub trait Store {
    /// `None` if nothing has been stored under the name.
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String>;

    /// It must be atomic: if it fails, the old contents are still there. It is called only under [`Store::lock`].
    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), WriteError>;

    /// Removing what is not there succeeds.
    fn remove(&mut self, name: &str) -> Result<(), String>;

    /// The size in bytes of everything stored, by name.
    fn list(&self) -> BTreeMap<String, u64>;

    /// Keeps other copies of the game from writing, until the result is dropped.
    fn lock(&mut self) -> Result<StoreLock, String>;
}

/// Whatever a [`Store`] holds on to while it is locked.
pub type StoreLock = Box<dyn std::any::Any>;

#[derive(Debug)]
pub struct WriteError {
    /// A sentence for the player.
    pub message: String,
    /// There was no room, so removing something may help.
    pub is_full: bool,
}

/// A file dialog that the game wants shown. See [`App::take_file_request`](super::App::take_file_request).
#[derive(Debug, PartialEq)]
pub enum FileRequest {
    /// `file_name` is a suggestion.
    SaveExport {
        file_name: &'static str,
        bytes: Vec<u8>,
    },
    /// No more of the file than `max_bytes` need be read.
    PickExport {
        max_bytes: usize,
    },
    PickMap,
}

/// How a file dialog ended.
#[derive(Debug, PartialEq)]
pub enum FileAnswer {
    Exported {
        file_name: String,
    },
    /// The file's contents.
    ExportPicked(Vec<u8>),
    /// The map's path in [`Files`].
    MapPicked(String),
    /// What to tell the player.
    Failed(String),
}

/// Where the game opens.
pub enum Start {
    Title,
    /// A level of the campaign, as `<world>/<nn>-<name>`.
    Level(String),
    /// Any map, by its path in [`Files`]. With the text of an inputs file, that run is replayed.
    Map {
        path: String,
        inputs: Option<String>,
    },
}
