//! `gyre new`: a Tiled project that stands alone, with the game's kit and a starter level.

use std::path::Path;

use super::{Failure, cannot_write, say};
use crate::files::{Files, NativeFiles};
use crate::level::project::{OBJECT_TYPES_FILE, PROJECT_FILE};

const STARTER: &str = "maps/starter.tmx";
const LEVEL: &str = "level.tmx";
/// Tiled 1.8 opens a project from its command line only if its session is there beside it.
const SESSION_FILE: &str = "gyre.tiled-session";

pub fn project(folder: &Path) -> Result<(), Failure> {
    let mut sources = NativeFiles.list("maps/kit");
    sources.extend([
        format!("maps/{PROJECT_FILE}"),
        format!("maps/{OBJECT_TYPES_FILE}"),
        STARTER.into(),
    ]);
    let session = serde_json::json!({"project": PROJECT_FILE, "activeFile": LEVEL, "openFiles": [LEVEL]});
    let mut files = vec![(folder.join(SESSION_FILE), session.to_string().into_bytes())];
    for source in &sources {
        let name = if source == STARTER {
            LEVEL
        } else {
            source.trim_start_matches("maps/")
        };
        let bytes = NativeFiles
            .read(source)
            .map_err(|error| Failure::Refused(format!("{source}: {error}")))?;
        files.push((folder.join(name), bytes));
    }
    if let Some((taken, _)) = files.iter().rev().find(|(path, _)| path.exists()) {
        return Err(Failure::BadCall(format!(
            "{} already exists; choose a new or empty folder",
            taken.display()
        )));
    }
    for (path, bytes) in &files {
        let written =
            std::fs::create_dir_all(path.parent().unwrap_or(folder)).and_then(|()| std::fs::write(path, bytes));
        written.map_err(|error| cannot_write(path, error))?;
    }
    say(format_args!(
        "Open {} in Tiled, and play the level with:",
        folder.join(PROJECT_FILE).display()
    ));
    say(format_args!("  gyre play {:?}", folder.join(LEVEL)));
    Ok(())
}
