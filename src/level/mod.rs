//! Turns Tiled's files into a plain, validated [`Level`], or into [`Problem`]s that name their cause.
//!
//! Lengths are in tiles: one unit is the map's `unit`, or else its tile height. No type of the tiled crate leaves this module.
//!
//! `data` defines the level, and `load` is where loading starts.

mod build;
mod check;
mod collision;
mod color;
mod context;
mod crowding;
mod data;
mod ground;
mod label;
mod layer_settings;
mod layers;
pub mod limits;
mod links;
mod load;
mod objects;
mod own_files;
mod painted;
mod pixels;
mod problem;
pub mod project;
mod reader;
mod route;
mod shape;
mod solids;
mod thing;
mod tile;
mod tile_cache;
mod tile_layer;
mod tile_object;
pub mod vocabulary;

pub use color::Rgba;
pub use data::{Content, Label, Layer, Level, Scenery};
pub use ground::{Ground, Piece, merge};
pub use load::{Loaded, load, load_playable, load_playable_in_slices, peek};
pub use problem::{Problem, Report, Severity};
pub use reader::portable;
pub use route::Route;
pub use shape::Outline;
pub use thing::{Object, Thing};
pub use tile::{AnimationFrame, Cell, Stamp, Tile};
