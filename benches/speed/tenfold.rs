//! A level ten times as large and as full: the same one, with nine copies of all that it holds laid to its right.

use std::sync::Arc;

use glam::{Affine2, IVec2, Vec2};
use gyre::geometry::Place;
use gyre::level::vocabulary::{
    self, BlackHole, Bomb, Camera, Cannon, Eye, Friend, Kind, Link, Monitor, Platform, Relay, Shard, Spikes, Switch,
    Targets, Trigger,
};
use gyre::level::{Cell, Content, Ground, Level, Object, Outline, Route, Thing};

const COPIES: u32 = 9;

/// How far a copy is from the original.
#[derive(Clone, Copy)]
struct Shift {
    tiles: Vec2,
    columns: IVec2,
    ids: u32,
}

pub fn tenfold(level: &Level) -> Level {
    let mut large = level.clone();
    let last_id = level.objects.last().map_or(0, |object| object.id);
    for copy in 1..=COPIES {
        let tiles = Vec2::X * level.bounds.size().x * copy as f32;
        let shift = Shift {
            tiles,
            columns: (tiles / level.cell_size()).round().as_ivec2(),
            ids: last_id * copy,
        };
        large.bounds = large.bounds.union(level.bounds.moved(tiles));
        add_ground(&mut large.ground, &level.ground, tiles);
        for object in &level.objects {
            large.objects.push(Object {
                id: object.id + shift.ids,
                place: moved(object.place, tiles),
                ..object.clone()
            });
        }
        let things = level
            .things
            .iter()
            .filter(|thing| !matches!(thing.kind, Kind::Spawn(_)));
        large.things.extend(things.map(|thing| copy_of(thing, shift)));
        for (into, from) in large.layers.iter_mut().zip(&level.layers) {
            add_content(&mut into.content, &from.content, shift);
        }
    }
    large
}

fn add_ground(into: &mut Ground, from: &Ground, by: Vec2) {
    let line = |points: &Vec<Vec2>| points.iter().map(|&point| point + by).collect();
    into.rings.extend(from.rings.iter().map(line));
    into.lines.extend(from.lines.iter().map(line));
    into.ledges
        .extend(from.ledges.iter().map(|&(left, right)| (left + by, right + by)));
}

fn moved(place: Place, by: Vec2) -> Place {
    Place {
        center: place.center + by,
        ..place
    }
}

fn copy_of(thing: &Thing, shift: Shift) -> Thing {
    let route = thing.route.as_deref().map(|route| {
        Arc::new(Route {
            points: route.points.iter().map(|&point| point + shift.tiles).collect(),
            distances: route.distances.clone(),
            closed: route.closed,
        })
    });
    let mut kind = thing.kind.clone();
    for Link(id) in links_of(&mut kind).into_iter().flatten() {
        *id += shift.ids;
    }
    let moved_outline = |outline: &Outline| outline.transformed(Affine2::from_translation(shift.tiles));
    Thing {
        id: thing.id + shift.ids,
        kind,
        place: moved(thing.place, shift.tiles),
        outlines: thing.outlines.iter().map(moved_outline).collect(),
        route,
        ..*thing
    }
}

/// All but its path, which a thing holds a copy of.
fn links_of(kind: &mut Kind) -> Vec<&mut Option<Link>> {
    match kind {
        Kind::BlackHole(BlackHole { motion, .. })
        | Kind::Bomb(Bomb { motion, .. })
        | Kind::Cannon(Cannon { motion, .. })
        | Kind::Eye(Eye { motion, .. })
        | Kind::Friend(Friend { motion, .. })
        | Kind::Platform(Platform { motion, .. })
        | Kind::Scenery(vocabulary::Scenery { motion, .. })
        | Kind::Shard(Shard { motion, .. })
        | Kind::Spikes(Spikes { motion, .. }) => vec![&mut motion.attach],
        Kind::Relay(Relay { targets, .. })
        | Kind::Switch(Switch { targets, .. })
        | Kind::Trigger(Trigger { targets, .. }) => links_in(targets),
        Kind::Camera(Camera { target, .. }) | Kind::Monitor(Monitor { target, .. }) => vec![target],
        Kind::Portal(portal) => vec![&mut portal.target, &mut portal.motion.attach],
        Kind::Heart(heart) => {
            let mut links = links_in(&mut heart.targets);
            links.push(&mut heart.motion.attach);
            links
        }
        _ => Vec::new(),
    }
}

fn links_in(targets: &mut Targets) -> Vec<&mut Option<Link>> {
    vec![
        &mut targets.target,
        &mut targets.target2,
        &mut targets.target3,
        &mut targets.target4,
        &mut targets.target5,
        &mut targets.target6,
        &mut targets.target7,
        &mut targets.target8,
    ]
}

fn add_content(into: &mut Content, from: &Content, shift: Shift) {
    match (into, from) {
        (Content::Cells(into), Content::Cells(from)) => {
            let moved_cell = |&cell: &Cell| Cell {
                at: cell.at + shift.columns,
                ..cell
            };
            into.extend(from.iter().map(moved_cell));
        }
        (
            Content::Objects {
                scenery: all_scenery,
                labels: all_labels,
            },
            Content::Objects { scenery, labels },
        ) => {
            for piece in scenery {
                let mut copy = piece.clone();
                copy.id += shift.ids;
                copy.stamp.transform.translation += shift.tiles;
                all_scenery.push(copy);
            }
            for label in labels {
                let mut copy = label.clone();
                copy.place.center += shift.tiles;
                all_labels.push(copy);
            }
        }
        _ => {}
    }
}
