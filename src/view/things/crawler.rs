//! Crawlers. One's body never turns, so its picture alone leans with the ground and rolls on to its back.

use std::f32::consts::{PI, TAU};

use glam::{Affine2, Vec2, vec2};

use super::creature::{self, EyeState};
use super::drawable::{Drawable, each_in_sight, scaled_at};
use crate::draw::{Canvas, Color, Sprite};
use crate::sim::TICK;
use crate::sim::components::{Crawler, Creature, Signal};
use crate::view::context::DrawContext;
use crate::view::ground_probe::GroundProbe;
use crate::view::motion::{smoothstep, wave};

/// The size that the sprites are drawn for. It and the places of the parts are in tiles, facing right.
const SPRITE_SIZE: Vec2 = vec2(1.2, 0.8);
const BARBS_ROOT: Vec2 = vec2(0.34, 0.02);
const EYE: Vec2 = vec2(0.22, 0.03);
const EYE_SIZE: f32 = 0.33;
const HIP_HEIGHT: f32 = 0.14;
/// The x of each hip, and how far through a stride its leg is at the start.
const LEGS: [(f32, f32); 4] = [(-0.28, 0.0), (-0.07, 0.5), (0.07, 0.0), (0.28, 0.5)];
/// In a stride it goes this share of its width. A leg swings by this many radians, and lifts by this many tiles.
const STRIDE: f32 = 0.6;
const LEG_SWING: f32 = 0.5;
const LEG_LIFT: f32 = 0.07;
/// In tiles.
const BODY_BOB: f32 = 0.02;
/// Radians that it leans into a charge.
const CHARGE_LEAN: f32 = 0.07;
const TURN_SECONDS: f32 = 0.12;
/// Half way through a turn it is this share of its width.
const TURN_WIDTH: f32 = 0.7;
/// It rolls over in this many seconds, and meanwhile rises by this share of its height.
const FLIP_SECONDS: f32 = 0.25;
const FLIP_HOP: f32 = 0.6;
/// On its back: strides a second, and the radians and the rate of its rocking.
const WAVING_HERTZ: f32 = 2.2;
const ROCKING: f32 = 0.08;
const ROCKING_HERTZ: f32 = 1.1;
/// It shakes for this many seconds before it rights itself, and its barbs start to show.
const WARNING_SECONDS: f32 = 1.0;
const SHAKING: f32 = 0.16;
const SHAKING_HERTZ: f32 = 11.0;
const WARNING_BARBS: f32 = 0.6;
/// Shares of its width: from its middle to where it feels for the ground, and the depth of ground that it leans with.
const FOOT_SPREAD: f32 = 0.3;
const LEAN_DEPTH: f32 = 0.75;

/// What changes a crawler's own picture.
#[derive(Clone, Copy)]
pub struct Pose {
    eye: EyeState,
    /// How many strides its legs have made.
    strides: f32,
    /// See [`creature::draw_barbs`].
    barbs: f32,
}

impl Pose {
    /// With its legs waving and its eye rolling.
    pub fn helpless(seconds: f32) -> Self {
        let strides = seconds * WAVING_HERTZ;
        Self {
            eye: EyeState::Calm(Vec2::from_angle(strides * PI)),
            strides,
            barbs: 0.0,
        }
    }
}

pub fn draw(canvas: &mut Canvas, context: &DrawContext, ground_probe: &mut GroundProbe) {
    each_in_sight::<(&Crawler, &Creature, &Signal)>(context, |drawable, (crawler, creature, signal)| {
        let seconds = creature::own_seconds(context, &drawable);
        let size = drawable.size();
        let posed = drawable
            .posed(lean_with_ground(&drawable, ground_probe))
            .posed(creature::reaction(context, creature, size))
            .posed(turn(context, crawler))
            .posed(roll_over(context, crawler, creature, size, seconds))
            .stretched_by_tide(context);
        let flipped = smoothstep(0.0, FLIP_SECONDS, context.seconds_since(crawler.ticks_since_flip));
        let pose = match crawler.shell_ticks {
            Some(ticks_left) => Pose {
                barbs: (1.0 - flipped).max(WARNING_BARBS * warning(ticks_left)),
                ..Pose::helpless(seconds)
            },
            None => Pose {
                eye: EyeState::of(context, &posed, creature, signal, Vec2::X),
                strides: crawler.walked / (STRIDE * size.x),
                barbs: creature::bristle(creature, seconds),
            },
        };
        draw_crawler(canvas, context, &posed, pose);
        creature::draw_alarm(canvas, context, &drawable, creature);
    });
}

/// `drawable` faces right.
pub fn draw_crawler(canvas: &mut Canvas, context: &DrawContext, drawable: &Drawable, pose: Pose) {
    // A crawler sets off to the left, and a maker's tile must then look as it does in the map.
    let mirrored = drawable.posed(Affine2::from_scale(vec2(-1.0, 1.0)));
    mirrored.draw_custom_tile_or(canvas, context, |canvas| {
        let placement = drawable.fitted(SPRITE_SIZE);
        let body = placement * Affine2::from_translation(Vec2::Y * BODY_BOB * wave(pose.strides, 2.0));
        canvas.sprite(
            Sprite::Glow,
            body * scaled_at(vec2(2.0, 1.4), vec2(0.0, -0.2)),
            Color::AMBER.faded(0.25).additive(),
        );
        draw_legs(canvas, placement, pose.strides);
        creature::draw_barbs(canvas, body, BARBS_ROOT, pose.barbs);
        canvas.sprite(Sprite::CrawlerShell, body, Color::WHITE);
        pose.eye.draw(canvas, body * scaled_at(Vec2::splat(EYE_SIZE), EYE));
    });
}

fn draw_legs(canvas: &mut Canvas, placement: Affine2, strides: f32) {
    for (hip_x, lead) in LEGS {
        let step = Vec2::from_angle((strides + lead) * TAU);
        // A foot is lifted while it swings forwards.
        let hip = vec2(hip_x, HIP_HEIGHT - LEG_LIFT * step.y.max(0.0));
        let knee_outwards = vec2(hip_x.signum(), 1.0);
        let leg = Affine2::from_scale_angle_translation(knee_outwards, LEG_SWING * step.x, hip);
        canvas.sprite(Sprite::CrawlerLeg, placement * leg, Color::WHITE);
    }
}

/// From 0 to 1, as a shell's time runs out.
fn warning(ticks_left: u32) -> f32 {
    smoothstep(WARNING_SECONDS, 0.8 * WARNING_SECONDS, ticks_left as f32 * TICK)
}

/// On a slope its body rests on one corner. This lays the picture along the ground.
fn lean_with_ground(drawable: &Drawable, ground_probe: &mut GroundProbe) -> Affine2 {
    let size = drawable.size();
    let spread = FOOT_SPREAD * size.x;
    let depth = LEAN_DEPTH * size.x;
    let drops = [-spread, spread]
        .map(|x| ground_probe.drop_from(drawable.transform.center + Vec2::X * x, size.y / 2.0 + depth));
    let [Some(left), Some(right)] = drops else {
        return Affine2::IDENTITY;
    };
    // The lean fades as it leaves the ground, or as one foot goes over a step.
    let near_gap = left.min(right) - size.y / 2.0;
    let far_gap = left.max(right) - size.y / 2.0;
    let share = smoothstep(0.4 * depth, 0.25 * depth, near_gap) * smoothstep(depth, 0.95 * depth, far_gap);
    let slope = vec2(2.0 * spread, right - left).normalize_or(Vec2::X);
    let lowered = left.midpoint(right) - size.y / 2.0 / slope.x;
    Affine2::from_angle_translation(slope.to_angle() * share, Vec2::Y * lowered * share)
}

/// Mirrors it to face its way.
fn turn(context: &DrawContext, crawler: &Crawler) -> Affine2 {
    let progress = 2.0 * smoothstep(0.0, TURN_SECONDS, context.seconds_since(crawler.ticks_since_turn)) - 1.0;
    let width = TURN_WIDTH + (1.0 - TURN_WIDTH) * progress.abs();
    Affine2::from_scale(vec2(crawler.facing * width.copysign(progress), 1.0))
}

/// Rolls it on to its back and off again, and rocks it there.
fn roll_over(context: &DrawContext, crawler: &Crawler, creature: &Creature, size: Vec2, seconds: f32) -> Affine2 {
    let progress = smoothstep(0.0, FLIP_SECONDS, context.seconds_since(crawler.ticks_since_flip));
    let resting_angle = match crawler.shell_ticks {
        Some(ticks_left) => {
            PI + ROCKING * wave(seconds, ROCKING_HERTZ) + SHAKING * warning(ticks_left) * wave(seconds, SHAKING_HERTZ)
        }
        None if creature.is_alert() => CHARGE_LEAN,
        None => 0.0,
    };
    let hop = FLIP_HOP * size.y * (PI * progress).sin();
    Affine2::from_angle_translation(resting_angle + PI * (1.0 - progress), Vec2::NEG_Y * hop)
}
