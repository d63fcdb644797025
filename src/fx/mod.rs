//! The effects: maths that makes quads, and knows nothing of the game. Lengths are in tiles and times in seconds.
//! Each picture depends on the time alone, never on the frame rate, and nothing allocates once it is warm.
//!
//! - [`Distortion`]s add up on a [`Grid`], which shows a scene that was drawn off screen.
//! - A [`Burst`] plays one of the [`presets`], and stores no particles.
//! - A [`Pool`] keeps bursts or distortions until they are over.
//! - A [`Ribbon`] follows something that moves; [`draw_trail`] draws one from points kept elsewhere.
//! - A [`Spiral`] draws each [`Vortex`].

mod burst;
mod distortion;
mod lanes;
mod noise;
mod pool;
mod ribbon;
mod spiral;
mod spokes;
#[cfg(test)]
mod testing;

pub use burst::{Burst, Emitter, Preset, presets};
pub use distortion::{Distortion, DistortionKind, Grid};
pub use pool::{Pool, Timed};
pub use ribbon::{Ribbon, RibbonStyle, TrailPoint, draw_trail};
pub use spiral::{Spiral, Vortex};
