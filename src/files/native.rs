//! Files on a desktop: those inside the binary, and those on the disk.

use std::io::{self, Write};
use std::path::Path;

use include_dir::{Dir, DirEntry, include_dir};

use super::{Bytes, FileError, Files, is_absolute, normalise};

const MAX_FILE_MEGABYTES: u64 = 128;
/// Folders of maps are shallow; the limit stops a link that leads back to its own folder.
const MAX_FOLDER_DEPTH: usize = 4;

static FOLDERS: [(&str, Dir); 4] = [
    ("maps/", include_dir!("$CARGO_MANIFEST_DIR/maps")),
    ("assets/music/", include_dir!("$CARGO_MANIFEST_DIR/assets/music")),
    ("assets/sounds/", include_dir!("$CARGO_MANIFEST_DIR/assets/sounds")),
    ("tests/proofs/", include_dir!("$CARGO_MANIFEST_DIR/tests/proofs")),
];

pub struct NativeFiles;

impl Files for NativeFiles {
    fn read(&self, path: &str) -> Result<Bytes, FileError> {
        if is_absolute(path) {
            return read_disk(path).map(Bytes::from).map_err(|error| FileError::Unreadable(error.to_string()));
        }
        let file = FOLDERS.iter().find_map(|(prefix, folder)| folder.get_file(path.strip_prefix(prefix)?));
        file.map(|file| file.contents().into()).ok_or_else(|| FileError::Unreadable("no such file".into()))
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let mut paths = Vec::new();
        if is_absolute(folder) {
            list_disk(Path::new(folder), MAX_FOLDER_DEPTH, &mut paths);
        } else {
            FOLDERS.iter().for_each(|(prefix, embedded)| list_embedded(prefix, embedded, &mut paths));
            paths.retain(|path| path.starts_with(&format!("{folder}/")));
        }
        paths.sort();
        paths
    }
}

/// A path that the user gave, in the form that [`Files`] takes.
pub fn disk_path(path: &Path) -> String {
    normalise(&std::path::absolute(path).as_deref().unwrap_or(path).to_string_lossy())
}

/// Whenever the process dies, the file holds either all of the old bytes or all of the new.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    std::fs::create_dir_all(folder)?;
    let mut draft = tempfile::NamedTempFile::new_in(folder)?;
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

fn read_disk(path: &str) -> io::Result<Vec<u8>> {
    let metadata = std::fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is not a file"));
    }
    if metadata.len() > MAX_FILE_MEGABYTES << 20 {
        return Err(io::Error::other(format!("it is over the limit of {MAX_FILE_MEGABYTES} MB")));
    }
    std::fs::read(path)
}

fn list_disk(folder: &Path, depth: usize, paths: &mut Vec<String>) {
    for entry in std::fs::read_dir(folder).into_iter().flatten().flatten() {
        match entry.path() {
            path if path.is_file() => paths.push(disk_path(&path)),
            path if depth > 0 => list_disk(&path, depth - 1, paths),
            _ => {}
        }
    }
}

fn list_embedded(prefix: &str, folder: &Dir, paths: &mut Vec<String>) {
    for entry in folder.entries() {
        match entry {
            DirEntry::Dir(inner) => list_embedded(prefix, inner, paths),
            DirEntry::File(file) => paths.push(normalise(&format!("{prefix}{}", file.path().display()))),
        }
    }
}
