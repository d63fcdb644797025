//! Distorts the picture. Each source is a formula of place and age, so it stays put in the world as the camera moves.

mod controllers;
mod grid;
mod mesh;
mod source;
#[cfg(test)]
mod tests;

pub use grid::Grid;
pub use source::{Distortion, DistortionKind};
