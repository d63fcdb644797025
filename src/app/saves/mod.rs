//! What is kept between launches: progress, settings and ghosts.
//!
//! The names of the serialised fields are the stored format, so they must not be changed.

mod ghost;
mod progress;
mod save_files;
mod settings;
#[cfg(test)]
mod tests;
mod touch_settings;

pub use ghost::GhostRecording;
pub use progress::{LevelRecord, Medal, Progress, RunResult};
pub use save_files::SaveFiles;
pub use settings::Settings;
pub use touch_settings::{ButtonPair, Orientation, TouchSettings};
