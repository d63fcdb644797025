//! Everything solid that never moves, merged into outlines so that the wheel feels no seams.

use std::sync::Arc;

use glam::{Vec2, Vec2Swizzles, vec2};
use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::simplify::Simplify;
use i_overlay::i_float::int::point::IntPoint;

use super::vocabulary::{Kind, Solid};
use super::{Outline, Thing};
use crate::geometry::{BoundsIndex, Rect, edges, encloses};

/// Points are rounded to this many steps a tile, which makes the merge exact and the same on every platform.
const STEPS_PER_TILE: f32 = 1024.0;
/// A one-way side holds you up only if it faces at least this much upwards (the sine of its normal's elevation).
const LEAST_LEDGE_UPNESS: f32 = 0.5;

/// One solid shape, before merging. A closed one runs clockwise, unless it is a hole in another.
#[derive(Clone, Debug)]
pub struct Piece {
    pub outline: Outline,
    pub one_way: bool,
    pub friction: f32,
}

#[derive(Clone, Debug, Default)]
pub struct Ground {
    /// Solid shapes run clockwise on the screen, and the holes in them anticlockwise.
    pub rings: Vec<Vec<Vec2>>,
    /// Solid from both sides.
    pub lines: Vec<Vec<Vec2>>,
    /// Solid from above only. Each runs from left to right.
    pub ledges: Vec<(Vec2, Vec2)>,
    /// Where the friction is not the usual.
    pub patches: Vec<Piece>,
    from_tiles: Arc<Vec<Piece>>,
    /// The sides of the rings, with x and y swapped. See [`Ground::contains`].
    sides: Vec<(Vec2, Vec2)>,
    side_index: Arc<BoundsIndex>,
}

impl Ground {
    pub fn new(from_tiles: Vec<Piece>, things: &[Thing]) -> Self {
        Self {
            from_tiles: Arc::new(from_tiles),
            ..Self::default()
        }
        .with_solids_of(things)
    }

    /// The same tiles, merged with another set of `solid` objects.
    pub fn with_solids_of(&self, things: &[Thing]) -> Self {
        let solids: Vec<Piece> = things.iter().flat_map(pieces_of).collect();
        let pieces = || self.from_tiles.iter().chain(&solids);
        let points_of = |one_way, closed| {
            let chosen = pieces().filter(move |piece| (piece.one_way, piece.outline.closed) == (one_way, closed));
            chosen.map(|piece| piece.outline.points.as_slice())
        };
        let slabs = merge(points_of(true, true).map(<[Vec2]>::to_vec));
        let tops = slabs.iter().flat_map(|ring| edges(ring));
        let wires = points_of(true, false).flat_map(|line| line.windows(2));
        let wires = wires.map(|leg| {
            if leg[0].x < leg[1].x {
                (leg[0], leg[1])
            } else {
                (leg[1], leg[0])
            }
        });
        let faces_up = |&(from, to): &(Vec2, Vec2)| (to - from).normalize_or_zero().x >= LEAST_LEDGE_UPNESS;
        let rings = merge(points_of(false, true).map(<[Vec2]>::to_vec));
        let sides: Vec<_> = rings
            .iter()
            .flat_map(|ring| edges(ring))
            .map(|(from, to)| (from.yx(), to.yx()))
            .collect();
        Self {
            side_index: Arc::new(BoundsIndex::new(
                sides.iter().map(|&(from, to)| Rect::around([from, to])).collect(),
            )),
            sides,
            rings,
            lines: points_of(false, false)
                .filter(|line| line.len() > 1)
                .map(<[Vec2]>::to_vec)
                .collect(),
            ledges: tops.chain(wires).filter(faces_up).collect(),
            patches: pieces().filter(|piece| piece.friction != 1.0).cloned().collect(),
            from_tiles: self.from_tiles.clone(),
        }
    }

    pub fn edges(&self) -> impl Iterator<Item = (Vec2, Vec2)> + '_ {
        self.rings.iter().flat_map(|ring| edges(ring))
    }

    /// Counts the sides straight above the point. Levels are wide, so there are far fewer of those than beside it.
    pub fn contains(&self, point: Vec2) -> bool {
        let (point, mut inside) = (point.yx(), false);
        self.side_index
            .overlapping(Rect::new(point.with_x(f32::NEG_INFINITY), point), |side| {
                inside ^= encloses(std::iter::once(self.sides[side]), point);
            });
        inside
    }
}

fn pieces_of(thing: &Thing) -> Vec<Piece> {
    let Kind::Solid(Solid { one_way, friction }) = thing.kind else {
        return Vec::new();
    };
    thing
        .outlines
        .iter()
        .map(|outline| Piece {
            outline: outline.clone().clockwise(),
            one_way,
            friction,
        })
        .collect()
}

/// The union of clockwise shapes, less their anticlockwise holes.
pub fn merge(rings: impl Iterator<Item = Vec<Vec2>>) -> Vec<Vec<Vec2>> {
    let to_steps = |point: Vec2| {
        let steps = (point * STEPS_PER_TILE).round().as_ivec2();
        IntPoint::new(steps.x, steps.y)
    };
    let to_tiles = |point: IntPoint<i32>| vec2(point.x as f32, point.y as f32) / STEPS_PER_TILE;
    let contours: Vec<Vec<_>> = rings.map(|ring| ring.into_iter().map(to_steps).collect()).collect();
    let shapes = contours.simplify(FillRule::NonZero, Default::default());
    shapes
        .into_iter()
        .flatten()
        .map(|contour| contour.into_iter().map(to_tiles).collect())
        .collect()
}
