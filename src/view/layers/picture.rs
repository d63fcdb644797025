//! A tile or an image, ready to draw.

use glam::{Affine2, Vec2, vec2};

use super::occlusion::Occlusion;
use super::spans::{Columns, Span};
use crate::draw::{Blend, Canvas, Color, Paint, Quad, Vertex, quad};
use crate::geometry::Rect;

pub struct Picture {
    pub paint: Paint,
    /// Its part of the paint's texture.
    pub uv: Rect,
    /// The parts that are not transparent, column by column.
    pub columns: Columns,
}

/// How to draw a picture span by span.
pub struct SpanDraw<'a> {
    /// Maps the unit square to screen pixels. It may scale or flip, but must not rotate.
    pub placement: Affine2,
    /// Which repeat of a tiling image this is, in picture widths and heights. It is kept apart from `placement`, so that
    /// neighbouring repeats share their edges exactly.
    pub repeat: Vec2,
    pub occlusion: &'a Occlusion,
    pub color: Color,
}

impl Picture {
    pub fn is_opaque(&self) -> bool {
        self.columns.iter().all(|spans| match spans[..] {
            [only] => {
                let covers_full_height = only.bottom - only.top == 1.0;
                only.opaque && covers_full_height
            }
            _ => false,
        })
    }

    /// `placement` takes the unit square to the units being drawn.
    pub fn quad(&self, placement: Affine2, color: Color) -> Quad {
        let corners = Rect::UNIT.corners().map(|corner| placement.transform_point2(corner));
        quad(corners, self.uv, color)
    }

    /// All of it, as one quad.
    pub fn draw(&self, canvas: &mut Canvas, placement: Affine2, color: Color) {
        let quad = self.quad(placement, color);
        canvas.quads(&self.paint, Blend::Over).push(quad);
    }

    /// Turned any way, without the clear space above and below it. Each column is one quad that shares its corners with
    /// the next, since separate spans would leave cracks along a slanted edge.
    pub fn draw_trimmed(&self, canvas: &mut Canvas, placement: Affine2, color: Color) {
        let count = self.columns.len();
        let vertex = |x: f32, y: f32| Vertex::new(placement.transform_point2(vec2(x, y)), self.uv.at(x, y), color);
        let top_and_bottom_of_edge = |edge: usize| {
            let columns_beside = &self.columns[edge.saturating_sub(1)..count.min(edge + 1)];
            let spans = columns_beside.iter().flatten();
            let top = spans.clone().map(|span| span.top).fold(1.0, f32::min);
            let bottom = spans.map(|span| span.bottom).fold(0.0, f32::max);
            let x = edge as f32 / count as f32;
            [vertex(x, top), vertex(x, bottom)]
        };
        let quads = canvas.quads(&self.paint, Blend::Over);
        for index in (0..count).filter(|&index| !self.columns[index].is_empty()) {
            let [top_left, bottom_left] = top_and_bottom_of_edge(index);
            let [top_right, bottom_right] = top_and_bottom_of_edge(index + 1);
            quads.push([top_left, top_right, bottom_right, bottom_left]);
        }
    }

    /// Pushes a quad, in pixels, for the visible part of each span that is `wanted`.
    pub fn push_spans(&self, quads: &mut Vec<Quad>, draw: &SpanDraw, wanted: impl Fn(&Span) -> bool) {
        let size = draw.placement.transform_vector2(Vec2::ONE);
        let corner = draw.placement.translation;
        let count = self.columns.len() as f32;
        let x_of_edge = |edge: usize| corner.x + (draw.repeat.x + edge as f32 / count) * size.x;
        let y_of_share = |share: f32| corner.y + (draw.repeat.y + share) * size.y;
        let uv_at = |pixel: Vec2| {
            let share = (pixel - corner) / size - draw.repeat;
            self.uv.min + share.clamp(Vec2::ZERO, Vec2::ONE) * self.uv.size()
        };
        for (index, spans) in self.columns.iter().enumerate() {
            // A flipped picture has its edges the other way round.
            let start = x_of_edge(index);
            let end = x_of_edge(index + 1);
            let left = start.min(end).max(0.0);
            let right = start.max(end).min(draw.occlusion.screen_width);
            if left >= right {
                continue;
            }
            let visible_bottom = draw.occlusion.visible_bottom(left, right);
            let visible = Rect::new(vec2(left, 0.0), vec2(right, visible_bottom));
            for span in spans.iter().filter(|span| wanted(span)) {
                let top = y_of_share(span.top);
                let bottom = y_of_share(span.bottom);
                let whole = Rect::around([vec2(left, top), vec2(right, bottom)]);
                let area = whole.intersection(visible);
                if !area.is_empty() {
                    let uv = Rect::new(uv_at(area.min), uv_at(area.max)).moved(span.uv_shift);
                    quads.push(quad(area.corners(), uv, draw.color));
                }
            }
        }
    }
}
