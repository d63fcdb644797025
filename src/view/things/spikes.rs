//! Hazards, as a row of spikes along the rectangle's bottom edge.

use glam::vec2;

use super::drawable::{Drawable, each_in_sight, evenly_spaced, scaled_at};
use crate::draw::{Canvas, Color, Sprite};
use crate::sim::components::Hazard;
use crate::view::context::DrawContext;
use crate::view::motion::wave;
use crate::view::palette::INK;

/// The side of the sprite, in tiles.
const SPRITE_SIZE: f32 = 0.5;
/// A spike is as wide as it is tall, within these limits in tiles.
const NARROWEST: f32 = 0.35;
const WIDEST: f32 = 0.75;
/// A dark copy this many tiles larger keeps it clear against a pink sky.
const OUTLINE: f32 = 0.12;
const SHIMMER_HERTZ: f32 = 0.7;
/// Seconds that the shimmer takes to run along one tile.
const SHIMMER_SECONDS_PER_TILE: f32 = 0.2;

pub fn draw(canvas: &mut Canvas, context: &DrawContext) {
    each_in_sight::<&Hazard>(context, |drawable, _| {
        drawable.draw_custom_tile_or(canvas, context, |canvas| draw_row(canvas, context, &drawable));
    });
}

fn draw_row(canvas: &mut Canvas, context: &DrawContext, drawable: &Drawable) {
    let size = drawable.size();
    let count = (size.x / size.y.clamp(NARROWEST, WIDEST)).round().max(1.0);
    let spike_size = vec2(size.x / count, size.y);
    // A row may be far longer than the screen.
    let in_sight = context.area.grown(size.y + 1.0);
    for along in evenly_spaced(size.x, count) {
        let base = vec2(along, size.y / 2.0);
        if !in_sight.contains(drawable.world_point(base)) {
            continue;
        }
        let shimmer = 0.16 + 0.06 * wave(context.now - SHIMMER_SECONDS_PER_TILE * along, SHIMMER_HERTZ);
        let glow = scaled_at(spike_size * 3.4, base - vec2(0.0, 0.4 * size.y));
        let outline = scaled_at((spike_size + OUTLINE) / SPRITE_SIZE, base);
        let spike = scaled_at(spike_size / SPRITE_SIZE, base);
        canvas.sprite(
            Sprite::Glow,
            drawable.placement * glow,
            Color::MAGENTA.faded(shimmer).additive(),
        );
        canvas.sprite(Sprite::Spike, drawable.placement * outline, INK.faded(0.7));
        canvas.sprite(Sprite::Spike, drawable.placement * spike, Color::WHITE);
    }
}
