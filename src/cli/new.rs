//! `gyre new`: makes a Tiled project that stands alone, with the game's kit and a starter level.

use std::path::{Path, PathBuf};
use std::{fs, io};

use serde_json::json;

use super::output::{CliError, print_line};
use crate::files::{Files, NativeFiles};
use crate::level::project::{OBJECT_TYPES_FILE, PROJECT_FILE};

const STARTER_MAP: &str = "maps/starter.tmx";
/// What the starter map is called in the new project.
const LEVEL_FILE: &str = "level.tmx";
/// Tiled 1.8 opens a project from its command line only if its session file is there beside it.
const SESSION_FILE: &str = "gyre.tiled-session";

struct NewFile {
    path: PathBuf,
    bytes: Vec<u8>,
}

pub fn new_project(folder: &Path) -> Result<(), CliError> {
    let files = project_files(folder)?;
    // Searching from the end names the level, if it is there, before any file of the kit.
    if let Some(existing) = files.iter().rfind(|file| file.path.exists()) {
        let path = existing.path.display();
        let message = format!("{path} already exists; choose a new or empty folder");
        return Err(CliError::Usage(message));
    }
    for file in &files {
        write_file(file).map_err(|error| CliError::cannot_write(&file.path, error))?;
    }

    let project = folder.join(PROJECT_FILE);
    print_line(format!("Open {} in Tiled, and play the level with:", project.display()));
    print_line(format!("  gyre play {:?}", folder.join(LEVEL_FILE)));
    Ok(())
}

/// Every file of a new project. The level is the last.
fn project_files(folder: &Path) -> Result<Vec<NewFile>, CliError> {
    let session = json!({
        "project": PROJECT_FILE,
        "activeFile": LEVEL_FILE,
        "openFiles": [LEVEL_FILE],
    });
    let mut files = vec![NewFile {
        path: folder.join(SESSION_FILE),
        bytes: session.to_string().into_bytes(),
    }];

    let mut sources = NativeFiles.list("maps/kit");
    sources.push(format!("maps/{PROJECT_FILE}"));
    sources.push(format!("maps/{OBJECT_TYPES_FILE}"));
    for source in &sources {
        files.push(NewFile {
            path: folder.join(source.trim_start_matches("maps/")),
            bytes: read_embedded(source)?,
        });
    }

    files.push(NewFile {
        path: folder.join(LEVEL_FILE),
        bytes: read_embedded(STARTER_MAP)?,
    });
    Ok(files)
}

fn read_embedded(path: &str) -> Result<Vec<u8>, CliError> {
    let result = NativeFiles.read(path);
    result.map_err(|error| CliError::Failed(format!("{path}: {error}")))
}

fn write_file(file: &NewFile) -> io::Result<()> {
    if let Some(folder) = file.path.parent() {
        fs::create_dir_all(folder)?;
    }
    fs::write(&file.path, &file.bytes)
}
