//! The one source of files. Paths are normalised strings with forward slashes: a relative one names a file that
//! ships with the game (`maps/...`, `assets/...`), and an absolute one names a file on the disk.

#[cfg(not(target_arch = "wasm32"))]
mod native;

use std::collections::BTreeMap;

#[cfg(not(target_arch = "wasm32"))]
pub use native::{NativeFiles, disk_path, write_atomically};

#[derive(Clone, Debug, PartialEq)]
pub enum FileError {
    /// It is on its way over the network: ask again later.
    Pending,
    Unreadable(String),
}

impl std::fmt::Display for FileError {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Pending => write!(out, "has not arrived yet"),
            Self::Unreadable(cause) => write!(out, "cannot be read: {cause}"),
        }
    }
}

pub trait Files {
    fn read(&self, path: &str) -> Result<Vec<u8>, FileError>;

    /// Every file in the folder and below it, sorted.
    fn list(&self, folder: &str) -> Vec<String>;
}

/// Files held in memory, by path.
impl Files for BTreeMap<String, Vec<u8>> {
    fn read(&self, path: &str) -> Result<Vec<u8>, FileError> {
        self.get(path)
            .cloned()
            .ok_or_else(|| FileError::Unreadable("no such file".into()))
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let prefix = format!("{folder}/");
        self.keys().filter(|path| path.starts_with(&prefix)).cloned().collect()
    }
}

/// Removes `.` and `..` without looking at the disk, as Tiled does.
pub fn normalise(path: &str) -> String {
    let mut parts: Vec<&str> = Vec::new();
    for part in path.split(['/', '\\']) {
        match part {
            "." => {}
            "" if parts.iter().any(|earlier| !earlier.is_empty()) => {}
            ".." if parts.last().is_some_and(|last| !matches!(*last, ".." | "")) => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}

pub fn is_absolute(path: &str) -> bool {
    path.starts_with(['/', '\\']) || path.get(1..2) == Some(":")
}

/// The path that `reference` means when it is written in the file `within`.
pub fn resolve(within: &str, reference: &str) -> String {
    if is_absolute(reference) {
        normalise(reference)
    } else {
        normalise(&format!("{within}/../{reference}"))
    }
}

/// The file's name, without its folder or its extension.
pub fn stem(path: &str) -> &str {
    let name = path.rsplit('/').next().unwrap_or(path);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

pub fn is_map(path: &str) -> bool {
    path.rsplit_once('.')
        .is_some_and(|(_, ending)| ["tmx", "tmj"].contains(&ending.to_lowercase().as_str()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn references_resolve_from_the_file_that_holds_them() {
        assert_eq!(resolve("maps/1-dawn/a.tmx", "../kit/./b.tsx"), "maps/kit/b.tsx");
        assert_eq!(resolve("/home/a.tmx", "art\\b.png"), "/home/art/b.png");
        assert_eq!(resolve("a.tmx", "../b.png"), "../b.png");
        assert_eq!(resolve("/home/a.tmx", "C:\\art\\b.png"), "C:/art/b.png");
        assert_eq!(resolve("//server/share/a.tmx", "b.png"), "//server/share/b.png");
    }
}
