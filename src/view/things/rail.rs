//! The rail along a path, which shows where the thing that follows it will go.

use glam::Vec2;
use hecs::Satisfies;

use super::drawable::is_hidden;
use crate::draw::{Canvas, Color, Sprite};
use crate::geometry::Rect;
use crate::level::Route;
use crate::sim::components::{BlackHole, Cycle, FollowsPath, Hazard, MapId};
use crate::view::context::DrawContext;

/// In tiles.
const RAIL_WIDTH: f32 = 0.07;
const END_STOP_SIZE: f32 = 0.32;
const RAIL_OPACITY: f32 = 0.3;
/// A cycle's rail is where its ribbon will be, so it is bolder.
const CYCLE_RAIL_OPACITY: f32 = 0.65;

type Follower<'a> = (
    &'a FollowsPath,
    &'a MapId,
    Option<&'a BlackHole>,
    Satisfies<&'a Cycle>,
    Satisfies<&'a Hazard>,
);

pub fn draw(canvas: &mut Canvas, context: &DrawContext) {
    for (path, &MapId(id), hole, is_cycle, is_hazard) in context.sim.world().query::<Follower>().iter() {
        // A hole that makes one trip is a pursuer, and where it stops is no help to know.
        let is_pursuer = hole.is_some() && path.motion.once;
        if is_pursuer || is_hidden(context, id) {
            continue;
        }
        if is_cycle {
            // Its wheels run on the path itself.
            draw_rail(
                canvas,
                context.area,
                &path.route,
                Vec2::ZERO,
                Color::MAGENTA.faded(CYCLE_RAIL_OPACITY),
            );
        } else {
            let kills = is_hazard || hole.is_some_and(|hole| hole.core > 0.0);
            let color = if kills { Color::MAGENTA } else { Color::AMBER };
            draw_rail(
                canvas,
                context.area,
                &path.route,
                path.offset,
                color.faded(RAIL_OPACITY),
            );
        }
    }
}

fn draw_rail(canvas: &mut Canvas, area: Rect, route: &Route, offset: Vec2, color: Color) {
    for leg in route.points.windows(2) {
        let leg = [leg[0] + offset, leg[1] + offset];
        if Rect::around(leg).grown(RAIL_WIDTH).overlaps(area) {
            canvas.polyline(&leg, RAIL_WIDTH, color);
        }
    }
    if route.closed {
        return;
    }
    for end in [route.point_at(0.0), route.point_at(route.length())] {
        if area.grown(END_STOP_SIZE).contains(end + offset) {
            canvas.sprite_at(Sprite::Dot, end + offset, END_STOP_SIZE, color);
        }
    }
}
