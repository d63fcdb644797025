//! A boss's eyes, which show what it is about to do. Lengths are in the eye's own radii.

use std::array::from_fn;
use std::f32::consts::PI;

use glam::{Affine2, FloatExt, Vec2, vec2};

use super::drawable::{Drawable, each_in_sight, scaled_at};
use crate::draw::{Border, Canvas, Color, Sprite};
use crate::sim::components::{Cannon, Eye, Heart, Transform};
use crate::view::context::DrawContext;
use crate::view::motion::{clockwise_from_up, smoothstep};
use crate::view::palette::INK;
use crate::view::robot;

/// Cannons and hearts this near an eye, in tiles, are its boss's.
const BOSS_REACH: f32 = 10.0;
const OPENING_SECONDS: f32 = 0.35;
/// After a hit it is shut until the first of these seconds, and open again by the second.
const WINCE_SECONDS: f32 = 0.7;
const RECOVERED_SECONDS: f32 = 1.0;
/// How far down the lid is, from 0 to 1: as it watches, and as it glares.
const WATCHING_LID: f32 = 0.16;
const GLARING_LID: f32 = 0.42;
const IRIS_SIZE: f32 = 1.15;
const PUPIL_SIZE: f32 = 0.62;
const GLARING_PUPIL_SIZE: f32 = 0.3;
const GAZE_TRAVEL: f32 = 0.36;
const GLINT_SIZE: f32 = 0.22;
const GLINT_OFFSET: Vec2 = vec2(-0.2, -0.18);
const GLARE_GLOW_SIZE: f32 = 6.0;
/// In tiles.
const RIM_WIDTH: f32 = 0.07;
const LID_COLOR: Color = Color::hex(0x2b2444);
const LID_POINTS: usize = 16;

pub fn draw(canvas: &mut Canvas, context: &DrawContext) {
    each_in_sight::<&Eye>(context, |drawable, eye| {
        drawable.draw_custom_tile_or(canvas, context, |canvas| draw_eye(canvas, context, &drawable, eye));
    });
}

fn draw_eye(canvas: &mut Canvas, context: &DrawContext, drawable: &Drawable, eye: &Eye) {
    let center = drawable.transform.center;
    let ball = scaled_at(drawable.size() / 2.0, center);
    let glare = glare_at(context, center);
    let gaze = (context.sim.hero().center() - center).normalize_or_zero() * GAZE_TRAVEL;
    let dot = |size: f32, offset: Vec2| ball * scaled_at(Vec2::splat(size), offset);
    let iris = eye.iris.map_or(Color::AMBER, Color::from_straight);

    let warning = Color::MAGENTA.faded(glare).additive();
    canvas.sprite(Sprite::Glow, dot(GLARE_GLOW_SIZE, Vec2::ZERO), warning);
    canvas.ellipse(ball, Color::WHITE, Border::NONE);
    canvas.sprite(Sprite::Dot, dot(IRIS_SIZE, gaze), iris.mix(Color::MAGENTA, glare));
    canvas.sprite(Sprite::Dot, dot(PUPIL_SIZE.lerp(GLARING_PUPIL_SIZE, glare), gaze), INK);
    canvas.sprite(Sprite::Dot, dot(GLINT_SIZE, gaze + GLINT_OFFSET), Color::WHITE);

    let opened = eye.ticks_awake.map_or(0.0, |ticks| {
        smoothstep(0.0, OPENING_SECONDS, context.seconds_since(ticks))
    });
    let shut = (1.0 - opened)
        .max(wince_at(context, center))
        .max(robot::blink(context.now));
    draw_lid(canvas, ball, WATCHING_LID.lerp(GLARING_LID, glare).lerp(1.0, shut));
    canvas.ellipse(ball, Color::CLEAR, Border::new(RIM_WIDTH, INK));
}

/// From 0 to 1: how near to firing the boss's cannons are.
fn glare_at(context: &DrawContext, center: Vec2) -> f32 {
    let mut cannons = context.sim.world().query::<(&Cannon, &Transform)>();
    let own = cannons.iter().filter(|(_, place)| is_near(place, center));
    own.map(|(cannon, _)| cannon.charge()).fold(0.0, f32::max)
}

/// 1 just after a hit, and falling to 0.
fn wince_at(context: &DrawContext, center: Vec2) -> f32 {
    let mut hearts = context.sim.world().query::<(&Heart, &Transform)>();
    let own = hearts.iter().filter(|(_, place)| is_near(place, center));
    let since_hit = own.map(|(heart, _)| heart.ticks_since_hit).min();
    since_hit.map_or(0.0, |ticks| {
        smoothstep(RECOVERED_SECONDS, WINCE_SECONDS, context.seconds_since(ticks))
    })
}

fn is_near(place: &Transform, center: Vec2) -> bool {
    place.center.distance(center) < BOSS_REACH
}

/// Covers the top of the ball, down to a share of its height.
fn draw_lid(canvas: &mut Canvas, ball: Affine2, share: f32) {
    /// A whole circle's ends would meet.
    const MAX_HALF_ARC: f32 = 0.97 * PI;
    let half_arc = (1.0 - 2.0 * share).acos().min(MAX_HALF_ARC);
    let outline: [Vec2; LID_POINTS] = from_fn(|index| {
        let angle = (-half_arc).lerp(half_arc, index as f32 / (LID_POINTS - 1) as f32);
        ball.transform_point2(clockwise_from_up(angle))
    });
    canvas.polygon(&outline, LID_COLOR);
}
