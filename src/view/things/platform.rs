//! Moving platforms, with lights that run the way that they are going.

use glam::{Vec2, vec2};

use super::drawable::{BORDER_WIDTH, Drawable, each_in_sight, evenly_spaced, scaled_at};
use crate::draw::{Border, Canvas, Color, Sprite};
use crate::sim::components::{FollowsPath, Platform, Signal};
use crate::view::context::DrawContext;
use crate::view::motion::wave;
use crate::view::palette::TOY_FILL;

/// In tiles.
const CORNER_RADIUS: f32 = 0.14;
const LIGHT_SPACING: f32 = 0.5;
const MAX_LIGHTS: f32 = 128.0;
const LIGHT_HERTZ: f32 = 1.2;
/// Seconds that a pulse takes to run along one tile of lights.
const PULSE_SECONDS_PER_TILE: f32 = 0.25;
/// The lights' opacity while the platform is still, and between pulses while it runs.
const STILL_LIGHT: f32 = 0.2;
const RUNNING_LIGHT: f32 = 0.3;

pub fn draw(canvas: &mut Canvas, context: &DrawContext) {
    each_in_sight::<(&Platform, &Signal, Option<&FollowsPath>)>(context, |drawable, (_, signal, path)| {
        let running_path = path.filter(|_| !signal.is_waiting());
        let heading = running_path.map(|path| path.last_step.normalize_or(Vec2::X));
        drawable.draw_custom_tile_or(canvas, context, |canvas| {
            draw_deck(canvas, &drawable, heading, context.now)
        });
    });
}

/// `heading` is `None` while it waits, or if it has no path.
fn draw_deck(canvas: &mut Canvas, drawable: &Drawable, heading: Option<Vec2>, now: f32) {
    let frame = drawable.frame();
    let size = drawable.size();
    let underglow = scaled_at(vec2(size.x * 1.3, 1.5), frame.at(0.5, 1.0));
    canvas.sprite(
        Sprite::Glow,
        drawable.placement * underglow,
        Color::AMBER.faded(0.3).additive(),
    );
    canvas.transformed_panel(
        drawable.placement,
        frame,
        CORNER_RADIUS,
        TOY_FILL,
        Border::new(BORDER_WIDTH, Color::AMBER),
    );

    let room = size.x - LIGHT_SPACING;
    let lights = (room / LIGHT_SPACING).floor().min(MAX_LIGHTS);
    let light_color = Color::AMBER.mix(Color::WHITE, 0.4);
    let light_size = (size.y * 0.3).min(0.15);
    for along in evenly_spaced(room, lights) {
        let opacity = heading.map_or(STILL_LIGHT, |heading| {
            let pulse = wave(now - PULSE_SECONDS_PER_TILE * along * heading.x, LIGHT_HERTZ).max(0.0);
            RUNNING_LIGHT + (1.0 - RUNNING_LIGHT) * pulse
        });
        canvas.sprite_at(
            Sprite::Dot,
            drawable.world_point(Vec2::X * along),
            light_size,
            light_color.faded(opacity),
        );
    }
}
