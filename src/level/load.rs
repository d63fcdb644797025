//! The ways to load a map.

use std::collections::{BTreeMap, BTreeSet};

use super::build::{build_level, read_map_properties};
use super::check::check_playable;
use super::context::LoadContext;
use super::data::Level;
use super::problem::{Problem, Report};
use super::reader::Reader;
use super::thing::Object;
use super::vocabulary::MapProperties;
use crate::files::Files;
use crate::slices::{at_once, pause};

/// The result of loading a map.
pub struct Loaded {
    /// `None` when there is an error among the problems.
    pub level: Option<Level>,
    pub problems: Vec<Problem>,
    /// Known even when the level cannot be played, unless the map could not be read at all.
    pub objects: Vec<Object>,
    /// Every file that the map asked for.
    pub files: BTreeSet<String>,
    /// A file has yet to arrive over the network: try again later.
    pub pending: bool,
    /// A file failed to arrive, which is no fault of the map.
    pub download_failed: bool,
}

#[derive(PartialEq)]
enum Purpose {
    View,
    Play,
}

/// Loads a map to be looked at. It needs no spawn or goal.
pub fn load(files: &dyn Files, path: &str) -> Loaded {
    at_once(load_for(Purpose::View, files, path))
}

/// Loads a map, and checks that it can be played.
pub fn load_playable(files: &dyn Files, path: &str) -> Loaded {
    at_once(load_playable_in_slices(files, path))
}

pub async fn load_playable_in_slices(files: &dyn Files, path: &str) -> Loaded {
    load_for(Purpose::Play, files, path).await
}

/// Reads only a map's own properties, such as its title, for a menu. It is quick, and reports no problems.
pub fn peek(files: &dyn Files, path: &str) -> Option<MapProperties> {
    let head = BTreeMap::from([(path.to_owned(), files.read_map_head(path).ok()?)]);
    let properties = Reader::new(&head).read_map_properties(path).ok()?;
    let mut ignored_problems = Report::new(path);
    Some(read_map_properties(&properties, path, &mut ignored_problems))
}

async fn load_for(purpose: Purpose, files: &dyn Files, path: &str) -> Loaded {
    let mut context = LoadContext::new(files, path);
    let result = build_level(&mut context, path).await;
    pause().await;
    let LoadContext { reader, mut report, .. } = context;

    if let Err(problem) = &result {
        report.add(problem.clone());
    }
    for warning in reader.warnings {
        report.add(warning);
    }

    let mut objects = Vec::new();
    if let Ok(level) = &result {
        objects = level.objects.clone();
        if purpose == Purpose::Play {
            check_playable(level, files, &mut report);
        }
    }
    let level = if report.has_error() { None } else { result.ok() };
    Loaded {
        level,
        problems: report.into_problems(),
        objects,
        files: reader.files.requested,
        pending: reader.files.pending,
        download_failed: reader.files.download_failed,
    }
}
