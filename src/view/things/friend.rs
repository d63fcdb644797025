//! Friends in a level: afraid in a cage, waiting in a bubble, or flying free.

use glam::Affine2;

use super::drawable::each_in_sight;
use crate::draw::{Border, Canvas, Color, Sprite};
use crate::sim::components::{Friend, FriendState};
use crate::view::context::DrawContext;
use crate::view::friend;
use crate::view::motion::wave;
use crate::view::robot::Expression;

/// In tiles.
const CAGE_SIZE: f32 = 1.35;
const BUBBLE_RADIUS: f32 = 0.72;
const BUBBLE_BORDER: f32 = 0.05;
const BUBBLE_WOBBLE: f32 = 0.03;
const BUBBLE_HERTZ: f32 = 0.7;
const BUBBLE_OPACITY: f32 = 0.16;
/// For this long after it is freed, it beams.
const DELIGHT_SECONDS: f32 = 3.0;

pub fn draw(canvas: &mut Canvas, context: &DrawContext) {
    each_in_sight::<&Friend>(context, |drawable, &Friend { look, state }| {
        let center = drawable.transform.center;
        let expression = match state {
            FriendState::Caged => Expression::Fear,
            FriendState::InBubble => Expression::Bored,
            FriendState::Free { ticks } if context.seconds_since(ticks) < DELIGHT_SECONDS => Expression::Delight,
            FriendState::Free { .. } => Expression::Calm,
        };
        friend::draw(canvas, Affine2::from_translation(center), look, expression, context.now);
        match state {
            FriendState::Caged => canvas.sprite_at(Sprite::Cage, center, CAGE_SIZE, Color::WHITE),
            FriendState::InBubble => {
                let radius = BUBBLE_RADIUS + BUBBLE_WOBBLE * wave(context.now, BUBBLE_HERTZ);
                let border = Border::new(BUBBLE_BORDER, Color::WHITE);
                canvas.circle(center, radius, Color::WHITE.faded(BUBBLE_OPACITY), border);
            }
            FriendState::Free { .. } => {}
        }
    });
}
