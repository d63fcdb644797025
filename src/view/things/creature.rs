//! What the pictures of crawlers and drones share: an eye, barbs, and how they react to the hero.

use std::f32::consts::{PI, TAU};

use glam::{Affine2, Vec2, vec2};

use super::drawable::{Drawable, scaled_at};
use crate::draw::{Canvas, Color, Sprite};
use crate::sim::components::{Creature, Signal};
use crate::view::context::DrawContext;
use crate::view::motion::{smoothstep, wave};
use crate::view::palette::INK;

/// In widths of the eye: the pupil, and how far it goes from the middle.
const PUPIL_SIZE: f32 = 0.5;
const PUPIL_TRAVEL: f32 = 0.2;
/// Only the lower half of a calm eye is open, so its pupil sits this many widths below the middle.
const CALM_PUPIL_DROP: f32 = 0.08;
/// A shut eye is this share of its height.
const SHUT_HEIGHT: f32 = 0.22;
/// A calm creature blinks this often and for this long, in seconds.
const BLINK_PERIOD: f32 = 3.3;
const BLINK_SECONDS: f32 = 0.12;
/// Seconds of lead for each step of a creature's id, so that neighbours do not move together.
const STAGGER: f32 = 0.83;
/// An alert creature's barbs stand out by this much more, and quiver.
const BRISTLE: f32 = 0.12;
const BRISTLE_HERTZ: f32 = 7.0;
/// Under the hero it is flattened by this share, and it springs back for this many seconds.
const SQUASH: f32 = 0.35;
const SQUASH_SECONDS: f32 = 0.35;
const SQUASH_HERTZ: f32 = 5.0;
/// As it notices the hero it jumps this share of its height, for this many seconds.
const STARTLE_HEIGHT: f32 = 0.2;
const STARTLE_SECONDS: f32 = 0.2;
/// An exclamation mark then shows for this many seconds, with its dot this many tiles overhead.
const MARK_SECONDS: f32 = 0.6;
const MARK_GAP: f32 = 0.4;
/// In tiles, from the dot.
const MARK_STROKE: [Vec2; 3] = [vec2(-0.13, -0.62), vec2(0.13, -0.62), vec2(0.0, -0.14)];
const MARK_DOT_SIZE: f32 = 0.17;
const MARK_OUTLINE: f32 = 0.09;

#[derive(Clone, Copy, PartialEq)]
pub enum EyeState {
    Shut,
    /// Each holds the way that it looks, in the creature's own tiles and no longer than 1.
    Calm(Vec2),
    Angry(Vec2),
}

impl EyeState {
    /// An alert creature stares at the hero. A calm one looks along `idle_gaze`.
    pub fn of(
        context: &DrawContext,
        drawable: &Drawable,
        creature: &Creature,
        signal: &Signal,
        idle_gaze: Vec2,
    ) -> Self {
        let is_blinking = own_seconds(context, drawable).rem_euclid(BLINK_PERIOD) < BLINK_SECONDS;
        if creature.is_alert() {
            let hero = drawable
                .placement
                .inverse()
                .transform_point2(context.sim.hero().center());
            Self::Angry(hero.normalize_or_zero())
        } else if signal.is_waiting() || is_blinking {
            Self::Shut
        } else {
            Self::Calm(idle_gaze)
        }
    }

    /// `placement` is that of an eye one tile across. It must be on a dark face, which hides the edge of the pupil.
    pub fn draw(self, canvas: &mut Canvas, placement: Affine2) {
        let pupil = |center: Vec2, size: f32| placement * scaled_at(Vec2::splat(size), center);
        match self {
            Self::Shut => {
                let slit = Affine2::from_scale(vec2(1.0, SHUT_HEIGHT));
                canvas.sprite(Sprite::Eye, placement * slit, Color::WHITE.faded(0.7));
            }
            Self::Calm(gaze) => {
                let center = gaze * PUPIL_TRAVEL + Vec2::Y * CALM_PUPIL_DROP;
                canvas.sprite(Sprite::Eye, placement, Color::WHITE);
                canvas.sprite(Sprite::Dot, pupil(center, PUPIL_SIZE), INK);
            }
            Self::Angry(gaze) => {
                let glare = Affine2::from_scale(vec2(gaze.x.signum(), 1.0));
                let center = gaze * PUPIL_TRAVEL;
                canvas.sprite(Sprite::EyeAngry, placement * glare, Color::WHITE);
                canvas.sprite(Sprite::Dot, pupil(center, 1.15 * PUPIL_SIZE), Color::MAGENTA);
                canvas.sprite(Sprite::Dot, pupil(center, 0.6 * PUPIL_SIZE), INK);
            }
        }
    }
}

/// The time, put out of step with other creatures'.
pub fn own_seconds(context: &DrawContext, drawable: &Drawable) -> f32 {
    context.now + drawable.id as f32 * STAGGER
}

/// How far its barbs stand out, where 1 is as they are drawn.
pub fn bristle(creature: &Creature, now: f32) -> f32 {
    if creature.is_alert() {
        1.0 + BRISTLE * (0.7 + 0.3 * wave(now, BRISTLE_HERTZ))
    } else {
        1.0
    }
}

/// Draws barbs on both sides. `root` is that of the right ones, and `reach` is 0 when they are drawn in.
pub fn draw_barbs(canvas: &mut Canvas, placement: Affine2, root: Vec2, reach: f32) {
    for side in [-1.0, 1.0] {
        let barbs = scaled_at(vec2(side, 1.0) * reach, vec2(side, 1.0) * root);
        let glow = scaled_at(Vec2::splat(1.5 * reach), vec2(side * (root.x + 0.15), root.y));
        canvas.sprite(Sprite::Glow, placement * glow, Color::MAGENTA.faded(0.4).additive());
        canvas.sprite(Sprite::Barbs, placement * barbs, Color::WHITE);
    }
}

/// Its jump as it notices the hero and its squash as the hero lands on it, in its own tiles.
pub fn reaction(context: &DrawContext, creature: &Creature, size: Vec2) -> Affine2 {
    let since_stomp = context.seconds_since(creature.ticks_since_stomp).min(SQUASH_SECONDS);
    let swing = (TAU * SQUASH_HERTZ * since_stomp).cos();
    let squash = SQUASH * swing * smoothstep(SQUASH_SECONDS, 0.0, since_stomp);
    let since_notice = context.seconds_since(creature.ticks_since_notice).min(STARTLE_SECONDS);
    let jump = STARTLE_HEIGHT * (PI * since_notice / STARTLE_SECONDS).sin();
    // It is squashed towards its underside.
    let lowered = size.y * (squash / 2.0 - jump);
    scaled_at(vec2(1.0 + squash / 2.0, 1.0 - squash), Vec2::Y * lowered)
}

/// The exclamation mark over one that has just noticed the hero.
pub fn draw_alarm(canvas: &mut Canvas, context: &DrawContext, drawable: &Drawable, creature: &Creature) {
    let progress = context.seconds_since(creature.ticks_since_notice) / MARK_SECONDS;
    let size = smoothstep(0.0, 0.12, progress) * smoothstep(1.0, 0.85, progress);
    if size == 0.0 {
        return;
    }
    let dot = drawable.transform.center - Vec2::Y * (drawable.size().y / 2.0 + MARK_GAP);
    let stroke = MARK_STROKE.map(|point| dot + point * size);
    canvas.outline(&stroke, MARK_OUTLINE * size, INK);
    canvas.sprite_at(Sprite::Dot, dot, (MARK_DOT_SIZE + MARK_OUTLINE) * size, INK);
    canvas.polygon(&stroke, Color::WHITE);
    canvas.sprite_at(Sprite::Dot, dot, MARK_DOT_SIZE * size, Color::WHITE);
}
