//! The friends that circle the hero on the map, and their flights to and from the Gyre.

use std::f32::consts::TAU;

use glam::{Affine2, FloatExt, Vec2, vec2};

use super::gyre;
use super::projection::Projection;
use super::state::{Companion, WorldMap};
use crate::draw::Canvas;
use crate::view::friend;

/// Their ring, in tiles: its radii, and its middle from the hero's foot.
const RING_RADII: Vec2 = vec2(1.6, 0.5);
const RING_CENTER: Vec2 = vec2(0.0, -0.55);
/// Turns a second.
const RING_SPEED: f32 = 0.12;
/// The size of one at the hero's side, and the share by which it is larger in front.
const SIZE: f32 = 0.7;
const NEARNESS_SWELL: f32 = 0.12;
/// A flight winds this many turns round the Gyre, and the friend tumbles this many.
const FLIGHT_TURNS: f32 = 0.8;
const TUMBLE_TURNS: f32 = 2.0;
/// Its trail is this many glows, each this share of the flight after the last.
const TRAIL_GLOWS: usize = 14;
const TRAIL_SPACING: f32 = 0.012;
const TRAIL_RADIUS: f32 = 0.45;
const TRAIL_OPACITY: f32 = 0.5;

#[derive(Clone, Copy, PartialEq)]
pub enum Half {
    BehindHero,
    InFrontOfHero,
}

/// Draws those in one half of the ring. `foot` is the hero's, on the screen.
pub fn draw(canvas: &mut Canvas, projection: &Projection, map: &WorldMap, foot: Vec2, half: Half) {
    let unit = projection.unit * map.cast_size;
    for (index, companion) in map.companions.iter().enumerate() {
        let turns = index as f32 / map.companions.len() as f32 + RING_SPEED * map.seconds;
        let outwards = Vec2::from_angle(turns * TAU);
        let is_in_front = outwards.y > 0.0;
        if is_in_front == (half == Half::InFrontOfHero) && companion.in_gyre < 1.0 {
            let in_ring = foot + (RING_CENTER + outwards * RING_RADII) * unit;
            let size = SIZE * (1.0 + NEARNESS_SWELL * outwards.y) * unit;
            draw_one(canvas, projection, companion, in_ring, size, map.seconds);
        }
    }
}

fn draw_one(
    canvas: &mut Canvas,
    projection: &Projection,
    companion: &Companion,
    in_ring: Vec2,
    size: f32,
    seconds: f32,
) {
    let core = gyre::center(projection);
    let position_at = |share: f32| {
        let winding = Vec2::from_angle(FLIGHT_TURNS * TAU * share.powi(3));
        core + winding.rotate(in_ring - core) * (1.0 - share)
    };
    let size_at = |share: f32| size.lerp(0.0, share * share);
    let flown = companion.in_gyre;

    if flown > 0.0 {
        for step in 0..TRAIL_GLOWS {
            let share = (flown - step as f32 * TRAIL_SPACING).max(0.0);
            let strength = TRAIL_OPACITY * share * (1.0 - step as f32 / TRAIL_GLOWS as f32);
            let color = friend::color_of(companion.look).faded(strength);
            canvas.glow(position_at(share), TRAIL_RADIUS * size, color);
        }
    }
    let tumble = TUMBLE_TURNS * TAU * flown * flown;
    let placement = Affine2::from_scale_angle_translation(Vec2::splat(size_at(flown)), tumble, position_at(flown));
    friend::draw(canvas, placement, companion.look, companion.expression, seconds);
}
