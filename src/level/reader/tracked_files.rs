//! Reads the files of one map, and keeps track of what was asked for.

use std::collections::BTreeSet;

use crate::files::{FileError, Files};
use crate::level::limits;
use crate::level::problem::Problem;

pub struct TrackedFiles<'files> {
    source: &'files dyn Files,
    /// Every file asked for, found or not: the ones to watch for changes.
    pub requested: BTreeSet<String>,
    /// A file has yet to arrive, so the load is worth trying again.
    pub pending: bool,
    pub download_failed: bool,
    total_text_bytes: usize,
}

impl<'files> TrackedFiles<'files> {
    pub fn new(source: &'files dyn Files) -> Self {
        Self {
            source,
            requested: BTreeSet::new(),
            pending: false,
            download_failed: false,
            total_text_bytes: 0,
        }
    }

    pub fn read(&mut self, path: &str) -> Result<Vec<u8>, Problem> {
        self.requested.insert(path.to_owned());
        let result = self.source.read(path);
        self.pending |= result == Err(FileError::Pending);
        self.download_failed |= result == Err(FileError::NotDownloaded);
        result.map_err(|error| Problem::error(path, error))
    }

    /// Counts the bytes of a map, a tileset or a template against the limit on all of them together.
    pub fn count_text(&mut self, path: &str, bytes: usize) -> Result<(), Problem> {
        let limit = limits::TEXT_BYTES;
        self.total_text_bytes += bytes;
        if self.total_text_bytes > limit {
            let message = format!("the map, its tilesets and each use of a template pass the limit of {limit} bytes");
            return Err(Problem::error(path, message));
        }
        Ok(())
    }
}
