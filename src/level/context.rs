//! The state that the steps of loading one map share.

use glam::{Affine2, Vec2};

use super::data::Layer;
use super::problem::Report;
use super::reader::Reader;
use super::shape::Outline;
use super::solids::Solids;
use super::thing::Object;
use super::tile::{Cell, Stamp};
use super::tile_cache::TileCache;
use super::vocabulary::Kind;
use crate::files::Files;

/// The source of the files, the problems found, and the parts of the level that have been made so far.
pub struct LoadContext<'files> {
    pub reader: Reader<'files>,
    pub report: Report,
    /// The size of a cell of the grid, in pixels. It is set once the map has been read.
    pub cell_pixels: Vec2,
    /// How many of the map's pixels make one unit of length. It too is set once the map has been read.
    pub pixels_per_tile: f32,
    pub cache: TileCache,
    pub layers: Vec<Layer>,
    pub solids: Solids,
    pub objects: Vec<UnlinkedObject>,
    /// The things that tile layers have made.
    pub painted: Vec<UnlinkedObject>,
}

/// An object of the map, before the references between objects are followed.
pub struct UnlinkedObject {
    pub object: Object,
    /// `None` unless the game knows its class.
    pub kind: Option<Kind>,
    /// In world space. A solid tile object has one for each of its collision shapes, and anything else has one.
    pub outlines: Vec<Outline>,
    /// In world space. `None` unless it is a tile object whose picture is meant for the game.
    pub stamp: Option<Stamp>,
    pub visible: bool,
    /// Degrees a second, if it is scenery that its layer turns.
    pub spin: f32,
}

impl<'files> LoadContext<'files> {
    pub fn new(files: &'files dyn Files, map_path: &str) -> Self {
        Self {
            reader: Reader::new(files),
            report: Report::new(map_path),
            cell_pixels: Vec2::ONE,
            pixels_per_tile: 1.0,
            cache: TileCache::default(),
            layers: Vec::new(),
            solids: Solids::default(),
            objects: Vec::new(),
            painted: Vec::new(),
        }
    }

    /// From the unit square of a cell's picture to world space. Its tile must be in the cache.
    pub fn picture_to_world(&self, cell: Cell, layer_offset: Vec2) -> Affine2 {
        let tile = &self.cache.tiles[cell.tile as usize];
        let picture_to_layer = tile.transform_in_cell(cell, self.cell_pixels, self.pixels_per_tile);
        Affine2::from_translation(layer_offset) * picture_to_layer
    }
}
