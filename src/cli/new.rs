//! `gyre new`: writes the starter project to a folder.

use std::path::Path;
use std::{fs, io};

use super::output::{CliError, print_line};
use crate::files::NativeFiles;
use crate::level::project::PROJECT_FILE;
use crate::share::starter::{self, LEVEL_FILE};

pub fn new_project(folder: &Path) -> Result<(), CliError> {
    let result = starter::project_files(&NativeFiles);
    let files = result.map_err(|error| CliError::Failed(format!("the starter project {error}")))?;
    // Searching from the end names the level, if it is there, before any file of the kit.
    let mut paths = files.iter().map(|file| folder.join(&file.path));
    if let Some(existing) = paths.rfind(|path| path.exists()) {
        let message = format!("{} already exists; choose a new or empty folder", existing.display());
        return Err(CliError::Usage(message));
    }
    for file in &files {
        let path = folder.join(&file.path);
        write_file(&path, &file.bytes).map_err(|error| CliError::cannot_write(&path, error))?;
    }

    let project = folder.join(PROJECT_FILE);
    print_line(format!("Open {} in Tiled, and play the level with:", project.display()));
    print_line(format!("  gyre play {:?}", folder.join(LEVEL_FILE)));
    print_line(format!(
        "{} has a small map for each idea.",
        folder.join("examples").display()
    ));
    Ok(())
}

fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    fs::write(path, bytes)
}
