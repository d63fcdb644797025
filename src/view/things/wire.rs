//! The string of running lights from a switch to what it works, and from a portal to its way out.

use glam::vec2;

use super::{Look, Moment};
use crate::draw::{Canvas, Color, Sprite};
use crate::geometry::Place;
use crate::level::vocabulary::Kind;
use crate::level::{Level, Thing};
use crate::view::motion::wave;

/// Tiles between the wire's lights, unless that would make too many.
const LIGHT_SPACING: f32 = 0.4;
const MOST_LIGHTS: f32 = 400.0;
/// How far the wire arches, as a share of its length, and at most in tiles.
const ARCH: (f32, f32) = (0.15, 2.5);
/// Tiles. Portals further apart are never seen together, and a wire would only clutter what lies between.
const LONGEST_BETWEEN_PORTALS: f32 = 32.0;

pub(super) fn far_end(thing: &Thing, level: &Level) -> Option<Place> {
    let end = level.place_of(thing.kind.target()?)?;
    match thing.kind {
        Kind::Switch(_) => Some(end),
        Kind::Portal(_) if end.center.distance(thing.place.center) < LONGEST_BETWEEN_PORTALS => Some(end),
        _ => None,
    }
}

/// `lit` is the share of it that is on, which shows how much time is left.
pub(super) fn draw(canvas: &mut Canvas, look: &Look, moment: &Moment, lit: f32) {
    let Some(end) = far_end(look.thing, moment.sim.level()) else {
        return;
    };
    let (from, to) = (look.state.center, end.center);
    let length = from.distance(to);
    let count = (length / LIGHT_SPACING).clamp(1.0, MOST_LIGHTS).floor();
    for share in (0..count as u32).map(|index| (index as f32 + 0.5) / count) {
        let at = from.lerp(to, share) - vec2(0.0, (length * ARCH.0).min(ARCH.1) * 4.0 * share * (1.0 - share));
        let running = wave(moment.now - share * length * 0.12, 0.8).max(0.0);
        if moment.area.grown(LIGHT_SPACING).contains(at) {
            let (size, opacity) = if 1.0 - share < lit {
                (0.14, 0.75 + 0.25 * running)
            } else {
                (0.09, 0.3 + 0.3 * running)
            };
            canvas.sprite_at(Sprite::Dot, at, size, Color::AMBER.faded(opacity));
        }
    }
}
