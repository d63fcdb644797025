//! The world map: a landscape that curves away over the horizon, with a gate for each level along its road
//! or at the end of a side road. The story is played on it too.
//!
//! A place on it is `along` the road, in gates, and `across` it, in tiles.

mod companions;
mod gate;
mod gyre;
mod hero;
mod hills;
mod mountains;
mod picking;
mod projection;
mod road;
mod scene;
mod scenery;
mod side_road;
mod sky;
mod state;
mod story;

pub use self::picking::{GateOnScreen, gate_at, gates_on_screen};
pub use self::scene::draw;
pub use self::state::{Companion, Gate, Gyre, WorldMap};
pub use self::story::{Beat, Story};
