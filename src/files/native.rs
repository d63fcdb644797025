//! Files on a desktop: those inside the binary, and those on the disk.

use std::io::{self, Read, Write};
use std::path::Path;

use flate2::read::DeflateDecoder;
use include_dir::{Dir, include_dir};
use walkdir::WalkDir;

use super::{FileError, Files, is_absolute, normalise};

const MAX_FILE_MEGABYTES: u64 = 128;
/// Folders of maps are shallow, and a link to some huge folder must not stall the menu.
const MAX_FOLDER_DEPTH: usize = 5;

/// `tools/build.rs` fills it, with each file deflated.
static EMBEDDED: Dir = include_dir!("$OUT_DIR/embedded");

pub struct NativeFiles;

impl Files for NativeFiles {
    fn read(&self, path: &str) -> Result<Vec<u8>, FileError> {
        let bytes = if is_absolute(path) {
            read_disk(path)
        } else {
            read_embedded(path)
        };
        bytes.map_err(|error| FileError::Unreadable(error.to_string()))
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let mut paths = Vec::new();
        if is_absolute(folder) {
            let entries = WalkDir::new(folder)
                .follow_links(true)
                .max_depth(MAX_FOLDER_DEPTH)
                .into_iter()
                .flatten();
            paths.extend(
                entries
                    .filter(|entry| entry.file_type().is_file())
                    .map(|entry| disk_path(entry.path())),
            );
        } else if let Some(folder) = EMBEDDED.get_dir(folder) {
            list_embedded(folder, &mut paths);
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
        return Err(io::Error::other(format!(
            "it is over the limit of {MAX_FILE_MEGABYTES} MB"
        )));
    }
    std::fs::read(path)
}

fn read_embedded(path: &str) -> io::Result<Vec<u8>> {
    let file = EMBEDDED
        .get_file(path)
        .ok_or_else(|| io::Error::other("no such file"))?;
    let mut bytes = Vec::new();
    DeflateDecoder::new(file.contents()).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn list_embedded(folder: &Dir, paths: &mut Vec<String>) {
    paths.extend(folder.files().map(|file| normalise(&file.path().to_string_lossy())));
    folder.dirs().for_each(|inner| list_embedded(inner, paths));
}
