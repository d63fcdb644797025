//! Turns the grid into quads. The vertices stay put, and their texture coordinates move.

use glam::{Vec2, vec2};

use super::Grid;
use crate::draw::{Blend, Canvas, Color, Paint, Target, Vertex};
use crate::geometry::Rect;

/// Distortion dies away over this many cells next to the border, so that the border never tears.
const BORDER_CELLS: f32 = 4.0;
const DEEPEST_SHADE: f32 = 0.4;

impl Grid {
    /// Covers `screen` with `scene`, an opaque target that shows exactly the grid's view.
    pub fn draw(&self, canvas: &mut Canvas, scene: Target, screen: Rect) {
        let (columns, rows) = (self.cells.x as usize, self.cells.y as usize);
        let vertex = |column, row| {
            let (home, uv) = self.sample(column, row);
            let light = u8::MAX - (self.shade(column, row).clamp(0.0, DEEPEST_SHADE) * 255.0) as u8;
            Vertex {
                position: screen.min + screen.size() * home,
                uv,
                color: Color([light, light, light, u8::MAX]),
            }
        };
        let quads = canvas.quads(&Paint::Target(scene), Blend::Replace);
        let mut cover = |left, top, right, bottom| {
            quads.push([
                vertex(left, top),
                vertex(right, top),
                vertex(right, bottom),
                vertex(left, bottom),
            ]);
        };
        // Cells at rest are joined, because a few large triangles fill faster than many small ones.
        for (top, bottom) in spans(rows, |row| !self.touched[row]) {
            let at_rest = |column| self.moved(column, top) == Vec2::ZERO && self.moved(column, bottom) == Vec2::ZERO;
            spans(columns, at_rest).for_each(|(left, right)| cover(left, top, right, bottom));
        }
    }

    /// Lines `width` wide that join the samples, mirrored so that they move the way the picture does.
    pub fn draw_wireframe(&self, canvas: &mut Canvas, screen: Rect, width: f32, color: Color) {
        let (columns, rows, uv) = (self.cells.x as usize, self.cells.y as usize, canvas.sprites.white);
        let point = |column, row| {
            let (home, sample) = self.sample(column, row);
            screen.min + screen.size() * (2.0 * home - sample)
        };
        let quads = canvas.sprite_quads();
        let mut line = |from: Vec2, to: Vec2| {
            let side = (to - from).normalize_or_zero().perp() * width / 2.0;
            quads.push([from - side, to - side, to + side, from + side].map(|position| Vertex { position, uv, color }));
        };
        for row in 0..=rows {
            spans(columns, |column| self.moved(column, row) == Vec2::ZERO)
                .for_each(|(left, right)| line(point(left, row), point(right, row)));
        }
        for column in 0..=columns {
            spans(rows, |row| self.moved(column, row) == Vec2::ZERO)
                .for_each(|(top, bottom)| line(point(column, top), point(column, bottom)));
        }
    }

    /// Where a vertex is and where it samples, as shares of the view.
    #[inline]
    fn sample(&self, column: usize, row: usize) -> (Vec2, Vec2) {
        let (at, cells) = (vec2(column as f32, row as f32), self.cells.as_vec2());
        let freedom = (at.min(cells - at).min_element() / BORDER_CELLS).min(1.0);
        let home = at / cells;
        let sample = home + self.moved(column, row) / self.view.size() * (freedom * (2.0 - freedom));
        (home, sample.clamp(Vec2::ZERO, Vec2::ONE))
    }
}

/// Splits a line of `cells` cells into pairs of vertices: one cell long, or longer where all of them are at rest.
fn spans(cells: usize, at_rest: impl Fn(usize) -> bool) -> impl Iterator<Item = (usize, usize)> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end;
        while end <= cells && at_rest(end) {
            end += 1;
        }
        end = end.saturating_sub(1).max(start + 1);
        (start < cells).then_some((start, end))
    })
}
