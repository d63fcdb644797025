//! One row's stretch of the road, with its edges and its lights.

use glam::{Affine2, Vec2, vec2};

use super::projection::{Projection, row_along};
use super::state::WorldMap;
use crate::draw::{Canvas, Color, Sprite};
use crate::view::motion::wave;

/// Points along each edge of a stretch.
const POINTS: usize = 10;
/// In tiles.
const HALF_WIDTH: f32 = 1.05;
const EDGE_WIDTH: f32 = 0.055;
/// In gates: a stretch starts this far behind its row, to cover the line along the crest.
const OVERLAP: f32 = 0.02;

/// The points of a stretch that have a light.
const LIGHT_POINTS: [usize; 2] = [3, 7];
/// The lights of a stretch are on if the gate nearest to this far ahead of it is open. In gates.
const LIGHT_LOOK_AHEAD: f32 = 0.4;
/// In tiles across.
const LIGHT_SIZE: f32 = 0.2;
const LIGHT_GLOW_SIZE: f32 = 1.2;
/// A light lies flat, so it is drawn this share as high as it is wide.
const FORESHORTENING: f32 = 0.4;
const UNLIT_OPACITY: f32 = 0.25;
const GLOW_OPACITY: f32 = 0.5;
/// The glow's strength swings about the first by the second.
const PULSE_MEAN: f32 = 0.6;
const PULSE_SWING: f32 = 0.4;
const PULSE_HERTZ: f32 = 0.8;
const PULSE_SECONDS_PER_GATE: f32 = 1.5;

pub fn draw(canvas: &mut Canvas, projection: &Projection, map: &WorldMap, row: i32, surface: Color, rim: Color) {
    let far = row_along(row) + OVERLAP;
    let near = row_along(row - 1);
    let alongs: [f32; POINTS] = std::array::from_fn(|index| far + (near - far) * index as f32 / (POINTS - 1) as f32);
    let edge = |offset: f32| alongs.map(|along| projection.point(projection.road_across(along) + offset, along));
    let left = edge(-HALF_WIDTH);
    let right = edge(HALF_WIDTH);
    canvas.fill_between(&left, &right, surface, surface);
    let edge_width = EDGE_WIDTH * projection.scale((far + near) / 2.0);
    canvas.polyline(&left, edge_width, rim);
    canvas.polyline(&right, edge_width, rim);

    let is_lit = map.nearest_gate(near + LIGHT_LOOK_AHEAD).is_none_or(|gate| gate.open);
    for along in LIGHT_POINTS.map(|index| alongs[index]) {
        let flat = |size: f32| lying_flat(projection, along, size);
        if is_lit {
            let seconds = map.seconds - along * PULSE_SECONDS_PER_GATE;
            let pulse = PULSE_MEAN + PULSE_SWING * wave(seconds, PULSE_HERTZ);
            let glow = Color::MINT.faded(GLOW_OPACITY * pulse).additive();
            canvas.sprite(Sprite::Dot, flat(LIGHT_SIZE), Color::MINT);
            canvas.sprite(Sprite::Glow, flat(LIGHT_GLOW_SIZE), glow);
        } else {
            canvas.sprite(Sprite::Dot, flat(LIGHT_SIZE), rim.faded(UNLIT_OPACITY));
        }
    }
}

/// Places a sprite, `size` tiles across, flat in the middle of the road.
fn lying_flat(projection: &Projection, along: f32, size: f32) -> Affine2 {
    let scale: Vec2 = vec2(size, size * FORESHORTENING) * projection.scale(along);
    Affine2::from_scale_angle_translation(scale, 0.0, projection.road_point(along))
}
