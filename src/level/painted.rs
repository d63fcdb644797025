//! Makes things from the painted tiles whose class is `spikes`, `shard` or `cracked`.
//!
//! A shard or a block of cracked rock can go, so it leaves the layer and becomes a thing with the tile as its picture.
//! Spikes stay in the layer, which is the cheapest way to draw them, and unseen things are laid over whole runs of them.

use std::collections::BTreeMap;

use glam::{Affine2, Vec2, vec2};
use tiled::LayerTile;

use super::collision::{collision_shapes, name_of_tile};
use super::context::{LoadContext, UnlinkedObject};
use super::layer_settings::LayerSettings;
use super::limits;
use super::problem::{Problem, Report};
use super::shape::Outline;
use super::thing::Object;
use super::tile::{Cell, Stamp};
use super::vocabulary::{Kind, PAINTED_CLASSES, PropertyReader, TilesetProperties, is_class, normalise_class};
use crate::geometry::{Place, Rect};

/// A painted thing's id comes from its cell, so that a saved shard is still known after the map has been edited. The
/// ids start above any that Tiled gives, and have room for this many columns and rows.
const FIRST_ID: u32 = 3_000_000_000;
const ID_GRID_SIDE: i32 = 32_768;
/// In tiles. A thinner collision shape, such as a line, is given this thickness.
const MIN_THICKNESS: f32 = 0.05;
/// In tiles: room for rounding.
const TOLERANCE: f32 = 0.01;

#[derive(Clone, Copy, PartialEq)]
pub enum CellRole {
    Ordinary,
    /// The layer draws it, and it is not solid.
    Hazard,
    /// It is a thing, and no longer part of the layer.
    Replaced,
}

/// Collects the things of one tile layer.
pub struct PaintedLayer {
    offset: Vec2,
    visible: bool,
    scrolls: bool,
    /// Worked out once for each tile, by its index. `None` for an ordinary tile.
    by_tile: BTreeMap<u32, Option<PaintedTile>>,
    /// Spikes that the next cell may still join, one for each of the last cell's shapes.
    open_runs: Vec<UnlinkedObject>,
}

struct PaintedTile {
    kind: Kind,
    /// The game draws its own picture in place of the tile.
    is_stand_in: bool,
    /// The parts of the tile's unit square that act.
    areas: Vec<Rect>,
}

impl PaintedLayer {
    pub fn new(settings: &LayerSettings, scrolls: bool) -> Self {
        Self {
            offset: settings.offset,
            visible: settings.visible,
            scrolls,
            by_tile: BTreeMap::new(),
            open_runs: Vec::new(),
        }
    }

    /// Cells must come from left to right within a row.
    pub fn add_cell(&mut self, context: &mut LoadContext, cell: Cell, source: &LayerTile) -> Result<CellRole, Problem> {
        let read = || read_tile(context, cell, source, self.scrolls);
        let Some(painted) = self.by_tile.entry(cell.tile).or_insert_with(read) else {
            return Ok(CellRole::Ordinary);
        };
        let tile = cell.tile as usize;
        let transform = context.picture_to_world(cell, self.offset);
        let are_spikes = matches!(painted.kind, Kind::Spikes(_));
        let stays_in_layer = are_spikes && !painted.is_stand_in;
        let has_own_picture = !are_spikes && !painted.is_stand_in;

        let mut runs = Vec::new();
        for &area in &painted.areas {
            let mut thing = new_thing(cell, &painted.kind, place_of(area, transform));
            thing.visible = self.visible && !stays_in_layer;
            thing.stamp = has_own_picture.then_some(Stamp { tile, transform });
            if !are_spikes {
                keep(context, thing)?;
                continue;
            }
            let joinable = self.open_runs.iter().position(|run| continues(run, &thing));
            runs.push(match joinable {
                Some(index) => joined(self.open_runs.swap_remove(index), &thing),
                None => thing,
            });
        }
        for ended in std::mem::replace(&mut self.open_runs, runs) {
            keep(context, ended)?;
        }
        Ok(if stays_in_layer {
            CellRole::Hazard
        } else {
            CellRole::Replaced
        })
    }

    pub fn finish(self, context: &mut LoadContext) -> Result<(), Problem> {
        self.open_runs.into_iter().try_for_each(|run| keep(context, run))
    }
}

/// Sorts them by id. Where several come from one cell, the later ones take spare ids, above those of all cells.
pub fn with_unique_ids(mut things: Vec<UnlinkedObject>) -> Vec<UnlinkedObject> {
    // Shards come first, because only their ids are saved.
    things.sort_by_key(|thing| (thing.object.id, !matches!(thing.kind, Some(Kind::Shard(_)))));
    let mut next_spare_id = FIRST_ID + (ID_GRID_SIDE * ID_GRID_SIDE) as u32;
    let mut previous_id = None;
    for thing in &mut things {
        let is_taken = previous_id == Some(thing.object.id);
        previous_id = Some(thing.object.id);
        if is_taken {
            thing.object.id = next_spare_id;
            next_spare_id += 1;
        }
    }
    things.sort_by_key(|thing| thing.object.id);
    things
}

/// `None` for a tile that does not act as a class.
fn read_tile(context: &mut LoadContext, cell: Cell, layer_tile: &LayerTile, scrolls: bool) -> Option<PaintedTile> {
    let source = layer_tile.get_tile()?;
    let class = normalise_class(&source.user_type);
    let name = name_of_tile(layer_tile);
    let report = &mut context.report;
    if !acts_when_painted(&class, scrolls, &name, report) {
        return None;
    }
    let kind = Kind::read(&class, &mut PropertyReader::new(&[], &name, report))?;
    let tileset = layer_tile.get_tileset();
    let tileset_properties: TilesetProperties = PropertyReader::new(&[&tileset.properties], &name, report).read();

    let shapes = collision_shapes(&source, &context.cache.tiles[cell.tile as usize], &name, report);
    let mut areas: Vec<Rect> = shapes.iter().map(|shape| shape.outline.bounds()).collect();
    if areas.is_empty() {
        areas.push(Rect::UNIT);
    } else if !matches!(kind, Kind::Spikes(_)) {
        areas = vec![areas.into_iter().fold(Rect::EMPTY, Rect::union)];
    }
    Some(PaintedTile {
        kind,
        is_stand_in: tileset_properties.stand_in,
        areas,
    })
}

/// Whether a painted tile acts as its class. Warns if the game knows the class, but it does nothing here.
fn acts_when_painted(class: &str, scrolls: bool, name: &str, report: &mut Report) -> bool {
    let can_be_painted = PAINTED_CLASSES.contains(&class);
    if can_be_painted && scrolls {
        report.warn_of(name, "it is on a layer with parallax or drift, so it is only scenery");
    } else if !can_be_painted && class != "solid" && is_class(class) {
        let fault = format!(
            "it is painted on a tile layer, where it does not act as \"{class}\"; insert it on an object layer for that"
        );
        report.warn_of(name, fault);
    }
    can_be_painted && !scrolls
}

/// Where part of a tile's unit square lies in the level. Its top is the tile's, however the tile is flipped.
fn place_of(area: Rect, transform: Affine2) -> Place {
    let across = transform.transform_vector2(area.size().with_y(0.0));
    let down = transform.transform_vector2(area.size().with_x(0.0));
    Place {
        center: transform.transform_point2(area.center()),
        size: vec2(across.length(), down.length()).max(Vec2::splat(MIN_THICKNESS)),
        angle: (-transform.matrix2.y_axis.perp()).to_angle(),
    }
}

fn new_thing(cell: Cell, kind: &Kind, place: Place) -> UnlinkedObject {
    let column = cell.at.x.rem_euclid(ID_GRID_SIDE);
    let row = cell.at.y.rem_euclid(ID_GRID_SIDE);
    let class = kind.class().name;
    UnlinkedObject {
        object: Object {
            id: FIRST_ID + (row * ID_GRID_SIDE + column) as u32,
            class: class.to_owned(),
            place,
            name: Some(format!("{class} painted at {},{}", cell.at.x, cell.at.y)),
        },
        kind: Some(kind.clone()),
        outlines: Vec::new(),
        stamp: None,
        visible: true,
        spin: 0.0,
    }
}

/// Whether `next` lies against the run's right side, and is like it.
fn continues(run: &UnlinkedObject, next: &UnlinkedObject) -> bool {
    let run_place = run.object.place;
    let next_place = next.object.place;
    let is_alike = run.visible == next.visible && run_place.angle == next_place.angle;
    let is_upright = run_place.angle.sin().abs() < TOLERANCE;
    let meets_at = |y: f32| run_place.bounds().at(1.0, y).distance(next_place.bounds().at(0.0, y)) < TOLERANCE;
    is_alike && is_upright && meets_at(0.0) && meets_at(1.0)
}

fn joined(mut run: UnlinkedObject, next: &UnlinkedObject) -> UnlinkedObject {
    let bounds = run.object.place.bounds().union(next.object.place.bounds());
    run.object.place.center.x = bounds.center().x;
    run.object.place.size.x = bounds.size().x;
    run
}

/// Gives a finished thing its outline, and adds it to the context if it is within the limits.
fn keep(context: &mut LoadContext, mut thing: UnlinkedObject) -> Result<(), Problem> {
    let limit = limits::PAINTED_THINGS;
    if context.painted.len() >= limit {
        let message = format!("painted shards, cracked tiles and runs of spikes pass the limit of {limit}");
        return Err(context.report.fatal(message));
    }
    let place = thing.object.place;
    if place.center.abs().max_element() > limits::DISTANCE_WITH_OFFSET {
        let name = thing.object.describe();
        let limit = limits::DISTANCE;
        let message = format!("{name} lies past the limit of {limit} tiles from the origin");
        return Err(context.report.fatal(message));
    }
    let frame = Outline::of_rect(Rect::centered(Vec2::ZERO, place.size));
    thing.outlines = vec![frame.transformed(place.to_affine())];
    context.painted.push(thing);
    Ok(())
}
