//! The desktop host: a ggez window, and a renderer that also works with no window at all.

mod frame_log;
mod game_loop;
mod home;
mod input;
mod offscreen;
mod pads;
mod pipelines;
mod renderer;
mod resources;
mod watcher;
mod window;

pub use game_loop::run;
pub use home::Home;
pub use offscreen::Offscreen;
