//! The solid shapes that tiles and images give: their collision shapes, their cells, or their pixels.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use glam::{Affine2, UVec2, Vec2};
use tiled::{LayerTile, Tileset};

use super::color::Rgba;
use super::context::LoadContext;
use super::ground::{Piece, Ring};
use super::problem::{Problem, Report};
use super::shape::{Outline, object_to_layer, outline_of};
use super::tile::{Cell, Tile};
use super::vocabulary::{Collision, CollisionProperties, PropertyReader, Solid, TilesetProperties};
use crate::geometry::Rect;

/// How one tile collides. Its outlines lie on the unit square.
enum TileCollision {
    None,
    /// It fills its cell, wherever its picture is drawn.
    Cell(Piece),
    /// The shapes from Tiled's collision editor, which follow its picture.
    Shapes(Vec<Piece>),
    /// The outlines of its solid pixels, which follow its picture.
    Pixels(Vec<Ring>),
}

/// Collects the solid shapes of one tile layer.
pub struct LayerCollision<'a> {
    properties: &'a CollisionProperties,
    offset: Vec2,
    /// Worked out once for each tile, by its index.
    by_tile: BTreeMap<u32, TileCollision>,
    /// Outlines of pixels, in world space. They are held until the layer ends, to be smoothed together.
    traced_rings: Vec<Ring>,
    has_pieces: bool,
}

impl<'a> LayerCollision<'a> {
    pub fn new(properties: &'a CollisionProperties, offset: Vec2) -> Self {
        Self {
            properties,
            offset,
            by_tile: BTreeMap::new(),
            traced_rings: Vec::new(),
            has_pieces: false,
        }
    }

    pub fn add_cell(&mut self, context: &mut LoadContext, cell: Cell, source: &LayerTile) -> Result<(), Problem> {
        let collision = match self.by_tile.entry(cell.tile) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => entry.insert(tile_collision(context, cell, source, self.properties)?),
        };
        let picture_to_world = context.picture_to_world(cell, self.offset);
        match collision {
            TileCollision::None => {}
            TileCollision::Cell(piece) => {
                let cell_size = context.cell_pixels / context.pixels_per_tile;
                let corner = self.offset + cell.at.as_vec2() * cell_size;
                let cell_to_world = Affine2::from_scale_angle_translation(cell_size, 0.0, corner);
                context.solids.add(piece.transformed(cell_to_world), &context.report)?;
                self.has_pieces = true;
            }
            TileCollision::Shapes(pieces) => {
                for piece in pieces {
                    let placed = piece.transformed(picture_to_world);
                    context.solids.add(placed, &context.report)?;
                    self.has_pieces = true;
                }
            }
            TileCollision::Pixels(rings) => {
                for ring in rings {
                    let outline = transform_ring(ring, picture_to_world);
                    context.solids.count_against_limits(&outline, &context.report)?;
                    self.traced_rings.push(outline.points);
                }
            }
        }
        Ok(())
    }

    /// Whether any cell so far was solid.
    pub fn has_shapes(&self) -> bool {
        self.has_pieces || !self.traced_rings.is_empty()
    }

    pub fn finish(self, context: &mut LoadContext) -> Result<(), Problem> {
        add_traced_rings(context, self.traced_rings)
    }
}

/// Keeps the ring's winding. A mirroring transform would reverse it, and turn a shape into a hole.
fn transform_ring(ring: &[Vec2], transform: Affine2) -> Outline {
    let mut outline = Outline::polygon(ring.to_vec()).transformed(transform);
    let is_mirrored = transform.matrix2.determinant() < 0.0;
    if is_mirrored {
        outline.points.reverse();
    }
    outline
}

/// Makes the pixels of an image layer solid: all that are opaque, or only those of one colour.
pub fn add_image_collision(
    context: &mut LoadContext,
    image_index: usize,
    offset: Vec2,
    color: Option<Rgba>,
) -> Result<(), Problem> {
    let image = &context.cache.images[image_index];
    let size = UVec2::from(image.dimensions());
    let mut rings = context.solids.trace(image, UVec2::ZERO, size, color, &context.report)?;
    for point in rings.iter_mut().flatten() {
        *point = offset + *point / context.pixels_per_tile;
    }
    add_traced_rings(context, rings)
}

fn add_traced_rings(context: &mut LoadContext, rings: Vec<Ring>) -> Result<(), Problem> {
    let pixel_size = 1.0 / context.pixels_per_tile;
    context.solids.add_traced(rings, pixel_size, &context.report)
}

fn tile_collision(
    context: &mut LoadContext,
    cell: Cell,
    layer_tile: &LayerTile,
    layer_properties: &CollisionProperties,
) -> Result<TileCollision, Problem> {
    let Some(source) = layer_tile.get_tile() else {
        return Ok(TileCollision::None);
    };
    let tile = &context.cache.tiles[cell.tile as usize];
    let report = &mut context.report;
    let tileset = layer_tile.get_tileset();
    let name = name_of_tile(layer_tile);
    let inherited = combine_with_tileset(layer_properties, tileset, report);
    let own: CollisionProperties = PropertyReader::new(&[&source.properties], &name, report)
        .lenient()
        .read();
    let properties = inherit(&own, &inherited);

    match properties.collision.unwrap_or_default() {
        Collision::Off => Ok(TileCollision::None),
        Collision::Shapes => Ok(TileCollision::Shapes(collision_shapes(&source, tile, &name, report))),
        Collision::Cells => {
            let piece = read_piece(Outline::of_rect(Rect::UNIT), &[&source.properties], &name, report);
            Ok(TileCollision::Cell(piece))
        }
        Collision::Pixels => {
            let image = &context.cache.images[tile.image];
            let color = properties.collision_color;
            let mut rings = context.solids.trace(image, tile.corner, tile.size, color, report)?;
            for point in rings.iter_mut().flatten() {
                *point /= tile.size.as_vec2();
            }
            Ok(TileCollision::Pixels(rings))
        }
    }
}

/// Takes from the tileset each property that the layer leaves unset.
fn combine_with_tileset(layer: &CollisionProperties, tileset: &Tileset, report: &mut Report) -> CollisionProperties {
    let name = format!("tileset \"{}\"", tileset.name);
    let mut reader = PropertyReader::new(&[&tileset.properties], &name, report);
    let from_tileset: CollisionProperties = reader.read();
    // These are not needed here, but are read so that mistakes in them are reported.
    reader.read::<TilesetProperties>();
    reader.warn_of_typos();

    let combined = inherit(layer, &from_tileset);
    if combined.collision.is_none() && combined.collision_color.is_some() {
        report.warn_of(&name, "`collision_color` does nothing until `collision` is pixels");
    }
    combined
}

/// Takes from `fallback` each property that `own` leaves unset.
fn inherit(own: &CollisionProperties, fallback: &CollisionProperties) -> CollisionProperties {
    CollisionProperties {
        collision: own.collision.or(fallback.collision),
        collision_color: own.collision_color.or(fallback.collision_color),
    }
}

/// What messages call it.
pub fn name_of_tile(tile: &LayerTile) -> String {
    format!("tile {} of tileset \"{}\"", tile.id(), tile.get_tileset().name)
}

/// The shapes drawn in Tiled's collision editor, on the unit square. A tile or a shape may have a solid's properties.
pub fn collision_shapes(source: &tiled::Tile, tile: &Tile, owner: &str, report: &mut Report) -> Vec<Piece> {
    let Some(shapes) = &source.collision else {
        return Vec::new();
    };
    let pixels_to_unit_square = Affine2::from_scale(tile.size.as_vec2().recip());
    let mut pieces = Vec::new();
    for shape in shapes.object_data() {
        let outline = outline_of(&shape.shape).transformed(pixels_to_unit_square * object_to_layer(shape));
        let properties = [&source.properties, &shape.properties];
        pieces.push(read_piece(outline, &properties, owner, report));
    }
    pieces
}

fn read_piece(outline: Outline, properties: &[&tiled::Properties], owner: &str, report: &mut Report) -> Piece {
    let mut reader = PropertyReader::new(properties, owner, report);
    let Solid {
        one_way,
        friction,
        belt,
    } = reader.read();
    reader.warn_of_typos();
    Piece {
        outline,
        one_way,
        friction,
        belt,
    }
}
