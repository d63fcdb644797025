//! The effects gallery: each effect on its own, to set off, stir and scrub through. It draws no buttons.

mod backdrop;
mod demo;
mod exhibits;
mod player;
mod ribbons;
mod storm;
#[cfg(test)]
mod tests;

pub use self::exhibits::{EXHIBITS, Exhibit};
pub use self::player::Gallery;
