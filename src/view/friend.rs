//! The picture of one of the robot's friends. Levels, the world map and the story all draw it.

use glam::{Affine2, Vec2, vec2};

use super::motion::wave;
use super::robot::{self, Expression};
use crate::draw::{Canvas, Color, Sprite};

/// Each look's body and colour. None is a colour that means something in play.
const LOOKS: [(Sprite, Color); 8] = [
    (Sprite::FriendBall, Color::hex(0x9fd8ff)),
    (Sprite::FriendBox, Color::hex(0xffffff)),
    (Sprite::FriendBell, Color::hex(0xd6f79a)),
    (Sprite::FriendMoth, Color::hex(0xd0b8ff)),
    (Sprite::FriendBox, Color::hex(0x8fb0ff)),
    (Sprite::FriendBall, Color::hex(0xffd9cc)),
    (Sprite::FriendMoth, Color::hex(0xa8fff0)),
    (Sprite::FriendBell, Color::hex(0xffd0f0)),
];
pub const FRIEND_COUNT: u32 = LOOKS.len() as u32;

/// In tiles.
const HOVER_HEIGHT: f32 = 0.07;
const GLOW_SIZE: f32 = 2.0;
const HOVER_HERTZ: f32 = 0.9;
const GLOW_OPACITY: f32 = 0.35;
const SWAY_RADIANS: f32 = 0.1;
/// Seconds of lead for each look, so that friends do not move together.
const STAGGER: f32 = 0.37;

pub fn color_of(look: u32) -> Color {
    let (_, color) = body_of(look);
    color
}

/// `look` is from 1. `placement` takes tiles, from its middle, to the units being drawn.
pub fn draw(canvas: &mut Canvas, placement: Affine2, look: u32, expression: Expression, seconds: f32) {
    let (sprite, color) = body_of(look);
    let seconds = seconds + look as f32 * STAGGER;
    let sway = SWAY_RADIANS * wave(seconds, HOVER_HERTZ / 2.0);
    let hover = Vec2::Y * HOVER_HEIGHT * wave(seconds, HOVER_HERTZ);
    let body = placement * Affine2::from_angle_translation(sway, hover);
    let eyes = body * Affine2::from_scale(vec2(1.0, robot::eye_height(robot::blink(seconds))));

    let glow = body * Affine2::from_scale(Vec2::splat(GLOW_SIZE));
    canvas.sprite(Sprite::Glow, glow, color.faded(GLOW_OPACITY).additive());
    canvas.sprite(sprite, body, color);
    canvas.sprite(expression.eyes(), eyes, Color::WHITE);
}

fn body_of(look: u32) -> (Sprite, Color) {
    LOOKS[look.saturating_sub(1) as usize % LOOKS.len()]
}
