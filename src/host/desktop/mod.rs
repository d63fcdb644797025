//! The desktop host: a ggez window, and a renderer that also works with no window at all.

mod offscreen;
mod pipelines;
mod renderer;
mod resources;

pub use offscreen::Offscreen;
