//! The sparks that a cannon fires: a spinning star, with a short tail.

use glam::{Affine2, Vec2};

use super::drawable::{Drawable, each_in_sight};
use crate::draw::{Canvas, Color, Sprite};
use crate::fx::{RibbonStyle, TrailPoint, draw_trail};
use crate::sim::TICK;
use crate::sim::components::{PreviousTransform, Spark, Transform};
use crate::view::context::DrawContext;

/// Radians a second.
const SPIN_SPEED: f32 = 9.0;
/// The tail reaches back as far as the spark flies in this many seconds.
const TAIL_SECONDS: f32 = 0.1;
/// In tiles. A new spark's tail is no longer than the cannon that hides it.
const LONGEST_TAIL: f32 = 1.6;
const TAIL_WIDTH: f32 = 0.36;

pub fn draw(canvas: &mut Canvas, context: &DrawContext) {
    let style = RibbonStyle::comet(Color::MAGENTA, TAIL_WIDTH, TAIL_SECONDS);
    each_in_sight::<(&Spark, &Transform, Option<&PreviousTransform>)>(context, |drawable, (_, transform, previous)| {
        let velocity = PreviousTransform::step_to(previous, transform) / TICK;
        let tail = (velocity * TAIL_SECONDS).clamp_length_max(LONGEST_TAIL);
        let points = [0.0, 0.5, 1.0].map(|share| TrailPoint {
            position: drawable.transform.center - tail * share,
            age: TAIL_SECONDS * share,
        });
        draw_trail(canvas, &style, points.into_iter());
        draw_spark(canvas, context, &drawable.stretched_by_tide(context));
    });
}

pub fn draw_spark(canvas: &mut Canvas, context: &DrawContext, drawable: &Drawable) {
    let size = drawable.size();
    let star = Affine2::from_scale_angle_translation(size, context.now * SPIN_SPEED, Vec2::ZERO);
    canvas.sprite(
        Sprite::Glow,
        drawable.placement * Affine2::from_scale(3.5 * size),
        Color::MAGENTA.faded(0.6).additive(),
    );
    canvas.sprite(Sprite::SparkShot, drawable.placement * star, Color::WHITE);
}
