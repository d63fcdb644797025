//! Everything solid that never moves, merged into outlines so that the wheel cannot catch on a seam between tiles.

use std::sync::Arc;

use glam::{Affine2, Vec2, Vec2Swizzles, vec2};
use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::simplify::Simplify;
use i_overlay::i_float::int::point::IntPoint;

use super::shape::Outline;
use super::thing::Thing;
use super::vocabulary::{Kind, Solid};
use crate::geometry::{BoundsIndex, Rect, crossing, edges};

/// The friction of ordinary ground.
pub const NORMAL_FRICTION: f32 = 1.0;
/// Points are rounded to this many steps a tile, which makes the merge exact and the same on every platform.
const STEPS_PER_TILE: f32 = 1024.0;
/// A side of a one-way shape is a ledge if the cosine of its slope is at least this: up to 60 degrees from level.
const MIN_LEDGE_COSINE: f32 = 0.5;

/// The corners of a polygon.
pub type Ring = Vec<Vec2>;

/// One solid shape, before merging. A closed one runs clockwise, unless it is a hole in another.
#[derive(Clone, Debug)]
pub struct Piece {
    pub outline: Outline,
    /// Solid from above only.
    pub one_way: bool,
    pub friction: f32,
    /// Tiles a second at which its surface runs clockwise.
    pub belt: f32,
}

impl Piece {
    /// The result runs clockwise, even if the transform mirrors it.
    pub(super) fn transformed(&self, transform: Affine2) -> Self {
        Self {
            outline: self.outline.transformed(transform).clockwise(),
            ..*self
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Ground {
    /// Solid shapes run clockwise on the screen, and the holes in them anticlockwise.
    pub rings: Vec<Ring>,
    /// Polylines that are solid from both sides.
    pub lines: Vec<Vec<Vec2>>,
    /// Segments that are solid from above only. Each runs from left to right.
    pub ledges: Vec<(Vec2, Vec2)>,
    /// The pieces whose surface is not that of ordinary ground: ice and belts.
    pub patches: Vec<Piece>,
    /// What the layers gave, kept so that it can be merged again with other things.
    tile_pieces: Arc<Vec<Piece>>,
    /// The two ends of each side of the rings, and an index of their bounds, for [`Ground::contains`].
    sides: Vec<(Vec2, Vec2)>,
    side_index: Arc<BoundsIndex>,
}

impl Ground {
    /// Merges the pieces that the layers gave with the things whose class is `solid`.
    pub fn new(tile_pieces: Vec<Piece>, things: &[Thing]) -> Self {
        Self::build(Arc::new(tile_pieces), things)
    }

    /// The same tiles, merged with another set of `solid` things.
    pub fn with_solids_of(&self, things: &[Thing]) -> Self {
        Self::build(Arc::clone(&self.tile_pieces), things)
    }

    fn build(tile_pieces: Arc<Vec<Piece>>, things: &[Thing]) -> Self {
        let thing_pieces = pieces_of_solids(things);
        let (one_way, two_way): (Vec<&Piece>, Vec<&Piece>) =
            tile_pieces.iter().chain(&thing_pieces).partition(|piece| piece.one_way);
        let all_pieces = tile_pieces.iter().chain(&thing_pieces);
        let patches = all_pieces.filter(|piece| piece.friction != NORMAL_FRICTION || piece.belt != 0.0);

        let rings = merge_polygons(&two_way);
        let sides: Vec<(Vec2, Vec2)> = rings.iter().flat_map(|ring| edges(ring)).collect();
        let side_bounds = sides.iter().map(|&(from, to)| Rect::around([from, to])).collect();
        Self {
            rings,
            lines: polylines(&two_way).cloned().collect(),
            ledges: ledges_of(&one_way),
            patches: patches.cloned().collect(),
            tile_pieces,
            sides,
            side_index: Arc::new(BoundsIndex::new(side_bounds)),
        }
    }

    /// The two ends of each side of the rings.
    pub fn edges(&self) -> impl Iterator<Item = (Vec2, Vec2)> + '_ {
        self.rings.iter().flat_map(|ring| edges(ring))
    }

    /// The x of each place where a side crosses the horizontal line at `y`, from left to right. The line is inside
    /// the ground between the first and the second, between the third and the fourth, and so on.
    pub fn crossings_at(&self, y: f32) -> Vec<f32> {
        let mut crossings: Vec<f32> = self.edges().filter_map(|edge| crossing(edge, y)).collect();
        crossings.sort_by(f32::total_cmp);
        crossings
    }

    /// Whether the point is inside the rings: it is if a ray from it crosses an odd number of sides.
    pub fn contains(&self, point: Vec2) -> bool {
        // Levels are wide, so a ray that goes straight up meets far fewer sides than one that goes sideways.
        let ray = Rect::new(point.with_y(f32::NEG_INFINITY), point);
        let mut inside = false;
        self.side_index.overlapping(ray, |side| {
            let (from, to) = self.sides[side];
            // `crossing` is for a horizontal line, so x and y are swapped for it.
            let crossing_y = crossing((from.yx(), to.yx()), point.x);
            if crossing_y.is_some_and(|y| y < point.y) {
                inside = !inside;
            }
        });
        inside
    }
}

fn pieces_of_solids(things: &[Thing]) -> Vec<Piece> {
    let mut pieces = Vec::new();
    for thing in things {
        let Kind::Solid(Solid {
            one_way,
            friction,
            belt,
        }) = thing.kind
        else {
            continue;
        };
        for outline in &thing.outlines {
            pieces.push(Piece {
                outline: outline.clone().clockwise(),
                one_way,
                friction,
                belt,
            });
        }
    }
    pieces
}

/// The union of the pieces that are closed.
fn merge_polygons(pieces: &[&Piece]) -> Vec<Ring> {
    let polygons = pieces.iter().filter(|piece| piece.outline.closed);
    merge(polygons.map(|piece| piece.outline.points.clone()))
}

/// The points of each piece that is open, and is more than a single point.
fn polylines<'a>(pieces: &[&'a Piece]) -> impl Iterator<Item = &'a Vec<Vec2>> {
    pieces
        .iter()
        .filter(|piece| !piece.outline.closed && piece.outline.points.len() > 1)
        .map(|piece| &piece.outline.points)
}

/// The sides of one-way pieces that face upwards.
fn ledges_of(pieces: &[&Piece]) -> Vec<(Vec2, Vec2)> {
    let mut ledges = Vec::new();
    // A ring runs clockwise, so its upper sides are the ones that run from left to right.
    for ring in merge_polygons(pieces) {
        ledges.extend(edges(&ring));
    }
    // A polyline may have been drawn in either direction.
    for line in polylines(pieces) {
        for &[from, to] in line.array_windows() {
            let left_to_right = if from.x < to.x { (from, to) } else { (to, from) };
            ledges.push(left_to_right);
        }
    }
    ledges.retain(|&(from, to)| (to - from).normalize_or_zero().x >= MIN_LEDGE_COSINE);
    ledges
}

/// The union of clockwise shapes, less their anticlockwise holes.
pub fn merge(rings: impl Iterator<Item = Ring>) -> Vec<Ring> {
    let contours: Vec<Vec<IntPoint<i32>>> = rings.map(|ring| ring.into_iter().map(to_steps).collect()).collect();
    // Each shape is its outer contour, followed by its holes.
    let shapes = contours.simplify(FillRule::NonZero, Default::default());
    let merged = shapes.into_iter().flatten();
    merged
        .map(|contour| contour.into_iter().map(to_tiles).collect())
        .collect()
}

fn to_steps(point: Vec2) -> IntPoint<i32> {
    let steps = (point * STEPS_PER_TILE).round().as_ivec2();
    IntPoint::new(steps.x, steps.y)
}

fn to_tiles(point: IntPoint<i32>) -> Vec2 {
    vec2(point.x as f32, point.y as f32) / STEPS_PER_TILE
}
