//! Reads sound files, which in a browser may be slow to arrive, or may fail and later succeed.

use std::io::Cursor;

use kira::sound::static_sound::StaticSoundData;

use crate::files::{FileError, Files};

/// A file that could not be read is left alone for this many seconds.
pub const RETRY_SECONDS: f64 = 5.0;

/// Asks for one file until it comes.
pub struct Loader {
    path: String,
    /// In the seconds of `Audio`'s clock.
    next_try: f64,
}

impl Loader {
    /// For a file in `assets/sounds`.
    pub fn sound(name: &str) -> Self {
        Self::new(format!("assets/sounds/{name}.ogg"))
    }

    /// For a file in `assets/music`.
    pub fn music(name: &str) -> Self {
        Self::new(format!("assets/music/{name}.ogg"))
    }

    fn new(path: String) -> Self {
        Self { path, next_try: 0.0 }
    }

    /// The file's bytes, if they can be had yet.
    pub fn read(&mut self, files: &dyn Files, now: f64) -> Option<Vec<u8>> {
        if now < self.next_try {
            return None;
        }
        let result = files.read(&self.path);
        // This also spaces out the reads of a file that arrives but cannot be played.
        if result != Err(FileError::Pending) {
            self.next_try = now + RETRY_SECONDS;
        }
        result.ok()
    }

    /// The whole file, decoded. That is too slow for music.
    pub fn decode(&mut self, files: &dyn Files, now: f64) -> Option<StaticSoundData> {
        let bytes = self.read(files, now)?;
        StaticSoundData::from_cursor(Cursor::new(bytes)).ok()
    }
}
