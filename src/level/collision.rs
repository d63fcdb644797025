//! The solid shapes that tiles give: their collision shapes, their cells, or their pixels.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use glam::{Affine2, UVec2, Vec2};
use tiled::LayerTile;

use super::build::Draft;
use super::ground::Piece;
use super::problem::{Problem, Report};
use super::shape::{anchoring, outline_of};
use super::vocabulary::{CLASSES, Collision, CollisionProperties, Reading, Solid, TilesetProperties};
use super::{Cell, Outline, Rgba, Tile};
use crate::geometry::Rect;

/// How one tile collides. Its outlines lie on the unit square of its picture.
enum TileShape {
    Cell(Piece),
    Pieces(Vec<Piece>),
    Traced(Vec<Vec<Vec2>>),
}

/// Collects the shapes of one tile layer.
pub struct LayerShapes<'a> {
    solidity: &'a CollisionProperties,
    offset: Vec2,
    by_tile: BTreeMap<u32, TileShape>,
    traced: Vec<Vec<Vec2>>,
    any: bool,
}

impl<'a> LayerShapes<'a> {
    pub fn new(solidity: &'a CollisionProperties, offset: Vec2) -> Self {
        Self {
            solidity,
            offset,
            by_tile: BTreeMap::new(),
            traced: Vec::new(),
            any: false,
        }
    }

    pub fn add(&mut self, draft: &mut Draft, cell: Cell, source: &LayerTile) -> Result<(), Problem> {
        let shape = match self.by_tile.entry(cell.tile) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert(tile_shape(draft, cell, source, self.solidity)?),
        };
        let to_layer = draft.gathered.tiles[cell.tile as usize].placement_in(cell, draft.cell_pixels);
        let to_world = Affine2::from_translation(self.offset) * to_layer;
        let mut place = |piece: &Piece, transform| {
            self.any = true;
            draft.solids.add(
                Piece {
                    outline: piece.outline.transformed(transform).clockwise(),
                    ..*piece
                },
                &draft.report,
            )
        };
        match shape {
            TileShape::Pieces(pieces) => pieces.iter().try_for_each(|piece| place(piece, to_world)),
            TileShape::Cell(piece) => {
                let size = draft.cell_pixels / draft.cell_pixels.y;
                place(
                    piece,
                    Affine2::from_scale_angle_translation(size, 0.0, self.offset + cell.at.as_vec2() * size),
                )
            }
            TileShape::Traced(rings) => rings.iter().try_for_each(|ring| {
                let mut outline = Outline {
                    points: ring.clone(),
                    closed: true,
                }
                .transformed(to_world);
                // A mirror would turn shapes into holes.
                if to_world.matrix2.determinant() < 0.0 {
                    outline.points.reverse();
                }
                draft.solids.admit(&outline, &draft.report)?;
                self.traced.push(outline.points);
                Ok(())
            }),
        }
    }

    /// Returns whether anything in the layer was solid.
    pub fn finish(self, draft: &mut Draft) -> Result<bool, Problem> {
        let any = self.any || !self.traced.is_empty();
        draft
            .solids
            .add_traced(self.traced, 1.0 / draft.cell_pixels.y, &draft.report)?;
        Ok(any)
    }
}

pub fn add_image(draft: &mut Draft, image: usize, offset: Vec2, color: Option<Rgba>) -> Result<(), Problem> {
    let image = &draft.gathered.images[image];
    let mut rings = draft
        .solids
        .trace(image, [UVec2::ZERO, image.dimensions().into()], color, &draft.report)?;
    rings
        .iter_mut()
        .flatten()
        .for_each(|point| *point = offset + *point / draft.cell_pixels.y);
    draft.solids.add_traced(rings, 1.0 / draft.cell_pixels.y, &draft.report)
}

fn tile_shape(
    draft: &mut Draft,
    cell: Cell,
    source: &LayerTile,
    layer: &CollisionProperties,
) -> Result<TileShape, Problem> {
    let (tileset, tile) = (source.get_tileset(), &draft.gathered.tiles[cell.tile as usize]);
    let Some(data) = source.get_tile() else {
        return Ok(TileShape::Pieces(Vec::new()));
    };
    let name = format!("tileset \"{}\"", tileset.name);
    let mut reading = Reading::new(&[&tileset.properties], &name, &mut draft.report);
    let (own, _): (CollisionProperties, TilesetProperties) = (reading.read(), reading.read());
    reading.finish();
    let (collision, color) = (
        layer.collision.or(own.collision),
        layer.collision_color.or(own.collision_color),
    );
    if collision.is_none() && color.is_some() {
        draft.report.warn(format!(
            "{name}: `collision_color` does nothing until `collision` is pixels"
        ));
    }

    let name = format!("tile {} of {name}", source.id());
    let class = data.user_type.trim().to_lowercase();
    if class != "solid" && CLASSES.iter().any(|known| known.name == class) {
        let fix = "insert it on an object layer for that";
        draft.report.warn(format!(
            "{name} is painted on a tile layer, where it does not act as \"{class}\"; {fix}"
        ));
    }
    Ok(match collision.unwrap_or_default() {
        Collision::Off => TileShape::Pieces(Vec::new()),
        Collision::Shapes => TileShape::Pieces(collision_shapes(&data, tile, &name, &mut draft.report)),
        Collision::Cells => TileShape::Cell(piece(
            Outline::of_rect(Rect::UNIT),
            &[&data.properties],
            &name,
            &mut draft.report,
        )),
        Collision::Pixels => {
            let image = &draft.gathered.images[tile.image];
            let mut rings = draft
                .solids
                .trace(image, [tile.corner, tile.size], color, &draft.report)?;
            rings
                .iter_mut()
                .flatten()
                .for_each(|point| *point /= tile.size.as_vec2());
            TileShape::Traced(rings)
        }
    })
}

fn piece(outline: Outline, sources: &[&tiled::Properties], owner: &str, report: &mut Report) -> Piece {
    let mut reading = Reading::new(sources, owner, report);
    let Solid { one_way, friction } = reading.read();
    reading.finish();
    Piece {
        outline,
        one_way,
        friction,
    }
}

/// The shapes drawn in Tiled's collision editor, on the unit square. A tile or a shape may have a solid's properties.
pub fn collision_shapes(data: &tiled::Tile, tile: &Tile, owner: &str, report: &mut Report) -> Vec<Piece> {
    let to_unit = Affine2::from_scale(tile.size.as_vec2().recip());
    let piece_of = |object: &tiled::ObjectData| {
        let outline = outline_of(&object.shape).transformed(to_unit * anchoring(object));
        piece(outline, &[&data.properties, &object.properties], owner, report)
    };
    data.collision
        .iter()
        .flat_map(|group| group.object_data())
        .map(piece_of)
        .collect()
}
