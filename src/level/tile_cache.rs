//! Loads tiles and images on first use, so that a large tileset costs only what the map takes from it.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::{IVec2, UVec2, Vec2, ivec2, uvec2};
use image::RgbaImage;
use tiled::{FillMode, TileRenderSize, Tileset};

use super::problem::Problem;
use super::reader::Reader;
use super::tile::{AnimationFrame, Tile};
use crate::files::normalise;

/// The tiles and images that a map has used so far. Each method returns an index into one of the two lists.
#[derive(Default)]
pub struct TileCache {
    pub tiles: Vec<Tile>,
    pub images: Vec<Arc<RgbaImage>>,
    tile_indices: BTreeMap<TileKey, usize>,
    image_indices: BTreeMap<ImageKey, usize>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct TileKey {
    /// An embedded tileset has no path of its own, so tilesets are told apart by their address in memory.
    tileset_address: usize,
    id: u32,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct ImageKey {
    path: String,
    transparent_color: Option<[u8; 3]>,
}

/// The part of an image that a tileset gives to one tile, in pixels.
struct ImageRegion<'map> {
    image: &'map tiled::Image,
    corner: UVec2,
    /// A side of 0 reaches to the edge of the image.
    size: UVec2,
}

impl TileCache {
    pub fn load_image(&mut self, image: &tiled::Image, reader: &mut Reader) -> Result<usize, Problem> {
        let key = ImageKey {
            path: normalise(&image.source.to_string_lossy()),
            transparent_color: image
                .transparent_colour
                .map(|color| [color.red, color.green, color.blue]),
        };
        self.load_image_file(key, reader)
    }

    fn load_image_file(&mut self, key: ImageKey, reader: &mut Reader) -> Result<usize, Problem> {
        if let Some(&index) = self.image_indices.get(&key) {
            return Ok(index);
        }
        let image = reader.read_image(&key.path, key.transparent_color)?;
        let index = self.images.len();
        self.images.push(Arc::new(image));
        self.image_indices.insert(key, index);
        Ok(index)
    }

    /// Makes a tile that shows the whole of an image file.
    pub fn load_image_as_tile(&mut self, path: &str, reader: &mut Reader) -> Result<usize, Problem> {
        let key = ImageKey {
            path: path.to_owned(),
            transparent_color: None,
        };
        let image = self.load_image_file(key, reader)?;
        let index = self.tiles.len();
        self.tiles.push(Tile {
            image,
            corner: UVec2::ZERO,
            size: self.images[image].dimensions().into(),
            offset: Vec2::ZERO,
            fits_grid: false,
            keeps_aspect: false,
            frames: Vec::new(),
        });
        Ok(index)
    }

    /// Loads a tile and the frames of its animation. `None` if the tileset has no such tile.
    pub fn load_tile(&mut self, tileset: &Tileset, id: u32, reader: &mut Reader) -> Result<Option<usize>, Problem> {
        let Some(index) = self.load_still_tile(tileset, id, reader)? else {
            return Ok(None);
        };
        if self.tiles[index].frames.is_empty() {
            self.tiles[index].frames = self.load_animation(tileset, id, reader)?;
        }
        Ok(Some(index))
    }

    fn load_animation(
        &mut self,
        tileset: &Tileset,
        id: u32,
        reader: &mut Reader,
    ) -> Result<Vec<AnimationFrame>, Problem> {
        let Some(source) = tileset.get_tile(id) else {
            return Ok(Vec::new());
        };
        let mut frames = Vec::new();
        for frame in source.animation.as_deref().unwrap_or_default() {
            let frame_id = frame.tile_id;
            let Some(tile) = self.load_still_tile(tileset, frame_id, reader)? else {
                let path = normalise(&tileset.source.to_string_lossy());
                let message = format!("tile {id} is animated with tile {frame_id}, which does not exist");
                return Err(Problem::error(&path, message));
            };
            frames.push(AnimationFrame {
                tile,
                milliseconds: frame.duration,
            });
        }
        Ok(frames)
    }

    fn load_still_tile(&mut self, tileset: &Tileset, id: u32, reader: &mut Reader) -> Result<Option<usize>, Problem> {
        let key = TileKey {
            tileset_address: std::ptr::from_ref(tileset).addr(),
            id,
        };
        if let Some(&index) = self.tile_indices.get(&key) {
            return Ok(Some(index));
        }
        let Some(source) = tileset.get_tile(id) else {
            return Ok(None);
        };
        let Some(region) = image_region(tileset, &source, id) else {
            return Ok(None);
        };

        let image = self.load_image(region.image, reader)?;
        let image_size = UVec2::from(self.images[image].dimensions());
        let size_to_edge = image_size.saturating_sub(region.corner);
        if size_to_edge.min_element() == 0 {
            return Ok(None);
        }
        let is_unset = region.size.cmpeq(UVec2::ZERO);
        let size = UVec2::select(is_unset, size_to_edge, region.size.min(size_to_edge));

        let index = self.tiles.len();
        self.tiles.push(Tile {
            image,
            corner: region.corner,
            size,
            offset: ivec2(tileset.offset_x, tileset.offset_y).as_vec2(),
            fits_grid: tileset.tile_render_size == TileRenderSize::Grid,
            keeps_aspect: tileset.fill_mode == FillMode::PreserveAspectFit,
            frames: Vec::new(),
        });
        self.tile_indices.insert(key, index);
        Ok(Some(index))
    }
}

/// A tileset is either one sprite sheet, or a collection in which each tile has an image of its own.
fn image_region<'map>(tileset: &'map Tileset, tile: &'map tiled::TileData, id: u32) -> Option<ImageRegion<'map>> {
    match &tileset.image {
        Some(sheet) => region_in_sheet(tileset, sheet, id),
        None => region_in_collection(tile),
    }
}

fn region_in_sheet<'map>(tileset: &Tileset, sheet: &'map tiled::Image, id: u32) -> Option<ImageRegion<'map>> {
    if id >= tileset.tilecount {
        return None;
    }
    let size = uvec2(tileset.tile_width, tileset.tile_height);
    let column_and_row = uvec2(id % tileset.columns, id / tileset.columns);
    Some(ImageRegion {
        image: sheet,
        corner: column_and_row * (size + tileset.spacing) + tileset.margin,
        size,
    })
}

fn region_in_collection(tile: &tiled::TileData) -> Option<ImageRegion<'_>> {
    let image = tile.image.as_ref()?;
    let rect = tile.image_rect?;
    Some(ImageRegion {
        image,
        corner: ivec2(rect.x, rect.y).max(IVec2::ZERO).as_uvec2(),
        size: ivec2(rect.width, rect.height).max(IVec2::ZERO).as_uvec2(),
    })
}
