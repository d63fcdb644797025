//! The files that teach Tiled the vocabulary, and the reference page. All are made from its declarations.

mod property_sets;
mod reference;
mod tiled_files;

pub use reference::reference;
pub use tiled_files::{OBJECT_TYPES_FILE, PROJECT_FILE, SOLUTION_FILE, object_types_file, project_file};
