//! The goal: a ring with a whirl of light in it.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::drawable::{Drawable, each_in_sight, scaled_at};
use crate::draw::{Canvas, Color, Sprite};
use crate::fx::{Emitter, presets};
use crate::level::vocabulary::Kind;
use crate::sim::components::Goal;
use crate::view::context::DrawContext;
use crate::view::motion::wave;
use crate::view::palette::{INK, VIOLET};

/// In the gate's own tiles, from its foot.
pub const RING_CENTER: Vec2 = vec2(0.0, -1.7);
pub const RING_RADIUS: f32 = 0.93;
/// The gate is scaled from this height, in tiles, to that of the goal's rectangle, within limits.
const GATE_HEIGHT: f32 = 3.0;
const SMALLEST_GATE: f32 = 0.6;
const LARGEST_GATE: f32 = 1.4;
const PULSE_HERTZ: f32 = 0.5;
const SWIRL_ARMS: usize = 5;
const POINTS_PER_ARM: usize = 16;
/// Turns a second.
const SWIRL_SPEED: f32 = 0.25;
/// Turns by which an arm's tip trails its root.
const ARM_CURL: f32 = 0.5;

pub fn draw(canvas: &mut Canvas, context: &DrawContext) {
    each_in_sight::<&Goal>(context, |drawable, _| {
        drawable.draw_custom_tile_or(canvas, context, |canvas| draw_gate(canvas, context, &drawable));
    });
}

fn draw_gate(canvas: &mut Canvas, context: &DrawContext, drawable: &Drawable) {
    let foot = drawable.transform.bottom_center();
    let scale = (drawable.transform.bounds().size().y / GATE_HEIGHT).clamp(SMALLEST_GATE, LARGEST_GATE);
    let center = foot + RING_CENTER * scale;
    let pulse = wave(context.now, PULSE_HERTZ);

    let color = if is_secret_exit(drawable) { VIOLET } else { Color::MINT };

    let beam = scaled_at(vec2(2.2, 11.0) * scale, center - Vec2::Y * scale);
    canvas.sprite(Sprite::Glow, beam, color.faded(0.25).additive());
    canvas.glow(center, (3.0 + 0.2 * pulse) * scale, color.faded(0.4));
    canvas.disc(center, RING_RADIUS * scale, INK.faded(0.7));
    draw_swirl(canvas, center, RING_RADIUS * scale, context.now, color);
    canvas.sprite_at(Sprite::Gate, foot, scale, Color::WHITE);
    let motes = Emitter::at(center).scaled(1.7 * scale).tinted(color);
    drawable.draw_particles(canvas, context, &presets::MOTES, motes);
}

/// Whether it names the map that it leads to, as a secret exit does.
fn is_secret_exit(drawable: &Drawable) -> bool {
    let kind = drawable.object.map(|object| &object.kind);
    matches!(kind, Some(Kind::Goal(goal)) if goal.next.is_some())
}

pub fn draw_swirl(canvas: &mut Canvas, center: Vec2, radius: f32, seconds: f32, color: Color) {
    let cross_section = [
        (-0.03 * radius, Color::CLEAR),
        (0.0, color.faded(0.7).additive()),
        (0.2 * radius, Color::CLEAR),
    ];
    for arm in 0..SWIRL_ARMS {
        let points: [Vec2; POINTS_PER_ARM] = std::array::from_fn(|index| {
            let outwards = index as f32 / (POINTS_PER_ARM - 1) as f32;
            let turns = arm as f32 / SWIRL_ARMS as f32 + seconds * SWIRL_SPEED - ARM_CURL * outwards;
            center + Vec2::from_angle(turns * TAU) * radius * (0.05 + 0.88 * outwards)
        });
        canvas.bands(&points, false, &cross_section);
    }
    canvas.glow(center, radius, color);
}
