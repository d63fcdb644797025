//! What is kept between launches: progress, settings, ghosts and the levels that have been opened.
//!
//! [`SaveFiles`] is the way in, and `docs/saves.md` has the rules that it keeps.
//! The names of the serialised fields are the stored format, so they must not be changed.

pub mod export;
mod fields;
mod file_names;
mod format;
mod ghost;
mod ghost_files;
mod layouts;
mod medal;
mod merge;
mod mirrored_file;
mod progress;
mod salvage;
mod save_files;
mod settings;
pub mod shelf;
#[cfg(test)]
mod tests;
mod touch_settings;

pub use ghost::GhostRecording;
pub use medal::{Medal, MedalTimes, Target};
pub use progress::{LevelRecord, Progress, RunResult, RunTally, Splits};
pub use save_files::{SaveFiles, best_stored_run};
pub use settings::Settings;
pub use touch_settings::{ButtonPair, Orientation, TouchSettings};
