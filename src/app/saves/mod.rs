//! What outlives the process: progress, settings and ghosts.

mod ghost;
mod progress;
mod settings;
#[cfg(test)]
mod tests;
mod vault;

pub use ghost::Ghost;
pub use progress::{Finish, Medal, Progress};
pub use settings::Settings;
pub use vault::Vault;
