//! Shards, which float and turn until they are taken.

use glam::{Affine2, Vec2, vec2};

use super::{Look, Moment};
use crate::draw::{Canvas, Color, Sprite};
use crate::fx::{Burst, Emitter, presets};
use crate::view::motion::wave;
use crate::view::palette::INK;

/// In tiles.
const BOB: f32 = 0.1;
const SIZE: f32 = 1.15;

pub(super) fn draw(canvas: &mut Canvas, look: &Look, moment: &Moment) {
    if moment.sim.shards().contains(&look.thing.id) || look.draw_picture(canvas, moment, Color::WHITE) {
        return;
    }
    let seconds = moment.now + look.thing.id as f32 * 0.61;
    let (at, turn) = (
        look.state.center + Vec2::Y * BOB * wave(seconds, 0.45),
        wave(seconds, 0.35),
    );
    let placement =
        |grown: f32| Affine2::from_scale_angle_translation(vec2(0.85 + 0.15 * turn, 1.0) * SIZE * grown, 0.0, at);
    canvas.glow(at, 1.5, Color::GOLD.faded(0.55));
    // The dark edge keeps it clear against the sun.
    canvas.sprite(Sprite::Shard, placement(1.32), INK.faded(0.8));
    canvas.sprite(Sprite::Shard, placement(1.0), Color::WHITE);
    canvas.sprite_at(
        Sprite::Star,
        at + vec2(-0.1, -0.2),
        0.7 * turn.max(0.0).powi(6),
        Color::WHITE,
    );
    let motes = Emitter::at(at).scaled(0.8).tinted(Color::GOLD);
    Burst::looping(&presets::MOTES, motes, look.thing.id).draw(canvas, moment.now, moment.area, 0.0);
}
