//! Moving platforms, with lights that run the way that they are going.

use glam::{Vec2, vec2};

use super::belt;
use super::drawable::{BORDER_WIDTH, Drawable, each_in_sight, evenly_spaced, scaled_at};
use super::surface::{MARK_SPACING, MARK_STROKE_WIDTH, SurfaceStyle};
use crate::draw::{Border, Canvas, Color, Sprite};
use crate::sim::components::{FollowsPath, Platform, Signal, Surface};
use crate::view::context::DrawContext;
use crate::view::motion::wave;
use crate::view::palette::{ICE, TOY_FILL};

/// In tiles.
const CORNER_RADIUS: f32 = 0.14;
const RIM_WIDTH: f32 = 0.11;
const LIGHT_SPACING: f32 = 0.5;
const MAX_LIGHTS: f32 = 128.0;
const MAX_MARKS: f32 = 128.0;
const LIGHT_HERTZ: f32 = 1.2;
/// Seconds that a pulse takes to run along one tile of lights.
const PULSE_SECONDS_PER_TILE: f32 = 0.25;
/// The lights' opacity while the platform is still, and between pulses while it runs.
const STILL_LIGHT: f32 = 0.2;
const RUNNING_LIGHT: f32 = 0.3;

pub fn draw(canvas: &mut Canvas, context: &DrawContext) {
    type Components<'a> = (&'a Platform, &'a Surface, &'a Signal, Option<&'a FollowsPath>);
    each_in_sight::<Components>(context, |drawable, (platform, surface, signal, path)| {
        let running_path = path.filter(|_| !signal.is_waiting());
        let heading = running_path.map(|path| path.last_step.normalize_or(Vec2::X));
        let style = SurfaceStyle::new(platform.one_way, surface.friction);
        drawable.draw_custom_tile_or(canvas, context, |canvas| {
            draw_deck(canvas, &drawable, style);
            if surface.belt != 0.0 {
                let corners = drawable.frame().corners().map(|corner| drawable.world_point(corner));
                let is_closed = true;
                let sides = belt::sides_of(&corners, is_closed, surface.belt, style.one_way);
                belt::draw_sides(canvas, context, sides);
            } else if let Some(mark) = style.mark() {
                draw_marks(canvas, &drawable, mark, rim_color(style));
            } else {
                draw_lights(canvas, &drawable, heading, context.now);
            }
        });
    });
}

fn rim_color(style: SurfaceStyle) -> Color {
    if style.icy { ICE } else { Color::AMBER }
}

fn draw_deck(canvas: &mut Canvas, drawable: &Drawable, style: SurfaceStyle) {
    let frame = drawable.frame();
    let underglow = scaled_at(vec2(drawable.size().x * 1.3, 1.5), frame.at(0.5, 1.0));
    canvas.sprite(
        Sprite::Glow,
        drawable.placement * underglow,
        Color::AMBER.faded(0.3).additive(),
    );
    // Only the top of a one-way platform is solid, so only that has a line.
    let border = if style.one_way {
        Border::NONE
    } else {
        Border::new(BORDER_WIDTH, Color::AMBER)
    };
    canvas.transformed_panel(
        drawable.placement,
        frame,
        CORNER_RADIUS,
        style.fill_color(TOY_FILL),
        border,
    );
    if style.one_way || style.icy {
        let top = [0.0, 1.0].map(|along| drawable.world_point(frame.at(along, 0.0) + Vec2::Y * RIM_WIDTH / 2.0));
        canvas.polyline(&top, RIM_WIDTH, rim_color(style));
    }
}

fn draw_marks(canvas: &mut Canvas, drawable: &Drawable, mark: [Vec2; 3], color: Color) {
    let room = drawable.size().x - CORNER_RADIUS;
    for along in evenly_spaced(room, (room / MARK_SPACING).round().min(MAX_MARKS)) {
        let on_top = vec2(along, drawable.frame().min.y + RIM_WIDTH / 2.0);
        canvas.polyline(
            &mark.map(|point| drawable.world_point(on_top + point)),
            MARK_STROKE_WIDTH,
            color,
        );
    }
}

/// `heading` is `None` while it waits, or if it has no path.
fn draw_lights(canvas: &mut Canvas, drawable: &Drawable, heading: Option<Vec2>, now: f32) {
    let size = drawable.size();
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
