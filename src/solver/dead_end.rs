//! Says, in words for the level's maker, where a search that found no way stopped making progress.

use glam::Vec2;

use super::distances::{CostGrid, Destination};
use super::task::{Outcome, Task};
use crate::level::vocabulary::Kind;
use crate::level::{Level, Thing};
use crate::sim::{HERO_HEIGHT, replay};

/// The hero has been at a thing if its centre came within this many tiles.
const TOUCHING_DISTANCE: f32 = 1.0;
/// Two places within this many tiles are named as one.
const SAME_PLACE_DISTANCE: f32 = 4.0;
const MAX_THINGS_NAMED: usize = 3;
/// On a very full map, only this many things are looked at.
const MAX_LANDMARKS: usize = 1000;

/// A thing that a route may have to touch.
struct Landmark<'a> {
    thing: &'a Thing,
    /// In tiles, from the nearest that the search came.
    gap: f32,
}

/// A line each on where progress stopped, on the checkpoints, and on the things that were most nearly reached.
pub fn describe(task: &Task, outcome: &Outcome) -> Vec<String> {
    let level = task.start.level();
    let mut lines = vec![describe_footholds(task, outcome)];

    let (touched, mut missed): (Vec<_>, Vec<_>) =
        landmarks(task, outcome).partition(|landmark| landmark.gap <= TOUCHING_DISTANCE);
    let is_checkpoint = |landmark: &&Landmark| matches!(landmark.thing.kind, Kind::Checkpoint(_));
    let reached_count = touched.iter().filter(is_checkpoint).count();
    let checkpoint_count = reached_count + missed.iter().filter(is_checkpoint).count();
    if checkpoint_count > 0 {
        lines.push(format!("It reached {reached_count} of {checkpoint_count} checkpoints."));
    }

    missed.sort_by(|one, other| one.gap.total_cmp(&other.gap));
    for landmark in missed.iter().take(MAX_THINGS_NAMED) {
        lines.push(describe_miss(level, landmark));
    }
    lines
}

fn describe_footholds(task: &Task, outcome: &Outcome) -> String {
    let grid = CostGrid::new(task.start.level());
    let from_start = grid.field_to(&[Destination::at(task.start.hero().center())]);
    // The field does not know of portals in this direction, so ground beyond one may seem to be through a wall.
    let distance = |position: &Vec2| grid.distance(&from_start, *position);
    let furthest = outcome
        .stood
        .iter()
        .max_by(|one, other| distance(one).total_cmp(&distance(other)));
    let Some(&furthest) = furthest else {
        return "The hero never found ground to stand on.".into();
    };
    // The search records the hero's centre, and the message gives its foot.
    let furthest = furthest + Vec2::Y * HERO_HEIGHT / 2.0;

    let mut sim = task.start.clone();
    replay::play(&mut sim, &outcome.nearest, |_| {});
    let nearest = sim.hero().foot;
    if nearest.distance(furthest) < SAME_PLACE_DISTANCE {
        return format!("Progress stopped on the ground at {}.", coordinates(nearest));
    }
    format!(
        "Progress stopped on the ground at {}, the furthest from the start, and at {}, the nearest to the goal.",
        coordinates(furthest),
        coordinates(nearest)
    )
}

fn landmarks<'a>(task: &'a Task, outcome: &'a Outcome) -> impl Iterator<Item = Landmark<'a>> {
    let is_landmark = |thing: &&Thing| match thing.kind {
        Kind::Checkpoint(_) | Kind::Goal(_) | Kind::Switch(_) | Kind::Trigger(_) => true,
        Kind::Portal(_) => thing.kind.target().is_some() && thing.route.is_none(),
        Kind::Shard(_) => task.all_shards && thing.route.is_none(),
        _ => false,
    };
    let things = task.start.level().things.iter().filter(is_landmark);
    things.take(MAX_LANDMARKS).map(|thing| {
        let gaps = outcome
            .reached
            .iter()
            .map(|&position| thing.place.distance_to(position));
        Landmark {
            thing,
            gap: gaps.fold(f32::INFINITY, f32::min),
        }
    })
}

fn describe_miss(level: &Level, landmark: &Landmark) -> String {
    let name = level.name_of(landmark.thing.id);
    let position = coordinates(landmark.thing.place.center);
    format!(
        "It never got to {name} at {position}, and came within {:.0} tiles.",
        landmark.gap.ceil()
    )
}

fn coordinates(position: Vec2) -> String {
    format!("{:.0},{:.0}", position.x, position.y)
}
