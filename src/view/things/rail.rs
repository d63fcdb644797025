//! The rail along the path of a platform, a cycle or a wandering black hole, which tells where it will go.

use glam::Vec2;

use super::{Look, Moment};
use crate::draw::{Canvas, Color, Sprite};
use crate::geometry::Rect;
use crate::level::vocabulary::Kind;

/// In tiles.
const WIDTH: f32 = 0.07;
const STOP_RADIUS: f32 = 0.16;

pub(super) fn draw(canvas: &mut Canvas, look: &Look, moment: &Moment) {
    let (Some(route), start) = (&look.thing.route, look.thing.place.center) else {
        return;
    };
    let aside = || start - route.point_at(route.distance_nearest(start));
    let (color, offset) = match &look.thing.kind {
        Kind::Platform(_) => (Color::AMBER.faded(0.3), aside()),
        Kind::Cycle(_) => (Color::MAGENTA.faded(0.65), Vec2::ZERO),
        Kind::BlackHole(hole) if hole.core == 0.0 && !hole.once => (Color::AMBER.faded(0.3), aside()),
        Kind::BlackHole(hole) if !hole.once => (Color::MAGENTA.faded(0.3), aside()),
        _ => return,
    };
    for leg in route.points.windows(2).map(|leg| [leg[0] + offset, leg[1] + offset]) {
        if Rect::around(leg).grown(WIDTH).overlaps(moment.area) {
            canvas.stroke(&leg, false, WIDTH, color);
        }
    }
    for end in [route.points.first(), route.points.last()]
        .into_iter()
        .flatten()
        .filter(|_| !route.closed)
    {
        canvas.sprite_at(Sprite::Dot, *end + offset, 2.0 * STOP_RADIUS, color);
    }
}
