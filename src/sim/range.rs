//! How far the map can move a thing, worked out from the map alone. The view skips what can never be in sight.

use glam::Vec2;

use super::attach::carrier_ids;
use super::cycle::RIBBON_HEIGHT;
use crate::geometry::Rect;
use crate::level::vocabulary::Kind;
use crate::level::{Level, Thing};

/// An area that the thing's centre never leaves. `None` if it, or something that it rides on, can go anywhere.
pub fn range_of(level: &Level, thing: &Thing) -> Option<Rect> {
    // However a carrier turns, its rider stays within an arm's length of it.
    let mut arms = 0.0;
    let mut rider = thing;
    for id in carrier_ids(level, thing) {
        let carrier = level.thing(id)?;
        arms += longest_arm(rider, carrier.place.center)?;
        rider = carrier;
    }
    Some(own_range(rider)?.grown(arms))
}

/// The furthest that a rider's own path takes it from its carrier, whose centre the map puts at `carrier_center`.
pub fn longest_arm(rider: &Thing, carrier_center: Vec2) -> Option<f32> {
    let corners = own_range(rider)?.corners();
    let distances = corners.map(|corner| corner.distance(carrier_center));
    distances.into_iter().reduce(f32::max)
}

/// Where its own path can take it.
fn own_range(thing: &Thing) -> Option<Rect> {
    let is_free = thing.kind.motion().is_none() || matches!(thing.kind, Kind::Friend(_));
    if is_free {
        return None;
    }
    let center = thing.place.center;
    let Some(route) = &thing.route else {
        return Some(Rect::new(center, center));
    };
    // It keeps its distance from the path, unless it is a cycle.
    let offset = center.distance(route.point_at(route.distance_nearest(center)));
    Some(Rect::around(route.points.iter().copied()).grown(offset.max(RIBBON_HEIGHT)))
}
