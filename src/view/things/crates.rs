//! Crates.

use glam::Affine2;

use super::Look;
use crate::draw::{Canvas, Color};

pub(super) fn draw(canvas: &mut Canvas, look: &Look) {
    canvas.sprite(
        "glow",
        look.placement * Affine2::from_scale(look.state.size * 2.4),
        Color::AMBER.faded(0.2).additive(),
    );
    canvas.sprite("crate", look.placement * Affine2::from_scale(look.state.size), Color::WHITE);
}
