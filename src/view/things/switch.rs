//! Switches: a button on a base.

use super::drawable::{Drawable, each_in_sight};
use crate::draw::{Border, Canvas, Color};
use crate::geometry::Rect;
use crate::sim::TICK;
use crate::sim::components::Switch;
use crate::view::context::DrawContext;
use crate::view::motion::smoothstep;
use crate::view::palette::TOY_FILL;

/// Seconds that the button takes to go down or up.
const TRAVEL_SECONDS: f32 = 0.08;
/// A maker's own picture cannot be pressed down, so it is tinted while the switch is on.
const PRESSED_PICTURE_TINT: Color = Color::hex(0xa0a0a0);

pub fn draw(canvas: &mut Canvas, context: &DrawContext) {
    each_in_sight::<&Switch>(context, |drawable, switch| match drawable.custom_tile() {
        Some(tile) => {
            let tint = if switch.is_on() {
                PRESSED_PICTURE_TINT
            } else {
                Color::WHITE
            };
            drawable.draw_custom_tile(canvas, context, tile, tint);
        }
        None => draw_button(canvas, &drawable, switch),
    });
}

fn draw_button(canvas: &mut Canvas, drawable: &Drawable, switch: &Switch) {
    let travelled = smoothstep(0.0, TRAVEL_SECONDS, switch.ticks_since_change as f32 * TICK);
    let pressed = if switch.is_on() { travelled } else { 1.0 - travelled };
    let frame = drawable.frame();
    let button = Rect::new(frame.at(0.14, 0.42 * pressed), frame.at(0.86, 0.9));
    let base = Rect::new(frame.at(0.0, 0.58), frame.max);
    let glow_radius = 0.6 + drawable.size().x.min(3.0) * 0.6;

    canvas.glow(
        drawable.transform.center,
        glow_radius,
        Color::AMBER.faded(0.35 + 0.4 * pressed),
    );
    canvas.transformed_panel(
        drawable.placement,
        button,
        0.1,
        Color::AMBER.mix(Color::WHITE, 0.6 * pressed),
        Border::NONE,
    );
    canvas.transformed_panel(
        drawable.placement,
        base,
        0.05,
        TOY_FILL,
        Border::new(0.04, Color::AMBER),
    );
}
