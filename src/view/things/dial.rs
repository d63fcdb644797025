//! Parts of a circle, which show a time or a count.

use std::f32::consts::TAU;
use std::ops::Range;

use glam::{FloatExt, Vec2};

use crate::draw::{Border, Canvas};
use crate::view::motion::clockwise_from_up;

const ARC_POINTS: usize = 33;

/// `turns` are counted clockwise from the top.
pub fn draw_arc(canvas: &mut Canvas, center: Vec2, radius: f32, turns: Range<f32>, line: Border) {
    let points: [Vec2; ARC_POINTS] = std::array::from_fn(|index| {
        let share = index as f32 / (ARC_POINTS - 1) as f32;
        let direction = clockwise_from_up(turns.start.lerp(turns.end, share) * TAU);
        center + direction * radius
    });
    canvas.polyline(&points, line.width, line.color);
}
