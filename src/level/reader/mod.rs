//! Reads a map's files for the tiled crate. Every map, tileset and template, in XML or JSON, is parsed into a tree,
//! checked against the limits, and tidied: rewritten as the one form of XML that the crate reads correctly.

mod cells;
mod elements;
mod grammar;
mod images;
mod json;
mod map_reader;
mod old_json;
pub mod portable;
mod tidy;
mod tracked_files;
mod tree;
mod xml;

pub use map_reader::Reader;
