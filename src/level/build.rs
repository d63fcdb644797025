//! The order in which a map becomes a level.

use std::collections::BTreeSet;

use glam::{Vec2, vec2};

use super::objects::Placed;
use super::problem::{Problem, Report};
use super::reader::Reader;
use super::solids::Solids;
use super::tiles::Gathered;
use super::vocabulary::{MapProperties, Reading, rgba};
use super::{Content, Ground, Layer, Level, Object, check, layers, limits, links};
use crate::files::{Files, stem};
use crate::geometry::Rect;

/// An infinite map has no top of its own, so the camera gets this many tiles above its highest part.
const INFINITE_HEADROOM: f32 = 8.0;
/// Tiled pictures an infinite map in whole chunks of this many cells.
const CHUNK_CELLS: f32 = 16.0;

pub struct Loaded {
    /// `None` when there is an error among the problems.
    pub level: Option<Level>,
    pub problems: Vec<Problem>,
    /// Known even when the level cannot be played, unless the map could not be read at all.
    pub objects: Vec<Object>,
    /// Every file that the map asked for.
    pub files: BTreeSet<String>,
    /// A file has yet to arrive over the network: try again later.
    pub pending: bool,
}

/// What has been gathered from a map so far.
pub struct Draft<'files> {
    pub reader: Reader<'files>,
    pub report: Report,
    pub cell_pixels: Vec2,
    pub gathered: Gathered,
    pub layers: Vec<Layer>,
    pub solids: Solids,
    pub objects: Vec<Placed>,
}

/// Loads a map to be looked at. It needs no spawn or goal.
pub fn load(files: &dyn Files, path: &str) -> Loaded {
    load_checked(files, path, |_, _| {})
}

pub fn load_playable(files: &dyn Files, path: &str) -> Loaded {
    load_checked(files, path, check::playable)
}

/// A map's title, theme and par, for a menu. It is quick, and checks nothing else.
pub fn peek(files: &dyn Files, path: &str) -> Option<MapProperties> {
    let raw = Reader::new(files).map_properties(path).ok()?;
    Some(read_properties(
        &raw,
        path,
        &mut Report {
            map: path.to_owned(),
            problems: Vec::new(),
        },
    ))
}

fn read_properties(raw: &tiled::Properties, path: &str, report: &mut Report) -> MapProperties {
    let mut reading = Reading::new(&[raw], "the map", report);
    let mut properties: MapProperties = reading.read();
    reading.finish();
    properties.needs = properties.needs.to_lowercase();
    if properties.title.is_empty() {
        properties.title = stem(path).to_owned();
    }
    properties
}

fn load_checked(files: &dyn Files, path: &str, check: fn(&Level, &mut Report)) -> Loaded {
    let (gathered, layers, solids, objects) = Default::default();
    let (reader, report) = (
        Reader::new(files),
        Report {
            map: path.to_owned(),
            problems: Vec::new(),
        },
    );
    let mut draft = Draft {
        reader,
        report,
        cell_pixels: Vec2::ONE,
        gathered,
        layers,
        solids,
        objects,
    };
    let level = build(&mut draft, path)
        .map_err(|problem| draft.report.add(problem))
        .ok();
    draft
        .reader
        .warnings
        .into_iter()
        .for_each(|warning| draft.report.add(warning));
    if let Some(level) = &level {
        check(level, &mut draft.report);
    }
    Loaded {
        objects: level.as_ref().map(|level| level.objects.clone()).unwrap_or_default(),
        level: level.filter(|_| !draft.report.has_error()),
        problems: draft.report.problems,
        files: draft.reader.used,
        pending: draft.reader.pending,
    }
}

fn build(draft: &mut Draft, path: &str) -> Result<Level, Problem> {
    let map = draft.reader.map(path)?;
    let cell_pixels = vec2(map.tile_width as f32, map.tile_height as f32);
    draft.cell_pixels = cell_pixels;

    let properties = read_properties(&map.properties, path, &mut draft.report);
    let parallax_origin = vec2(map.parallax_origin_x, map.parallax_origin_y) / cell_pixels.y;
    if parallax_origin != Vec2::ZERO {
        let cause = "the parallax origin is not 0,0, and versions of Tiled disagree on what that means";
        draft.report.warn(format!(
            "{cause}; set it to 0,0 so that the editor shows what the game does"
        ));
    }

    layers::add_all(draft, &map)?;
    let (things, objects) = links::resolve(draft)?;
    let mut level = Level {
        properties,
        bounds: Rect::sized(
            Vec2::ZERO,
            vec2(map.width as f32 * cell_pixels.x / cell_pixels.y, map.height as f32),
        ),
        picture_bounds: Rect::UNIT,
        cell_pixels,
        background: map.background_color.map(rgba),
        parallax_origin,
        layers: std::mem::take(&mut draft.layers),
        tiles: std::mem::take(&mut draft.gathered.tiles),
        images: std::mem::take(&mut draft.gathered.images),
        ground: Ground::new(std::mem::take(&mut draft.solids).into_pieces(), &things),
        things,
        objects,
    };
    level.picture_bounds = level.bounds;
    if map.infinite() {
        fit_bounds(&mut level);
        if level.bounds.min.abs().max(level.bounds.max.abs()).max_element() > 2.0 * limits::DISTANCE {
            let cause = format!(
                "its tiles lie past the limit of {} tiles from the origin",
                limits::DISTANCE
            );
            return Err(Problem::error(path, cause));
        }
    }
    Ok(level)
}

/// An infinite map is as large as what it holds.
fn fit_bounds(level: &mut Level) {
    let cell = level.cell_pixels / level.cell_pixels.y;
    let (mut painted, mut played) = (
        Rect::around([]),
        Rect::around(level.ground.edges().map(|(from, _)| from)),
    );
    for layer in &level.layers {
        let Content::Cells(cells) = &layer.content else {
            continue;
        };
        let extent = Rect::around(
            cells
                .iter()
                .flat_map(|one| [one.at, one.at + 1])
                .map(|at| at.as_vec2() * cell),
        );
        painted = painted.union(extent);
        if layer.parallax == Vec2::ONE {
            played = played.union(extent.moved(layer.offset));
        }
    }
    played = level
        .things
        .iter()
        .fold(played, |all, thing| all.union(thing.place.bounds().grown(0.5)));
    if !played.is_empty() {
        level.bounds = Rect::new(played.min - Vec2::Y * INFINITE_HEADROOM, played.max);
    }
    let chunk = cell * CHUNK_CELLS;
    let in_chunks = Rect::new(
        (painted.min / chunk).floor() * chunk,
        (painted.max / chunk).ceil() * chunk,
    );
    level.picture_bounds = if painted.is_empty() { level.bounds } else { in_chunks };
    level.bounds.max = level.bounds.max.max(level.bounds.min + 1.0);
}
