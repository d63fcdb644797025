//! Crates. A long one is drawn as a girder, since the square picture would smear.

use glam::{Affine2, Vec2};

use super::{BORDER, Look};
use crate::draw::{Canvas, Color, Sprite};
use crate::view::palette::TOY_FILL;

/// A crate this many times as long as it is thick is a girder.
const GIRDER_RATIO: f32 = 1.6;
const MOST_BRACES: f32 = 64.0;
const BRACE: Color = Color::hex(0xb8733d);

pub(super) fn draw(canvas: &mut Canvas, look: &Look) {
    let size = look.state.size;
    let glow = size + 1.4 * size.min_element();
    canvas.sprite(
        Sprite::Glow,
        look.placement * Affine2::from_scale(glow),
        Color::AMBER.faded(0.2).additive(),
    );
    if size.max_element() < GIRDER_RATIO * size.min_element() {
        canvas.sprite(Sprite::Crate, look.placement * Affine2::from_scale(size), Color::WHITE);
    } else {
        draw_girder(canvas, look);
    }
}

fn draw_girder(canvas: &mut Canvas, look: &Look) {
    let size = look.state.size;
    let (length, thickness) = (size.max_element(), size.min_element());
    let along = if size.x > size.y { Vec2::X } else { Vec2::Y };
    let braces = (length / thickness).round().min(MOST_BRACES) as usize;
    let joint = |index: usize| {
        let across = if index.is_multiple_of(2) { 0.38 } else { -0.38 } * thickness;
        look.point(along * (index as f32 / braces as f32 - 0.5) * (length - 0.3 * thickness) + along.perp() * across)
    };
    canvas.turned_panel(look.placement, look.frame(), 0.09, TOY_FILL, (0.0, Color::CLEAR));
    (0..braces).for_each(|index| canvas.stroke(&[joint(index), joint(index + 1)], false, 0.12 * thickness, BRACE));
    canvas.turned_panel(
        look.placement,
        look.frame(),
        0.09,
        Color::CLEAR,
        (1.5 * BORDER, Color::AMBER),
    );
    (0..=braces).for_each(|index| canvas.circle(joint(index), 0.11 * thickness, Color::AMBER, (0.0, Color::CLEAR)));
}
