//! Light cycles and their deadly ribbons.

use glam::{Affine2, Vec2, vec2};

use super::{Look, Moment};
use crate::draw::{Canvas, Color, Sprite};
use crate::fx::{RibbonStyle, draw_trail};
use crate::level::vocabulary::Cycle;
use crate::sim::{RIBBON_HEIGHT, TICK};

/// In tiles.
const RIBBON_WIDTH: f32 = 0.36;
/// As many as the simulation can give.
const MOST_POINTS: usize = 1030;

pub(super) fn draw(canvas: &mut Canvas, look: &Look, moment: &Moment, tuning: &Cycle) {
    // The picture is a little behind the simulation, so the head is where the cycle is drawn.
    let (mut points, mut count) = ([(look.state.center, 0.0); MOST_POINTS], 1);
    moment.sim.trail(&look.state, |point, age| {
        let seconds = age * tuning.trail - (1.0 - moment.blend) * TICK;
        if seconds > 0.0 && count < MOST_POINTS {
            points[count] = (point, seconds);
            count += 1;
        }
    });
    let style = RibbonStyle::wall(Color::MAGENTA, RIBBON_WIDTH, tuning.trail.max(TICK));
    draw_trail(canvas, &style, points[..count].iter().copied());

    let side = if look.heading.x < -0.01 { -1.0 } else { 1.0 };
    let placement =
        Affine2::from_scale_angle_translation(vec2(side, 1.0), (look.heading * side).to_angle(), look.state.center);
    if !(Look { placement, ..*look }).draw_picture(canvas, moment, Color::WHITE) {
        let part = |size: Vec2, at: Vec2| placement * Affine2::from_scale_angle_translation(size, 0.0, at);
        canvas.sprite(
            Sprite::Glow,
            part(vec2(4.0, 2.6), Vec2::ZERO),
            Color::MAGENTA.faded(0.55).additive(),
        );
        canvas.sprite(
            Sprite::Glow,
            part(vec2(3.0, 0.6), vec2(1.5, 0.0)),
            Color::WHITE.faded(0.45).additive(),
        );
        canvas.sprite(Sprite::Cycle, part(Vec2::ONE, Vec2::Y * RIBBON_HEIGHT), Color::WHITE);
    }
}
