//! How the game looks in play: the camera, the map's layers, each entity's picture, and the effects that answer events.
//!
//! The view only reads the simulation, by querying its world. Its clock is the simulation's ticks and its animations
//! advance only in [`View::after_tick`], so a picture depends on the time alone and never on the frame rate. Ghosts
//! are the exception: the app gives their positions frame by frame.

mod camera;
mod camera_area;
mod camera_subject;
mod chain;
mod context;
mod culling;
mod effects;
mod frame_options;
mod framing;
mod friend;
pub mod gallery;
mod ghosts;
mod ground_probe;
mod hero;
pub mod hud;
mod interpolation;
mod layers;
mod level_view;
mod motion;
pub mod palette;
mod robot;
mod scene_view;
mod sign_bubble;
#[cfg(test)]
mod tests;
mod things;
mod tide;
mod viewpoint;
mod viewport;
mod viewport_passes;
mod workings;
pub mod world_map;

pub use frame_options::{Comfort, FrameOptions, Ghost};
pub use layers::LevelArt;
pub use level_view::View;
pub use robot::Expression;
