//! How the game looks in play: the camera, the map's layers, each entity's picture, and the effects that answer events.
//!
//! The view only reads the simulation, by querying its world. Its clock is the simulation's ticks and it changes only
//! in [`View::after_tick`], so a picture depends on the time alone and never on the frame rate.

mod camera;
mod context;
mod culling;
mod effects;
mod eye;
mod framing;
pub mod gallery;
mod ghosts;
mod hero;
pub mod hud;
mod layers;
mod level_view;
mod motion;
pub mod palette;
mod placed;
mod robot;
mod scene;
mod shot;
mod sign_bubble;
mod subject;
mod surfaces;
#[cfg(test)]
mod tests;
mod things;
mod tide;
mod viewport;
mod viewport_passes;
pub mod world_map;

pub use level_view::View;
pub use shot::{Comfort, Ghost, Shot};
