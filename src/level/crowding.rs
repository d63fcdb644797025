//! The limits on how much of a map may lie in one place. Past them, the work grows with the square of the map's size.

use glam::Vec2;

use super::ground::Piece;
use super::limits;
use super::problem::{Problem, Report};
use super::thing::Thing;
use super::vocabulary::{Bomb, Kind};
use crate::geometry::{BoundsIndex, Rect};

/// Counting gives up after looking at this many pairs, so that it never costs more than the work that it guards.
const MAX_PAIRS_TRIED: usize = 50_000_000;
/// Shapes are indexed in upright strips this many tiles wide, so that neighbours in the index are near each other.
const STRIP_WIDTH: f32 = 4.0;
/// Bodies that only touch, or sink into each other by less than this share of their size, do not overlap.
const OVERLAP_SLACK: f32 = 0.1;

type Side = (Vec2, Vec2);

pub fn check_crossings(tile_pieces: &[Piece], things: &[Thing], report: &Report) -> Result<(), Problem> {
    let solids = things.iter().filter(|thing| matches!(thing.kind, Kind::Solid(_)));
    let tile_outlines = tile_pieces.iter().map(|piece| &piece.outline);
    let outlines = tile_outlines.chain(solids.flat_map(|solid| &solid.outlines));
    let polygons = outlines.filter(|outline| outline.closed);
    let sides: Vec<Side> = polygons.flat_map(|polygon| polygon.sides()).collect();

    let limit = limits::CROSSINGS;
    let bounds_of = |&(from, to): &Side| Rect::around([from, to]);
    match find_crowd(sides, bounds_of, do_cross, limit) {
        Some(Vec2 { x, y }) => Err(report.fatal(format!(
            "the sides of solid shapes cross each other past the limit of {limit} times; \
             untangle the shapes near {x:.0},{y:.0}"
        ))),
        None => Ok(()),
    }
}

pub fn check_loose_bodies(things: &[Thing], report: &mut Report) {
    let count: usize = things.iter().map(max_loose_bodies).sum();
    let limit = limits::LOOSE_BODIES;
    if count > limit {
        report.error(format!(
            "there can be {count} loose bodies in play, past the limit of {limit}; use fewer crates, bombs, ropes or cannons"
        ));
        return;
    }

    let limit = limits::OVERLAPS;
    let bodies: Vec<&Thing> = things.iter().filter(|thing| is_loose(thing)).collect();
    let core_of = |body: &&Thing| {
        let side = body.place.size.min_element() * (1.0 - OVERLAP_SLACK);
        Rect::centered(body.place.center, Vec2::splat(side))
    };
    if let Some(Vec2 { x, y }) = find_crowd(bodies, core_of, |_, _| true, limit) {
        report.error(format!(
            "loose bodies start inside one another past the limit of {limit} pairs; \
             spread out those near {x:.0},{y:.0}"
        ));
    }
}

fn is_loose(thing: &Thing) -> bool {
    matches!(
        thing.kind,
        Kind::Crate(_) | Kind::Bomb(Bomb { fixed: false, .. }) | Kind::Crawler(_) | Kind::Drone(_)
    )
}

/// The most bodies that the thing can have in play at once.
fn max_loose_bodies(thing: &Thing) -> usize {
    match &thing.kind {
        Kind::Seesaw(_) => 1,
        Kind::Rope(_) => limits::ROPE_LINKS,
        Kind::Cannon(cannon) => cannon.most as usize,
        _ => usize::from(is_loose(thing)),
    }
}

/// Counts the pairs whose bounds overlap and which `meet`. Returns where the count passed the limit, if it did.
fn find_crowd<T>(
    mut items: Vec<T>,
    bounds_of: impl Fn(&T) -> Rect,
    meet: impl Fn(&T, &T) -> bool,
    limit: usize,
) -> Option<Vec2> {
    items.sort_by_cached_key(|item| {
        let center = bounds_of(item).center();
        ((center.x / STRIP_WIDTH) as i32, center.y as i32)
    });
    let index = BoundsIndex::new(items.iter().map(&bounds_of).collect());
    let mut pairs_tried = 0;
    let mut meetings = 0;
    for (position, item) in items.iter().enumerate() {
        let bounds = bounds_of(item);
        index.overlapping(bounds, |other| {
            pairs_tried += 1;
            if other > position && meet(item, &items[other]) {
                meetings += 1;
            }
        });
        if meetings > limit {
            return Some(bounds.center());
        }
        if pairs_tried > MAX_PAIRS_TRIED {
            break;
        }
    }
    None
}

/// Sides that only touch do not cross.
fn do_cross(one: &Side, other: &Side) -> bool {
    let straddles = |&(from, to): &Side, &(start, end): &Side| {
        let along = to - from;
        along.perp_dot(start - from) * along.perp_dot(end - from) < 0.0
    };
    straddles(one, other) && straddles(other, one)
}
