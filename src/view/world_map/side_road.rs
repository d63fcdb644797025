//! The side road to a secret or a hard level. It runs across the valley, away from the gate on the road.

use std::array::from_fn;

use glam::{FloatExt, Vec2};

use super::gate;
use super::projection::{Projection, SIDE_ROAD_ALONG};
use super::state::Gate;
use crate::draw::{Canvas, Color, Sprite};

/// In gates.
const HALF_WIDTH: f32 = 0.05;
/// In tiles. It goes on this far past the middle of its gate.
const OVERRUN: f32 = 1.2;
const EDGE_WIDTH: f32 = 0.04;
const LIGHT_SIZE: f32 = 0.13;
const POINTS: usize = 9;
/// The opacity of one whose gate is shut.
const SHUT_OPACITY: f32 = 0.35;

pub fn draw(canvas: &mut Canvas, projection: &Projection, gate: &Gate, surface: Color) {
    let along = gate.stop as f32 + SIDE_ROAD_ALONG;
    let start = projection.road_across(along);
    let gate_across = projection.side_gate_across(gate.stop);
    let end = gate_across + OVERRUN * gate_across.signum();
    let line = |along: f32| -> [Vec2; POINTS] {
        from_fn(|index| projection.point(start.lerp(end, index as f32 / (POINTS - 1) as f32), along))
    };
    let far_edge = line(along + HALF_WIDTH);
    let near_edge = line(along - HALF_WIDTH);

    let opacity = if gate.open { 1.0 } else { SHUT_OPACITY };
    let surface = surface.faded(opacity);
    let light = gate::color_of(gate.role).faded(opacity);
    let scale = projection.scale(along);
    canvas.fill_between(&far_edge, &near_edge, surface, surface);
    canvas.polyline(&far_edge, EDGE_WIDTH * scale, light);
    canvas.polyline(&near_edge, EDGE_WIDTH * scale, light);
    for point in &line(along)[1..POINTS - 1] {
        canvas.sprite_at(Sprite::Dot, *point, LIGHT_SIZE * scale, light);
    }
}
