//! Whether a map that loads can also be played.

use std::collections::BTreeSet;

use glam::Vec2;

use super::crowding::check_loose_bodies;
use super::data::Level;
use super::problem::{Report, closest_match};
use super::thing::Thing;
use super::vocabulary::{Bomb, FilePath, Goal, Kind, REQUIRED_CLASSES, class_names, is_class};
use crate::files::{FileError, Files, file_name};
use crate::geometry::Rect;

/// Heights above a starting point, in tiles, at which the hero must be clear of the ground.
const HERO_WHEEL_HEIGHT: f32 = 0.3;
const HERO_HEAD_HEIGHT: f32 = 1.2;
/// A thing that is sunk no deeper than this, in tiles, can still be touched.
const TOUCHABLE_DEPTH: f32 = 0.05;
/// Tiles between a thing and its path. One that hangs under a rail is nearer than this.
const FAR_FROM_PATH: f32 = 4.0;

pub fn check_playable(level: &Level, files: &dyn Files, report: &mut Report) {
    check_required_classes(level, report);
    check_needs_property(level, report);
    check_exits(level, files, report);
    check_loose_bodies(&level.things, report);
    let targets_of = |thing: &Thing| thing.kind.signal_targets().chain(thing.kind.target());
    let targets: BTreeSet<u32> = level.things.iter().flat_map(targets_of).collect();
    for thing in &level.things {
        let is_targeted = targets.contains(&thing.id);
        check_thing(level, thing, is_targeted, report);
    }
}

fn count_of_class(level: &Level, class: &str) -> usize {
    let is_of_class = |thing: &&Thing| thing.kind.class().name == class;
    level.things.iter().filter(is_of_class).count()
}

fn check_required_classes(level: &Level, report: &mut Report) {
    for class in REQUIRED_CLASSES {
        if count_of_class(level, class) == 0 {
            report.error(format!("there is no {class}; add an object whose class is \"{class}\""));
        }
    }
    if count_of_class(level, "spawn") > 1 {
        report.warn("there is more than one spawn, and only the one with the lowest id is used");
    }
}

fn check_needs_property(level: &Level, report: &mut Report) {
    let needs = level.properties.needs.as_str();
    if needs.is_empty() {
        return;
    }
    if !is_class(needs) {
        let advice = match closest_match(needs, class_names()) {
            Some(suggestion) => format!("; did you mean \"{suggestion}\"?"),
            None => String::new(),
        };
        report.error(format!("the map: `needs` is \"{needs}\", which is not a class{advice}"));
    } else if count_of_class(level, needs) == 0 {
        report.warn(format!("the map: `needs` is \"{needs}\", but the level has none"));
    }
}

fn check_exits(level: &Level, files: &dyn Files, report: &mut Report) {
    for thing in &level.things {
        if let Kind::Goal(Goal {
            next: Some(FilePath(path)),
        }) = &thing.kind
            && let Err(error @ FileError::Unreadable(_)) = files.read_map_head(path)
        {
            let fault = format!("its `next` is {}, which {error}", file_name(path));
            report.warn_of(&level.name_of(thing.id), fault);
        }
    }
}

/// Reports the first problem that the thing has, if it has any.
fn check_thing(level: &Level, thing: &Thing, is_targeted: bool, report: &mut Report) {
    let name = level.name_of(thing.id);
    if let Some(error) = placement_error(level, thing) {
        report.error_in(&name, error);
    } else if let Some(warning) = placement_warning(level, thing) {
        report.warn_of(&name, warning);
    } else if let Some(warning) = link_warning(&thing.kind, is_targeted) {
        report.warn_of(&name, warning);
    }
}

/// A spawn or a goal that is placed so that the level cannot be played.
fn placement_error(level: &Level, thing: &Thing) -> Option<&'static str> {
    // The top is open, so above the map is still in play.
    let mut play_area = level.bounds;
    play_area.min.y = f32::NEG_INFINITY;
    let is_in_play = play_area.overlaps(thing.place.bounds());
    match thing.kind {
        Kind::Spawn(_) | Kind::Goal(_) if !is_in_play => Some("it is outside the map; move it in"),
        Kind::Spawn(_) if !stays_outside(level, thing) && would_bury_hero(level, thing) => {
            Some("it is inside a wall; stand it on the ground")
        }
        _ => None,
    }
}

fn placement_warning(level: &Level, thing: &Thing) -> Option<&'static str> {
    if stays_outside(level, thing) {
        return Some("it is outside the map; move it in, or make the map larger");
    }
    match thing.kind {
        Kind::Checkpoint(_) if would_bury_hero(level, thing) => {
            Some("it would bring the hero back inside a wall; stand it on the ground")
        }
        // A fixed bomb may be buried on purpose, to break the rock round it.
        Kind::Crate(_) | Kind::Bomb(Bomb { fixed: false, .. }) | Kind::Crawler(_) | Kind::Drone(_) | Kind::Shard(_)
            if !thing.kind.moves() && level.ground.contains(thing.place.center) =>
        {
            Some("it is inside a wall; move it out")
        }
        Kind::Goal(_) | Kind::Heart(_) | Kind::Portal(_) | Kind::Seesaw(_) | Kind::Switch(_) | Kind::Trigger(_)
            if is_buried(level, thing) =>
        {
            Some("it is buried inside a wall, where nothing can touch it; move it out")
        }
        Kind::Rope(_) if thing.outlines.iter().any(|outline| outline.closed) => {
            Some("both its ends are at one corner; draw it as an open line")
        }
        _ if is_far_from_its_path(thing) => {
            Some("it is far from its `path`, and will keep that distance as it moves; move it on to the path")
        }
        _ => None,
    }
}

/// Whether all of it is in the ground, and stays there.
fn is_buried(level: &Level, thing: &Thing) -> bool {
    let placement = thing.place.to_affine();
    let outline = Rect::centered(Vec2::ZERO, thing.place.size).grown(TOUCHABLE_DEPTH);
    // It is tried at a grid of points, at these shares of its width and height.
    let shares = [0.0, 0.25, 0.5, 0.75, 1.0];
    let is_in_ground = |x, y| level.ground.contains(placement.transform_point2(outline.at(x, y)));
    !thing.kind.moves() && shares.iter().all(|&x| shares.iter().all(|&y| is_in_ground(x, y)))
}

fn is_far_from_its_path(thing: &Thing) -> bool {
    thing.route.as_ref().is_some_and(|route| {
        let nearest = route.point_nearest(thing.place.center);
        thing.place.distance_to(nearest) > FAR_FROM_PATH
    })
}

/// A thing that does nothing until it refers to another object, or another refers to it.
fn link_warning(kind: &Kind, is_targeted: bool) -> Option<&'static str> {
    let has_target = kind.target().is_some() || kind.signal_targets().next().is_some();
    match kind {
        Kind::Platform(platform) if platform.surface.belt != 0.0 => None,
        Kind::Cycle(_) | Kind::Platform(_) if !kind.moves() => {
            Some("it will not move; set its `path` to a polyline or a polygon")
        }
        Kind::Switch(_) | Kind::Trigger(_) | Kind::Relay(_) | Kind::Monitor(_) if !has_target => {
            Some("it does nothing; set its `target`")
        }
        Kind::Portal(_) if !has_target && !is_targeted => {
            Some("it leads nowhere, and nothing leads to it; set its `target`")
        }
        Kind::Door(door) if door.open && !is_targeted => {
            Some("it never shuts; make it the `target` of a switch or a trigger")
        }
        Kind::Door(_) if !is_targeted => Some("it never opens; make it the `target` of a switch or a trigger"),
        _ => None,
    }
}

/// Whether it starts outside the map, and has no motion that could bring it in.
fn stays_outside(level: &Level, thing: &Thing) -> bool {
    !thing.kind.moves() && !level.bounds.overlaps(thing.place.bounds())
}

/// Whether a hero who started at this spawn or checkpoint would be inside the ground.
fn would_bury_hero(level: &Level, thing: &Thing) -> bool {
    let foot = thing.place.bottom_center();
    let wheel = foot - Vec2::Y * HERO_WHEEL_HEIGHT;
    let head = foot - Vec2::Y * HERO_HEAD_HEIGHT;
    level.ground.contains(wheel) || level.ground.contains(head)
}
