//! The hills of one row of the landscape.

use std::array::from_fn;

use glam::Vec2;

use super::projection::{Projection, row_along};
use crate::draw::{Canvas, Color};
use crate::view::motion::{random_at, smoothstep, wave};

/// Points along a crest, from one side of the screen to the other.
pub const CREST_POINTS: usize = 65;
/// In tiles.
const MEAN_HEIGHT: f32 = 1.15;
/// A crest is the sum of two waves. Their lengths are in tiles, and their heights are shares of the mean height.
const LONG_WAVE_LENGTH: f32 = 17.0;
const LONG_WAVE_HEIGHT: f32 = 0.7;
const SHORT_WAVE_LENGTH: f32 = 7.3;
const SHORT_WAVE_HEIGHT: f32 = 0.3;
/// In tiles beyond where side roads end: the land is flat up to the first, and has its full height from the second.
const FLAT_DISTANCE: f32 = 0.5;
const FULL_HEIGHT_DISTANCE: f32 = 7.0;
/// The line along a crest: its width in tiles, and its least width in pixels.
const CREST_LINE_WIDTH: f32 = 0.025;
pub const MIN_CREST_LINE_PIXELS: f32 = 1.5;

pub struct HillColors {
    pub top: Color,
    pub foot: Color,
    /// The line along the top.
    pub crest: Color,
}

pub fn draw(canvas: &mut Canvas, projection: &Projection, row: i32, colors: HillColors) {
    let along = row_along(row);
    let pixel = canvas.pixel();
    let across = |index: usize, along: f32| projection.across_at(crest_x(projection, index), along);
    let crest: [Vec2; CREST_POINTS] = from_fn(|index| surface(projection, across(index, along), row));
    // The foot overlaps the next row by a pixel, so that no gap shows between them.
    let foot: [Vec2; CREST_POINTS] = from_fn(|index| {
        let flat_ground = |along: f32| projection.point(across(index, along), along);
        let lowest = flat_ground(along).max(flat_ground(row_along(row - 1)));
        lowest + Vec2::Y * pixel
    });
    canvas.fill_between(&crest, &foot, colors.top, colors.foot);
    let line_width = (CREST_LINE_WIDTH * projection.scale(along)).max(MIN_CREST_LINE_PIXELS * pixel);
    canvas.polyline(&crest, line_width, colors.crest);
}

/// Where on the screen one of a crest's points lies.
pub fn crest_x(projection: &Projection, index: usize) -> f32 {
    index as f32 / (CREST_POINTS - 1) as f32 * projection.size.x
}

/// The top of the row's hills, on the screen.
pub fn surface(projection: &Projection, across: f32, row: i32) -> Vec2 {
    let along = row_along(row);
    let long_wave = wave(across / LONG_WAVE_LENGTH + random_at(row, 1), 1.0);
    let short_wave = wave(across / SHORT_WAVE_LENGTH + random_at(row, 2), 1.0);
    let waves = 1.0 + LONG_WAVE_HEIGHT * long_wave + SHORT_WAVE_HEIGHT * short_wave;
    let from_roads = across.abs() - projection.side_gate_distance;
    let height = MEAN_HEIGHT * waves * smoothstep(FLAT_DISTANCE, FULL_HEIGHT_DISTANCE, from_roads);
    projection.point(across, along) - Vec2::Y * height * projection.scale(along)
}
