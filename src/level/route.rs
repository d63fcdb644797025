//! The line that a platform, a cycle or a black hole follows.

use glam::Vec2;

use super::shape::Outline;
use crate::geometry::nearest_fraction;

/// A point nearer than this to the one before it, in tiles, is left out.
const MIN_SEGMENT_LENGTH: f32 = 1e-3;

#[derive(Debug)]
pub struct Route {
    /// There are at least two. A closed route ends with its first point again.
    pub points: Vec<Vec2>,
    /// How far along the route each point lies.
    pub distances: Vec<f32>,
    pub closed: bool,
}

/// The point of one segment that is nearest to some other point.
struct NearestPoint {
    distance_along_route: f32,
    distance_away: f32,
}

impl Route {
    /// `None` if the outline has no length.
    pub fn new(outline: &Outline) -> Option<Self> {
        let mut points = outline.points.clone();
        if outline.closed {
            points.push(*outline.points.first()?);
        }
        points.dedup_by(|point, previous| point.distance(*previous) < MIN_SEGMENT_LENGTH);
        if points.len() < 2 {
            return None;
        }

        let mut length = 0.0;
        let mut distances = vec![length];
        for [from, to] in points.array_windows() {
            length += from.distance(*to);
            distances.push(length);
        }
        Some(Self {
            points,
            distances,
            closed: outline.closed,
        })
    }

    pub fn length(&self) -> f32 {
        self.distances[self.distances.len() - 1]
    }

    /// The point this far along the route. A distance past either end gives that end.
    pub fn point_at(&self, distance: f32) -> Vec2 {
        let points_passed = self.distances.partition_point(|&passed| passed <= distance);
        let end = points_passed.clamp(1, self.points.len() - 1);
        let start = end - 1;
        let segment_length = (self.distances[end] - self.distances[start]).max(f32::MIN_POSITIVE);
        let fraction = (distance - self.distances[start]) / segment_length;
        self.points[start].lerp(self.points[end], fraction.clamp(0.0, 1.0))
    }

    /// The point of the route that is nearest to `point`.
    pub fn point_nearest(&self, point: Vec2) -> Vec2 {
        self.point_at(self.distance_nearest(point))
    }

    /// How far along the route it passes nearest to `point`.
    pub fn distance_nearest(&self, point: Vec2) -> f32 {
        let segments = 0..self.points.len() - 1;
        let nearest = segments
            .map(|segment| self.nearest_on_segment(segment, point))
            .min_by(|a, b| a.distance_away.total_cmp(&b.distance_away));
        nearest.map_or(0.0, |nearest| nearest.distance_along_route)
    }

    fn nearest_on_segment(&self, segment: usize, point: Vec2) -> NearestPoint {
        let from = self.points[segment];
        let to = self.points[segment + 1];
        let fraction = nearest_fraction(point, from, to);
        NearestPoint {
            distance_along_route: self.distances[segment] + fraction * from.distance(to),
            distance_away: point.distance(from.lerp(to, fraction)),
        }
    }
}
