//! Turns the grid into quads. The vertices stay put, and their texture coordinates move.

use std::ops::Range;

use glam::{Vec2, vec2};

use super::grid::Grid;
use crate::draw::{Blend, Canvas, Color, Paint, Target, Vertex};
use crate::geometry::Rect;

/// Distortion dies away over this many cells next to the border, so that the border never tears.
const BORDER_CELLS: f32 = 4.0;
/// The most that a wave darkens the picture, as a share of its brightness.
const MAX_SHADE: f32 = 0.4;

/// One vertex of the grid, in shares of the view.
struct GridPoint {
    position: Vec2,
    /// Where it samples the scene.
    uv: Vec2,
}

impl Grid {
    /// Covers `screen` with `scene`, an opaque target that shows exactly the grid's view.
    pub fn draw(&self, canvas: &mut Canvas, scene: Target, screen: Rect) {
        let columns = self.cells.x as usize;
        let rows = self.cells.y as usize;
        let vertex = |column, row| {
            let point = self.point(column, row);
            let shade = self.shade(column, row).clamp(0.0, MAX_SHADE);
            let light = u8::MAX - (shade * 255.0) as u8;
            let position = screen.min + screen.size() * point.position;
            Vertex::new(position, point.uv, Color([light, light, light, u8::MAX]))
        };
        let quads = canvas.quads(&Paint::Target(scene), Blend::Replace);
        // Cells at rest are joined, because a few large triangles fill faster than many small ones.
        for row_run in runs(rows, |row| !self.row_touched[row]) {
            let top = row_run.start;
            let bottom = row_run.end;
            let at_rest = |column| self.is_vertex_at_rest(column, top) && self.is_vertex_at_rest(column, bottom);
            for column_run in runs(columns, at_rest) {
                let left = column_run.start;
                let right = column_run.end;
                quads.push([
                    vertex(left, top),
                    vertex(right, top),
                    vertex(right, bottom),
                    vertex(left, bottom),
                ]);
            }
        }
    }

    /// The grid's lines, `width` wide, bent in the way that the picture is.
    pub fn draw_wireframe(&self, canvas: &mut Canvas, screen: Rect, width: f32, color: Color) {
        let columns = self.cells.x as usize;
        let rows = self.cells.y as usize;
        let on_screen = |column, row| {
            // The picture moves the opposite way to the samples.
            let point = self.point(column, row);
            screen.min + screen.size() * (2.0 * point.position - point.uv)
        };
        let uv = canvas.sprites.white;
        let quads = canvas.sprite_quads();
        let mut line = |from: Vec2, to: Vec2| {
            let side = (to - from).normalize_or_zero().perp() * width / 2.0;
            let corners = [from - side, to - side, to + side, from + side];
            quads.push(corners.map(|corner| Vertex::new(corner, uv, color)));
        };
        for row in 0..=rows {
            for run in runs(columns, |column| self.is_vertex_at_rest(column, row)) {
                line(on_screen(run.start, row), on_screen(run.end, row));
            }
        }
        for column in 0..=columns {
            for run in runs(rows, |row| self.is_vertex_at_rest(column, row)) {
                line(on_screen(column, run.start), on_screen(column, run.end));
            }
        }
    }

    #[inline]
    fn is_vertex_at_rest(&self, column: usize, row: usize) -> bool {
        self.moved(column, row) == Vec2::ZERO
    }

    #[inline]
    fn point(&self, column: usize, row: usize) -> GridPoint {
        let vertex = vec2(column as f32, row as f32);
        let cells = self.cells.as_vec2();
        let cells_to_border = vertex.min(cells - vertex).min_element();
        let inwardness = (cells_to_border / BORDER_CELLS).min(1.0);
        let strength = inwardness * (2.0 - inwardness);
        let position = vertex / cells;
        let uv = position + self.moved(column, row) / self.view.size() * strength;
        GridPoint {
            position,
            uv: uv.clamp(Vec2::ZERO, Vec2::ONE),
        }
    }
}

/// Splits a line of `cells` cells into runs: one cell long, or longer where all of their vertices are at rest.
fn runs(cells: usize, is_vertex_at_rest: impl Fn(usize) -> bool) -> impl Iterator<Item = Range<usize>> {
    let mut start = 0;
    std::iter::from_fn(move || {
        if start >= cells {
            return None;
        }
        let mut first_moved = start;
        while first_moved <= cells && is_vertex_at_rest(first_moved) {
            first_moved += 1;
        }
        let last_at_rest = first_moved.saturating_sub(1);
        let run = start..last_at_rest.max(start + 1);
        start = run.end;
        Some(run)
    })
}
