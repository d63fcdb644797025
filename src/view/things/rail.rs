//! The rail along a path, which shows where the thing that follows it will go.

use glam::Affine2;
use hecs::Satisfies;

use crate::draw::{Canvas, Color, Sprite};
use crate::geometry::Rect;
use crate::level::vocabulary::Kind;
use crate::level::{Route, Thing};
use crate::sim::components::{BlackHole, Cycle, FollowsPath, Hazard, MapId};
use crate::view::context::DrawContext;
use crate::view::interpolation::place_of_entity;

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
        let Some(object) = context.sim.level().thing(id) else {
            continue;
        };
        let is_picture = matches!(object.kind, Kind::Scenery(_)) && object.picture.is_some();
        if is_pursuer || is_picture || !object.visible {
            continue;
        }
        if is_cycle {
            // Its wheels run on the path itself.
            let color = Color::MAGENTA.faded(CYCLE_RAIL_OPACITY);
            draw_rail(canvas, context.area, &path.route, Affine2::IDENTITY, color);
        } else {
            let kills = is_hazard || hole.is_some_and(|hole| hole.core > 0.0);
            let color = if kills { Color::MAGENTA } else { Color::AMBER };
            let carried = carrier_motion(context, object).unwrap_or(Affine2::IDENTITY);
            let placement = carried * Affine2::from_translation(path.offset);
            draw_rail(canvas, context.area, &path.route, placement, color.faded(RAIL_OPACITY));
        }
    }
}

/// How an attached object's carrier has moved it, and so its path, from where the map put them.
fn carrier_motion(context: &DrawContext, rider: &Thing) -> Option<Affine2> {
    let carrier_id = rider.kind.carrier()?;
    let home = context.sim.level().place_of(carrier_id)?;
    let carrier = place_of_entity(context.sim, carrier_id, context.blend)?;
    Some(carrier.to_affine() * home.to_affine().inverse())
}

fn draw_rail(canvas: &mut Canvas, area: Rect, route: &Route, placement: Affine2, color: Color) {
    let start = placement.transform_point2(route.points[0]);
    if !area.grown(route.length() + END_STOP_SIZE).contains(start) {
        return;
    }
    for leg in route.points.windows(2) {
        let leg = [leg[0], leg[1]].map(|point| placement.transform_point2(point));
        if Rect::around(leg).grown(RAIL_WIDTH).overlaps(area) {
            canvas.polyline(&leg, RAIL_WIDTH, color);
        }
    }
    if route.closed {
        return;
    }
    for end in [route.point_at(0.0), route.point_at(route.length())] {
        let end = placement.transform_point2(end);
        if area.grown(END_STOP_SIZE).contains(end) {
            canvas.sprite_at(Sprite::Dot, end, END_STOP_SIZE, color);
        }
    }
}
