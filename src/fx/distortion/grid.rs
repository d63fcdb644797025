//! The sum of all distortions at each vertex of a grid that covers the view.

use glam::{UVec2, Vec2, vec2};

use crate::fx::lanes::{INDICES, Lanes, Points, WIDTH};
use crate::geometry::Rect;

/// Cells of 10 px at 720p. A denser screen gets larger cells, not more of them.
const CELLS: f32 = 128.0 * 72.0;
const MOST_CELLS_ALONG: f32 = 256.0;
/// Tiles. No sample counts as nearer to a centre than this, so that controllers can divide by the distance.
const NEAREST: f32 = 1e-4;

/// Each frame: [`Self::begin`], [`Self::add`] every source, and then [`Self::draw`] unless it [`Self::is_at_rest`].
#[derive(Debug, Default)]
pub struct Grid {
    pub(super) view: Rect,
    pub(super) strength: f32,
    pub(super) cells: UVec2,
    /// Row by row.
    blocks: Vec<Block>,
    /// For each row of vertices, whether any source has reached it.
    pub(super) touched: Vec<bool>,
}

/// Four neighbouring vertices.
#[derive(Clone, Copy, Debug, Default)]
struct Block {
    /// How far their samples have moved, in tiles.
    moved: Points,
    shade: Lanes,
}

/// The part of the world that a source moves: a ring, cut to a rectangle.
pub(super) struct Reach {
    pub center: Vec2,
    pub inner: f32,
    pub outer: f32,
    pub clip: Rect,
    /// How much it darkens samples that move outwards, so that a wave shows even on a plain sky.
    pub relief: f32,
}

impl Reach {
    pub fn disc(center: Vec2, radius: f32) -> Self {
        Self {
            center,
            inner: 0.0,
            outer: radius,
            clip: Rect::new(Vec2::NEG_INFINITY, Vec2::INFINITY),
            relief: 0.0,
        }
    }
}

/// Where the vertices of a block are in the world, and from the centre of a source.
pub(super) struct Samples {
    pub position: Points,
    pub offset: Points,
    pub distance: Lanes,
}

impl Grid {
    /// Lays the grid, at rest, over the part of the world in `view`. `strength`, from 0 to 1, scales every source.
    pub fn begin(&mut self, view: Rect, strength: f32) {
        let size = view.size();
        let cells = (size / (size.element_product() / CELLS).sqrt()).round();
        self.cells = cells.min(Vec2::splat(MOST_CELLS_ALONG)).as_uvec2().max(UVec2::ONE);
        (self.view, self.strength) = (view, strength);
        let rows = self.cells.y as usize + 1;
        self.blocks.clear();
        self.blocks.resize(rows * self.stride(), Block::default());
        self.touched.clear();
        self.touched.resize(rows, false);
    }

    /// Whether no source reaches the view, so that the scene can go straight to the screen.
    pub fn is_at_rest(&self) -> bool {
        !self.touched.contains(&true)
    }

    /// How far the sample at a vertex has moved, in tiles.
    #[inline]
    pub fn moved(&self, column: usize, row: usize) -> Vec2 {
        self.blocks[row * self.stride() + column / WIDTH]
            .moved
            .lane(column % WIDTH)
    }

    /// How much darker a vertex is. It cannot be made lighter, so below 0 this does nothing.
    #[inline]
    pub(super) fn shade(&self, column: usize, row: usize) -> f32 {
        self.blocks[row * self.stride() + column / WIDTH].shade.as_array()[column % WIDTH]
    }

    fn stride(&self) -> usize {
        (self.cells.x as usize + 1).div_ceil(WIDTH)
    }

    /// Adds `movement` to the vertices in `reach`, and visits few others.
    #[inline]
    pub(super) fn displace(&mut self, reach: Reach, movement: impl Fn(Samples) -> Points) {
        let Reach {
            center,
            inner,
            outer,
            clip,
            relief,
        } = reach;
        let area = Rect::centered(center, Vec2::splat(2.0 * outer))
            .intersection(clip)
            .intersection(self.view);
        if area.is_empty() {
            return;
        }
        let (origin, cell, stride) = (self.view.min, self.view.size() / self.cells.as_vec2(), self.stride());
        let (first, last) = ((area.min - origin) / cell, (area.max - origin) / cell);
        let last = last.round().as_uvec2().min(self.cells);
        let across = first.x as usize / WIDTH..last.x as usize / WIDTH + 1;
        let (near, far) = (Lanes::splat(inner.max(0.0).powi(2)), Lanes::splat(outer * outer));
        for row in first.y as usize..=last.y as usize {
            for (index, block) in across.clone().zip(&mut self.blocks[row * stride..][across.clone()]) {
                let start = origin + cell * vec2((index * WIDTH) as f32, row as f32);
                let position = Points {
                    x: start.x + INDICES * cell.x,
                    y: start.y.into(),
                };
                let offset = position - Points::splat(center);
                let squared = offset.length_squared();
                let reached = squared.simd_ge(near) & squared.simd_lt(far);
                if reached.any() {
                    let distance = squared.sqrt().fast_max(NEAREST.into());
                    let by = movement(Samples {
                        position,
                        offset,
                        distance,
                    });
                    let by = Points {
                        x: by.x & reached,
                        y: by.y & reached,
                    };
                    block.moved = block.moved + by;
                    if relief != 0.0 {
                        block.shade += (by.x * offset.x + by.y * offset.y) * relief / distance;
                    }
                    self.touched[row] = true;
                }
            }
        }
    }
}
