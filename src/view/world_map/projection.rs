//! From the rolling landscape to the screen.
//!
//! Depth is distance from the camera, with the hero at 1. Perspective lifts the ground by `1 / depth` and the log's
//! curve drops it by a multiple of `depth`; the horizon is where the two balance.

use std::f32::consts::PI;

use glam::{Vec2, vec2};

use crate::view::motion::ramp;

const DEPTH_PER_GATE: f32 = 0.84;
const HORIZON_DEPTH: f32 = 3.1;
/// The depths between which land is drawn.
const DEPTHS: (f32, f32) = (0.55, 5.3);
/// Shares of the screen's height.
const HERO_HEIGHT: f32 = 0.72;
const HORIZON_HEIGHT: f32 = 0.41;
/// How far the land droops at the sides, as a share of the screen's width.
const DROOP: f32 = 0.04;
/// How much of the road's swing the camera follows.
const FOLLOW: f32 = 0.12;

pub struct Projection {
    pub size: Vec2,
    /// The length of a tile at the hero's depth.
    pub unit: f32,
    position: f32,
    /// Tiles that the road swings to each side.
    swing: f32,
}

impl Projection {
    pub fn new(size: Vec2, position: f32) -> Self {
        let unit = (size.y * 0.098).min(size.x * 0.125);
        Self {
            size,
            unit,
            position,
            swing: (size.x / unit * 0.29).min(3.9),
        }
    }

    /// The nearest and the farthest place along the road that can be seen.
    pub fn reach(&self) -> (f32, f32) {
        let along = |depth: f32| self.position + (depth - 1.0) / DEPTH_PER_GATE;
        (along(DEPTHS.0), along(DEPTHS.1))
    }

    /// How far across the middle of the road lies.
    pub fn road(&self, along: f32) -> f32 {
        // Gates stand on alternate bends, so that none hides the next.
        self.swing * (0.12 * (1.3 * along).sin() - (PI * (along - 0.15)).cos())
    }

    pub fn camera_across(&self) -> f32 {
        self.road(self.position) * FOLLOW
    }

    pub fn depth(&self, along: f32) -> f32 {
        (1.0 + (along - self.position) * DEPTH_PER_GATE).max(0.2)
    }

    pub fn is_over_horizon(&self, along: f32) -> bool {
        self.depth(along) > HORIZON_DEPTH
    }

    /// The length of a tile.
    pub fn scale(&self, along: f32) -> f32 {
        self.unit / self.depth(along)
    }

    /// How much of the sky's colour the air adds.
    pub fn haze(&self, along: f32) -> f32 {
        (1.0 - 1.0 / self.depth(along)).max(0.0).powi(2) * 1.25
    }

    /// What passes the hero fades before it can fill the screen.
    pub fn opacity(&self, along: f32) -> f32 {
        ramp(0.78, 1.0, self.depth(along))
    }

    pub fn point(&self, across: f32, along: f32) -> Vec2 {
        let x = self.size.x / 2.0 + (across - self.camera_across()) * self.scale(along);
        let fall = |depth: f32| 1.0 / depth + depth / HORIZON_DEPTH.powi(2) - 2.0 / HORIZON_DEPTH;
        vec2(
            x,
            self.horizon(x) + self.size.y * (HERO_HEIGHT - HORIZON_HEIGHT) * fall(self.depth(along)) / fall(1.0),
        )
    }

    pub fn across_at(&self, x: f32, along: f32) -> f32 {
        self.camera_across() + (x - self.size.x / 2.0) / self.scale(along)
    }

    pub fn horizon(&self, x: f32) -> f32 {
        self.size.y * HORIZON_HEIGHT + self.size.x * DROOP * (2.0 * x / self.size.x - 1.0).powi(2).min(2.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_land_climbs_to_the_horizon_and_sinks_behind_it() {
        let projection = Projection::new(vec2(1600.0, 900.0), 7.0);
        let height = |along| projection.point(projection.camera_across(), along).y;
        assert!(height(7.0) > height(8.0) && height(8.0) > height(9.5));
        assert!((height(9.5) - projection.horizon(800.0)).abs() < 0.01);
        assert!(height(12.0) > height(9.5));
    }
}
