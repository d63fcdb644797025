//! Hinges: a pin, a coiled spring, or a motor's cog.

use glam::{Affine2, Vec2};

use super::dial::draw_arc;
use super::drawable::{Drawable, each_in_sight};
use crate::draw::{Border, Canvas, Color, Sprite};
use crate::sim::components::{Hinge, Signal};
use crate::view::context::DrawContext;

/// In tiles.
const PIN_SIZE: f32 = 0.46;
const COG_SIZE: f32 = 0.8;
const STREAK_RADIUS: f32 = 0.56;
/// The spring's picture turns this many times as far as the hinge.
const SPRING_TURN_RATIO: f32 = 3.0;
/// Two streaks of this many turns circle a running motor, this many times a second.
const STREAK_LENGTH: f32 = 0.22;
const STREAK_HERTZ: f32 = 0.8;

pub fn draw(canvas: &mut Canvas, context: &DrawContext) {
    each_in_sight::<(&Hinge, &Signal)>(context, |drawable, (hinge, signal)| {
        drawable.draw_custom_tile_or(canvas, context, |canvas| {
            let center = drawable.transform.center;
            let sized = |size: f32| drawable.placement * Affine2::from_scale(Vec2::splat(size));
            if hinge.motor != 0.0 {
                if !signal.is_waiting() {
                    draw_running(canvas, &drawable, context.now * STREAK_HERTZ * hinge.motor.signum());
                }
                canvas.sprite(Sprite::Cog, sized(COG_SIZE), Color::WHITE);
            } else if hinge.has_spring {
                let wound = Affine2::from_angle_translation(SPRING_TURN_RATIO * drawable.transform.angle, center);
                canvas.sprite(Sprite::Spring, wound, Color::WHITE);
            } else {
                canvas.sprite(Sprite::Pin, sized(PIN_SIZE), Color::WHITE);
            }
        });
    });
}

/// `turns` is how far round the streaks have gone.
fn draw_running(canvas: &mut Canvas, drawable: &Drawable, turns: f32) {
    let center = drawable.transform.center;
    canvas.glow(center, 1.2, Color::AMBER.faded(0.5));
    for start in [turns.fract(), turns.fract() + 0.5] {
        let line = Border::new(0.05, Color::WHITE.faded(0.8));
        draw_arc(canvas, center, STREAK_RADIUS, start..start + STREAK_LENGTH, line);
    }
}
