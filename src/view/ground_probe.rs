//! Finds the ground below a point, for the camera, shadows and stands.

use glam::{Vec2, vec2};

use super::culling::Culler;
use crate::geometry::Rect;
use crate::level::Ground;

pub struct GroundProbe {
    /// The sides that can be stood on, each from left to right.
    tops: Vec<(Vec2, Vec2)>,
    culler: Culler,
}

impl GroundProbe {
    pub fn new(ground: &Ground) -> Self {
        let mut sides: Vec<(Vec2, Vec2)> = ground.edges().collect();
        sides.extend(&ground.ledges);
        // A line is solid from both sides, so either direction of each leg may be its top.
        for leg in ground.lines.iter().flat_map(|line| line.windows(2)) {
            sides.push((leg[0], leg[1]));
            sides.push((leg[1], leg[0]));
        }
        // Outlines run clockwise, so the sides that face up are those that run to the right.
        sides.retain(|(from, to)| from.x < to.x);
        let bounds = sides.iter().map(|&(from, to)| Rect::around([from, to])).collect();
        Self {
            culler: Culler::new(bounds),
            tops: sides,
        }
    }

    /// How far below the point the nearest ground lies, if that is within `reach`.
    pub fn drop_from(&mut self, point: Vec2, reach: f32) -> Option<f32> {
        let plumb_line = Rect::sized(point, vec2(0.0, reach));
        let drops = self.culler.within(plumb_line).iter().map(|&index| {
            let (from, to) = self.tops[index];
            let ground_y = from.y + (to.y - from.y) * (point.x - from.x) / (to.x - from.x);
            ground_y - point.y
        });
        drops.filter(|drop| (0.0..=reach).contains(drop)).min_by(f32::total_cmp)
    }
}
