//! Moving platforms, with lights that run the way that they are going.

use glam::{Affine2, Vec2, vec2};

use super::{BORDER, Look, Moment, spaced};
use crate::draw::{Canvas, Color, Sprite};
use crate::view::motion::wave;
use crate::view::palette::TOY_FILL;

/// In tiles.
const LIGHT_SPACING: f32 = 0.5;

pub(super) fn draw(canvas: &mut Canvas, look: &Look, moment: &Moment) {
    let (frame, size) = (look.frame(), look.state.size);
    let underglow = Affine2::from_scale_angle_translation(vec2(size.x * 1.3, 1.5), 0.0, frame.at(0.5, 1.0));
    canvas.sprite(
        Sprite::Glow,
        look.placement * underglow,
        Color::AMBER.faded(0.3).additive(),
    );
    canvas.turned_panel(look.placement, frame, 0.14, TOY_FILL, (BORDER, Color::AMBER));
    let room = size.x - LIGHT_SPACING;
    for along in spaced(room, (room / LIGHT_SPACING).floor().min(128.0)) {
        let running = wave(moment.now - 0.25 * along * look.heading.x, 1.2).max(0.0);
        let light =
            Color::AMBER
                .mix(Color::WHITE, 0.4)
                .faded(if look.state.active { 0.3 + 0.7 * running } else { 0.2 });
        canvas.sprite_at(
            Sprite::Dot,
            look.point(Vec2::X * along),
            (size.y * 0.3).min(0.15),
            light,
        );
    }
}
