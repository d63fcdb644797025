//! The hero's picture, put together from its parts. Ghosts and the world map draw it too.

use glam::{Affine2, FloatExt, Vec2, vec2};

use crate::draw::{Canvas, Color, Sprite};
use crate::sim::WHEEL_RADIUS;

/// In tiles from the axle, facing right.
const EYES: Vec2 = vec2(0.11, -0.84);
const ANTENNA_BASE: Vec2 = vec2(-0.06, -1.07);
/// In tiles from the antenna's base.
const ANTENNA_TIP: Vec2 = vec2(-0.06, -0.27);
/// As it turns round, the body is never drawn narrower than this share of its width.
const MIN_WIDTH: f32 = 0.55;
/// The share of their height that the eyes lose when shut.
const SQUINT_SQUASH: f32 = 0.85;
/// Tiles that the eyes move to look up or down.
const GAZE_TRAVEL: f32 = 0.05;
/// In seconds.
const BLINK_PERIOD: f32 = 3.4;
const BLINK_LENGTH: f32 = 0.16;
/// In tiles across.
const WHEEL_GLOW_SIZE: f32 = 2.2;
const TIP_GLOW_SIZE: f32 = 0.6;
const WHEEL_GLOW_OPACITY: f32 = 0.4;
const TIP_GLOW_OPACITY: f32 = 0.7;

/// What a pair of eyes shows.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Expression {
    #[default]
    Calm,
    Fear,
    Strain,
    Delight,
    Bored,
}

impl Expression {
    pub(super) fn eyes(self) -> Sprite {
        match self {
            Self::Calm => Sprite::HeroEyes,
            Self::Fear => Sprite::HeroEyesFear,
            Self::Strain => Sprite::HeroEyesStrain,
            Self::Delight => Sprite::HeroEyesDelight,
            Self::Bored => Sprite::HeroEyesBored,
        }
    }
}

/// Angles are radians, clockwise.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pose {
    /// From -1 for left to 1 for right.
    pub facing: f32,
    pub lean: f32,
    /// How much taller than usual; below 0 it is squashed.
    pub stretch: f32,
    pub wheel: f32,
    pub antenna: f32,
    /// From -1 for up to 1 for down.
    pub gaze: f32,
    /// From 0 for open eyes to 1 for shut.
    pub squint: f32,
    pub expression: Expression,
}

impl Pose {
    pub fn lerp(self, other: Self, share: f32) -> Self {
        Self {
            facing: self.facing.lerp(other.facing, share),
            lean: self.lean.lerp(other.lean, share),
            stretch: self.stretch.lerp(other.stretch, share),
            wheel: self.wheel.lerp(other.wheel, share),
            antenna: self.antenna.lerp(other.antenna, share),
            gaze: self.gaze.lerp(other.gaze, share),
            squint: self.squint.lerp(other.squint, share),
            expression: other.expression,
        }
    }
}

/// How far a blink has shut the eyes, from 0 to 1. They are shut in the middle of each period.
pub fn blink(seconds: f32) -> f32 {
    let periods_from_shut = ((seconds / BLINK_PERIOD).fract() - 0.5).abs();
    let openness = periods_from_shut * 2.0 * BLINK_PERIOD / BLINK_LENGTH;
    (1.0 - openness).max(0.0)
}

/// The share of their height that eyes keep. `squint` is from 0 for open to 1 for shut.
pub fn eye_height(squint: f32) -> f32 {
    1.0 - SQUINT_SQUASH * squint
}

/// `placement` takes tiles, from the bottom of the wheel, to the units being drawn.
pub fn draw(canvas: &mut Canvas, placement: Affine2, pose: Pose, color: Color) {
    let axle = placement * Affine2::from_translation(-Vec2::Y * WHEEL_RADIUS);
    let wheel = axle * Affine2::from_angle(pose.wheel);
    let wheel_glow = axle * Affine2::from_scale(Vec2::splat(WHEEL_GLOW_SIZE));

    // The body narrows as it stretches, which keeps its volume.
    let side = pose.facing.signum();
    let height = 1.0 + pose.stretch;
    let width = pose.facing.abs().max(MIN_WIDTH) / height.sqrt();
    let body = axle * Affine2::from_scale_angle_translation(vec2(side * width, height), pose.lean, Vec2::ZERO);

    let eye_scale = vec2(1.0, eye_height(pose.squint));
    let eye_position = EYES + Vec2::Y * GAZE_TRAVEL * pose.gaze;
    let eyes = body * Affine2::from_scale_angle_translation(eye_scale, 0.0, eye_position);

    let antenna = body * Affine2::from_angle_translation(pose.antenna * side, ANTENNA_BASE);
    let tip_glow = antenna * Affine2::from_scale_angle_translation(Vec2::splat(TIP_GLOW_SIZE), 0.0, ANTENNA_TIP);

    let alpha = color.to_vec4().w;
    let light = |opacity: f32| Color::MINT.faded(opacity * alpha).additive();
    canvas.sprite(Sprite::Glow, wheel_glow, light(WHEEL_GLOW_OPACITY));
    canvas.sprite(Sprite::HeroWheel, wheel, color);
    canvas.sprite(Sprite::HeroAntenna, antenna, color);
    canvas.sprite(Sprite::HeroBody, body, color);
    canvas.sprite(pose.expression.eyes(), eyes, color);
    canvas.sprite(Sprite::Glow, tip_glow, light(TIP_GLOW_OPACITY));
}
