//! The colliders as outlines, for drawing what the physics feels.

use std::f32::consts::TAU;

use glam::Vec2;

use super::simulation::Sim;
use crate::geometry::Rect;

/// An outline is the collider's furthest point in each of this many directions.
const DIRECTIONS: usize = 32;

pub struct ColliderOutline {
    pub points: [Vec2; DIRECTIONS],
    /// The physics moves it.
    pub is_loose: bool,
}

impl Sim {
    /// The outlines of the bodies that are in play within the area. The ground is in the level.
    pub fn collider_outlines(&self, area: Rect) -> impl Iterator<Item = ColliderOutline> {
        let physics = &self.scene.physics;
        physics.colliders.iter_enabled().filter_map(move |(_, collider)| {
            let body = &physics.bodies[collider.parent()?];
            let shape = collider.shape().as_support_map()?;
            let bounds = collider.compute_aabb();
            if !body.is_enabled() || !area.overlaps(Rect::new(bounds.mins, bounds.maxs)) {
                return None;
            }
            let furthest = |index: usize| {
                let direction = Vec2::from_angle(TAU * (index as f32 + 0.5) / DIRECTIONS as f32);
                shape.support_point(collider.position(), direction)
            };
            Some(ColliderOutline {
                points: std::array::from_fn(furthest),
                is_loose: body.is_dynamic(),
            })
        })
    }
}
