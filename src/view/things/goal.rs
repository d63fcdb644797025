//! The goal: a ring with a whirl of light in it.

use std::f32::consts::TAU;

use glam::{Affine2, Vec2, vec2};

use super::{Look, Moment};
use crate::draw::{Canvas, Color, Sprite};
use crate::fx::{Burst, Emitter, presets};
use crate::view::motion::wave;
use crate::view::palette::INK;

/// In the gate's own tiles, from its foot.
pub const RING_CENTER: Vec2 = vec2(0.0, -1.7);
pub const RING_RADIUS: f32 = 0.93;
const SWIRL_ARMS: usize = 5;
/// Turns a second.
const SWIRL_SPEED: f32 = 0.25;
/// In tiles.
const GATE_HEIGHT: f32 = 3.0;

pub(super) fn draw(canvas: &mut Canvas, look: &Look, moment: &Moment) {
    let place = look.thing.place;
    let (foot, scale) = (
        place.bottom_center(),
        (place.bounds().size().y / GATE_HEIGHT).clamp(0.6, 1.4),
    );
    let (center, pulse) = (foot + RING_CENTER * scale, wave(moment.now, 0.5));
    let beam = Affine2::from_scale_angle_translation(vec2(2.2, 11.0) * scale, 0.0, center - Vec2::Y * scale);
    canvas.sprite(Sprite::Glow, beam, Color::MINT.faded(0.25).additive());
    canvas.glow(center, (3.0 + 0.2 * pulse) * scale, Color::MINT.faded(0.4));
    canvas.circle(center, RING_RADIUS * scale, INK.faded(0.7), (0.0, Color::CLEAR));
    draw_swirl(canvas, center, RING_RADIUS * scale, moment.now, Color::MINT);
    canvas.sprite_at(Sprite::Gate, foot, scale, Color::WHITE);
    let motes = Emitter::at(center).scaled(1.7 * scale).tinted(Color::MINT);
    Burst::looping(&presets::MOTES, motes, look.thing.id).draw(canvas, moment.now, moment.area, 0.0);
}

pub fn draw_swirl(canvas: &mut Canvas, center: Vec2, radius: f32, seconds: f32, color: Color) {
    for arm in 0..SWIRL_ARMS {
        let points: [Vec2; 16] = std::array::from_fn(|index| {
            let out = index as f32 / 15.0;
            let turns = arm as f32 / SWIRL_ARMS as f32 + seconds * SWIRL_SPEED - 0.5 * out;
            center + Vec2::from_angle(turns * TAU) * radius * (0.05 + 0.88 * out)
        });
        canvas.bands(
            &points,
            false,
            &[
                (-0.03 * radius, Color::CLEAR),
                (0.0, color.faded(0.7).additive()),
                (0.2 * radius, Color::CLEAR),
            ],
        );
    }
    canvas.glow(center, radius, color);
}
