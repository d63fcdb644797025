//! Currents of air: streaks and arrowheads that are quicker and longer the stronger it blows, and a fan where the
//! current starts at a wall or a floor.

use glam::{Affine2, Vec2, vec2};

use super::drawable::{BORDER_WIDTH, Drawable, each_in_sight, evenly_spaced, scaled_at};
use super::flow::Flow;
use crate::draw::{Border, Canvas, Color, Sprite, Vertex};
use crate::geometry::Rect;
use crate::sim::GRAVITY;
use crate::sim::components::{Current, Signal};
use crate::view::context::DrawContext;
use crate::view::motion::wave;
use crate::view::palette::{COPPER, ICE, INK, TOY_FILL};

/// Tiles a second at which the streaks of a current as strong as gravity move, and the most for any.
const STREAK_SPEED: f32 = 8.0;
const FASTEST_STREAKS: f32 = 18.0;
/// A streak is as long as it goes in this many seconds.
const STREAK_SECONDS: f32 = 0.2;
/// In tiles.
const STREAK_WIDTH: f32 = 0.26;
const STREAK_SPACING: Vec2 = vec2(0.6, 3.6);
const ARROW_SPACING: Vec2 = vec2(1.6, 3.0);
const ARROW_WIDTH: f32 = 0.06;
const EDGE_WIDTH: f32 = 0.5;
const ARROW: [Vec2; 3] = [vec2(-0.19, 0.1), vec2(0.0, -0.1), vec2(0.19, 0.1)];
/// The arrowheads move at this share of the streaks' speed, so that the eye can follow them.
const ARROW_PACE: f32 = 0.5;
/// While it waits for a signal it has no streaks, and the rest is this faint.
const WAITING_OPACITY: f32 = 0.35;
/// In tiles. A wider current is the weather, and has no fan.
const WIDEST_FAN: f32 = 8.0;
const FAN_HEIGHT: f32 = 0.34;
const ROTOR_SPACING: f32 = 1.0;
const ROTOR_HERTZ: f32 = 3.5;
/// Tiles either side of the base at which it feels for ground.
const FAN_FEELER: f32 = 0.2;

pub fn draw(canvas: &mut Canvas, context: &DrawContext) {
    each_in_sight::<(&Current, &Signal)>(context, |drawable, (current, signal)| {
        if current.is_water() {
            return;
        }
        drawable.draw_custom_tile_or(canvas, context, |canvas| {
            let is_blowing = !signal.is_waiting();
            let seconds = if is_blowing { context.now } else { 0.0 };
            let opacity = if is_blowing { 1.0 } else { WAITING_OPACITY };
            let speed = speed_of(current);
            draw_shaft(canvas, &drawable, opacity);
            if is_blowing {
                draw_streaks(canvas, context, &drawable, speed);
            }
            if speed != 0.0 {
                draw_arrows(canvas, context, &drawable, speed, seconds, opacity);
            }
            if has_fan(context, &drawable) {
                draw_fan(canvas, &drawable, seconds);
            }
        });
    });
}

/// Tiles a second towards its top edge, as it is drawn.
fn speed_of(current: &Current) -> f32 {
    let speed = STREAK_SPEED * (current.strength.abs() / GRAVITY).sqrt();
    speed.min(FASTEST_STREAKS).copysign(current.strength)
}

/// Its two sides, and a shade between them that lets white streaks show against the sun.
fn draw_shaft(canvas: &mut Canvas, drawable: &Drawable, opacity: f32) {
    let frame = drawable.frame();
    let edge = EDGE_WIDTH.min(frame.max.x);
    let fade = (frame.size().y / 3.0).min(1.5);
    let light = ICE.faded(0.22 * opacity);
    let shade = INK.mix(ICE, 0.25).faded(0.16 * opacity);
    let across = [
        (frame.min.x, light),
        (frame.min.x + edge, shade),
        (frame.max.x - edge, shade),
        (frame.max.x, light),
    ];
    let along = [
        (frame.min.y, 0.0),
        (frame.min.y + fade, 1.0),
        (frame.max.y - fade / 3.0, 1.0),
        (frame.max.y, 0.0),
    ];
    let uv = canvas.sprites.white;
    let vertex = |(x, color): (f32, Color), (y, share): (f32, f32)| {
        Vertex::new(drawable.world_point(vec2(x, y)), uv, color.faded(share))
    };
    for &[left, right] in across.array_windows() {
        for &[top, bottom] in along.array_windows() {
            let corners = [
                vertex(left, top),
                vertex(right, top),
                vertex(right, bottom),
                vertex(left, bottom),
            ];
            canvas.sprite_quads().push(corners);
        }
    }
}

fn draw_streaks(canvas: &mut Canvas, context: &DrawContext, drawable: &Drawable, speed: f32) {
    let flow = Flow {
        spacing: STREAK_SPACING,
        travel: speed * context.now,
    };
    flow.each_speck(drawable, context.area, |speck| {
        let length = speed.abs() * STREAK_SECONDS * (0.5 + speck.random) * speck.opacity;
        // The sprite lies along x.
        let streak = Affine2::from_cols(Vec2::Y * length, Vec2::X * STREAK_WIDTH, speck.position);
        canvas.sprite(
            Sprite::Spark,
            drawable.placement * streak,
            Color::WHITE.faded(0.6 * speck.opacity),
        );
    });
}

fn draw_arrows(
    canvas: &mut Canvas,
    context: &DrawContext,
    drawable: &Drawable,
    speed: f32,
    seconds: f32,
    opacity: f32,
) {
    let flow = Flow {
        spacing: ARROW_SPACING,
        travel: ARROW_PACE * speed * seconds,
    };
    flow.each_speck(drawable, context.area, |speck| {
        let arrow = ARROW.map(|point| drawable.world_point(speck.position + point * speed.signum()));
        let opacity = opacity * speck.opacity;
        canvas.polyline(&arrow, 2.2 * ARROW_WIDTH, INK.faded(0.3 * opacity));
        canvas.polyline(&arrow, ARROW_WIDTH, ICE.faded(0.95 * opacity));
    });
}

/// Whether all of its base lies against the ground.
fn has_fan(context: &DrawContext, drawable: &Drawable) -> bool {
    let ground = &context.sim.level().ground;
    let lies_on_ground = |share: f32| {
        let base = drawable.frame().at(share, 1.0);
        let is_ground = |depth: f32| ground.contains(drawable.world_point(base + Vec2::Y * depth));
        is_ground(FAN_FEELER) && !is_ground(-FAN_FEELER)
    };
    drawable.size().x <= WIDEST_FAN && [0.1, 0.5, 0.9].into_iter().all(lies_on_ground)
}

/// A grille that is sunk into the ground, with rotors that are seen from their edge.
fn draw_fan(canvas: &mut Canvas, drawable: &Drawable, seconds: f32) {
    let frame = drawable.frame();
    let grille = Rect::sized(
        frame.at(0.0, 1.0) - Vec2::Y * BORDER_WIDTH,
        vec2(frame.size().x, FAN_HEIGHT + BORDER_WIDTH),
    );
    canvas.transformed_panel(
        drawable.placement,
        grille,
        0.1,
        TOY_FILL,
        Border::new(BORDER_WIDTH, Color::AMBER),
    );
    let room = (grille.size().x - 2.0 * BORDER_WIDTH).max(0.0);
    let rotors = (room / ROTOR_SPACING).round().max(1.0);
    for along in evenly_spaced(room, rotors) {
        let hub = vec2(along, grille.center().y);
        for (lead, color) in [(0.25, COPPER), (0.0, ICE)] {
            let span = 0.9 * room / rotors * wave(seconds * ROTOR_HERTZ + lead + 0.15, 1.0);
            let blades = scaled_at(vec2(span, 0.45 * FAN_HEIGHT), hub);
            canvas.sprite(Sprite::Dot, drawable.placement * blades, color);
        }
        canvas.sprite_at(Sprite::Pin, drawable.world_point(hub), 0.7 * FAN_HEIGHT, Color::WHITE);
    }
}
