//! Vector shapes. Each has a fringe one pixel wide that fades to nothing, which smooths edges with no multisampling.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Affine2, Vec2, vec2};

use super::canvas::Canvas;
use super::color::Color;
use super::frame::Vertex;
use crate::geometry::Rect;

/// A sharp corner sticks out by at most this many half-widths.
const MITRE_LIMIT: f32 = 2.5;
const CORNER_POINTS: usize = 7;
const CIRCLE_POINTS: usize = 64;
/// The limits of a corner's radius, as shares of the shorter side. At 0 or at a half, two points of the outline would
/// meet and leave an edge with no direction.
const MIN_CORNER_SHARE: f32 = 0.01;
const MAX_CORNER_SHARE: f32 = 0.495;

/// A point of a line, with what moves both of its edges one unit to the left.
#[derive(Clone, Copy)]
struct Joint {
    point: Vec2,
    mitre: Vec2,
}

/// The line round a shape.
#[derive(Clone, Copy)]
pub struct Border {
    pub width: f32,
    pub color: Color,
}

impl Border {
    pub const NONE: Self = Self::new(0.0, Color::CLEAR);

    pub const fn new(width: f32, color: Color) -> Self {
        Self { width, color }
    }
}

impl Canvas {
    /// `points` run clockwise. It is drawn as a fan from their average, so no edge may hide another from there.
    pub fn polygon(&mut self, points: &[Vec2], color: Color) {
        let uv = self.sprites.white;
        let half_pixel = self.pixel() / 2.0;
        let average = points.iter().sum::<Vec2>() / points.len() as f32;
        let center = Vertex::new(average, uv, color);
        let inset = |index| {
            let joint = Joint::at(points, index, true);
            Vertex::new(joint.point - joint.mitre * half_pixel, uv, color)
        };
        let triangles = (0..points.len()).map(|index| [inset(index), inset(index + 1), center, center]);
        self.sprite_quads().extend(triangles);
        self.bands(points, true, &[(-half_pixel, color), (half_pixel, Color::CLEAR)]);
    }

    /// Fills the strip between two lines of as many points, with a colour for each line. Its edges are hard.
    pub fn fill_between(&mut self, top: &[Vec2], bottom: &[Vec2], top_color: Color, bottom_color: Color) {
        let uv = self.sprites.white;
        let quads = self.sprite_quads();
        for (top, bottom) in top.windows(2).zip(bottom.windows(2)) {
            quads.push([
                Vertex::new(top[0], uv, top_color),
                Vertex::new(top[1], uv, top_color),
                Vertex::new(bottom[1], uv, bottom_color),
                Vertex::new(bottom[0], uv, bottom_color),
            ]);
        }
    }

    /// A line through the points.
    pub fn polyline(&mut self, points: &[Vec2], width: f32, color: Color) {
        self.stroke(points, false, width, color);
    }

    /// A line through the points and back to the first.
    pub fn outline(&mut self, points: &[Vec2], width: f32, color: Color) {
        self.stroke(points, true, width, color);
    }

    /// A line through `points`, and back to the first if it is `closed`.
    pub fn stroke(&mut self, points: &[Vec2], closed: bool, width: f32, color: Color) {
        let pixel = self.pixel();
        // A line thinner than a pixel is drawn fainter instead.
        let color = color.faded(width / pixel);
        let width = width.max(pixel);
        let inner = (width - pixel) / 2.0;
        let outer = (width + pixel) / 2.0;
        let stops = [
            (-outer, Color::CLEAR),
            (-inner, color),
            (inner, color),
            (outer, Color::CLEAR),
        ];
        self.bands(points, closed, &stops);
    }

    /// A gradient across a line. Each stop is a distance to its left, which is outside a clockwise shape, and a colour.
    pub fn bands(&mut self, points: &[Vec2], closed: bool, stops: &[(f32, Color)]) {
        if points.len() < 2 {
            return;
        }
        let uv = self.sprites.white;
        let vertex = |joint: Joint, distance: f32, color| Vertex::new(joint.point + joint.mitre * distance, uv, color);
        let segments = if closed { points.len() } else { points.len() - 1 };
        let quads = self.sprite_quads();
        let mut from = Joint::at(points, 0, closed);
        for index in 1..=segments {
            let to = Joint::at(points, index, closed);
            for &[(inner, inner_color), (outer, outer_color)] in stops.array_windows() {
                if inner != outer {
                    quads.push([
                        vertex(from, inner, inner_color),
                        vertex(to, inner, inner_color),
                        vertex(to, outer, outer_color),
                        vertex(from, outer, outer_color),
                    ]);
                }
            }
            from = to;
        }
    }

    /// A rounded rectangle. Its border lies inside its edge. Either colour may be clear.
    pub fn panel(&mut self, rect: Rect, radius: f32, fill: Color, border: Border) {
        self.transformed_panel(Affine2::IDENTITY, rect, radius, fill, border);
    }

    /// A [`Self::panel`], through a transform.
    pub fn transformed_panel(&mut self, placement: Affine2, rect: Rect, radius: f32, fill: Color, border: Border) {
        let inset = border.width / 2.0;
        let outline = rounded_rect(rect.grown(-inset), radius - inset);
        let outline = outline.map(|point| placement.transform_point2(point));
        self.fill_and_stroke(&outline, fill, border);
    }

    /// A circle with no border.
    pub fn disc(&mut self, center: Vec2, radius: f32, color: Color) {
        self.circle(center, radius, color, Border::NONE);
    }

    /// Either colour may be clear.
    pub fn circle(&mut self, center: Vec2, radius: f32, fill: Color, border: Border) {
        let placement = Affine2::from_scale_angle_translation(Vec2::splat(radius), 0.0, center);
        self.ellipse(placement, fill, border);
    }

    /// The circle of radius 1, through a transform.
    pub fn ellipse(&mut self, placement: Affine2, fill: Color, border: Border) {
        let outline: [Vec2; CIRCLE_POINTS] = std::array::from_fn(|index| {
            let angle = index as f32 / CIRCLE_POINTS as f32 * TAU;
            placement.transform_point2(Vec2::from_angle(angle))
        });
        self.fill_and_stroke(&outline, fill, border);
    }

    fn fill_and_stroke(&mut self, outline: &[Vec2], fill: Color, border: Border) {
        if fill != Color::CLEAR {
            self.polygon(outline, fill);
        }
        if border.width > 0.0 && border.color != Color::CLEAR {
            self.stroke(outline, true, border.width, border.color);
        }
    }
}

impl Joint {
    /// On a closed line, `index` wraps round.
    fn at(points: &[Vec2], index: usize, closed: bool) -> Self {
        let count = points.len();
        let point = points[index % count];
        let has_previous = closed || index > 0;
        let has_next = closed || index + 1 < count;
        let previous = if has_previous {
            points[(index + count - 1) % count]
        } else {
            point
        };
        let next = if has_next { points[(index + 1) % count] } else { point };

        let incoming = (point - previous).normalize_or_zero();
        let outgoing = (next - point).normalize_or_zero();
        let tangent = (incoming + outgoing).normalize_or_zero();
        let normal = vec2(tangent.y, -tangent.x);
        // At the end of an open line one of the two directions is zero, so take the other.
        let cosine_of_half_turn = tangent.dot(incoming).max(tangent.dot(outgoing));
        Self {
            point,
            mitre: normal / cosine_of_half_turn.max(1.0 / MITRE_LIMIT),
        }
    }
}

/// Clockwise, from the left end of the top left corner.
fn rounded_rect(rect: Rect, radius: f32) -> [Vec2; 4 * CORNER_POINTS] {
    /// Quarter turns from the x axis to the first point.
    const FIRST_QUARTER: f32 = 2.0;
    let shorter_side = rect.size().min_element();
    let radius = radius
        .min(shorter_side * MAX_CORNER_SHARE)
        .max(shorter_side * MIN_CORNER_SHARE);
    let centers = rect.grown(-radius).corners();
    std::array::from_fn(|index| {
        let corner = index / CORNER_POINTS;
        let share_of_corner = (index % CORNER_POINTS) as f32 / (CORNER_POINTS - 1) as f32;
        let quarters = FIRST_QUARTER + corner as f32 + share_of_corner;
        centers[corner] + Vec2::from_angle(quarters * FRAC_PI_2) * radius
    })
}
