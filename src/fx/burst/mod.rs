//! Bursts that store no particles. Each particle is a function of a seed, its index and the time, so any moment can
//! be drawn directly.

mod curve;
mod emitter;
mod halo;
mod instance;
mod particles;
mod preset;
pub mod presets;
mod quads;
#[cfg(test)]
mod tests;

pub use emitter::Emitter;
pub use instance::Burst;
pub use preset::Preset;
