//! Proves that a level can be won, by searching the real simulation with inputs that a person could give.
//!
//! A first search heads for the goal by the distance through open space. Later ones are led by the best route so far,
//! and look for a quicker way along it. Needless presses are then taken out, and the result is replayed from the start.

mod archive;
pub mod dead_end;
mod distances;
mod guide;
mod history;
mod milestones;
mod moves;
mod niche;
pub mod picture;
mod search;
mod solve;
mod task;
mod tidy;
mod trail;
pub mod windows;

pub use solve::solve;
pub use task::{Outcome, Task};
