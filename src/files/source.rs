//! The trait that every source of files implements.

use std::collections::BTreeMap;
use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub enum FileError {
    /// It is on its way over the network: ask again later.
    Pending,
    /// The network or the server let it down. Asking again starts a new download.
    NotDownloaded,
    /// Holds the cause.
    Unreadable(String),
}

impl fmt::Display for FileError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Pending => write!(out, "has not arrived yet"),
            Self::NotDownloaded => write!(out, "could not be downloaded; check your connection"),
            Self::Unreadable(cause) => write!(out, "cannot be read: {cause}"),
        }
    }
}

/// Somewhere to read files from: the binary, the disk, the network or memory.
pub trait Files {
    fn read(&self, path: &str) -> Result<Vec<u8>, FileError>;

    /// A map with its own properties, and perhaps nothing else. It can be had while the rest is still on its way.
    fn read_map_head(&self, path: &str) -> Result<Vec<u8>, FileError> {
        self.read(path)
    }

    /// Every file in the folder and below it, sorted.
    fn list(&self, folder: &str) -> Vec<String>;
}

/// Files held in memory, by path.
impl Files for BTreeMap<String, Vec<u8>> {
    fn read(&self, path: &str) -> Result<Vec<u8>, FileError> {
        match self.get(path) {
            Some(bytes) => Ok(bytes.clone()),
            None => Err(FileError::Unreadable("no such file".into())),
        }
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let prefix = format!("{folder}/");
        self.keys().filter(|path| path.starts_with(&prefix)).cloned().collect()
    }
}
