//! Makes things from objects, by following the references between them: paths, targets and masks.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use glam::Affine2;

use super::context::{LoadContext, UnlinkedObject};
use super::problem::{Problem, Report};
use super::route::Route;
use super::thing::{NO_ID, Object, Thing};
use super::tile::Stamp;
use super::vocabulary::{Kind, Link, Mask, Monitor, Scenery, Shape};

/// A body thinner than this, in tiles, has no usable mass or shape.
const MIN_SIZE: f32 = 0.01;
/// The longest line of things that are each attached to the next.
const MAX_CARRIERS: usize = 32;

/// Tiled gives a new id to an object that has none. This does the same, and also to an object whose id is taken.
pub fn sort_and_make_ids_unique(objects: &mut [UnlinkedObject], report: &mut Report) {
    objects.sort_by_key(|unlinked| unlinked.object.id);
    let mut highest_id = objects.last().map_or(NO_ID, |last| last.object.id);
    let mut previous_id = NO_ID;
    for unlinked in objects.iter_mut() {
        let id = unlinked.object.id;
        if id != previous_id {
            previous_id = id;
            continue;
        }
        if id != NO_ID {
            report.warn(format!(
                "two objects have the id {id}; cut one and paste it back to give it a new id"
            ));
        }
        highest_id = highest_id.wrapping_add(1);
        unlinked.object.id = highest_id;
    }
    objects.sort_by_key(|unlinked| unlinked.object.id);
}

/// Scenery that only spins is left to its layer, unless something is attached to it and must turn with it.
pub fn make_spinning_carriers_things(objects: &mut [UnlinkedObject]) {
    let carrier_of = |unlinked: &UnlinkedObject| unlinked.kind.as_ref()?.carrier();
    let carriers: BTreeSet<u32> = objects.iter().filter_map(carrier_of).collect();
    for unlinked in objects {
        if unlinked.kind.is_none() && unlinked.spin != 0.0 && carriers.contains(&unlinked.object.id) {
            unlinked.kind = Some(Kind::Scenery(Scenery::spinning(unlinked.spin)));
        }
    }
}

/// Makes a thing from each object whose class the game knows. The objects must be sorted by id.
pub fn link_things(context: &mut LoadContext, objects: &[UnlinkedObject]) -> Result<Vec<Thing>, Problem> {
    let mut linker = Linker {
        context,
        objects,
        routes: BTreeMap::new(),
    };
    let mut things = Vec::new();
    for unlinked in objects {
        if let Some(kind) = &unlinked.kind {
            things.push(linker.link(unlinked, kind)?);
        }
    }
    Ok(things)
}

struct Linker<'a, 'files> {
    context: &'a mut LoadContext<'files>,
    objects: &'a [UnlinkedObject],
    /// By the id of the path, so that things on the same path share one route. `None` for a path with no length.
    routes: BTreeMap<u32, Option<Arc<Route>>>,
}

impl<'a> Linker<'a, '_> {
    fn link(&mut self, unlinked: &UnlinkedObject, kind: &Kind) -> Result<Thing, Problem> {
        let object = &unlinked.object;
        let path = self.follow(object, "path", kind.path());
        let picture = match kind {
            Kind::Monitor(Monitor { mask: Some(mask), .. }) => self.mask_picture(object, mask)?,
            _ => own_picture(unlinked),
        };
        let route = match path {
            Some(path) => self.route_along(path, object),
            None => None,
        };
        self.check_targets(object, kind);
        self.check_carriers(object, kind);
        check_size(unlinked, kind, &mut self.context.report);
        Ok(Thing {
            id: object.id,
            kind: kind.clone(),
            place: object.place,
            outlines: unlinked.outlines.clone(),
            route,
            picture,
            visible: unlinked.visible,
        })
    }

    /// The object that a property of `owner` refers to, if it is set. Reports an id that no object has.
    fn follow(&mut self, owner: &Object, property: &str, id: Option<u32>) -> Option<&'a UnlinkedObject> {
        let id = id?;
        let found = find(self.objects, id);
        if found.is_none() {
            let name = owner.describe();
            self.context.report.error(format!(
                "{name}: `{property}` refers to object {id}, which does not exist"
            ));
        }
        found
    }

    fn check_targets(&mut self, object: &Object, kind: &Kind) {
        let name = object.describe();
        if let Some(target) = self.follow(object, "target", kind.target())
            && target.object.id == object.id
            && matches!(kind, Kind::Portal(_))
        {
            self.context.report.error(format!("{name}: its `target` is itself"));
        }
        for (id, number) in kind.signal_slots().into_iter().flatten().zip(1..) {
            let suffix = if number == 1 { String::new() } else { number.to_string() };
            let property = format!("target{suffix}");
            let Some(target) = self.follow(object, &property, id) else {
                continue;
            };
            // A relay that targets itself is a clock, or a latch.
            if target.object.id == object.id && !matches!(kind, Kind::Relay(_)) {
                self.context.report.error(format!("{name}: its `{property}` is itself"));
            } else if !target.kind.as_ref().is_some_and(Kind::can_be_started) {
                let target_name = target.object.describe();
                self.context.report.error(format!(
                    "{name}: its `{property}` is {target_name}, but must be a door, a bomb, a relay, \
                     or something that moves, fires or blows"
                ));
            }
        }
    }

    fn check_carriers(&mut self, object: &Object, kind: &Kind) {
        let objects = self.objects;
        let carrier_of = |rider: &&UnlinkedObject| find(objects, rider.kind.as_ref()?.carrier()?);
        let first = self.follow(object, "attach", kind.carrier());
        if std::iter::successors(first, carrier_of).nth(MAX_CARRIERS).is_some() {
            let name = object.describe();
            self.context.report.error(format!(
                "{name}: following `attach` from it goes in a circle, or through more than {MAX_CARRIERS} objects"
            ));
        }
    }

    /// The mask, stretched over the monitor and relative to its centre.
    fn mask_picture(&mut self, monitor: &Object, mask: &Mask) -> Result<Option<Stamp>, Problem> {
        let Some(tile) = self.mask_tile(monitor, mask)? else {
            let name = monitor.describe();
            let message = format!("{name}: `mask` must be an image or a tile object");
            self.context.report.error(message);
            return Ok(None);
        };
        let size = monitor.place.size;
        let transform = Affine2::from_scale_angle_translation(size, 0.0, -size / 2.0);
        Ok(Some(Stamp { tile, transform }))
    }

    fn mask_tile(&mut self, monitor: &Object, mask: &Mask) -> Result<Option<usize>, Problem> {
        match mask {
            Mask::Image(path) => {
                let tile = self.context.cache.load_image_as_tile(path, &mut self.context.reader)?;
                Ok(Some(tile))
            }
            Mask::TileObject(Link(id)) => {
                let tile_object = self.follow(monitor, "mask", Some(*id));
                let stamp = tile_object.and_then(|tile_object| tile_object.stamp);
                Ok(stamp.map(|stamp| stamp.tile))
            }
        }
    }

    fn route_along(&mut self, path: &UnlinkedObject, follower: &Object) -> Option<Arc<Route>> {
        let make_route = || Route::new(&path.outlines[0]).map(Arc::new);
        let route = self.routes.entry(path.object.id).or_insert_with(make_route);
        if route.is_none() {
            let name = follower.describe();
            self.context.report.error(format!(
                "{name}: its `path` has no length; refer to a polyline or a polygon"
            ));
        }
        route.clone()
    }
}

fn find(objects: &[UnlinkedObject], id: u32) -> Option<&UnlinkedObject> {
    let index = objects.binary_search_by_key(&id, |unlinked| unlinked.object.id).ok()?;
    Some(&objects[index])
}

/// A tile object's picture, relative to its centre.
fn own_picture(unlinked: &UnlinkedObject) -> Option<Stamp> {
    let stamp = unlinked.stamp?;
    let world_to_local = unlinked.object.place.to_affine().inverse();
    Some(stamp.transformed(world_to_local))
}

fn check_size(unlinked: &UnlinkedObject, kind: &Kind, report: &mut Report) {
    let name = unlinked.object.describe();
    let size = unlinked.object.place.size;
    let is_flat = size.min_element() < MIN_SIZE;
    let is_solid = matches!(kind, Kind::Solid(_));
    let is_too_small = if is_solid || matches!(kind, Kind::Rope(_)) {
        // Either may be a line, but not a point.
        size.max_element() < MIN_SIZE
    } else {
        is_flat && kind.class().shape != Shape::Point
    };
    if is_too_small {
        report.error(format!(
            "{name} has no size; draw it as a shape with a width and a height"
        ));
    } else if is_solid && is_flat && unlinked.outlines[0].closed {
        report.warn(format!(
            "{name} has no thickness, so it stops nothing; draw a line as a polyline"
        ));
    }
}
