//! Something that is growing back: a faint picture of it, in a dial that fills.

use glam::{Affine2, FloatExt, Vec2};
use hecs::Query;

use super::dial::draw_arc;
use super::drawable::Drawable;
use crate::draw::{Border, Canvas, Color, Sprite};
use crate::sim::components::{Life, MapId, Regrows};
use crate::view::context::DrawContext;
use crate::view::interpolation::may_be_seen;
use crate::view::motion::smoothstep;

/// The faint picture grows between these sizes.
const GROWING_FROM: f32 = 0.3;
const GROWING_TO: f32 = 0.85;
const FAINT_OPACITY: f32 = 0.3;
const DIAL_OPACITY: f32 = 0.85;
/// What has just grown back is this much too large, and settles in this many seconds.
const REGROWN_POP: f32 = 0.2;
const REGROWN_POP_SECONDS: f32 = 0.2;

/// Draws those that match `Q`. `sprite` is one tile across.
pub fn draw<Q: Query>(canvas: &mut Canvas, context: &DrawContext, sprite: Sprite) {
    let mut regrowing = context.sim.world().query::<(&Regrows, &Life, &MapId)>().with::<Q>();
    for (regrows, life, &MapId(id)) in regrowing.iter() {
        if !life.is_alive()
            && may_be_seen(&regrows.home, context.area)
            && let Some(drawable) = Drawable::new(context, id, regrows.home)
        {
            draw_growing(canvas, &drawable, sprite, regrows.growth());
        }
    }
}

/// How many times its own size something is drawn, this long after it grew back.
pub fn swell(seconds_since_regrown: f32) -> f32 {
    1.0 + REGROWN_POP * smoothstep(REGROWN_POP_SECONDS, 0.0, seconds_since_regrown)
}

/// `growth` goes from 0 to 1.
fn draw_growing(canvas: &mut Canvas, drawable: &Drawable, sprite: Sprite, growth: f32) {
    let center = drawable.transform.center;
    let width = drawable.size().min_element();
    let size = Vec2::splat(width * GROWING_FROM.lerp(GROWING_TO, growth));
    canvas.sprite(
        sprite,
        drawable.placement * Affine2::from_scale(size),
        Color::WHITE.faded(FAINT_OPACITY),
    );
    canvas.circle(
        center,
        width / 2.0,
        Color::CLEAR,
        Border::new(0.03, Color::AMBER.faded(FAINT_OPACITY)),
    );
    let dial = Border::new(0.06, Color::AMBER.faded(DIAL_OPACITY));
    draw_arc(canvas, center, width / 2.0, 0.0..growth, dial);
}
