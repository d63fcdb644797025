//! The sum of all distortions at each vertex of a grid that covers the view.

use glam::{UVec2, Vec2, vec2};

use crate::fx::lanes::{LANE_INDICES, LANES, Lanes, Points};
use crate::geometry::Rect;

/// Cells of 10 px at 720p. A denser screen gets larger cells, not more of them.
const CELL_COUNT: f32 = 128.0 * 72.0;
const MAX_CELLS_PER_SIDE: f32 = 256.0;
/// Tiles. No sample counts as nearer to a centre than this, so that controllers can divide by the distance.
const MIN_DISTANCE: f32 = 1e-4;

/// Each frame: [`Self::begin`], [`Self::add`] every source, and then [`Self::draw`] unless it [`Self::is_at_rest`].
#[derive(Debug, Default)]
pub struct Grid {
    pub(super) view: Rect,
    pub(super) strength: f32,
    /// Columns and rows of cells. There is one more vertex each way.
    pub(super) cells: UVec2,
    /// Row by row.
    blocks: Vec<Block>,
    /// For each row of vertices, whether any source has reached it.
    pub(super) row_touched: Vec<bool>,
}

/// Four vertices that are side by side in a row.
#[derive(Clone, Copy, Debug, Default)]
struct Block {
    /// How far their samples have moved, in tiles.
    moved: Points,
    shade: Lanes,
}

/// The part of the world that a source moves: a ring, cut to a rectangle.
pub(super) struct Footprint {
    pub center: Vec2,
    pub inner_radius: f32,
    pub outer_radius: f32,
    pub clip: Rect,
    /// How much it darkens samples that move outwards, so that a wave shows even on a plain sky.
    pub shading: f32,
}

impl Footprint {
    pub fn disc(center: Vec2, radius: f32) -> Self {
        Self {
            center,
            inner_radius: 0.0,
            outer_radius: radius,
            clip: Rect::new(Vec2::NEG_INFINITY, Vec2::INFINITY),
            shading: 0.0,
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
        let cell_side = (size.element_product() / CELL_COUNT).sqrt();
        let cells = (size / cell_side).round();
        self.cells = cells.min(Vec2::splat(MAX_CELLS_PER_SIDE)).as_uvec2().max(UVec2::ONE);
        self.view = view;
        self.strength = strength;
        let rows = self.cells.y as usize + 1;
        self.blocks.clear();
        self.blocks.resize(rows * self.blocks_per_row(), Block::default());
        self.row_touched.clear();
        self.row_touched.resize(rows, false);
    }

    /// Whether no source reaches the view, so that the scene can go straight to the screen.
    pub fn is_at_rest(&self) -> bool {
        !self.row_touched.contains(&true)
    }

    /// How far the sample at a vertex has moved, in tiles.
    #[inline]
    pub fn moved(&self, column: usize, row: usize) -> Vec2 {
        self.block(column, row).moved.lane(column % LANES)
    }

    /// How much darker a vertex is. It cannot be made lighter, so below 0 this does nothing.
    #[inline]
    pub(super) fn shade(&self, column: usize, row: usize) -> f32 {
        self.block(column, row).shade.as_array()[column % LANES]
    }

    #[inline]
    fn block(&self, column: usize, row: usize) -> &Block {
        &self.blocks[row * self.blocks_per_row() + column / LANES]
    }

    fn blocks_per_row(&self) -> usize {
        (self.cells.x as usize + 1).div_ceil(LANES)
    }

    /// Adds `displacement` to the vertices in `footprint`, and visits few others.
    #[inline]
    pub(super) fn displace(&mut self, footprint: Footprint, displacement: impl Fn(Samples) -> Points) {
        let bounds = Rect::centered(footprint.center, Vec2::splat(2.0 * footprint.outer_radius));
        let area = bounds.intersection(footprint.clip).intersection(self.view);
        if area.is_empty() {
            return;
        }
        let origin = self.view.min;
        let cell_size = self.view.size() / self.cells.as_vec2();
        let first_vertex = ((area.min - origin) / cell_size).as_uvec2();
        let last_vertex = ((area.max - origin) / cell_size).round().as_uvec2().min(self.cells);
        let block_columns = first_vertex.x as usize / LANES..last_vertex.x as usize / LANES + 1;
        let blocks_per_row = self.blocks_per_row();

        let center = Points::splat(footprint.center);
        let inner_squared = Lanes::splat(footprint.inner_radius.max(0.0).powi(2));
        let outer_squared = Lanes::splat(footprint.outer_radius.powi(2));
        for row in first_vertex.y as usize..=last_vertex.y as usize {
            let blocks = &mut self.blocks[row * blocks_per_row..][block_columns.clone()];
            for (block_column, block) in block_columns.clone().zip(blocks) {
                let leftmost = origin + cell_size * vec2((block_column * LANES) as f32, row as f32);
                let position = Points {
                    x: leftmost.x + LANE_INDICES * cell_size.x,
                    y: leftmost.y.into(),
                };
                let offset = position - center;
                let distance_squared = offset.length_squared();
                let in_ring = distance_squared.simd_ge(inner_squared) & distance_squared.simd_lt(outer_squared);
                if !in_ring.any() {
                    continue;
                }
                let distance = distance_squared.sqrt().fast_max(MIN_DISTANCE.into());
                let samples = Samples {
                    position,
                    offset,
                    distance,
                };
                let moved = displacement(samples).masked(in_ring);
                block.moved = block.moved + moved;
                if footprint.shading != 0.0 {
                    block.shade += moved.dot(offset) * footprint.shading / distance;
                }
                self.row_touched[row] = true;
            }
        }
    }
}
