//! Files on a desktop: those inside the binary, and those on the disk.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use flate2::read::DeflateDecoder;
use include_dir::{Dir, include_dir};
use walkdir::WalkDir;

use super::MEGABYTE;
use super::paths::{is_absolute, kit_name, kit_path_in_game, normalise};
use super::source::{FileError, Files};

const MAX_FILE_MEGABYTES: u64 = 128;
/// Folders of maps are shallow, and a link to some huge folder must not stall the menu.
const MAX_FOLDER_DEPTH: usize = 5;

/// `tools/build.rs` fills it, with each file deflated.
static EMBEDDED: Dir = include_dir!("$OUT_DIR/embedded");

/// Reads a relative path from the binary, and an absolute path from the disk. A file of the kit that is not on the
/// disk comes from the binary too.
pub struct NativeFiles;

impl Files for NativeFiles {
    fn read(&self, path: &str) -> Result<Vec<u8>, FileError> {
        let bytes = if is_absolute(path) {
            read_disk(path).or_else(|error| read_from_kit(path, error))
        } else {
            read_embedded(path)
        };
        bytes.map_err(|error| FileError::Unreadable(error.to_string()))
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let mut paths = if is_absolute(folder) {
            list_disk(folder)
        } else {
            EMBEDDED.get_dir(folder).map(list_embedded).unwrap_or_default()
        };
        paths.sort();
        paths
    }
}

/// A path that the user gave, in the form that [`Files`] takes.
pub fn disk_path(path: &Path) -> String {
    let absolute = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    normalise(&absolute.to_string_lossy())
}

/// Whenever the process dies, the file holds either all of the old bytes or all of the new.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    std::fs::create_dir_all(folder)?;
    // An ordinary file, since a temporary one can be read only by its owner, and a pack is for others.
    let mut temporary = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    temporary.write_all(bytes)?;
    temporary.as_file().sync_all()?;
    temporary.persist(path)?;
    Ok(())
}

fn read_disk(path: &str) -> io::Result<Vec<u8>> {
    let metadata = std::fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is not a file"));
    }
    if metadata.len() > MAX_FILE_MEGABYTES * MEGABYTE as u64 {
        return Err(io::Error::other(format!(
            "it is over the limit of {MAX_FILE_MEGABYTES} MB"
        )));
    }
    std::fs::read(path)
}

/// Keeps the disk's error, unless the file is only missing and the game's kit has it.
fn read_from_kit(path: &str, disk_error: io::Error) -> io::Result<Vec<u8>> {
    match kit_name(path) {
        Some(name) if disk_error.kind() == io::ErrorKind::NotFound => {
            read_embedded(&kit_path_in_game(name)).map_err(|_| disk_error)
        }
        _ => Err(disk_error),
    }
}

fn read_embedded(path: &str) -> io::Result<Vec<u8>> {
    let Some(file) = EMBEDDED.get_file(path) else {
        return Err(io::Error::other("no such file"));
    };
    let mut bytes = Vec::new();
    DeflateDecoder::new(file.contents()).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Whatever cannot be read is left out.
fn list_disk(folder: &str) -> Vec<String> {
    let walk = WalkDir::new(folder).follow_links(true).max_depth(MAX_FOLDER_DEPTH);
    let mut paths = Vec::new();
    for entry in walk.into_iter().filter_map(Result::ok) {
        if entry.file_type().is_file() {
            paths.push(disk_path(entry.path()));
        }
    }
    paths
}

fn list_embedded(folder: &Dir) -> Vec<String> {
    let mut paths = Vec::new();
    for file in folder.files() {
        paths.push(normalise(&file.path().to_string_lossy()));
    }
    for subfolder in folder.dirs() {
        paths.extend(list_embedded(subfolder));
    }
    paths
}
