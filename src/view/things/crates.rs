//! Crates. A long one is drawn as a girder, since the square picture would smear.

use glam::{Affine2, Vec2};

use super::drawable::{BORDER_WIDTH, Drawable, each_in_sight};
use crate::draw::{Border, Canvas, Color, Sprite};
use crate::sim::components::Crate;
use crate::view::context::DrawContext;
use crate::view::palette::{COPPER, TOY_FILL};

/// A crate this many times as long as it is thick is a girder.
const GIRDER_RATIO: f32 = 1.6;
const GIRDER_CORNER_RADIUS: f32 = 0.09;
const MAX_BRACES: f32 = 64.0;

pub fn draw(canvas: &mut Canvas, context: &DrawContext) {
    each_in_sight::<&Crate>(context, |drawable, _| {
        draw_crate(canvas, context, &drawable.stretched_by_tide(context));
    });
}

pub fn draw_crate(canvas: &mut Canvas, context: &DrawContext, drawable: &Drawable) {
    drawable.draw_custom_tile_or(canvas, context, |canvas| {
        let size = drawable.size();
        let glow_size = size + 1.4 * size.min_element();
        canvas.sprite(
            Sprite::Glow,
            drawable.placement * Affine2::from_scale(glow_size),
            Color::AMBER.faded(0.2).additive(),
        );
        if size.max_element() < GIRDER_RATIO * size.min_element() {
            canvas.sprite(
                Sprite::Crate,
                drawable.placement * Affine2::from_scale(size),
                Color::WHITE,
            );
        } else {
            draw_girder(canvas, drawable);
        }
    });
}

/// A frame with a zigzag of braces, and a rivet at each joint.
fn draw_girder(canvas: &mut Canvas, drawable: &Drawable) {
    let size = drawable.size();
    let length = size.max_element();
    let thickness = size.min_element();
    let lengthways = if size.x > size.y { Vec2::X } else { Vec2::Y };
    let braces = (length / thickness).round().min(MAX_BRACES) as usize;
    let joint = |index: usize| {
        let along = (index as f32 / braces as f32 - 0.5) * (length - 0.3 * thickness);
        let side = if index.is_multiple_of(2) { 1.0 } else { -1.0 };
        drawable.world_point(lengthways * along + lengthways.perp() * side * 0.38 * thickness)
    };

    canvas.transformed_panel(
        drawable.placement,
        drawable.frame(),
        GIRDER_CORNER_RADIUS,
        TOY_FILL,
        Border::NONE,
    );
    for index in 0..braces {
        canvas.polyline(&[joint(index), joint(index + 1)], 0.12 * thickness, COPPER);
    }
    canvas.transformed_panel(
        drawable.placement,
        drawable.frame(),
        GIRDER_CORNER_RADIUS,
        Color::CLEAR,
        Border::new(1.5 * BORDER_WIDTH, Color::AMBER),
    );
    for index in 0..=braces {
        canvas.disc(joint(index), 0.11 * thickness, Color::AMBER);
    }
}
