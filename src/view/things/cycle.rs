//! Light cycles and their deadly ribbons.

use glam::{Affine2, Vec2, vec2};

use super::drawable::{Drawable, scaled_at};
use crate::draw::{Canvas, Color, Sprite};
use crate::fx::{RibbonStyle, TrailPoint, draw_trail};
use crate::sim::components::{Cycle, FollowsPath, MapId};
use crate::sim::{RIBBON_HEIGHT, TICK};
use crate::view::context::DrawContext;
use crate::view::interpolation::{Interpolated, may_be_seen};

/// In tiles.
const RIBBON_WIDTH: f32 = 0.36;
/// It faces left only when its heading has this much of left in it, so that it does not flicker on an upright path.
const MIN_LEFTWARD: f32 = 0.01;

pub fn draw(canvas: &mut Canvas, context: &DrawContext) {
    let mut cycles = context
        .sim
        .world()
        .query::<(&Cycle, Option<&FollowsPath>, Interpolated, &MapId)>();
    for (cycle, path, interpolated, &MapId(id)) in cycles.iter() {
        // The ribbon may be in sight when its cycle is not.
        let ribbon_length = path.map_or(0.0, |path| path.motion.speed * cycle.trail_ticks as f32 * TICK);
        if !may_be_seen(interpolated.transform, context.area.grown(ribbon_length)) {
            continue;
        }
        let Some(drawable) = Drawable::new(context, id, interpolated.at(context.blend)) else {
            continue;
        };
        if let Some(path) = path {
            draw_ribbon(canvas, context, cycle, path, drawable.transform.center);
        }
        let heading = path.map_or(Vec2::X, |path| path.last_step.normalize_or(Vec2::X));
        draw_bike(canvas, context, drawable, heading);
    }
}

fn draw_ribbon(canvas: &mut Canvas, context: &DrawContext, cycle: &Cycle, path: &FollowsPath, head: Vec2) {
    // The picture is a little behind the simulation, so the newest part of the ribbon is not there yet.
    let lag = (1.0 - context.blend) * TICK;
    let aged = cycle.ribbon(path).map(|point| TrailPoint {
        position: point.position,
        age: point.age as f32 * TICK - lag,
    });
    let head = TrailPoint {
        position: head,
        age: 0.0,
    };
    let points = std::iter::once(head).chain(aged.filter(|point| point.age > 0.0));
    let lifetime = cycle.trail_ticks.max(1) as f32 * TICK;
    let style = RibbonStyle::wall(Color::MAGENTA, RIBBON_WIDTH, lifetime);
    draw_trail(canvas, &style, points);
}

fn draw_bike(canvas: &mut Canvas, context: &DrawContext, drawable: Drawable, heading: Vec2) {
    // Going left it is mirrored, and not turned upside down.
    let facing = if heading.x < -MIN_LEFTWARD { -1.0 } else { 1.0 };
    let angle = (heading * facing).to_angle();
    let placement = Affine2::from_scale_angle_translation(vec2(facing, 1.0), angle, drawable.transform.center);
    let bike = Drawable { placement, ..drawable };
    bike.draw_custom_tile_or(canvas, context, |canvas| {
        let glow = scaled_at(vec2(4.0, 2.6), Vec2::ZERO);
        let headlight = scaled_at(vec2(3.0, 0.6), vec2(1.5, 0.0));
        let wheels = Affine2::from_translation(Vec2::Y * RIBBON_HEIGHT);
        canvas.sprite(Sprite::Glow, placement * glow, Color::MAGENTA.faded(0.55).additive());
        canvas.sprite(Sprite::Glow, placement * headlight, Color::WHITE.faded(0.45).additive());
        canvas.sprite(Sprite::Cycle, placement * wheels, Color::WHITE);
    });
}
