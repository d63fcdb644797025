//! Tile layers, as chunks that are uploaded once and culled by the size at which they are drawn.

use std::ops::Range;
use std::sync::Arc;

use glam::{Affine2, IVec2, vec2};

use super::context::LayerContext;
use super::occlusion::Occlusion;
use super::picture::Picture;
use super::spans::{self, Columns, Span};
use crate::draw::{Blend, Canvas, Color, Mesh, Paint, Quad, Vertex};
use crate::geometry::Rect;
use crate::level::{Cell, Level};
use crate::view::culling::Culler;

/// The skirt carries the map's bottom row on downwards for this many tiles, while it fades to darkness.
pub const SKIRT_DEPTH: f32 = 5.0;
/// In cells.
const CHUNK_SIDE: i32 = 16;
/// A layer with more cells would take too much memory as meshes, so its quads are made anew for each frame.
const MAX_CELLS_IN_MESHES: usize = 1_000_000;
/// In tiles: room for rounding.
const TOLERANCE: f32 = 1e-3;

pub struct TileLayer {
    /// Chunk by chunk.
    cells: Vec<Cell>,
    chunks: Vec<Chunk>,
    /// Its indices are into `chunks`.
    culler: Culler,
    occluder: Occluder,
    skirt: Vec<Batch>,
}

enum Chunk {
    Static(Vec<Batch>),
    /// These cells are drawn one by one, because they are animated, or overlap and so must keep their order.
    Dynamic(Range<usize>),
}

/// The quads of a chunk that can share a draw.
struct Batch {
    paint: Paint,
    opaque: bool,
    mesh: Arc<Mesh>,
}

/// Sorts quads into batches.
#[derive(Default)]
struct Batcher<'a> {
    groups: Vec<Group<'a>>,
}

/// A batch that is still being filled.
struct Group<'a> {
    paint: &'a Paint,
    opaque: bool,
    quads: Vec<Quad>,
}

/// The part of the layer that hides what is behind it.
#[derive(Default)]
struct Occluder {
    /// One for each column of cells, with spans that are measured in tiles.
    columns: Columns,
    /// From the columns' unit square to the layer.
    placement: Affine2,
}

impl TileLayer {
    /// `map_bottom` is the y of the map's lower edge within the layer. With `None` the layer has no skirt.
    pub fn new(level: &Level, pictures: &[Picture], cells: &[Cell], map_bottom: Option<f32>) -> Self {
        let opaque_tiles: Vec<bool> = pictures.iter().map(Picture::is_opaque).collect();
        let none_overlap = cells.iter().all(|&cell| stays_in_its_cell(level, cell));
        let may_use_meshes = none_overlap && cells.len() <= MAX_CELLS_IN_MESHES;
        let mut cells = cells.to_vec();
        if none_overlap {
            cells.sort_by_key(|cell| chunk_of(cell).to_array());
        }

        let mut chunks = Vec::new();
        let mut chunk_bounds = Vec::new();
        let mut start = 0;
        for run in cells.chunk_by(|one, next| chunk_of(one) == chunk_of(next)) {
            let is_static = may_use_meshes && !run.iter().any(|&cell| is_animated(level, cell));
            if is_static {
                chunks.push(Chunk::Static(batch_cells(level, pictures, &opaque_tiles, run)));
            } else {
                chunks.push(Chunk::Dynamic(start..start + run.len()));
            }
            let corners = run.iter().flat_map(|&cell| drawn_rect(level, cell).corners());
            chunk_bounds.push(Rect::around(corners));
            start += run.len();
        }

        Self {
            chunks,
            culler: Culler::new(chunk_bounds),
            occluder: Occluder::new(level, &opaque_tiles, &cells, map_bottom),
            skirt: batch_skirt(level, pictures, &cells, map_bottom),
            cells,
        }
    }

    /// Adds what this layer hides to `occlusion`.
    pub fn occlude(&self, occlusion: &mut Occlusion, to_pixels: Affine2) {
        occlusion.add(&self.occluder.columns, to_pixels * self.occluder.placement, false);
    }

    pub fn draw(&mut self, canvas: &mut Canvas, context: &LayerContext) {
        canvas.transform = context.to_pixels;
        for &index in self.culler.within(context.visible) {
            match &self.chunks[index] {
                Chunk::Static(batches) => draw_batches(canvas, context, batches),
                Chunk::Dynamic(range) => draw_cells(canvas, context, &self.cells[range.clone()]),
            }
        }
        let stack = context.stack;
        let sees_below_map = stack.viewpoint.area().max.y > stack.level.bounds.max.y;
        if stack.has_camera() && sees_below_map {
            draw_batches(canvas, context, &self.skirt);
        }
    }
}

impl<'a> Batcher<'a> {
    fn push(&mut self, paint: &'a Paint, opaque: bool, quad: Quad) {
        let is_alike = |group: &&mut Group| group.paint == paint && group.opaque == opaque;
        match self.groups.iter_mut().find(is_alike) {
            Some(group) => group.quads.push(quad),
            None => self.groups.push(Group {
                paint,
                opaque,
                quads: vec![quad],
            }),
        }
    }

    fn finish(self) -> Vec<Batch> {
        let batch = |group: Group| Batch {
            paint: group.paint.clone(),
            opaque: group.opaque,
            mesh: Arc::new(Mesh { quads: group.quads }),
        };
        self.groups.into_iter().map(batch).collect()
    }
}

impl Occluder {
    fn new(level: &Level, opaque_tiles: &[bool], cells: &[Cell], map_bottom: Option<f32>) -> Self {
        let occludes =
            |&cell: &Cell| opaque_tiles[cell.tile as usize] && !is_animated(level, cell) && fills_its_cell(level, cell);
        let mut cells: Vec<Cell> = cells.iter().copied().filter(occludes).collect();
        if cells.is_empty() {
            return Self::default();
        }
        cells.sort_by_key(|cell| cell.at.to_array());
        let left = cells[0].at.x;
        let right = cells[cells.len() - 1].at.x;

        let span_of = |&cell: &Cell| {
            let skirt = if has_skirt(level, cell, map_bottom) {
                SKIRT_DEPTH
            } else {
                0.0
            };
            let rect = grid_rect(level, cell);
            let opaque = true;
            Span::new(rect.min.y, rect.max.y + skirt, opaque)
        };
        let mut columns = vec![Vec::new(); (right - left + 1) as usize];
        for column in cells.chunk_by(|one, next| one.at.x == next.at.x) {
            let index = (column[0].at.x - left) as usize;
            columns[index] = spans::merge(column.iter().map(span_of));
        }

        let cell_width = level.cell_size().x;
        let size = vec2(columns.len() as f32 * cell_width, 1.0);
        let corner = vec2(left as f32 * cell_width, 0.0);
        Self {
            columns,
            placement: Affine2::from_scale_angle_translation(size, 0.0, corner),
        }
    }
}

fn draw_batches(canvas: &mut Canvas, context: &LayerContext, batches: &[Batch]) {
    for batch in batches {
        let blend = if batch.opaque {
            context.opaque_blend
        } else {
            Blend::Over
        };
        canvas.mesh(&batch.mesh, &batch.paint, blend);
    }
}

fn draw_cells(canvas: &mut Canvas, context: &LayerContext, cells: &[Cell]) {
    for &cell in cells {
        let stamp = context.stack.level.stamp_of(cell);
        let picture = context.stack.picture(stamp.tile);
        picture.draw(canvas, stamp.transform, Color::WHITE);
    }
}

fn batch_cells(level: &Level, pictures: &[Picture], opaque_tiles: &[bool], cells: &[Cell]) -> Vec<Batch> {
    let mut batcher = Batcher::default();
    for &cell in cells {
        let stamp = level.stamp_of(cell);
        let picture = &pictures[stamp.tile];
        let quad = picture.quad(stamp.transform, Color::WHITE);
        batcher.push(&picture.paint, opaque_tiles[stamp.tile], quad);
    }
    batcher.finish()
}

fn batch_skirt(level: &Level, pictures: &[Picture], cells: &[Cell], map_bottom: Option<f32>) -> Vec<Batch> {
    let mut batcher = Batcher::default();
    for &cell in cells.iter().filter(|&&cell| has_skirt(level, cell, map_bottom)) {
        let stamp = level.stamp_of(cell);
        let picture = &pictures[stamp.tile];
        batcher.push(&picture.paint, false, skirt_quad(picture, stamp.transform));
    }
    batcher.finish()
}

/// The lowest row of a tile's pixels, however `placement` flips it, stretched downwards.
fn skirt_quad(picture: &Picture, placement: Affine2) -> Quad {
    let tile = Rect::UNIT.transformed(placement);
    let skirt = Rect::sized(tile.at(0.0, 1.0), vec2(tile.size().x, SKIRT_DEPTH));
    skirt.corners().map(|position| {
        let on_bottom_edge = position.with_y(tile.max.y);
        let in_picture = placement.inverse().transform_point2(on_bottom_edge);
        Vertex {
            position,
            uv: picture.uv.at(in_picture.x, in_picture.y),
            color: Color::WHITE,
        }
    })
}

fn chunk_of(cell: &Cell) -> IVec2 {
    cell.at.div_euclid(IVec2::splat(CHUNK_SIDE))
}

fn is_animated(level: &Level, cell: Cell) -> bool {
    !level.tiles[cell.tile as usize].frames.is_empty()
}

fn has_skirt(level: &Level, cell: Cell, map_bottom: Option<f32>) -> bool {
    map_bottom.is_some_and(|bottom| (drawn_rect(level, cell).max.y - bottom).abs() < TOLERANCE)
}

fn stays_in_its_cell(level: &Level, cell: Cell) -> bool {
    contains(grid_rect(level, cell), drawn_rect(level, cell))
}

fn fills_its_cell(level: &Level, cell: Cell) -> bool {
    contains(drawn_rect(level, cell), grid_rect(level, cell))
}

/// The cell's place in the grid.
fn grid_rect(level: &Level, cell: Cell) -> Rect {
    let size = level.cell_size();
    Rect::sized(cell.at.as_vec2() * size, size)
}

/// Where the cell's tile is drawn, which may be larger or smaller than the cell, or offset from it.
fn drawn_rect(level: &Level, cell: Cell) -> Rect {
    Rect::UNIT.transformed(level.stamp_of(cell).transform)
}

fn contains(outer: Rect, inner: Rect) -> bool {
    let outer = outer.grown(TOLERANCE);
    outer.contains(inner.min) && outer.contains(inner.max)
}
