//! The solid shapes that tiles give: their collision shapes, their cells, or their pixels.

use std::collections::BTreeMap;

use glam::{Affine2, UVec2, Vec2};
use tiled::LayerTile;

use super::build::Draft;
use super::ground::{Piece, merge};
use super::problem::{Problem, Report};
use super::shape::{anchoring, outline_of};
use super::vocabulary::{Collision, CollisionProperties, Reading, Solid, TilesetProperties};
use super::{Cell, Outline, Rgba, Tile, limits, pixels};
use crate::geometry::Rect;

#[derive(Default)]
pub struct Solids {
    pieces: Vec<Piece>,
    points: usize,
}

impl Solids {
    pub fn into_pieces(self) -> Vec<Piece> {
        self.pieces
    }

    /// Counts an outline against the limits.
    fn admit(&mut self, outline: &Outline, report: &Report) -> Result<(), Problem> {
        self.points += outline.points.len();
        let cause = if self.points > limits::GROUND_POINTS {
            format!("the solid tiles pass the limit of {} corners", limits::GROUND_POINTS)
        } else if !outline.points.iter().all(|point| point.abs().max_element() <= 2.0 * limits::DISTANCE) {
            format!("a tile's collision shape lies past the limit of {} tiles from the origin", limits::DISTANCE)
        } else {
            return Ok(());
        };
        Err(Problem::error(&report.map, cause))
    }

    fn add(&mut self, piece: Piece, report: &Report) -> Result<(), Problem> {
        // Most cells are full blocks. Joining them into runs here leaves far less for the merge to do.
        if let Some(last) = self.pieces.last_mut()
            && (last.one_way, last.friction) == (piece.one_way, piece.friction)
            && let (Some(left), Some(right)) = (as_rect(&last.outline), as_rect(&piece.outline))
            && (left.max.x, left.min.y, left.max.y) == (right.min.x, right.min.y, right.max.y)
        {
            last.outline = Outline::of_rect(left.union(right));
            return Ok(());
        }
        self.admit(&piece.outline, report)?;
        self.pieces.push(piece);
        Ok(())
    }
}

fn as_rect(outline: &Outline) -> Option<Rect> {
    let bounds = outline.bounds();
    let is_rect = outline.points.len() == 4 && bounds.corners().iter().all(|corner| outline.points.contains(corner));
    (outline.closed && is_rect).then_some(bounds)
}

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
        Self { solidity, offset, by_tile: BTreeMap::new(), traced: Vec::new(), any: false }
    }

    pub fn add(&mut self, draft: &mut Draft, cell: Cell, source: &LayerTile) -> Result<(), Problem> {
        let shape = self.by_tile.entry(cell.tile).or_insert_with(|| tile_shape(draft, cell, source, self.solidity));
        let to_layer = draft.gathered.tiles[cell.tile as usize].placement_in(cell, draft.cell_pixels);
        let to_world = Affine2::from_translation(self.offset) * to_layer;
        let mut place = |piece: &Piece, transform| {
            self.any = true;
            draft
                .solids
                .add(Piece { outline: piece.outline.transformed(transform).clockwise(), ..*piece }, &draft.report)
        };
        match shape {
            TileShape::Pieces(pieces) => pieces.iter().try_for_each(|piece| place(piece, to_world)),
            TileShape::Cell(piece) => {
                let size = draft.cell_pixels / draft.cell_pixels.y;
                place(piece, Affine2::from_scale_angle_translation(size, 0.0, self.offset + cell.at.as_vec2() * size))
            }
            TileShape::Traced(rings) => rings.iter().try_for_each(|ring| {
                let mut outline = Outline { points: ring.clone(), closed: true }.transformed(to_world);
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
        add_traced(draft, self.traced)?;
        Ok(any)
    }
}

pub fn add_image(draft: &mut Draft, image: usize, offset: Vec2, color: Option<Rgba>) -> Result<(), Problem> {
    let image = &draft.gathered.images[image];
    let mut rings = pixels::trace(image, UVec2::ZERO, image.dimensions().into(), color);
    rings.iter_mut().flatten().for_each(|point| *point = offset + *point / draft.cell_pixels.y);
    add_traced(draft, rings)
}

/// Smoothing comes after merging, so that a slope runs straight on from one tile to the next.
fn add_traced(draft: &mut Draft, rings: Vec<Vec<Vec2>>) -> Result<(), Problem> {
    let pixel = 1.0 / draft.cell_pixels.y;
    for ring in merge(rings.into_iter()) {
        let outline = Outline { points: pixels::smooth(&ring, pixel), closed: true };
        draft.solids.admit(&outline, &draft.report)?;
        draft.solids.pieces.push(Piece { outline, one_way: false, friction: 1.0 });
    }
    Ok(())
}

fn tile_shape(draft: &mut Draft, cell: Cell, source: &LayerTile, layer: &CollisionProperties) -> TileShape {
    let (tileset, tile) = (source.get_tileset(), &draft.gathered.tiles[cell.tile as usize]);
    let Some(data) = source.get_tile() else { return TileShape::Pieces(Vec::new()) };
    let name = format!("tileset \"{}\"", tileset.name);
    let mut reading = Reading::new(&[&tileset.properties], &name, &mut draft.report);
    let (own, _): (CollisionProperties, TilesetProperties) = (reading.read(), reading.read());
    reading.finish();
    match layer.collision.or(own.collision).unwrap_or_default() {
        Collision::Off => TileShape::Pieces(Vec::new()),
        Collision::Shapes => TileShape::Pieces(collision_shapes(&data, tile, &name, &mut draft.report)),
        Collision::Cells => {
            let Solid { one_way, friction } = Reading::new(&[&data.properties], &name, &mut draft.report).read();
            TileShape::Cell(Piece { outline: Outline::of_rect(Rect::UNIT), one_way, friction })
        }
        Collision::Pixels => {
            let color = layer.collision_color.or(own.collision_color);
            let mut rings = pixels::trace(&draft.gathered.images[tile.image], tile.corner, tile.size, color);
            rings.iter_mut().flatten().for_each(|point| *point /= tile.size.as_vec2());
            TileShape::Traced(rings)
        }
    }
}

/// The shapes drawn in Tiled's collision editor, on the unit square. A tile or a shape may have a solid's properties.
pub fn collision_shapes(data: &tiled::Tile, tile: &Tile, owner: &str, report: &mut Report) -> Vec<Piece> {
    let to_unit = Affine2::from_scale(tile.size.as_vec2().recip());
    let piece_of = |object: &tiled::ObjectData| {
        let Solid { one_way, friction } = Reading::new(&[&data.properties, &object.properties], owner, report).read();
        Piece { outline: outline_of(&object.shape).transformed(to_unit * anchoring(object)), one_way, friction }
    };
    data.collision.iter().flat_map(|group| group.object_data()).map(piece_of).collect()
}
