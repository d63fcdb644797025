//! The picture of a tile object, and where it lies relative to the object's anchor.

use glam::{Affine2, Vec2, vec2};
use tiled::ObjectAlignment;

use super::context::LoadContext;
use super::problem::Problem;
use super::shape::outline_of;
use super::thing::NO_ID;
use super::tile::{Flips, Stamp};
use super::vocabulary::{PropertyReader, TilesetProperties};
use crate::geometry::Rect;

/// Lengths are in pixels from the object's anchor, before its rotation.
pub struct ObjectPicture {
    pub stamp: Stamp,
    pub bounds: Rect,
    /// It is only for the editor, and the game draws its own in its place.
    pub is_stand_in: bool,
}

/// `None` unless it is a tile object.
pub fn read_picture(context: &mut LoadContext, object: &tiled::Object) -> Result<Option<ObjectPicture>, Problem> {
    let Some(source) = object.get_tile() else {
        return Ok(None);
    };
    let tileset = source.get_tileset();
    let Some(tile_index) = context.cache.load_tile(tileset, source.id(), &mut context.reader)? else {
        let name = match object.id() {
            NO_ID => format!("object \"{}\" at pixel {},{}", object.name, object.x, object.y),
            id => format!("object {id}"),
        };
        return Err(context.report.fatal(format!(
            "{name}: it shows tile {} of \"{}\", which has no such tile",
            source.id(),
            tileset.name
        )));
    };
    let tile = &context.cache.tiles[tile_index];
    let tile_size = tile.size.as_vec2();

    // A side that the object leaves at 0 is as long as the tile's.
    let object_size = outline_of(&object.shape).bounds().size();
    let size = Vec2::select(object_size.cmpeq(Vec2::ZERO), tile_size, object_size);
    let rect = Rect::sized(-anchor_of(tileset.object_alignment) * size, size);

    let flips = Flips {
        diagonal: source.flip_d,
        horizontal: source.flip_h,
        vertical: source.flip_v,
    };
    let bottom_left = rect.at(0.0, 1.0);
    let transform = Affine2::from_translation(bottom_left) * tile.transform_at_size(size, flips);

    let mut reader = PropertyReader::new(&[&tileset.properties], &tileset.name, &mut context.report);
    let tileset_properties: TilesetProperties = reader.read();
    Ok(Some(ObjectPicture {
        stamp: Stamp {
            tile: tile_index,
            transform,
        },
        bounds: rect.moved(tile.offset * size / tile_size),
        is_stand_in: tileset_properties.stand_in,
    }))
}

/// Where the anchor lies on the picture, from 0,0 at the top left to 1,1 at the bottom right.
fn anchor_of(alignment: ObjectAlignment) -> Vec2 {
    match alignment {
        ObjectAlignment::TopLeft => vec2(0.0, 0.0),
        ObjectAlignment::Top => vec2(0.5, 0.0),
        ObjectAlignment::TopRight => vec2(1.0, 0.0),
        ObjectAlignment::Left => vec2(0.0, 0.5),
        ObjectAlignment::Center => vec2(0.5, 0.5),
        ObjectAlignment::Right => vec2(1.0, 0.5),
        ObjectAlignment::BottomLeft | ObjectAlignment::Unspecified => vec2(0.0, 1.0),
        ObjectAlignment::Bottom => vec2(0.5, 1.0),
        ObjectAlignment::BottomRight => vec2(1.0, 1.0),
    }
}
