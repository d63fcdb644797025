//! Doors: two leaves that slide apart along the door's length.

use std::f32::consts::FRAC_PI_2;

use glam::{Affine2, Vec2, vec2};

use super::{BORDER, Look, Moment, spaced};
use crate::draw::{Canvas, Color};
use crate::geometry::Rect;
use crate::view::motion::ramp;
use crate::view::palette::TOY_FILL;

/// In tiles: what is left of a leaf when the door is open, and the distance between its arrows.
const STUB: f32 = 0.12;
const ARROW_SPACING: f32 = 0.55;

pub(super) fn draw(canvas: &mut Canvas, look: &Look, moment: &Moment) {
    let open = ramp(0.0, 1.0, look.state.progress);
    if look.draw_picture(canvas, moment, Color::WHITE.faded(1.0 - 0.85 * open)) {
        return;
    }
    let size = look.state.size;
    let (half, turn) = if size.x > size.y {
        (vec2(size.y, size.x) / 2.0, FRAC_PI_2)
    } else {
        (size / 2.0, 0.0)
    };
    if open > 0.0 {
        canvas.turned_panel(
            look.placement,
            look.frame(),
            0.06,
            Color::AMBER.faded(0.05),
            (0.025, Color::AMBER.faded(0.3)),
        );
    }
    for end in [0.0, 2.0 * FRAC_PI_2] {
        let placement = look.placement * Affine2::from_angle(turn + end);
        let leaf = Rect::new(vec2(-half.x, (half.y - STUB).max(0.0) * open), half);
        canvas.turned_panel(placement, leaf, 0.08, TOY_FILL, (BORDER, Color::AMBER));
        let (room, wing) = (leaf.size().y - ARROW_SPACING / 2.0, (half.x * 0.45).min(0.3));
        for along in spaced(room, (room / ARROW_SPACING).floor().min(32.0)) {
            let tip = leaf.center() + Vec2::Y * (along + 0.08);
            let arrow = [tip - vec2(wing, 0.17), tip, tip - vec2(-wing, 0.17)];
            canvas.stroke(
                &arrow.map(|point| placement.transform_point2(point)),
                false,
                BORDER,
                Color::AMBER.faded(0.55),
            );
        }
    }
}
