//! Tile layers, as chunks that are uploaded once and culled by the size at which they are drawn.

use std::ops::Range;
use std::sync::Arc;

use glam::{Affine2, IVec2, Vec2, vec2};

use super::floor::Floor;
use super::picture::Picture;
use super::spans::{Columns, Span, joined};
use super::{SKIRT_DEPTH, Stage};
use crate::draw::{Blend, Canvas, Color, Mesh, Paint, Quad, Vertex};
use crate::geometry::Rect;
use crate::level::{Cell, Level, Stamp};
use crate::view::culling::Culler;

/// In cells.
const CHUNK_SIDE: i32 = 16;
/// A layer with more cells would take too much memory as meshes, so its quads are made anew for each frame.
const MOST_CELLS_IN_MESHES: usize = 1_000_000;
/// In tiles: room for rounding.
const SLACK: f32 = 1e-3;

pub struct CellLayer {
    /// Chunk by chunk.
    cells: Vec<Cell>,
    chunks: Vec<Chunk>,
    culler: Culler,
    /// The opaque cells, and the part of the layer that their unit square stands for.
    cover: (Columns, Affine2),
    /// Carries the map's bottom row on downwards.
    skirt: Vec<Batch>,
}

enum Chunk {
    Still(Vec<Batch>),
    /// Its tiles are animated, or overlap and so must keep their order.
    Live(Range<usize>),
}

struct Batch {
    paint: Paint,
    opaque: bool,
    mesh: Arc<Mesh>,
}

impl CellLayer {
    /// `bottom` is the height of the map's lower edge within the layer, if the layer keeps its place in the map.
    pub fn new(level: &Level, pictures: &[Picture], cells: &[Cell], bottom: Option<f32>) -> Self {
        let opaque: Vec<bool> = pictures.iter().map(Picture::is_opaque).collect();
        let chunk_of = |cell: &Cell| cell.at.div_euclid(IVec2::splat(CHUNK_SIDE));
        let tidy = cells
            .iter()
            .all(|&cell| holds(grid_rect(level, cell), drawn_rect(level, cell)));
        let mut cells = cells.to_vec();
        if tidy {
            cells.sort_by_key(|cell| chunk_of(cell).to_array());
        }
        let (mut chunks, mut bounds, mut start) = (Vec::new(), Vec::new(), 0);
        for run in cells.chunk_by(|one, next| chunk_of(one) == chunk_of(next)) {
            let still = tidy && cells.len() <= MOST_CELLS_IN_MESHES && run.iter().all(|&cell| is_still(level, cell));
            let quads = run
                .iter()
                .map(|&cell| level.stamp_of(cell))
                .map(|Stamp { tile, transform }| {
                    (
                        &pictures[tile].paint,
                        opaque[tile],
                        pictures[tile].quad(transform, Color::WHITE),
                    )
                });
            chunks.push(if still {
                Chunk::Still(batches(quads))
            } else {
                Chunk::Live(start..start + run.len())
            });
            bounds.push(Rect::around(
                run.iter().flat_map(|&cell| drawn_rect(level, cell).corners()),
            ));
            start += run.len();
        }
        let on_edge =
            |cell: &&Cell| bottom.is_some_and(|bottom| (drawn_rect(level, **cell).max.y - bottom).abs() < SLACK);
        let skirt = batches(
            cells
                .iter()
                .filter(on_edge)
                .map(|&cell| skirt_of(pictures, level.stamp_of(cell))),
        );
        let covers = |cell: &&Cell| {
            opaque[cell.tile as usize]
                && is_still(level, **cell)
                && holds(drawn_rect(level, **cell), grid_rect(level, **cell))
        };
        let cover = cover(
            level,
            cells
                .iter()
                .filter(covers)
                .map(|cell| (cell.at, on_edge(&cell)))
                .collect(),
        );
        Self {
            cells,
            chunks,
            culler: Culler::new(bounds),
            cover,
            skirt,
        }
    }

    pub fn raise(&self, floor: &mut Floor, to_pixels: Affine2) {
        floor.raise(&self.cover.0, to_pixels * self.cover.1, false);
    }

    pub fn draw(&mut self, canvas: &mut Canvas, stage: &Stage) {
        canvas.transform = stage.to_pixels;
        let draw = |canvas: &mut Canvas, batches: &[Batch]| {
            for Batch { paint, opaque, mesh } in batches {
                canvas.mesh(mesh, paint, if *opaque { stage.opaque_blend } else { Blend::Over });
            }
        };
        for &index in self.culler.within(stage.area) {
            match &self.chunks[index] {
                Chunk::Still(batches) => draw(canvas, batches),
                Chunk::Live(run) => {
                    for stamp in self.cells[run.clone()].iter().map(|&cell| stage.level.stamp_of(cell)) {
                        stage.picture(stamp.tile).draw(canvas, stamp.transform, Color::WHITE);
                    }
                }
            }
        }
        if stage.shows_skirt {
            draw(canvas, &self.skirt);
        }
    }
}

fn is_still(level: &Level, cell: Cell) -> bool {
    level.tiles[cell.tile as usize].frames.is_empty()
}

fn grid_rect(level: &Level, cell: Cell) -> Rect {
    let size = level.cell_pixels / level.cell_pixels.y;
    Rect::sized(cell.at.as_vec2() * size, size)
}

fn drawn_rect(level: &Level, cell: Cell) -> Rect {
    Rect::UNIT.transformed(level.stamp_of(cell).transform)
}

fn holds(outer: Rect, inner: Rect) -> bool {
    outer.grown(SLACK).contains(inner.min) && outer.grown(SLACK).contains(inner.max)
}

fn batches<'a>(quads: impl Iterator<Item = (&'a Paint, bool, Quad)>) -> Vec<Batch> {
    let mut groups: Vec<(&Paint, bool, Vec<Quad>)> = Vec::new();
    for (paint, opaque, quad) in quads {
        match groups.iter_mut().find(|group| (group.0, group.1) == (paint, opaque)) {
            Some(group) => group.2.push(quad),
            None => groups.push((paint, opaque, vec![quad])),
        }
    }
    let batch = |(paint, opaque, quads): (&Paint, _, _)| Batch {
        paint: paint.clone(),
        opaque,
        mesh: Arc::new(Mesh { quads }),
    };
    groups.into_iter().map(batch).collect()
}

/// The lowest row of a tile's pixels, however it is flipped, stretched downwards.
fn skirt_of(pictures: &[Picture], stamp: Stamp) -> (&Paint, bool, Quad) {
    let (picture, drawn) = (&pictures[stamp.tile], Rect::UNIT.transformed(stamp.transform));
    let below = Rect::sized(drawn.at(0.0, 1.0), vec2(drawn.size().x, SKIRT_DEPTH));
    let vertex = |position: Vec2| {
        let share = stamp.transform.inverse().transform_point2(position.with_y(drawn.max.y));
        Vertex {
            position,
            uv: picture.uv.at(share.x, share.y),
            color: Color::WHITE,
        }
    };
    (&picture.paint, false, below.corners().map(vertex))
}

/// From the opaque cells, each with whether it has a skirt.
fn cover(level: &Level, mut cells: Vec<(IVec2, bool)>) -> (Columns, Affine2) {
    cells.sort_by_key(|(at, _)| at.to_array());
    let (Some(&(first, _)), Some(&(last, _))) = (cells.first(), cells.last()) else {
        return Default::default();
    };
    let mut columns = vec![Vec::new(); (last.x - first.x + 1) as usize];
    for column in cells.chunk_by(|one, next| one.0.x == next.0.x) {
        columns[(column[0].0.x - first.x) as usize] = joined(column.iter().map(|&(at, skirted)| {
            let height = if skirted { 1.0 + SKIRT_DEPTH } else { 1.0 };
            Span {
                top: at.y as f32,
                bottom: at.y as f32 + height,
                opaque: true,
            }
        }));
    }
    let width = level.cell_pixels.x / level.cell_pixels.y;
    let size = vec2(columns.len() as f32 * width, 1.0);
    (
        columns,
        Affine2::from_scale_angle_translation(size, 0.0, vec2(first.x as f32 * width, 0.0)),
    )
}
