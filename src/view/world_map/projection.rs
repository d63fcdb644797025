//! From the landscape to the screen.
//!
//! Depth is distance from the camera, with the hero at 1. The land is curved like a barrel. Perspective lowers the
//! ground on the screen by `1 / depth` and the curve lowers it by a multiple of `depth`; the horizon is where their
//! sum is least.

use std::f32::consts::PI;
use std::ops::Range;

use glam::{Vec2, vec2};

use crate::view::motion::smoothstep;

/// The land is drawn in this many rows to a gate.
pub const ROWS_PER_GATE: i32 = 4;
/// A gate stands this many rows beyond the place where the hero stops for it.
pub const GATE_SETBACK: i32 = 1;
/// A side road runs across this many gates beyond that place.
pub const SIDE_ROAD_ALONG: f32 = 0.16;

const DEPTH_PER_GATE: f32 = 0.84;
const HERO_DEPTH: f32 = 1.0;
const HORIZON_DEPTH: f32 = 3.1;
/// The depths between which land is drawn.
const VISIBLE_DEPTHS: Range<f32> = 0.55..5.3;
/// Nothing counts as nearer, so that dividing by a depth is safe.
const MIN_DEPTH: f32 = 0.2;
/// What has passed the hero fades, and is gone at this depth, before it can fill the screen.
const FADED_DEPTH: f32 = 0.78;
/// The haze at an endless depth. More than 1 only makes it thicken sooner.
const HAZE_STRENGTH: f32 = 1.25;

/// Shares of the way down the screen.
const HERO_Y: f32 = 0.72;
const HORIZON_Y: f32 = 0.41;
/// At the hero's depth, a tile is no larger than these shares of the screen's width and height.
const MAX_TILE_SHARE: Vec2 = vec2(0.125, 0.098);
/// How far the horizon droops at the sides of the screen, as a share of its width.
const DROOP: f32 = 0.04;
/// Beyond the sides it droops by at most this many times as much.
const MAX_DROOPS: f32 = 2.0;

/// The road swings to each side by this share of the screen's width, up to a limit in tiles.
const SWING_SHARE: f32 = 0.29;
const MAX_SWING: f32 = 3.9;
/// In gates: a bend comes this far after the place where the hero stops.
const BEND_OFFSET: f32 = 0.15;
/// A slower wave makes each bend differ: its share of the swing, and its radians a gate.
const MEANDER_SHARE: f32 = 0.12;
const MEANDER_RATE: f32 = 1.3;
/// A side road's gate is this share of the screen's width from the middle, up to a limit in tiles.
const SIDE_GATE_SHARE: f32 = 0.35;
const MAX_SIDE_GATE_DISTANCE: f32 = 7.0;
/// The share of the road's swing that the camera follows.
const CAMERA_FOLLOW: f32 = 0.12;

pub struct Projection {
    /// The screen's.
    pub size: Vec2,
    /// The length of a tile at the hero's depth.
    pub unit: f32,
    hero_along: f32,
    /// Tiles that the road swings to each side.
    swing: f32,
    /// Tiles from the middle of the valley to a side road's gate.
    pub side_gate_distance: f32,
}

/// How far along the road a row is.
pub fn row_along(row: i32) -> f32 {
    row as f32 / ROWS_PER_GATE as f32
}

/// The row on which the gates of this stop stand.
pub fn gate_row(stop: usize) -> i32 {
    stop as i32 * ROWS_PER_GATE + GATE_SETBACK
}

impl Projection {
    pub fn new(size: Vec2, hero_along: f32) -> Self {
        let unit = (size * MAX_TILE_SHARE).min_element();
        let tiles_across = size.x / unit;
        Self {
            size,
            unit,
            hero_along,
            swing: (tiles_across * SWING_SHARE).min(MAX_SWING),
            side_gate_distance: (tiles_across * SIDE_GATE_SHARE).min(MAX_SIDE_GATE_DISTANCE),
        }
    }

    /// From the nearest to the farthest.
    pub fn visible_rows(&self) -> Range<i32> {
        let row_at = |depth: f32| {
            let along = self.hero_along + (depth - HERO_DEPTH) / DEPTH_PER_GATE;
            (along * ROWS_PER_GATE as f32).ceil() as i32
        };
        row_at(VISIBLE_DEPTHS.start)..row_at(VISIBLE_DEPTHS.end)
    }

    /// How far across the middle of the road lies.
    pub fn road_across(&self, along: f32) -> f32 {
        // Gates stand on alternate bends, so that none hides the next.
        let bends = -(PI * (along - BEND_OFFSET)).cos();
        let meander = MEANDER_SHARE * (MEANDER_RATE * along).sin();
        self.swing * (meander + bends)
    }

    /// How far across a side road's gate lies: on the other side from the gate that is on the road.
    pub fn side_gate_across(&self, stop: usize) -> f32 {
        -self.road_across(stop as f32).signum() * self.side_gate_distance
    }

    /// Where the middle of the road is on the screen.
    pub fn road_point(&self, along: f32) -> Vec2 {
        self.point(self.road_across(along), along)
    }

    pub fn camera_across(&self) -> f32 {
        self.road_across(self.hero_along) * CAMERA_FOLLOW
    }

    pub fn depth(&self, along: f32) -> f32 {
        (HERO_DEPTH + (along - self.hero_along) * DEPTH_PER_GATE).max(MIN_DEPTH)
    }

    pub fn is_over_horizon(&self, along: f32) -> bool {
        self.depth(along) > HORIZON_DEPTH
    }

    /// The length of a tile on the screen.
    pub fn scale(&self, along: f32) -> f32 {
        self.unit / self.depth(along)
    }

    /// The share of the sky's colour that distance adds. It is 0 up to the hero.
    pub fn haze(&self, along: f32) -> f32 {
        let remoteness = (1.0 - HERO_DEPTH / self.depth(along)).max(0.0);
        remoteness.powi(2) * HAZE_STRENGTH
    }

    /// The opacity of what stands on the road: 1 until it passes the hero.
    pub fn opacity(&self, along: f32) -> f32 {
        smoothstep(FADED_DEPTH, HERO_DEPTH, self.depth(along))
    }

    /// Where a place on flat ground is on the screen.
    pub fn point(&self, across: f32, along: f32) -> Vec2 {
        let x = self.size.x / 2.0 + (across - self.camera_across()) * self.scale(along);
        let horizon_to_hero = self.size.y * (HERO_Y - HORIZON_Y);
        let below_horizon = horizon_to_hero * drop_at(self.depth(along)) / drop_at(HERO_DEPTH);
        vec2(x, self.horizon_y(x) + below_horizon)
    }

    /// How far across the land is the place that is drawn at `x`.
    pub fn across_at(&self, x: f32, along: f32) -> f32 {
        self.camera_across() + (x - self.size.x / 2.0) / self.scale(along)
    }

    pub fn horizon_y(&self, x: f32) -> f32 {
        let from_middle = 2.0 * x / self.size.x - 1.0;
        self.size.y * HORIZON_Y + self.size.x * DROOP * from_middle.powi(2).min(MAX_DROOPS)
    }
}

/// How far below the horizon the ground is drawn, in no particular unit.
fn drop_at(depth: f32) -> f32 {
    let perspective = 1.0 / depth;
    let curve = depth / HORIZON_DEPTH.powi(2);
    let at_horizon = 2.0 / HORIZON_DEPTH;
    perspective + curve - at_horizon
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_land_climbs_to_the_horizon_and_sinks_behind_it() {
        let projection = Projection::new(vec2(1600.0, 900.0), 7.0);
        let height = |along| projection.point(projection.camera_across(), along).y;
        assert!(height(7.0) > height(8.0) && height(8.0) > height(9.5));
        assert!((height(9.5) - projection.horizon_y(800.0)).abs() < 0.01);
        assert!(height(12.0) > height(9.5));
    }
}
