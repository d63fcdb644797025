//! The desktop host: a ggez window, and a renderer that also works with no window at all.

#[cfg(windows)]
mod console;
mod dialogs;
mod frame_log;
mod game_loop;
mod home;
mod input;
mod keys;
mod offscreen;
mod pads;
mod pipelines;
mod renderer;
mod resources;
mod schedule;
mod watcher;
mod window;
mod window_state;

pub use home::Home;
pub use offscreen::Offscreen;

use crate::app::Start;

/// Plays until the window is closed. An error says what is missing, in words for the player.
pub fn run(start: Start) -> Result<(), String> {
    #[cfg(windows)]
    return console::run_without_own_console(|| game_loop::run(start));
    #[cfg(not(windows))]
    game_loop::run(start)
}
