//! The world map: a landscape that curves away over the horizon, with a gate for each level along its road.
//!
//! A place on it is `along` the road, in gates, and `across` it, in tiles.

mod gate;
mod hills;
mod picking;
mod projection;
mod rider;
mod road;
mod scene;
mod scenery;
mod sky;
mod state;

pub use self::picking::{GateOnScreen, gate_at, gates_on_screen};
pub use self::scene::draw;
pub use self::state::{Gate, WorldMap};
