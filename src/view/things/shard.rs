//! Shards, which float and turn until they are taken. One that the player already owns is pale, and does not shine.

use glam::{Vec2, vec2};

use super::drawable::{Drawable, each_in_sight, scaled_at};
use crate::draw::{Canvas, Color, Sprite};
use crate::fx::{Emitter, presets};
use crate::sim::components::Shard;
use crate::view::context::DrawContext;
use crate::view::motion::wave;
use crate::view::palette::INK;

/// In tiles.
const SIZE: f32 = 1.15;
const BOB_HEIGHT: f32 = 0.1;
const BOB_HERTZ: f32 = 0.45;
const TURN_HERTZ: f32 = 0.35;
/// Seconds of lead for each step of a shard's id, so that neighbours do not move together.
const STAGGER: f32 = 0.61;
/// A painted shard's id is so large that the clock would be lost in rounding beside it.
const STAGGER_STEPS: u32 = 1000;
/// A dark copy this many times as large keeps it clear against the sun.
const OUTLINE_SCALE: f32 = 1.32;
const OWNED_OPACITY: f32 = 0.7;
/// A maker's own picture keeps its colours, so it is fainter still.
const OWNED_TILE_OPACITY: f32 = 0.4;

pub fn draw(canvas: &mut Canvas, context: &DrawContext) {
    each_in_sight::<&Shard>(context, |drawable, _| {
        let is_owned = context.owned_shards.contains(&drawable.id);
        match drawable.custom_tile() {
            Some(tile) if is_owned => {
                drawable.draw_custom_tile(canvas, context, tile, Color::WHITE.faded(OWNED_TILE_OPACITY));
            }
            Some(tile) => drawable.draw_custom_tile(canvas, context, tile, Color::WHITE),
            None => draw_gem(canvas, context, &drawable, is_owned),
        }
    });
}

fn draw_gem(canvas: &mut Canvas, context: &DrawContext, drawable: &Drawable, is_owned: bool) {
    let seconds = context.now + (drawable.id % STAGGER_STEPS) as f32 * STAGGER;
    let center = drawable.transform.center + Vec2::Y * BOB_HEIGHT * wave(seconds, BOB_HERTZ);
    // It seems to turn by growing narrower and wider, and glints when it is widest.
    let turn = wave(seconds, TURN_HERTZ);
    let size = vec2(0.85 + 0.15 * turn, 1.0) * SIZE;
    if is_owned {
        let outline = scaled_at(size * OUTLINE_SCALE, center);
        canvas.sprite(Sprite::Shard, outline, INK.faded(0.4));
        canvas.sprite(
            Sprite::ShardOwned,
            scaled_at(size, center),
            Color::WHITE.faded(OWNED_OPACITY),
        );
        return;
    }

    let glint = turn.max(0.0).powi(6);
    canvas.glow(center, 1.5, Color::GOLD.faded(0.55));
    canvas.sprite(Sprite::Shard, scaled_at(size * OUTLINE_SCALE, center), INK.faded(0.8));
    canvas.sprite(Sprite::Shard, scaled_at(size, center), Color::WHITE);
    canvas.sprite_at(Sprite::Star, center + vec2(-0.1, -0.2), 0.7 * glint, Color::WHITE);
    let motes = Emitter::at(center).scaled(0.8).tinted(Color::GOLD);
    drawable.draw_particles(canvas, context, &presets::MOTES, motes);
}
