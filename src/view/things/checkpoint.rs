//! Checkpoints: a beacon that lights when it is the one to come back to.

use glam::{Vec2, vec2};

use super::drawable::{Drawable, each_in_sight, scaled_at};
use crate::draw::{Canvas, Color, Sprite};
use crate::fx::{Emitter, presets};
use crate::sim::components::Checkpoint;
use crate::view::context::DrawContext;
use crate::view::motion::wave;

/// In tiles from the beacon's foot.
pub const LAMP: Vec2 = vec2(0.0, -1.35);
const PULSE_HERTZ: f32 = 0.7;
const UNLIT_TINT: Color = Color::hex(0xb4b0cc);

pub fn draw(canvas: &mut Canvas, context: &DrawContext) {
    each_in_sight::<&Checkpoint>(context, |drawable, _| {
        drawable.draw_custom_tile_or(canvas, context, |canvas| draw_beacon(canvas, context, &drawable));
    });
}

fn draw_beacon(canvas: &mut Canvas, context: &DrawContext, drawable: &Drawable) {
    let foot = drawable.transform.bottom_center();
    let lamp = foot + LAMP;
    let pulse = wave(context.now, PULSE_HERTZ);
    if context.sim.checkpoint() != Some(drawable.id) {
        canvas.sprite_at(Sprite::Beacon, foot, 1.0, UNLIT_TINT);
        canvas.sprite_at(Sprite::Dot, lamp, 0.12, Color::MINT.faded(0.5 + 0.3 * pulse));
        return;
    }
    canvas.sprite_at(Sprite::Beacon, foot, 1.0, Color::WHITE);
    let beam = scaled_at(vec2(0.7, 6.0), lamp - Vec2::Y * 0.8);
    canvas.sprite(Sprite::Glow, beam, Color::MINT.faded(0.3).additive());
    canvas.sprite_at(Sprite::Dot, lamp, 0.34, Color::MINT);
    canvas.glow(lamp, 1.3 + 0.15 * pulse, Color::MINT.faded(0.7));
    let motes = Emitter::at(lamp).scaled(0.7).tinted(Color::MINT);
    drawable.draw_particles(canvas, context, &presets::MOTES, motes);
}
