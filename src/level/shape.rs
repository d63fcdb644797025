//! Tiled's object shapes as lists of points.

use std::f32::consts::TAU;

use glam::{Affine2, Vec2, vec2};
use tiled::{ObjectData, ObjectShape};

use crate::geometry::{Rect, edges, signed_area};

/// A multiple of four, so that a round shape touches all four sides of its rectangle.
const POINTS_ROUND_AN_ELLIPSE: usize = 48;

#[derive(Clone, Debug, Default)]
pub struct Outline {
    pub points: Vec<Vec2>,
    pub closed: bool,
}

impl Outline {
    pub fn of_rect(rect: Rect) -> Self {
        Self {
            points: rect.corners().to_vec(),
            closed: true,
        }
    }

    pub fn transformed(&self, transform: Affine2) -> Self {
        Self {
            points: self
                .points
                .iter()
                .map(|&point| transform.transform_point2(point))
                .collect(),
            ..*self
        }
    }

    pub fn clockwise(mut self) -> Self {
        if self.closed && signed_area(&self.points) < 0.0 {
            self.points.reverse();
        }
        self
    }

    pub fn sides(&self) -> impl Iterator<Item = (Vec2, Vec2)> + '_ {
        edges(&self.points).take(self.points.len().saturating_sub(usize::from(!self.closed)))
    }

    pub fn bounds(&self) -> Rect {
        Rect::around(self.points.iter().copied())
    }
}

/// The shape in pixels, relative to the object's anchor and before its rotation.
pub fn outline_of(shape: &ObjectShape) -> Outline {
    let listed = |points: &[(f32, f32)], closed| Outline {
        points: points.iter().map(|&p| p.into()).collect(),
        closed,
    };
    match *shape {
        ObjectShape::Rect { width, height } | ObjectShape::Text { width, height, .. } => {
            Outline::of_rect(Rect::sized(Vec2::ZERO, vec2(width, height)))
        }
        ObjectShape::Ellipse { width, height } => rounded(vec2(width, height), vec2(width, height) / 2.0),
        ObjectShape::Capsule { width, height } => rounded(vec2(width, height), Vec2::splat(width.min(height) / 2.0)),
        ObjectShape::Polygon { ref points } => listed(points, true),
        ObjectShape::Polyline { ref points } => listed(points, false),
        ObjectShape::Point(..) => Outline {
            points: vec![Vec2::ZERO],
            closed: false,
        },
    }
}

/// From an object's own pixels to its layer's. Tiled turns an object about its anchor.
pub fn anchoring(object: &ObjectData) -> Affine2 {
    Affine2::from_angle_translation(object.rotation.to_radians(), vec2(object.x, object.y))
}

fn rounded(size: Vec2, radii: Vec2) -> Outline {
    let quarter = POINTS_ROUND_AN_ELLIPSE / 4;
    let corners = [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0), vec2(1.0, -1.0)];
    let mut points = Vec::new();
    for (turn, corner) in corners.into_iter().enumerate() {
        let hub = size / 2.0 + corner * (size / 2.0 - radii);
        let angles = (0..=quarter).map(|step| (turn * quarter + step) as f32 / POINTS_ROUND_AN_ELLIPSE as f32 * TAU);
        points.extend(angles.map(|angle| hub + Vec2::from_angle(angle) * radii));
    }
    // Where a side has no length, the ends of two corners meet, to within rounding.
    let meet = |one: Vec2, other: Vec2| one.distance(other) <= 1e-4 * size.max_element();
    points.dedup_by(|next, last| meet(*next, *last));
    if points.len() > 1 && meet(points[0], points[points.len() - 1]) {
        points.pop();
    }
    Outline { points, closed: true }
}
