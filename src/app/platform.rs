//! What a host supplies to the game: files, storage, dialogs, the clipboard, and where to begin.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::files::Files;
use crate::share::Parcel;
use crate::sim::Inputs;

/// What a host supplies.
pub struct Platform {
    pub files: Rc<dyn Files>,
    pub store: Box<dyn Store>,
    /// The folder that holds the player's own maps, where there is one.
    pub custom_maps_folder: Option<String>,
    /// The page that links open. With none, the game shares a code alone.
    pub site: Option<String>,
    /// Whether to offer a Quit button. A page has no window of its own to close.
    pub can_quit: bool,
    /// Whether the host can go full screen.
    pub can_go_fullscreen: bool,
    /// Show the touch controls before anything has been touched.
    pub touch_first: bool,
    /// The host calls [`App::build_slice`](super::App::build_slice) between frames. Otherwise a level is built in one.
    pub builds_between_frames: bool,
    /// Seconds from any fixed moment. It limits the work that one frame takes on.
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

/// Something that only the host can do. See [`App::take_system_request`](super::App::take_system_request).
#[derive(Debug, PartialEq)]
pub enum SystemRequest {
    /// `file_name` is a suggestion.
    SaveFile {
        file_name: String,
        bytes: Vec<u8>,
    },
    /// No more of the file than `max_bytes` need be read.
    PickExport {
        max_bytes: usize,
    },
    /// A map or a pack.
    PickLevel,
    /// By the phone's share sheet, where the caption goes with it, or else by the clipboard.
    ShareLink {
        link: String,
        caption: String,
    },
    PasteLink,
}

/// How a request ended.
#[derive(Debug, PartialEq)]
pub enum SystemAnswer {
    FileSaved {
        file_name: String,
    },
    /// The file's contents.
    ExportPicked(Vec<u8>),
    /// What was picked or pasted.
    Opened(Incoming),
    LinkCopied,
    /// What to tell the player.
    Failed(String),
}

/// Something that the player has picked, dropped or pasted, and that may be a level.
#[derive(Clone, Debug, PartialEq)]
pub enum Incoming {
    /// A file by its path in [`Files`], so that what lies beside it can be read too.
    Path(String),
    /// A file by itself, as a browser gives it.
    File { name: String, bytes: Vec<u8> },
    /// A link or a code.
    Text(String),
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
    /// A link or a code.
    Link(String),
    /// A level that has been sent, by its index among the maps of its pack. With `watch`, that run is replayed.
    Parcel {
        parcel: Parcel,
        level_index: usize,
        watch: Option<Inputs>,
    },
    /// The screen that sends this.
    Share(Parcel),
}
