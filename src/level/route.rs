//! The line that a platform, a cycle or a black hole follows.

use glam::Vec2;

use super::Outline;
use crate::geometry::nearest_share;

#[derive(Debug)]
pub struct Route {
    /// A closed route ends with its first point again.
    pub points: Vec<Vec2>,
    /// How far along the route each point lies.
    pub distances: Vec<f32>,
    pub closed: bool,
}

impl Route {
    /// `None` if the outline has no length.
    pub fn new(outline: &Outline) -> Option<Self> {
        let mut points = outline.points.clone();
        points.extend(outline.points.first().filter(|_| outline.closed));
        points.dedup_by(|next, last| next.distance(*last) < 1e-3);
        let mut distances = vec![0.0];
        for pair in points.windows(2) {
            distances.push(distances[distances.len() - 1] + pair[0].distance(pair[1]));
        }
        (points.len() > 1).then_some(Self {
            points,
            distances,
            closed: outline.closed,
        })
    }

    pub fn length(&self) -> f32 {
        self.distances[self.distances.len() - 1]
    }

    pub fn point_at(&self, distance: f32) -> Vec2 {
        let end = self
            .distances
            .partition_point(|&passed| passed <= distance)
            .clamp(1, self.points.len() - 1);
        let length = (self.distances[end] - self.distances[end - 1]).max(f32::MIN_POSITIVE);
        self.points[end - 1].lerp(
            self.points[end],
            ((distance - self.distances[end - 1]) / length).clamp(0.0, 1.0),
        )
    }

    /// How far along the route it passes nearest to `point`.
    pub fn distance_nearest(&self, point: Vec2) -> f32 {
        let on_each_leg = self.points.windows(2).zip(&self.distances).map(|(leg, start)| {
            let share = nearest_share(point, leg[0], leg[1]);
            (
                point.distance(leg[0].lerp(leg[1], share)),
                start + share * leg[0].distance(leg[1]),
            )
        });
        on_each_leg
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map_or(0.0, |(_, distance)| distance)
    }
}
