//! Bombs, and the ghost of one that is growing back.

use std::f32::consts::TAU;

use glam::{Affine2, Vec2, vec2};

use super::{Look, Moment};
use crate::draw::{Canvas, Color, Sprite};
use crate::fx::{Burst, Emitter, presets};
use crate::level::vocabulary::Bomb;
use crate::view::motion::{ramp, wave};

/// The tip of the fuse, in widths of the ball from its centre.
const FUSE: Vec2 = vec2(0.5, -0.47);
const DIAL_POINTS: usize = 33;

pub(super) fn draw(canvas: &mut Canvas, look: &Look, moment: &Moment, tuning: &Bomb) {
    let (state, width) = (look.state, look.state.size.min_element());
    let sized = |size: f32| look.placement * Affine2::from_scale(Vec2::splat(size * width));
    if !state.present {
        if tuning.regrow > 0.0 && state.progress > 0.0 {
            draw_ghost(canvas, look, sized(0.3 + 0.55 * state.progress));
        }
        return;
    }
    if look.draw_picture(canvas, moment, Color::WHITE) {
        return;
    }
    let throb = wave(moment.now + state.id as f32 * 0.37, 1.1);
    let swell = if state.active {
        1.0 + 2.5 * look.since_change
    } else {
        1.0 + 0.2 * ramp(0.2, 0.0, look.since_change)
    };
    canvas.sprite(
        Sprite::Glow,
        sized(3.2),
        Color::AMBER.faded(0.42 + 0.12 * throb).additive(),
    );
    canvas.sprite(Sprite::Bomb, sized(swell), Color::WHITE);
    let heat = if state.active { 1.0 } else { 0.4 + 0.3 * throb };
    canvas.sprite(
        Sprite::Glow,
        sized(if state.active { 2.4 } else { 0.9 }),
        Color::hex(0xffe0b0).faded(heat).additive(),
    );
    let fuse = Emitter::at(look.point(FUSE * width * swell)).toward(look.placement.transform_vector2(FUSE));
    Burst::looping(&presets::SPARKS, fuse.scaled(0.22 * width), state.id).draw(canvas, moment.now, moment.area, 0.0);
}

/// A faint bomb in a dial that fills.
fn draw_ghost(canvas: &mut Canvas, look: &Look, placement: Affine2) {
    let (center, radius) = (look.state.center, look.state.size.min_element() / 2.0);
    let dial: [Vec2; DIAL_POINTS] = std::array::from_fn(|index| {
        let turns = index as f32 / (DIAL_POINTS - 1) as f32 * look.state.progress - 0.25;
        center + Vec2::from_angle(turns * TAU) * radius
    });
    canvas.sprite(Sprite::Bomb, placement, Color::WHITE.faded(0.3));
    canvas.circle(center, radius, Color::CLEAR, (0.03, Color::AMBER.faded(0.3)));
    canvas.stroke(&dial, false, 0.06, Color::AMBER.faded(0.85));
}
