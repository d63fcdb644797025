//! A level ten times as large and as full: the same one, with nine copies of all that it holds laid to its right.

use std::sync::Arc;

use glam::{Affine2, IVec2, Vec2};
use gyre::geometry::Place;
use gyre::level::vocabulary::{Kind, Link};
use gyre::level::{Cell, Content, Label, Level, Object, Outline, Route, Scenery, Stamp, Thing};

pub fn tenfold(level: &Level) -> Level {
    let (mut large, width) = (level.clone(), level.bounds.size().x);
    let ids = level.objects.last().map_or(0, |object| object.id);
    for copy in 1..10 {
        let (by, ids) = (Vec2::X * width * copy as f32, ids * copy);
        let columns = IVec2::X * (by.x / level.cell_size().x).round() as i32;
        let line = |points: &Vec<Vec2>| points.iter().map(|&point| point + by).collect();
        large.bounds = large.bounds.union(level.bounds.moved(by));
        large.ground.rings.extend(level.ground.rings.iter().map(line));
        large.ground.lines.extend(level.ground.lines.iter().map(line));
        large
            .ground
            .ledges
            .extend(level.ground.ledges.iter().map(|&(from, to)| (from + by, to + by)));
        let object = |it: &Object| Object {
            id: it.id + ids,
            place: moved(it.place, by),
            ..it.clone()
        };
        large.objects.extend(level.objects.iter().map(object));
        let things = level
            .things
            .iter()
            .filter(|thing| !matches!(thing.kind, Kind::Spawn(_)));
        large.things.extend(things.map(|thing| copy_of(thing, by, ids)));
        for (into, from) in large.layers.iter_mut().zip(&level.layers) {
            add_copy(&mut into.content, &from.content, by, columns);
        }
    }
    large
}

fn moved(place: Place, by: Vec2) -> Place {
    Place {
        center: place.center + by,
        ..place
    }
}

fn copy_of(thing: &Thing, by: Vec2, ids: u32) -> Thing {
    let shift = |outline: &Outline| outline.transformed(Affine2::from_translation(by));
    let route = thing.route.as_ref().map(|route| {
        let points = route.points.iter().map(|&point| point + by).collect();
        Arc::new(Route {
            points,
            distances: route.distances.clone(),
            closed: route.closed,
        })
    });
    let mut kind = thing.kind.clone();
    let target = kind.target().or(kind.signal_targets().next()).map(|id| Link(id + ids));
    match &mut kind {
        Kind::Switch(it) => it.targets.target = target,
        Kind::Trigger(it) => it.targets.target = target,
        Kind::Portal(it) => it.target = target,
        Kind::Monitor(it) => it.target = target,
        _ => {}
    }
    let outlines = thing.outlines.iter().map(shift).collect();
    Thing {
        id: thing.id + ids,
        kind,
        place: moved(thing.place, by),
        outlines,
        route,
        ..*thing
    }
}

fn add_copy(into: &mut Content, from: &Content, by: Vec2, columns: IVec2) {
    match (into, from) {
        (Content::Cells(into), Content::Cells(from)) => {
            into.extend(from.iter().map(|cell| Cell {
                at: cell.at + columns,
                ..*cell
            }));
        }
        (
            Content::Objects {
                scenery: into,
                labels: all_labels,
            },
            Content::Objects { scenery, labels },
        ) => {
            let stamp = |it: Stamp| Stamp {
                transform: Affine2::from_translation(by) * it.transform,
                ..it
            };
            into.extend(scenery.iter().map(|it| Scenery {
                stamp: stamp(it.stamp),
                ..it.clone()
            }));
            all_labels.extend(labels.iter().map(|it| Label {
                place: moved(it.place, by),
                ..it.clone()
            }));
        }
        _ => {}
    }
}
