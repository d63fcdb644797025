//! Doors: two leaves that slide apart along the door's length.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Affine2, Vec2, vec2};

use super::drawable::{BORDER_WIDTH, Drawable, each_in_sight, evenly_spaced};
use crate::draw::{Border, Canvas, Color};
use crate::geometry::Rect;
use crate::sim::components::Door;
use crate::view::context::DrawContext;
use crate::view::motion::smoothstep;
use crate::view::palette::TOY_FILL;

/// In tiles: what is left of a leaf when the door is open, and the distance between its arrows.
const STUB_LENGTH: f32 = 0.12;
const ARROW_SPACING: f32 = 0.55;
const MAX_ARROWS: f32 = 32.0;
const ARROW_OPACITY: f32 = 0.55;
const WARNING_OPACITY: f32 = 0.4;
const OUTWARDS: f32 = 1.0;
const INWARDS: f32 = -1.0;
/// A maker's own picture cannot slide, so it fades by this much as the door opens.
const PICTURE_FADE: f32 = 0.85;

pub fn draw(canvas: &mut Canvas, context: &DrawContext) {
    each_in_sight::<&Door>(context, |drawable, door| {
        let openness = smoothstep(0.0, 1.0, door.slide);
        match drawable.custom_tile() {
            Some(tile) => {
                drawable.draw_custom_tile(canvas, context, tile, Color::WHITE.faded(1.0 - PICTURE_FADE * openness))
            }
            None => draw_door(canvas, &drawable, openness, door.starts_open),
        }
    });
}

fn draw_door(canvas: &mut Canvas, drawable: &Drawable, openness: f32, starts_open: bool) {
    if openness > 0.0 {
        let doorway_border = Border::new(0.025, Color::AMBER.faded(0.3));
        canvas.transformed_panel(
            drawable.placement,
            drawable.frame(),
            0.06,
            Color::AMBER.faded(0.05),
            doorway_border,
        );
    }
    // A leaf is drawn sliding downwards, and turned to suit.
    let size = drawable.size();
    let upright_half = vec2(size.min_element(), size.max_element()) / 2.0;
    let turn = if size.x > size.y { FRAC_PI_2 } else { 0.0 };
    let direction = if starts_open { INWARDS } else { OUTWARDS };
    for end in [0.0, PI] {
        let placement = drawable.placement * Affine2::from_angle(turn + end);
        if starts_open {
            // Faint arrows in the doorway warn that it will shut.
            let half_of_doorway = Rect::new(vec2(-upright_half.x, 0.0), upright_half);
            draw_arrows(canvas, placement, half_of_doorway, INWARDS, WARNING_OPACITY * openness);
        }
        let leaf = draw_leaf(canvas, placement, upright_half, openness);
        draw_arrows(canvas, placement, leaf, direction, ARROW_OPACITY);
    }
}

/// `half` is half the size of the whole door. Returns the leaf's rectangle.
fn draw_leaf(canvas: &mut Canvas, placement: Affine2, half: Vec2, openness: f32) -> Rect {
    let top = (half.y - STUB_LENGTH).max(0.0) * openness;
    let leaf = Rect::new(vec2(-half.x, top), half);
    canvas.transformed_panel(placement, leaf, 0.08, TOY_FILL, Border::new(BORDER_WIDTH, Color::AMBER));
    leaf
}

/// They point the way that a signal sends the leaf. `direction` is [`OUTWARDS`] or [`INWARDS`].
fn draw_arrows(canvas: &mut Canvas, placement: Affine2, leaf: Rect, direction: f32, opacity: f32) {
    let room = leaf.size().y - ARROW_SPACING / 2.0;
    let arrows = (room / ARROW_SPACING).floor().min(MAX_ARROWS);
    let wing = (leaf.max.x * 0.45).min(0.3);
    for along in evenly_spaced(room, arrows) {
        let tip = leaf.center() + Vec2::Y * (along + 0.08 * direction);
        let arrow = [
            tip - vec2(wing, 0.17 * direction),
            tip,
            tip - vec2(-wing, 0.17 * direction),
        ];
        canvas.polyline(
            &arrow.map(|point| placement.transform_point2(point)),
            BORDER_WIDTH,
            Color::AMBER.faded(opacity),
        );
    }
}
