//! Drones, and the faint picture of one that is growing back.

use glam::{Affine2, Vec2, vec2};

use super::creature::{self, EyeState};
use super::drawable::{Drawable, each_in_sight, scaled_at};
use super::regrowth;
use crate::draw::{Canvas, Color, Sprite};
use crate::sim::TICK;
use crate::sim::components::{Creature, Drone, Life, PreviousTransform, Regrows, Signal, Transform};
use crate::view::context::DrawContext;
use crate::view::motion::wave;
use crate::view::palette::ICE;

/// The size that the sprites are drawn for, and the places of the parts, in tiles.
const SPRITE_SIZE: Vec2 = Vec2::ONE;
const BARBS_ROOT: Vec2 = vec2(0.24, 0.06);
const EYE: Vec2 = vec2(0.0, 0.06);
const EYE_SIZE: f32 = 0.44;
const NOZZLE: Vec2 = vec2(0.0, 0.47);
/// Its jet at rest, what each tile a second adds to that, and the most, in tiles.
const JET_LENGTH: f32 = 0.36;
const JET_GROWTH: f32 = 0.1;
const LONGEST_JET: f32 = 0.8;
const JET_HERTZ: f32 = 9.0;
/// In tiles.
const BOB_HEIGHT: f32 = 0.05;
const BOB_HERTZ: f32 = 0.8;
/// Radians for each tile a second, and at most.
const LEAN_RATE: f32 = 0.11;
const MAX_LEAN: f32 = 0.5;
/// How often a calm one looks from side to side.
const GLANCE_HERTZ: f32 = 0.3;

/// What changes a drone's own picture.
#[derive(Clone, Copy)]
pub struct Pose {
    eye: EyeState,
    /// See [`creature::draw_barbs`].
    barbs: f32,
    /// In tiles.
    jet_length: f32,
}

impl Pose {
    pub const STALLED: Self = Self {
        eye: EyeState::Shut,
        barbs: 1.0,
        jet_length: 0.0,
    };
}

type Components<'a> = (
    &'a Creature,
    &'a Life,
    &'a Signal,
    &'a Regrows,
    &'a Transform,
    Option<&'a PreviousTransform>,
);

pub fn draw(canvas: &mut Canvas, context: &DrawContext) {
    regrowth::draw::<&Drone>(canvas, context, Sprite::Drone);
    each_in_sight::<(&Drone, Components)>(context, |drawable, (_, components)| {
        let (creature, life, signal, regrows, transform, previous) = components;
        if !life.is_alive() {
            return;
        }
        let seconds = creature::own_seconds(context, &drawable);
        let velocity = PreviousTransform::step_to(previous, transform) / TICK;
        let hover = Affine2::from_scale_angle_translation(
            Vec2::splat(regrowth::swell(context.seconds_since(regrows.ticks_since_change))),
            (velocity.x * LEAN_RATE).clamp(-MAX_LEAN, MAX_LEAN),
            Vec2::Y * BOB_HEIGHT * wave(seconds, BOB_HERTZ),
        );
        let posed = drawable
            .posed(hover)
            .posed(creature::reaction(context, creature, drawable.size()))
            .stretched_by_tide(context);
        let jet_length = (JET_LENGTH + JET_GROWTH * velocity.length()).min(LONGEST_JET);
        let pose = Pose {
            eye: EyeState::of(context, &posed, creature, signal, Vec2::X * wave(seconds, GLANCE_HERTZ)),
            barbs: creature::bristle(creature, seconds),
            jet_length: jet_length * (1.0 + 0.15 * wave(seconds, JET_HERTZ)),
        };
        draw_drone(canvas, context, &posed, pose);
        creature::draw_alarm(canvas, context, &drawable, creature);
    });
}

pub fn draw_drone(canvas: &mut Canvas, context: &DrawContext, drawable: &Drawable, pose: Pose) {
    drawable.draw_custom_tile_or(canvas, context, |canvas| {
        let placement = drawable.fitted(SPRITE_SIZE);
        let jet = |width: f32, length: f32| placement * scaled_at(vec2(width, length * pose.jet_length), NOZZLE);
        canvas.sprite(
            Sprite::Glow,
            placement * scaled_at(vec2(1.8, 1.0), vec2(0.0, -0.42)),
            Color::AMBER.faded(0.35).additive(),
        );
        canvas.sprite(Sprite::Glow, jet(0.8, 4.0), ICE.faded(0.6).additive());
        canvas.sprite(Sprite::Dot, jet(0.22, 2.0), ICE.faded(0.55));
        canvas.sprite(Sprite::Dot, jet(0.14, 1.2), Color::WHITE);
        creature::draw_barbs(canvas, placement, BARBS_ROOT, pose.barbs);
        canvas.sprite(Sprite::Drone, placement, Color::WHITE);
        pose.eye.draw(canvas, placement * scaled_at(Vec2::splat(EYE_SIZE), EYE));
    });
}
