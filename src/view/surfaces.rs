//! Finds the ground below a point, for the camera, shadows and stands.

use glam::{Vec2, vec2};

use super::culling::Culler;
use crate::geometry::Rect;
use crate::level::Ground;

pub struct Surfaces {
    /// The sides that can be stood on, each from left to right.
    tops: Vec<(Vec2, Vec2)>,
    culler: Culler,
}

impl Surfaces {
    pub fn new(ground: &Ground) -> Self {
        let legs = ground.lines.iter().flat_map(|line| line.windows(2));
        let lines = legs.flat_map(|leg| [(leg[0], leg[1]), (leg[1], leg[0])]);
        let sides = ground.edges().chain(ground.ledges.iter().copied()).chain(lines);
        let tops: Vec<_> = sides.filter(|(from, to)| from.x < to.x).collect();
        Self {
            culler: Culler::new(tops.iter().map(|&(from, to)| Rect::around([from, to])).collect()),
            tops,
        }
    }

    /// How far below the point the nearest ground lies, if that is within `reach`.
    pub fn drop_from(&mut self, point: Vec2, reach: f32) -> Option<f32> {
        let below = self
            .culler
            .within(Rect::sized(point, vec2(0.0, reach)))
            .iter()
            .map(|&index| {
                let (from, to) = self.tops[index];
                from.y + (to.y - from.y) * (point.x - from.x) / (to.x - from.x) - point.y
            });
        below.filter(|drop| (0.0..=reach).contains(drop)).min_by(f32::total_cmp)
    }
}
