//! The desktop host: a ggez window, and a renderer that also works with no window at all.

mod clipboard;
#[cfg(windows)]
mod console;
mod frame_log;
mod game_loop;
mod handover;
mod home;
mod input;
mod keys;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod memory;
mod offscreen;
mod pads;
mod pipelines;
mod renderer;
mod resources;
mod schedule;
mod services;
mod watcher;
mod window;
mod window_state;

pub use home::Home;
pub use offscreen::Offscreen;

use crate::app::Start;
use handover::{Handover, Listener};

/// The page that links open: `GYRE_SITE` as it is now, or else as it was when the game was built.
pub fn site() -> Option<String> {
    let at_build = option_env!("GYRE_SITE").map(str::to_owned);
    std::env::var("GYRE_SITE")
        .ok()
        .or(at_build)
        .filter(|site| !site.is_empty())
}

/// Plays until the window is closed. An error says what is missing, in words for the player.
pub fn run(start: Start) -> Result<(), String> {
    open_window(start, None)
}

/// Like [`run`], unless a game that was started in this way is still open: then that one plays the map at `map_path`.
pub fn run_or_reuse(start: Start, map_path: &str) -> Result<(), String> {
    let home = Home::find();
    match handover::offer(home.folder(), map_path) {
        Ok(Handover::Sent) => Ok(()),
        Ok(Handover::Listening(listener)) => open_window(start, Some(listener)),
        Err(error) => {
            eprintln!("This window cannot be reused: {}: {error}", home.folder().display());
            run(start)
        }
    }
}

fn open_window(start: Start, editor: Option<Listener>) -> Result<(), String> {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    memory::return_large_blocks();
    #[cfg(windows)]
    return console::run_without_own_console(|| game_loop::run(start, editor));
    #[cfg(not(windows))]
    game_loop::run(start, editor)
}
