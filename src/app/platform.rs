//! What a host supplies when it starts the game: files, storage, and where to begin.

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
    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), String>;

    /// Whether the last write failed for lack of room.
    fn is_full(&self) -> bool {
        false
    }

    /// Removing what is not there succeeds.
    fn remove(&mut self, _name: &str) -> Result<(), String> {
        Ok(())
    }

    /// The size in bytes of everything stored, by name.
    fn list(&self) -> BTreeMap<String, u64> {
        BTreeMap::new()
    }

    /// Keeps other copies of the game from writing, until the result is dropped.
    fn lock(&mut self) -> Result<StoreLock, String> {
        Ok(Box::new(()))
    }
}

/// Whatever a [`Store`] holds on to while it is locked.
pub type StoreLock = Box<dyn std::any::Any>;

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
