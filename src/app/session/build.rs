//! The slow part of opening a level: from its files to a simulation and a view.

use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::Arc;

use crate::files::Files;
use crate::level::{self, Level, Problem};
use crate::share::Location;
use crate::sim::Sim;
use crate::slices::pause;
use crate::view::{LevelArt, View};

pub struct BuiltLevel {
    pub sim: Sim,
    pub view: View,
    /// The map, and every file that it uses.
    pub source_files: BTreeSet<String>,
}

/// Why a level cannot be played, or not yet.
pub enum LoadError {
    /// A file has yet to arrive over the network.
    Downloading,
    DownloadFailed,
    BrokenMap(Vec<Problem>),
}

impl BuiltLevel {
    pub async fn load(map: Location, files: Rc<dyn Files>) -> Result<Self, LoadError> {
        let loaded = level::load_playable_in_slices(&map.files(&*files), &map.path).await;
        if loaded.pending {
            return Err(LoadError::Downloading);
        }
        if loaded.download_failed {
            return Err(LoadError::DownloadFailed);
        }
        let Some(level) = loaded.level else {
            return Err(LoadError::BrokenMap(loaded.problems));
        };
        pause().await;
        Ok(Self::new(level, loaded.files).await)
    }

    pub async fn new(mut level: Level, source_files: BTreeSet<String>) -> Self {
        let art = LevelArt::new(&level).await;
        // Images are most of a level's memory, and the art has taken what it needs of them.
        level.images.clear();
        let sim = Sim::new(Arc::new(level));
        pause().await;

        let view = View::with_art(&sim, art);
        pause().await;
        Self {
            sim,
            view,
            source_files,
        }
    }
}
