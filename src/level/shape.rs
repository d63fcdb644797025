//! Tiled's object shapes as lists of points.

use std::f32::consts::TAU;

use glam::{Affine2, Vec2, vec2};
use tiled::{ObjectData, ObjectShape};

use crate::geometry::{Rect, edges, signed_area};

/// A multiple of four, so that a round shape touches all four sides of its rectangle.
const SEGMENTS_PER_ELLIPSE: usize = 48;
const SEGMENTS_PER_CORNER: usize = SEGMENTS_PER_ELLIPSE / 4;
/// Two points of a round shape are the same if they are within this fraction of its longer side.
const SAME_POINT_FRACTION: f32 = 1e-4;

/// A polygon if it is closed, and a polyline if it is not.
#[derive(Clone, Debug, Default)]
pub struct Outline {
    pub points: Vec<Vec2>,
    pub closed: bool,
}

impl Outline {
    pub(super) fn polygon(points: Vec<Vec2>) -> Self {
        Self { points, closed: true }
    }

    fn polyline(points: Vec<Vec2>) -> Self {
        Self { points, closed: false }
    }

    pub fn of_rect(rect: Rect) -> Self {
        Self::polygon(rect.corners().to_vec())
    }

    pub fn transformed(&self, transform: Affine2) -> Self {
        let points = self.points.iter().map(|&point| transform.transform_point2(point));
        Self {
            points: points.collect(),
            closed: self.closed,
        }
    }

    /// Reverses a polygon that runs anticlockwise on the screen.
    pub fn clockwise(mut self) -> Self {
        if self.closed && signed_area(&self.points) < 0.0 {
            self.points.reverse();
        }
        self
    }

    /// The two ends of each side. Only a polygon has a side from its last point to its first.
    pub fn sides(&self) -> impl Iterator<Item = (Vec2, Vec2)> + '_ {
        let count = if self.closed {
            self.points.len()
        } else {
            self.points.len().saturating_sub(1)
        };
        edges(&self.points).take(count)
    }

    pub fn bounds(&self) -> Rect {
        Rect::around(self.points.iter().copied())
    }
}

/// The shape in pixels, relative to the object's anchor and before its rotation.
pub fn outline_of(shape: &ObjectShape) -> Outline {
    match *shape {
        ObjectShape::Rect { width, height } | ObjectShape::Text { width, height, .. } => {
            Outline::of_rect(Rect::sized(Vec2::ZERO, vec2(width, height)))
        }
        ObjectShape::Ellipse { width, height } => {
            let size = vec2(width, height);
            rounded_rect(size, size / 2.0)
        }
        ObjectShape::Capsule { width, height } => {
            let radius = width.min(height) / 2.0;
            rounded_rect(vec2(width, height), Vec2::splat(radius))
        }
        ObjectShape::Polygon { ref points } => Outline::polygon(to_vectors(points)),
        ObjectShape::Polyline { ref points } => Outline::polyline(to_vectors(points)),
        ObjectShape::Point(..) => Outline::polyline(vec![Vec2::ZERO]),
    }
}

fn to_vectors(points: &[(f32, f32)]) -> Vec<Vec2> {
    points.iter().map(|&(x, y)| vec2(x, y)).collect()
}

/// From an object's own pixels to its layer's. Tiled rotates an object about its anchor.
pub fn object_to_layer(object: &ObjectData) -> Affine2 {
    Affine2::from_angle_translation(object.rotation.to_radians(), vec2(object.x, object.y))
}

/// A rectangle whose corners are each a quarter of an ellipse with these radii.
fn rounded_rect(size: Vec2, radii: Vec2) -> Outline {
    // Clockwise from the bottom right, since angles start from the x axis and y grows downwards.
    let corner_directions = [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0), vec2(1.0, -1.0)];
    let half_size = size / 2.0;
    let mut points = Vec::new();
    for (corner, direction) in corner_directions.into_iter().enumerate() {
        let arc_center = half_size + direction * (half_size - radii);
        let first_step = corner * SEGMENTS_PER_CORNER;
        for step in first_step..=first_step + SEGMENTS_PER_CORNER {
            let angle = step as f32 / SEGMENTS_PER_ELLIPSE as f32 * TAU;
            points.push(arc_center + Vec2::from_angle(angle) * radii);
        }
    }

    // Where a straight side has no length, two arcs end on the same point.
    let tolerance = SAME_POINT_FRACTION * size.max_element();
    points.dedup_by(|point, previous| point.distance(*previous) <= tolerance);
    if let [first, .., last] = points[..]
        && first.distance(last) <= tolerance
    {
        points.pop();
    }
    Outline::polygon(points)
}
