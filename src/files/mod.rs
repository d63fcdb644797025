//! The one source of files. Paths are normalised strings with forward slashes: a relative one names a file that
//! ships with the game (`maps/...`, `assets/...`), and an absolute one names a file on the disk.

#[cfg(not(target_arch = "wasm32"))]
mod native;
mod ogg;
mod paths;
mod source;

#[cfg(not(target_arch = "wasm32"))]
pub use native::{NativeFiles, disk_path, write_atomically};
pub use ogg::OggDecoder;
pub use paths::{
    KIT_FOLDER, MAP_EXTENSIONS, file_name, is_absolute, is_map, kit_name, kit_path_in_game, normalise, resolve, stem,
};
pub use source::{FileError, Files};

/// In bytes.
pub const MEGABYTE: usize = 1024 * 1024;
