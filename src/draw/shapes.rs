//! Vector shapes. Each has a fringe one pixel wide that fades to nothing, which smooths edges with no multisampling.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Affine2, Vec2, vec2};

use super::{Canvas, Color, Vertex};
use crate::geometry::Rect;

/// A sharp corner sticks out by at most this many half-widths.
const MITRE_LIMIT: f32 = 2.5;
const CORNER_POINTS: usize = 7;
const CIRCLE_POINTS: usize = 64;

impl Canvas {
    /// `points` run clockwise, and must all be in sight of their average.
    pub fn polygon(&mut self, points: &[Vec2], color: Color) {
        let (uv, fringe) = (self.sprites.white, self.pixel() / 2.0);
        let hub = Vertex {
            position: points.iter().sum::<Vec2>() / points.len() as f32,
            uv,
            color,
        };
        let inner = |index| {
            let position = points[index % points.len()] - outward(points, index, true) * fringe;
            Vertex { position, uv, color }
        };
        self.sprite_quads()
            .extend((0..points.len()).map(|index| [inner(index), inner(index + 1), hub, hub]));
        self.bands(points, true, &[(-fringe, color), (fringe, Color::CLEAR)]);
    }

    pub fn stroke(&mut self, points: &[Vec2], closed: bool, width: f32, color: Color) {
        let pixel = self.pixel();
        // A line thinner than a pixel is drawn fainter instead.
        let color = color.faded(width / pixel);
        let (core, edge) = ((width.max(pixel) - pixel) / 2.0, (width.max(pixel) + pixel) / 2.0);
        self.bands(
            points,
            closed,
            &[
                (-edge, Color::CLEAR),
                (-core, color),
                (core, color),
                (edge, Color::CLEAR),
            ],
        );
    }

    /// Strips of colour along a line. Each stop is a distance to its left, which is outside a clockwise shape.
    pub fn bands(&mut self, points: &[Vec2], closed: bool, stops: &[(f32, Color)]) {
        if points.len() < 2 {
            return;
        }
        let uv = self.sprites.white;
        let quads = self.sprite_quads();
        let mut from = (points[0], outward(points, 0, closed));
        for index in 1..points.len() + usize::from(closed) {
            let to = (points[index % points.len()], outward(points, index, closed));
            let at = |(point, out): (Vec2, Vec2), (distance, color)| Vertex {
                position: point + out * distance,
                uv,
                color,
            };
            let strips = stops.windows(2).filter(|pair| pair[0].0 != pair[1].0);
            quads.extend(strips.map(|pair| [at(from, pair[0]), at(to, pair[0]), at(to, pair[1]), at(from, pair[1])]));
            from = to;
        }
    }

    /// A rounded rectangle with a border inside its edge. Either colour may be clear.
    pub fn panel(&mut self, rect: Rect, radius: f32, fill: Color, border: (f32, Color)) {
        self.turned_panel(Affine2::IDENTITY, rect, radius, fill, border);
    }

    pub fn turned_panel(&mut self, placement: Affine2, rect: Rect, radius: f32, fill: Color, border: (f32, Color)) {
        let (width, border) = border;
        let points = rounded_rect(rect.grown(-width / 2.0), radius - width / 2.0);
        self.filled_outline(
            &points.map(|point| placement.transform_point2(point)),
            fill,
            (width, border),
        );
    }

    /// Either colour may be clear.
    pub fn circle(&mut self, center: Vec2, radius: f32, fill: Color, border: (f32, Color)) {
        self.ellipse(
            Affine2::from_scale_angle_translation(Vec2::splat(radius), 0.0, center),
            fill,
            border,
        );
    }

    /// The circle of radius 1, through a transform.
    pub fn ellipse(&mut self, placement: Affine2, fill: Color, border: (f32, Color)) {
        let point = |index| placement.transform_point2(Vec2::from_angle(index as f32 / CIRCLE_POINTS as f32 * TAU));
        self.filled_outline(&std::array::from_fn::<_, CIRCLE_POINTS, _>(point), fill, border);
    }

    fn filled_outline(&mut self, points: &[Vec2], fill: Color, (width, border): (f32, Color)) {
        if fill != Color::CLEAR {
            self.polygon(points, fill);
        }
        if width > 0.0 && border != Color::CLEAR {
            self.stroke(points, true, width, border);
        }
    }
}

fn rounded_rect(rect: Rect, radius: f32) -> [Vec2; 4 * CORNER_POINTS] {
    // Just short of half, so that the ends of two corners never meet and leave a side with no direction.
    let radius = radius
        .min(rect.size().min_element() * 0.495)
        .max(rect.size().min_element() * 0.01);
    let hubs = rect.grown(-radius).corners();
    std::array::from_fn(|index| {
        let (corner, step) = (index / CORNER_POINTS, index % CORNER_POINTS);
        let quarters = 2.0 + corner as f32 + step as f32 / (CORNER_POINTS - 1) as f32;
        hubs[corner] + Vec2::from_angle(quarters * FRAC_PI_2) * radius
    })
}

/// The way to move a point so that both of its sides move outwards by 1.
fn outward(points: &[Vec2], index: usize, closed: bool) -> Vec2 {
    let count = points.len();
    let here = points[index % count];
    let before = if closed || index > 0 {
        points[(index + count - 1) % count]
    } else {
        here
    };
    let after = if closed || index + 1 < count {
        points[(index + 1) % count]
    } else {
        here
    };
    let (arriving, leaving) = ((here - before).normalize_or_zero(), (after - here).normalize_or_zero());
    let along = (arriving + leaving).normalize_or_zero();
    vec2(along.y, -along.x) / along.dot(arriving).max(along.dot(leaving)).max(1.0 / MITRE_LIMIT)
}
