//! Whether a map that loads can also be played.

use std::collections::BTreeSet;

use glam::Vec2;

use super::problem::{Report, near_miss};
use super::vocabulary::{Bomb, CLASSES, Kind};
use super::{Level, Thing};

/// Heights above a starting point, in tiles, at which the hero's wheel and head must be clear of the ground.
const HERO_HEIGHTS: [f32; 2] = [0.3, 1.2];

pub fn playable(level: &Level, report: &mut Report) {
    let count = |class: &str| {
        level
            .things
            .iter()
            .filter(|thing| thing.kind.class().name == class)
            .count()
    };
    for class in ["spawn", "goal"].into_iter().filter(|class| count(class) == 0) {
        report.error(format!("there is no {class}; add an object whose class is \"{class}\""));
    }
    if count("spawn") > 1 {
        report.warn("there is more than one spawn, and only the one with the lowest id is used".into());
    }
    let needs = level.properties.needs.as_str();
    if !needs.is_empty() && !CLASSES.iter().any(|class| class.name == needs) {
        let meant = near_miss(needs, CLASSES.iter().map(|class| class.name));
        let advice = meant
            .map(|meant| format!("; did you mean \"{meant}\"?"))
            .unwrap_or_default();
        report.error(format!("the map: `needs` is \"{needs}\", which is not a class{advice}"));
    } else if !needs.is_empty() && count(needs) == 0 {
        report.warn(format!("the map: `needs` is \"{needs}\", but the level has none"));
    }
    let targets: BTreeSet<u32> = level.things.iter().filter_map(|thing| thing.kind.target()).collect();
    level
        .things
        .iter()
        .for_each(|thing| check_thing(level, thing, targets.contains(&thing.id), report));
}

fn check_thing(level: &Level, thing: &Thing, is_targeted: bool, report: &mut Report) {
    let name = format!("{} {}", thing.kind.class().name, thing.id);
    let in_wall = |point: Vec2| level.ground.contains(point);
    let buried = || {
        HERO_HEIGHTS
            .iter()
            .any(|height| in_wall(thing.place.bottom_center() - Vec2::Y * height))
    };
    // The top is open, so above the map is still in play.
    let mut in_play = level.bounds;
    in_play.min.y = f32::NEG_INFINITY;
    let outside = !in_play.overlaps(thing.place.bounds());
    match &thing.kind {
        Kind::Spawn(_) | Kind::Goal(_) if outside => report.error(format!("{name} is outside the map; move it in")),
        _ if thing.route.is_none() && !level.bounds.overlaps(thing.place.bounds()) => {
            report.warn(format!("{name} is outside the map; move it in, or make the map larger"));
        }
        Kind::Spawn(_) if buried() => report.error(format!("{name} is inside a wall; stand it on the ground")),
        Kind::Checkpoint(_) if buried() => {
            report.warn(format!(
                "{name} would bring the hero back inside a wall; stand it on the ground"
            ));
        }
        // A fixed bomb may be buried on purpose, as a charge in the rock.
        Kind::Shard(_) | Kind::Crate(_) | Kind::Bomb(Bomb { fixed: false, .. }) if in_wall(thing.place.center) => {
            report.warn(format!("{name} is inside a wall; move it out"));
        }
        Kind::Cycle(_) | Kind::Platform(_) if thing.kind.path().is_none() => {
            report.warn(format!(
                "{name} will not move; set its `path` to a polyline or a polygon"
            ));
        }
        Kind::Switch(_) | Kind::Trigger(_) | Kind::Monitor(_) if thing.kind.target().is_none() => {
            report.warn(format!("{name} does nothing; set its `target`"));
        }
        Kind::Portal(portal) if portal.target.is_none() && !is_targeted => {
            report.warn(format!(
                "{name} leads nowhere, and nothing leads to it; set its `target`"
            ));
        }
        Kind::Door(_) if !is_targeted => {
            report.warn(format!(
                "{name} never opens; make it the `target` of a switch or a trigger"
            ));
        }
        _ => {}
    }
}
