//! A loaded level and its layers, as plain data.

use std::sync::Arc;

use ab_glyph::FontVec;
use glam::Vec2;
use image::RgbaImage;

use super::color::Rgba;
use super::ground::Ground;
use super::thing::{Object, Thing};
use super::tile::{Cell, Stamp, Tile};
use super::vocabulary::{Kind, LayerProperties, MapProperties, SceneryProperties};
use crate::geometry::{Place, Rect};

#[derive(Clone, Debug)]
pub struct Level {
    pub properties: MapProperties,
    /// The sides are walls, the top is open, and the bottom kills.
    pub bounds: Rect,
    /// The area that Tiled would put in a picture of the map.
    pub picture_bounds: Rect,
    /// The size of a cell of the grid, in pixels.
    pub cell_pixels: Vec2,
    /// How many of the map's pixels make one unit of length.
    pub pixels_per_tile: f32,
    pub background: Option<Rgba>,
    pub parallax_origin: Vec2,
    /// Back to front, with groups flattened and hidden layers left out.
    pub layers: Vec<Layer>,
    /// Only the tiles that the map uses.
    pub tiles: Vec<Tile>,
    /// With premultiplied alpha. The game empties it once the view has made its art from them.
    pub images: Vec<Arc<RgbaImage>>,
    /// The Ogg Vorbis file that the map's `music` names.
    pub music: Option<Arc<[u8]>>,
    /// The file that the map's `font` names.
    pub font: Option<Arc<FontVec>>,
    pub ground: Ground,
    /// The objects whose class the game knows, sorted by id.
    pub things: Vec<Thing>,
    /// Every object of the map, sorted by id.
    pub objects: Vec<Object>,
}

#[derive(Clone, Debug)]
pub struct Layer {
    pub offset: Vec2,
    /// How far it scrolls for each tile that the camera moves.
    pub parallax: Vec2,
    /// Its alpha includes the layer's opacity.
    pub tint: Rgba,
    /// Drawn with additive blending.
    pub additive: bool,
    pub properties: LayerProperties,
    pub content: Content,
}

/// What a layer draws.
#[derive(Clone, Debug)]
pub enum Content {
    /// In drawing order.
    Cells(Vec<Cell>),
    Objects {
        scenery: Vec<Scenery>,
        labels: Vec<Label>,
    },
    Image {
        /// An index into [`Level::images`].
        image: usize,
        repeat_x: bool,
        repeat_y: bool,
    },
}

/// A tile object with no class.
#[derive(Clone, Debug)]
pub struct Scenery {
    /// If a thing has this id too, the simulation moves it.
    pub id: u32,
    /// Relative to its layer.
    pub stamp: Stamp,
    pub opacity: f32,
    pub motion: SceneryProperties,
}

/// A text object.
#[derive(Clone, Debug)]
pub struct Label {
    /// Relative to its layer.
    pub place: Place,
    pub text: String,
    /// The font size, in tiles.
    pub size: f32,
    pub color: Rgba,
    pub wrap: bool,
    /// 0 is left or top, and 1 is right or bottom.
    pub align: Vec2,
}

impl Level {
    pub fn thing(&self, id: u32) -> Option<&Thing> {
        let index = self.things.binary_search_by_key(&id, |thing| thing.id).ok()?;
        Some(&self.things[index])
    }

    fn object(&self, id: u32) -> Option<&Object> {
        let index = self.objects.binary_search_by_key(&id, |object| object.id).ok()?;
        Some(&self.objects[index])
    }

    /// Where the map puts the object with this id.
    pub fn place_of(&self, id: u32) -> Option<Place> {
        Some(self.object(id)?.place)
    }

    /// What messages call the object with this id.
    pub fn name_of(&self, id: u32) -> String {
        match self.object(id) {
            Some(object) => object.describe(),
            None => format!("object {id}"),
        }
    }

    /// Where the bottom of the wheel starts.
    pub fn spawn(&self) -> Option<Vec2> {
        let spawn = self.things.iter().find(|thing| matches!(thing.kind, Kind::Spawn(_)))?;
        Some(spawn.place.bottom_center())
    }

    pub fn shards(&self) -> impl Iterator<Item = &Thing> {
        self.things.iter().filter(|thing| matches!(thing.kind, Kind::Shard(_)))
    }

    /// The same level with every thing of one class taken out.
    pub fn without(&self, class: &str) -> Self {
        let mut level = self.clone();
        level.things.retain(|thing| thing.kind.class().name != class);
        level.ground = level.ground.with_solids_of(&level.things);
        level
    }

    /// The size of a cell of the grid, in tiles.
    pub fn cell_size(&self) -> Vec2 {
        self.cell_pixels / self.pixels_per_tile
    }

    /// The cell's tile, placed relative to its layer.
    pub fn stamp_of(&self, cell: Cell) -> Stamp {
        let tile = cell.tile as usize;
        let transform = self.tiles[tile].transform_in_cell(cell, self.cell_pixels, self.pixels_per_tile);
        Stamp { tile, transform }
    }

    /// The tile that an animated tile shows at a time. A still tile shows itself.
    pub fn frame_of(&self, tile: usize, seconds: f64) -> usize {
        self.tiles[tile].frame_at(seconds).unwrap_or(tile)
    }
}
