//! The hero's picture, put together from its parts. Ghosts and the world map draw it too.

use glam::{Affine2, FloatExt, Vec2, vec2};

use crate::draw::{Canvas, Color, Sprite};
use crate::sim::WHEEL_RADIUS;

/// In tiles from the axle, facing right.
const EYES: Vec2 = vec2(0.11, -0.84);
const ANTENNA: Vec2 = vec2(-0.06, -1.07);
const ANTENNA_TIP: Vec2 = vec2(-0.06, -0.27);
/// As it turns round, the body is never drawn narrower than this share of its width.
const NARROWEST: f32 = 0.55;
/// In seconds.
const BLINK_PERIOD: f32 = 3.4;
const BLINK_LENGTH: f32 = 0.16;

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
        }
    }
}

/// How far a blink has shut the eyes.
pub fn blink(seconds: f32) -> f32 {
    (1.0 - ((seconds / BLINK_PERIOD).fract() - 0.5).abs() * 2.0 * BLINK_PERIOD / BLINK_LENGTH).max(0.0)
}

/// `placement` takes tiles, from the bottom of the wheel, to the units being drawn.
pub fn draw(canvas: &mut Canvas, placement: Affine2, pose: Pose, color: Color) {
    let axle = placement * Affine2::from_translation(-Vec2::Y * WHEEL_RADIUS);
    let side = pose.facing.signum();
    let height = 1.0 + pose.stretch;
    let size = vec2(side * pose.facing.abs().max(NARROWEST) / height.sqrt(), height);
    let body = axle * Affine2::from_scale_angle_translation(size, pose.lean, Vec2::ZERO);
    let antenna = body * Affine2::from_angle_translation(pose.antenna * side, ANTENNA);
    let eyes = Affine2::from_scale_angle_translation(
        vec2(1.0, 1.0 - 0.85 * pose.squint),
        0.0,
        EYES + Vec2::Y * 0.05 * pose.gaze,
    );
    let light = |opacity: f32| Color::MINT.faded(opacity * color.to_vec4().w).additive();

    canvas.sprite(Sprite::Glow, axle * Affine2::from_scale(Vec2::splat(2.2)), light(0.4));
    canvas.sprite(Sprite::HeroWheel, axle * Affine2::from_angle(pose.wheel), color);
    canvas.sprite(Sprite::HeroAntenna, antenna, color);
    canvas.sprite(Sprite::HeroBody, body, color);
    canvas.sprite(Sprite::HeroEyes, body * eyes, color);
    canvas.sprite(
        Sprite::Glow,
        antenna * Affine2::from_scale_angle_translation(Vec2::splat(0.6), 0.0, ANTENNA_TIP),
        light(0.7),
    );
}
