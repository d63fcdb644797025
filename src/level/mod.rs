//! Tiled files in; a plain, validated [`Level`] out, or [`Problem`]s that name their cause.
//!
//! Lengths are in tiles: one unit is the map's tile height. Nothing of the tiled crate leaves this module.

mod build;
mod check;
mod collision;
mod ground;
mod layers;
pub mod limits;
mod links;
mod objects;
mod pixels;
mod problem;
pub mod project;
mod reader;
mod route;
mod shape;
mod solids;
mod tiles;
pub mod vocabulary;

use std::sync::Arc;

use glam::{Affine2, Vec2, Vec4};
use image::RgbaImage;

pub use build::{Loaded, load, load_playable, peek};
pub use ground::{Ground, Piece, merge};
pub use problem::{Problem, Severity};
pub use route::Route;
pub use shape::Outline;
pub use tiles::{Cell, Tile};
use vocabulary::{Kind, LayerProperties, MapProperties, SceneryProperties};

use crate::geometry::{Place, Rect};

#[derive(Clone, Debug)]
pub struct Level {
    pub properties: MapProperties,
    /// The sides are walls, the top is open, and the bottom kills.
    pub bounds: Rect,
    /// What Tiled would put in a picture of the map.
    pub picture_bounds: Rect,
    /// The size of a cell of the grid, in pixels.
    pub cell_pixels: Vec2,
    pub background: Option<Rgba>,
    pub parallax_origin: Vec2,
    /// Back to front, with groups dissolved and hidden layers left out.
    pub layers: Vec<Layer>,
    pub tiles: Vec<Tile>,
    /// With premultiplied alpha.
    pub images: Vec<Arc<RgbaImage>>,
    pub ground: Ground,
    /// The objects that have a class, by rising id.
    pub things: Vec<Thing>,
    /// Every object of the map, by rising id.
    pub objects: Vec<Object>,
}

/// Red, green, blue and straight alpha, from 0 to 1.
pub type Rgba = Vec4;

#[derive(Clone, Debug)]
pub struct Object {
    pub id: u32,
    pub class: String,
    pub place: Place,
}

/// An object that the game knows: a spawn, a crate, a black hole.
#[derive(Clone, Debug)]
pub struct Thing {
    pub id: u32,
    pub kind: Kind,
    pub place: Place,
    /// In the world. There are several only for a solid tile object with several collision shapes.
    pub outlines: Vec<Outline>,
    /// What its `path` property refers to.
    pub route: Option<Arc<Route>>,
    /// The designer's own picture for it, relative to its centre. For a monitor, this is its mask.
    pub picture: Option<Stamp>,
    pub visible: bool,
}

/// A tile, laid down somewhere.
#[derive(Clone, Copy, Debug)]
pub struct Stamp {
    /// An index into [`Level::tiles`].
    pub tile: usize,
    /// From the unit square of the tile's picture.
    pub transform: Affine2,
}

#[derive(Clone, Debug)]
pub struct Layer {
    pub offset: Vec2,
    pub parallax: Vec2,
    /// Tint and opacity.
    pub tint: Rgba,
    pub additive: bool,
    pub properties: LayerProperties,
    pub content: Content,
}

#[derive(Clone, Debug)]
pub enum Content {
    /// In drawing order.
    Cells(Vec<Cell>),
    Objects {
        scenery: Vec<Scenery>,
        labels: Vec<Label>,
    },
    Image {
        image: usize,
        repeat_x: bool,
        repeat_y: bool,
    },
}

/// A tile object with no class.
#[derive(Clone, Debug)]
pub struct Scenery {
    pub stamp: Stamp,
    pub opacity: f32,
    pub motion: SceneryProperties,
}

/// A text object.
#[derive(Clone, Debug)]
pub struct Label {
    pub place: Place,
    pub text: String,
    pub size: f32,
    pub color: Rgba,
    pub wrap: bool,
    /// 0 is left or top, and 1 is right or bottom.
    pub align: Vec2,
}

impl Level {
    pub fn thing(&self, id: u32) -> Option<&Thing> {
        self.things
            .binary_search_by_key(&id, |thing| thing.id)
            .ok()
            .map(|index| &self.things[index])
    }

    pub fn place_of(&self, id: u32) -> Option<Place> {
        self.objects
            .binary_search_by_key(&id, |object| object.id)
            .ok()
            .map(|index| self.objects[index].place)
    }

    /// Where the bottom of the wheel starts.
    pub fn spawn(&self) -> Option<Vec2> {
        self.things
            .iter()
            .find(|thing| matches!(thing.kind, Kind::Spawn(_)))
            .map(|thing| thing.place.bottom_center())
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
}
