//! Spikes: a row of them along the rectangle's bottom edge.

use glam::{Affine2, vec2};

use super::{Look, Moment, spaced};
use crate::draw::{Canvas, Color, Sprite};
use crate::view::motion::wave;
use crate::view::palette::INK;

/// The side of the sprite, in tiles.
const SPRITE_SIZE: f32 = 0.5;

pub(super) fn draw(canvas: &mut Canvas, look: &Look, moment: &Moment) {
    let (size, base) = (look.state.size, look.frame().max.y);
    let count = (size.x / size.y.clamp(0.35, 0.75)).round().max(1.0);
    let (spike, seen) = (vec2(size.x / count, size.y), moment.area.grown(size.y + 1.0));
    for along in spaced(size.x, count).filter(|&along| seen.contains(look.point(vec2(along, base)))) {
        let at = |size, height| {
            look.placement * Affine2::from_scale_angle_translation(size, 0.0, vec2(along, base - height))
        };
        let shimmer = 0.16 + 0.06 * wave(moment.now - 0.2 * along, 0.7);
        canvas.sprite(
            Sprite::Glow,
            at(spike * 3.4, 0.4 * size.y),
            Color::MAGENTA.faded(shimmer).additive(),
        );
        // The dark edge keeps it clear against a pink sky.
        canvas.sprite(Sprite::Spike, at((spike + 0.12) / SPRITE_SIZE, 0.0), INK.faded(0.7));
        canvas.sprite(Sprite::Spike, at(spike / SPRITE_SIZE, 0.0), Color::WHITE);
    }
}
