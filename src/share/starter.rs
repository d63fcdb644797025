//! The starter project: all that someone needs to make levels in Tiled, in a folder that stands alone.

use serde_json::json;

use crate::files::{FileError, Files, file_name};
use crate::level::project::{OBJECT_TYPES_FILE, PROJECT_FILE};

/// What the starter map is called in the project.
pub const LEVEL_FILE: &str = "level.tmx";
/// Tiled 1.8 opens a project from its command line only if its session file is there beside it.
const SESSION_FILE: &str = "gyre.tiled-session";
const STARTER_MAP: &str = "maps/starter.tmx";
const EXAMPLES_FOLDER: &str = "assets/examples";
/// How an example refers to the kit among the game's files, and in the project.
const KIT_FROM_GAME_EXAMPLES: &str = "../../maps/kit/";
const KIT_FROM_PROJECT_EXAMPLES: &str = "../kit/";

// How Tiled shows the starter level at first.
const ZOOM: f32 = 0.33;
/// In the map's pixels.
const VIEW_CENTER: [u32; 2] = [1920, 768];
/// The ground layer's place among all of the map's layers, those in groups included.
const GROUND_LAYER_INDEX: u32 = 20;

pub struct ProjectFile {
    /// From the project's folder.
    pub path: String,
    pub bytes: Vec<u8>,
}

/// Every file of a new project. The level is the last.
pub fn project_files(game: &dyn Files) -> Result<Vec<ProjectFile>, FileError> {
    let mut sources = game.list("maps/kit");
    sources.extend(game.list(EXAMPLES_FOLDER));
    sources.push(format!("maps/{PROJECT_FILE}"));
    sources.push(format!("maps/{OBJECT_TYPES_FILE}"));
    sources.push(STARTER_MAP.into());

    // All are asked for before any error is returned, so that a page starts every download at once.
    let mut files = vec![Ok(session_file())];
    files.extend(sources.iter().map(|source| copy_of(game, source)));
    files.into_iter().collect()
}

fn copy_of(game: &dyn Files, source: &str) -> Result<ProjectFile, FileError> {
    let bytes = game.read(source)?;
    if source.starts_with(EXAMPLES_FOLDER) {
        let text = String::from_utf8_lossy(&bytes).replace(KIT_FROM_GAME_EXAMPLES, KIT_FROM_PROJECT_EXAMPLES);
        return Ok(ProjectFile {
            path: format!("examples/{}", file_name(source)),
            bytes: text.into_bytes(),
        });
    }
    let path = match source {
        STARTER_MAP => LEVEL_FILE,
        _ => source.trim_start_matches("maps/"),
    };
    Ok(ProjectFile {
        path: path.into(),
        bytes,
    })
}

fn session_file() -> ProjectFile {
    let [x, y] = VIEW_CENTER;
    let view = json!({"scale": ZOOM, "selectedLayer": GROUND_LAYER_INDEX, "viewCenter": {"x": x, "y": y}});
    let session = json!({
        "project": PROJECT_FILE,
        "activeFile": LEVEL_FILE,
        "openFiles": [LEVEL_FILE],
        "fileStates": {LEVEL_FILE: view},
    });
    ProjectFile {
        path: SESSION_FILE.into(),
        bytes: session.to_string().into_bytes(),
    }
}
