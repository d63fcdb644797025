//! Currents with drag: see-through water with a rippling top, and bubbles that show which way it flows.

use std::f32::consts::FRAC_PI_2;

use glam::{Affine2, Vec2, Vec2Swizzles, vec2};

use super::drawable::{Drawable, each_in_sight, scaled_at};
use super::flow::Flow;
use crate::draw::{Canvas, Color, Sprite};
use crate::geometry::Rect;
use crate::sim::components::{Current, Signal};
use crate::view::context::DrawContext;
use crate::view::motion::wave;
use crate::view::palette::ICE;

const SHALLOW: Color = Color::hex(0x3cb8e8);
const DEEP: Color = Color::hex(0x12409c);
const SHALLOW_OPACITY: f32 = 0.42;
const DEEP_OPACITY: f32 = 0.45;
/// While it waits for a signal it has no bubbles, and the rest is this faint.
const WAITING_OPACITY: f32 = 0.3;
/// In tiles.
const SURFACE_WIDTH: f32 = 0.06;
const SURFACE_STEP: f32 = 0.3;
const BUBBLE_SPACING: Vec2 = vec2(0.9, 2.0);
const BUBBLE_SWAY: f32 = 0.08;
const BUBBLE_SWAY_HERTZ: f32 = 0.8;
/// Bubbles are up to this many seconds out of step with each other.
const BUBBLE_STAGGER: f32 = 9.0;
/// The top is drawn in no more steps than this, however much of it is in sight.
const MAX_STEPS: f32 = 400.0;
/// The waves that add up to its top: height in tiles, waves to a tile, and rate.
const WAVES: [(f32, f32, f32); 2] = [(0.055, 0.3, 0.5), (0.03, -0.55, 0.7)];
/// Bubbles go at this share of the speed at which the water would carry something weightless, up to this many tiles a
/// second.
const BUBBLE_PACE: f32 = 0.09;
const FASTEST_BUBBLES: f32 = 6.0;

pub fn draw(canvas: &mut Canvas, context: &DrawContext) {
    each_in_sight::<(&Current, &Signal)>(context, |drawable, (current, signal)| {
        if !current.is_water() {
            return;
        }
        drawable.draw_custom_tile_or(canvas, context, |canvas| {
            if signal.is_waiting() {
                draw_body(canvas, context, &drawable, WAITING_OPACITY);
            } else {
                draw_body(canvas, context, &drawable, 1.0);
                draw_bubbles(canvas, context, &drawable, current);
            }
        });
    });
}

fn draw_body(canvas: &mut Canvas, context: &DrawContext, drawable: &Drawable, opacity: f32) {
    // Whichever way it flows, the waves are on the side that faces most nearly up.
    let quarter_turns = (drawable.transform.angle / FRAC_PI_2).round();
    let placement = drawable.placement * Affine2::from_angle(-quarter_turns * FRAC_PI_2);
    let size = if quarter_turns % 2.0 == 0.0 {
        drawable.size()
    } else {
        drawable.size().yx()
    };
    let frame = Rect::centered(Vec2::ZERO, size);

    let seen = context
        .area
        .transformed(placement.inverse())
        .grown(SURFACE_STEP)
        .intersection(frame);
    if seen.is_empty() {
        return;
    }
    let step = SURFACE_STEP.max(seen.size().x / MAX_STEPS);
    for index in (seen.min.x / step).floor() as i32..(seen.max.x / step).ceil() as i32 {
        let xs = [index, index + 1].map(|index| (index as f32 * step).clamp(frame.min.x, frame.max.x));
        let top = xs.map(|x| placement.transform_point2(vec2(x, frame.min.y + swell(x, context.now))));
        let bottom = xs.map(|x| placement.transform_point2(vec2(x, frame.max.y)));
        let shallow = SHALLOW.faded(SHALLOW_OPACITY * opacity);
        canvas.fill_between(&top, &bottom, shallow, DEEP.faded(DEEP_OPACITY * opacity));
        canvas.polyline(&top, SURFACE_WIDTH, ICE.faded(0.8 * opacity));
    }
}

/// Tiles by which the top is lowered.
fn swell(x: f32, now: f32) -> f32 {
    let heights = WAVES.map(|(height, per_tile, hertz)| height * wave(x * per_tile + now * hertz, 1.0));
    heights.iter().sum()
}

fn draw_bubbles(canvas: &mut Canvas, context: &DrawContext, drawable: &Drawable, current: &Current) {
    let speed = (BUBBLE_PACE * current.strength / current.drag).clamp(-FASTEST_BUBBLES, FASTEST_BUBBLES);
    let flow = Flow {
        spacing: BUBBLE_SPACING,
        travel: speed * context.now,
    };
    flow.each_speck(drawable, context.area, |speck| {
        let sway = wave(context.now + BUBBLE_STAGGER * speck.random, BUBBLE_SWAY_HERTZ);
        let position = speck.position + Vec2::X * BUBBLE_SWAY * sway;
        let size = 0.1 + 0.18 * speck.random;
        // A wake behind each shows the flow, even in a still picture.
        let wake = scaled_at(vec2(1.5 * size, 0.3 * speed), position + Vec2::Y * 0.12 * speed);
        canvas.sprite(Sprite::Glow, drawable.placement * wake, ICE.faded(0.45 * speck.opacity));
        canvas.sprite_at(
            Sprite::Bubble,
            drawable.world_point(position),
            size,
            ICE.faded(speck.opacity),
        );
    });
}
