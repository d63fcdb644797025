//! The steps by which a map becomes a level.

use std::mem::take;

use glam::{Vec2, vec2};

use super::color::to_rgba;
use super::context::LoadContext;
use super::data::{Content, Level};
use super::ground::Ground;
use super::problem::{Problem, Report};
use super::tile::Cell;
use super::vocabulary::{MapProperties, PropertyReader};
use super::{crowding, layers, limits, links, own_files, painted};
use crate::files::stem;
use crate::geometry::Rect;
use crate::slices::pause;

/// An infinite map has no top of its own, so the camera gets this many tiles above its highest part.
const INFINITE_MAP_HEADROOM: f32 = 8.0;
/// An infinite map reaches this many tiles past each of its things.
const THING_MARGIN: f32 = 0.5;
/// The least width and height of an infinite map, in tiles.
const MIN_INFINITE_MAP_SIDE: f32 = 1.0;
/// Tiled's picture of an infinite map covers whole chunks, of this many cells a side.
const CHUNK_CELLS: f32 = 16.0;

/// Returns a problem that stops the load. Any other problem goes into the context's report.
pub async fn build_level(context: &mut LoadContext<'_>, path: &str) -> Result<Level, Problem> {
    let map = context.reader.read_map(path).await?;
    pause().await;
    let cell_pixels = vec2(map.tile_width as f32, map.tile_height as f32);
    context.cell_pixels = cell_pixels;

    let properties = read_map_properties(&map.properties, path, &mut context.report);
    let has_unit = properties.unit > 0.0;
    context.pixels_per_tile = if has_unit { properties.unit } else { cell_pixels.y };
    let size = vec2(map.width as f32, map.height as f32) * cell_pixels / context.pixels_per_tile;
    if has_unit && !map.infinite() {
        check_size_with_unit(size, &context.report)?;
    }
    let music = own_files::read_music(context, &properties);
    let font = own_files::read_font(context, &properties);

    let parallax_origin = vec2(map.parallax_origin_x, map.parallax_origin_y) / context.pixels_per_tile;
    if parallax_origin != Vec2::ZERO {
        context.report.warn(
            "the parallax origin is not 0,0, and versions of Tiled disagree on what that means; \
             set it to 0,0 so that the editor shows what the game does",
        );
    }

    layers::add_layers(context, &map).await?;

    let mut unlinked = take(&mut context.objects);
    links::sort_and_make_ids_unique(&mut unlinked, &mut context.report);
    links::make_spinning_carriers_things(&mut unlinked);
    unlinked.extend(painted::with_unique_ids(take(&mut context.painted)));
    let things = links::link_things(context, &unlinked)?;
    let objects = unlinked.into_iter().map(|unlinked| unlinked.object).collect();
    pause().await;

    let tile_pieces = take(&mut context.solids).into_pieces();
    crowding::check_crossings(&tile_pieces, &things, &context.report)?;
    pause().await;
    let ground = Ground::new(tile_pieces, &things);

    let bounds = Rect::sized(Vec2::ZERO, size);
    let mut level = Level {
        properties,
        bounds,
        picture_bounds: bounds,
        cell_pixels,
        pixels_per_tile: context.pixels_per_tile,
        background: map.background_color.map(to_rgba),
        parallax_origin,
        layers: take(&mut context.layers),
        tiles: take(&mut context.cache.tiles),
        images: take(&mut context.cache.images),
        music,
        font,
        ground,
        things,
        objects,
    };
    if map.infinite() {
        fit_bounds_to_contents(&mut level);
        check_bounds(level.bounds, &context.report)?;
    }
    Ok(level)
}

pub fn read_map_properties(source: &tiled::Properties, path: &str, report: &mut Report) -> MapProperties {
    let mut reader = PropertyReader::new(&[source], "the map", report);
    let mut properties: MapProperties = reader.read();
    reader.warn_of_typos();
    properties.needs = properties.needs.to_lowercase();
    if properties.title.is_empty() {
        properties.title = stem(path).to_owned();
    }
    properties
}

/// An infinite map is as large as what it holds.
fn fit_bounds_to_contents(level: &mut Level) {
    let cell_size = level.cell_size();
    // The cells of every tile layer.
    let mut painted = Rect::EMPTY;
    // The ground, the things, and the cells of the layers that have no parallax.
    let mut playable = Rect::around(level.ground.rings.iter().flatten().copied());
    for layer in &level.layers {
        let Content::Cells(cells) = &layer.content else {
            continue;
        };
        let layer_bounds = bounds_of_cells(cells, cell_size);
        painted = painted.union(layer_bounds);
        if layer.parallax == Vec2::ONE {
            playable = playable.union(layer_bounds.moved(layer.offset));
        }
    }
    for thing in &level.things {
        playable = playable.union(thing.place.bounds().grown(THING_MARGIN));
    }

    if !playable.is_empty() {
        level.bounds = Rect::new(playable.min - Vec2::Y * INFINITE_MAP_HEADROOM, playable.max);
    }
    level.picture_bounds = if painted.is_empty() {
        level.bounds
    } else {
        round_outwards(painted, cell_size * CHUNK_CELLS)
    };
    level.bounds.max = level.bounds.max.max(level.bounds.min + MIN_INFINITE_MAP_SIDE);
}

fn bounds_of_cells(cells: &[Cell], cell_size: Vec2) -> Rect {
    let corners = cells.iter().flat_map(|cell| [cell.at, cell.at + 1]);
    Rect::around(corners.map(|corner| corner.as_vec2() * cell_size))
}

/// Grows the rectangle until its sides lie on multiples of `step`.
fn round_outwards(rect: Rect, step: Vec2) -> Rect {
    let min = (rect.min / step).floor() * step;
    let max = (rect.max / step).ceil() * step;
    Rect::new(min, max)
}

fn check_size_with_unit(size: Vec2, report: &Report) -> Result<(), Problem> {
    let limit = limits::DISTANCE;
    let side = size.max_element();
    if side > limit {
        return Err(report.fatal(format!(
            "the map: its `unit` makes it {side:.0} tiles across, past the limit of {limit}; raise `unit`"
        )));
    }
    Ok(())
}

fn check_bounds(bounds: Rect, report: &Report) -> Result<(), Problem> {
    let farthest = bounds.min.abs().max(bounds.max.abs()).max_element();
    if farthest > limits::DISTANCE_WITH_OFFSET {
        let limit = limits::DISTANCE;
        return Err(report.fatal(format!("its tiles lie past the limit of {limit} tiles from the origin")));
    }
    Ok(())
}
