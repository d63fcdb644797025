//! A tile or an image, ready to draw.

use glam::{Affine2, Vec2, vec2};

use super::floor::Floor;
use super::spans::Columns;
use crate::draw::{Blend, Canvas, Color, Paint, Quad, quad};
use crate::geometry::Rect;

pub struct Picture {
    pub paint: Paint,
    pub uv: Rect,
    pub columns: Columns,
}

impl Picture {
    pub fn is_opaque(&self) -> bool {
        self.columns
            .iter()
            .all(|spans| matches!(spans[..], [only] if only.opaque && only.bottom - only.top == 1.0))
    }

    /// `placement` takes the unit square to the units being drawn.
    pub fn quad(&self, placement: Affine2, color: Color) -> Quad {
        quad(
            Rect::UNIT.corners().map(|corner| placement.transform_point2(corner)),
            self.uv,
            color,
        )
    }

    pub fn draw(&self, canvas: &mut Canvas, placement: Affine2, color: Color) {
        canvas.quads(&self.paint, Blend::Over).push(self.quad(placement, color));
    }

    /// Those of the wanted spans that show above the floor. `placement` is upright, and takes the unit square to
    /// pixels. `copy` counts whole pictures from there, so that neighbouring copies share their edges exactly.
    pub fn push_spans(&self, quads: &mut Vec<Quad>, cut: &Cut, copy: Vec2, wanted: impl Fn(bool) -> bool) {
        let (size, corner) = (cut.placement.transform_vector2(Vec2::ONE), cut.placement.translation);
        let count = self.columns.len() as f32;
        for (index, spans) in self.columns.iter().enumerate() {
            let [one, other] = [index, index + 1].map(|edge| corner.x + (copy.x + edge as f32 / count) * size.x);
            let (left, right) = (one.min(other).max(0.0), one.max(other).min(cut.floor.width));
            if left >= right {
                continue;
            }
            let seen = Rect::new(vec2(left, 0.0), vec2(right, cut.floor.lowest(left, right)));
            for span in spans.iter().filter(|span| wanted(span.opaque)) {
                let [top, bottom] = [span.top, span.bottom].map(|share| corner.y + (copy.y + share) * size.y);
                let area = Rect::around([vec2(left, top), vec2(right, bottom)]).intersection(seen);
                if !area.is_empty() {
                    let share = |pixel: Vec2| ((pixel - corner) / size - copy).clamp(Vec2::ZERO, Vec2::ONE);
                    let [from, to] = [area.min, area.max].map(|pixel| self.uv.min + share(pixel) * self.uv.size());
                    quads.push(quad(area.corners(), Rect::new(from, to), cut.color));
                }
            }
        }
    }
}

/// How to cut a picture's spans to the screen.
pub struct Cut<'a> {
    pub placement: Affine2,
    pub floor: &'a Floor,
    pub color: Color,
}
