//! Follows the references between objects: paths, targets and masks.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::{Affine2, Vec2};

use super::build::Draft;
use super::objects::{Placed, describe};
use super::problem::{Problem, Report};
use super::vocabulary::{Kind, Mask, Monitor, Shape};
use super::{Object, Route, Stamp, Thing};

/// A body thinner than this, in tiles, has no usable mass or shape.
const LEAST_SIZE: f32 = 0.01;

pub fn resolve(draft: &mut Draft) -> Result<(Vec<Thing>, Vec<Object>), Problem> {
    let mut all = std::mem::take(&mut draft.objects);
    give_distinct_ids(&mut all, &mut draft.report);
    let find = |id| {
        all.binary_search_by_key(&id, |placed| placed.object.id)
            .ok()
            .map(|index| &all[index])
    };
    let (mut things, mut routes) = (Vec::new(), BTreeMap::new());
    for placed in &all {
        let Some(kind) = &placed.kind else { continue };
        let (name, place) = (describe(&placed.object), placed.object.place);
        let mut follow = |property: &str, id: u32| {
            let found = find(id);
            if found.is_none() {
                draft.report.error(format!(
                    "{name}: `{property}` refers to object {id}, which does not exist"
                ));
            }
            found
        };
        let path = kind.path().and_then(|id| follow("path", id));
        let target = kind.target().and_then(|id| follow("target", id));
        let mut picture = placed.stamp.map(|own| Stamp {
            transform: place.transform().inverse() * own.transform,
            ..own
        });
        if let Kind::Monitor(Monitor { mask: Some(mask), .. }) = kind {
            let tile = match mask {
                Mask::Image(path) => Some(draft.gathered.picture(path, &mut draft.reader)?),
                Mask::TileObject(link) => follow("mask", link.0)
                    .and_then(|mask| mask.stamp)
                    .map(|stamp| stamp.tile),
            };
            if tile.is_none() {
                draft
                    .report
                    .error(format!("{name}: `mask` must be an image or a tile object"));
            }
            let transform = Affine2::from_scale_angle_translation(place.size, 0.0, -place.size / 2.0);
            picture = tile.map(|tile| Stamp { tile, transform });
        }

        let route = path.and_then(|path| {
            routes
                .entry(path.object.id)
                .or_insert_with(|| Route::new(&path.outlines[0]).map(Arc::new))
                .clone()
        });
        if path.is_some() && route.is_none() {
            draft.report.error(format!(
                "{name}: its `path` has no length; refer to a polyline or a polygon"
            ));
        }
        check_target(kind, &name, placed, target, &mut draft.report);
        let needs_area = kind.class().shape != Shape::Point && !matches!(kind, Kind::Solid(_));
        if needs_area && place.size.min_element() < LEAST_SIZE || is_solid_speck(kind, place.size) {
            draft.report.error(format!(
                "{name} has no size; draw it as a shape with a width and a height"
            ));
        } else if place.size.min_element() < LEAST_SIZE && matches!(kind, Kind::Solid(_)) && placed.outlines[0].closed {
            draft.report.warn(format!(
                "{name} has no thickness, so it stops nothing; draw a line as a polyline"
            ));
        }
        let (id, outlines, visible) = (placed.object.id, placed.outlines.clone(), placed.visible);
        things.push(Thing {
            id,
            kind: kind.clone(),
            place,
            outlines,
            route,
            picture,
            visible,
        });
    }
    Ok((things, all.into_iter().map(|placed| placed.object).collect()))
}

/// A solid may be a line, with no height, but not a point.
fn is_solid_speck(kind: &Kind, size: Vec2) -> bool {
    matches!(kind, Kind::Solid(_)) && size.max_element() < LEAST_SIZE
}

fn check_target(kind: &Kind, name: &str, placed: &Placed, target: Option<&Placed>, report: &mut Report) {
    match target {
        Some(target) if target.object.id == placed.object.id && !matches!(kind, Kind::Monitor(_)) => {
            report.error(format!("{name}: its `target` is itself"));
        }
        Some(target) if kind.starts_target() && !target.kind.as_ref().is_some_and(Kind::can_be_started) => {
            let (target, fit) = (describe(&target.object), "a door, bomb, platform, cycle or black hole");
            report.error(format!("{name}: its `target` is {target}, but must be {fit}"));
        }
        _ => {}
    }
}

/// Sorts by id. Tiled gives a new id to an object that has none, and so do we to one whose id is taken.
fn give_distinct_ids(all: &mut [Placed], report: &mut Report) {
    all.sort_by_key(|placed| placed.object.id);
    let mut next = all.last().map_or(0, |last| last.object.id);
    let mut taken = 0;
    for Placed { object, .. } in all.iter_mut() {
        if object.id == taken {
            if taken != 0 {
                report.warn(format!(
                    "two objects have the id {taken}; cut one and paste it back to give it a new id"
                ));
            }
            next = next.wrapping_add(1);
            object.id = next;
        } else {
            taken = object.id;
        }
    }
    all.sort_by_key(|placed| placed.object.id);
}
