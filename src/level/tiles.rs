//! The tiles that a map really uses, gathered from its tilesets, and where each one lands.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::{Affine2, IVec2, Mat2, UVec2, Vec2, ivec2, uvec2, vec2};
use image::RgbaImage;
use tiled::{FillMode, TileRenderSize, Tileset};

use super::problem::Problem;
use super::reader::Reader;
use super::{Level, Stamp};
use crate::files::normalise;

#[derive(Clone, Debug)]
pub struct Tile {
    /// An index into [`Level::images`].
    pub image: usize,
    /// The tile's part of the image, in pixels.
    pub corner: UVec2,
    pub size: UVec2,
    /// The tileset's drawing offset, in pixels.
    pub offset: Vec2,
    /// On a tile layer it is scaled to the cell.
    pub fits_grid: bool,
    pub keeps_aspect: bool,
    /// Indices into [`Level::tiles`], each with its milliseconds. Empty for a still tile.
    pub frames: Vec<(usize, u32)>,
}

/// Tiled's three flips. The diagonal one comes first.
#[derive(Clone, Copy, Debug, Default)]
pub struct Flips {
    pub diagonal: bool,
    pub horizontal: bool,
    pub vertical: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Cell {
    pub at: IVec2,
    pub tile: u32,
    pub flips: Flips,
}

impl Tile {
    /// From the unit square to pixels, for the tile drawn `size` large with its bottom left corner at the origin.
    pub fn placement(&self, size: Vec2, flips: Flips) -> Affine2 {
        let mut scale = size / self.size.as_vec2();
        if self.keeps_aspect {
            scale = Vec2::splat(scale.min_element());
        }
        let turn = if flips.diagonal {
            Mat2::from_cols(Vec2::Y, Vec2::X)
        } else {
            Mat2::IDENTITY
        };
        let sign = |flipped| if flipped { -1.0 } else { 1.0 };
        let mirror = Mat2::from_diagonal(vec2(sign(flips.horizontal), sign(flips.vertical)));
        let matrix = mirror * turn * Mat2::from_diagonal(self.size.as_vec2() * scale);
        let center = turn * size * vec2(0.5, -0.5) + self.offset * scale;
        Affine2::from_mat2_translation(matrix, center - matrix * Vec2::splat(0.5))
    }

    /// From the unit square to tiles, for the tile in a cell.
    pub fn placement_in(&self, cell: Cell, cell_pixels: Vec2) -> Affine2 {
        let size = if self.fits_grid {
            cell_pixels
        } else {
            self.size.as_vec2()
        };
        let bottom_left = (cell.at + ivec2(0, 1)).as_vec2() * cell_pixels;
        let in_pixels = self.placement(size, cell.flips);
        let matrix = in_pixels.matrix2 / cell_pixels.y;
        Affine2::from_mat2_translation(matrix, (bottom_left + in_pixels.translation) / cell_pixels.y)
    }
}

impl Level {
    pub fn stamp_of(&self, cell: Cell) -> Stamp {
        let tile = cell.tile as usize;
        Stamp {
            tile,
            transform: self.tiles[tile].placement_in(cell, self.cell_pixels),
        }
    }

    /// The tile that an animated one shows at a time.
    pub fn frame_of(&self, tile: usize, seconds: f64) -> usize {
        let frames = &self.tiles[tile].frames;
        let lap: u64 = frames.iter().map(|&(_, duration)| u64::from(duration)).sum();
        let now = (seconds * 1000.0) as u64 % lap.max(1);
        let mut passed = 0;
        let showing = frames.iter().find(|&&(_, duration)| {
            passed += u64::from(duration);
            now < passed
        });
        showing.map_or(tile, |&(frame, _)| frame)
    }
}

/// Gathers tiles and images on first use, so that a large tileset costs only what the map takes from it.
#[derive(Default)]
pub struct Gathered {
    pub tiles: Vec<Tile>,
    pub images: Vec<Arc<RgbaImage>>,
    /// By the address of the tileset, since an embedded one has no path of its own.
    tile_indices: BTreeMap<(usize, u32), usize>,
    image_indices: BTreeMap<(String, Option<[u8; 3]>), usize>,
}

impl Gathered {
    pub fn image(&mut self, image: &tiled::Image, reader: &mut Reader) -> Result<usize, Problem> {
        self.image_at(
            &normalise(&image.source.to_string_lossy()),
            image.transparent_colour,
            reader,
        )
    }

    fn image_at(&mut self, path: &str, clear: Option<tiled::Color>, reader: &mut Reader) -> Result<usize, Problem> {
        let key = (path.to_owned(), clear.map(|color| [color.red, color.green, color.blue]));
        if !self.image_indices.contains_key(&key) {
            self.images.push(Arc::new(reader.image(path, clear)?));
            self.image_indices.insert(key.clone(), self.images.len() - 1);
        }
        Ok(self.image_indices[&key])
    }

    /// A whole image as a tile.
    pub fn picture(&mut self, path: &str, reader: &mut Reader) -> Result<usize, Problem> {
        let image = self.image_at(path, None, reader)?;
        let (corner, offset, frames) = Default::default();
        let size = self.images[image].dimensions().into();
        self.tiles.push(Tile {
            image,
            corner,
            size,
            offset,
            fits_grid: false,
            keeps_aspect: false,
            frames,
        });
        Ok(self.tiles.len() - 1)
    }

    /// `None` if the tileset has no such tile.
    pub fn tile(&mut self, tileset: &Tileset, id: u32, reader: &mut Reader) -> Result<Option<usize>, Problem> {
        let Some(index) = self.still_tile(tileset, id, reader)? else {
            return Ok(None);
        };
        if self.tiles[index].frames.is_empty() {
            for frame in tileset
                .get_tile(id)
                .iter()
                .flat_map(|tile| tile.animation.iter().flatten())
            {
                let Some(shown) = self.still_tile(tileset, frame.tile_id, reader)? else {
                    let cause = format!(
                        "tile {id} is animated with tile {}, which does not exist",
                        frame.tile_id
                    );
                    return Err(Problem::error(&normalise(&tileset.source.to_string_lossy()), cause));
                };
                self.tiles[index].frames.push((shown, frame.duration));
            }
        }
        Ok(Some(index))
    }

    fn still_tile(&mut self, tileset: &Tileset, id: u32, reader: &mut Reader) -> Result<Option<usize>, Problem> {
        let key = (std::ptr::from_ref(tileset).addr(), id);
        if let Some(&index) = self.tile_indices.get(&key) {
            return Ok(Some(index));
        }
        let Some(data) = tileset.get_tile(id) else {
            return Ok(None);
        };
        let (source, corner, size) = match (&tileset.image, &data.image, data.image_rect) {
            (Some(sheet), ..) if id < tileset.tilecount => {
                let size = uvec2(tileset.tile_width, tileset.tile_height);
                let slot = uvec2(id % tileset.columns, id / tileset.columns);
                (sheet, slot * (size + tileset.spacing) + tileset.margin, size)
            }
            (None, Some(own), Some(part)) => {
                let whole = |value: IVec2| value.max(IVec2::ZERO).as_uvec2();
                (own, whole(ivec2(part.x, part.y)), whole(ivec2(part.width, part.height)))
            }
            _ => return Ok(None),
        };
        let image = self.image(source, reader)?;
        let room = UVec2::from(self.images[image].dimensions()).saturating_sub(corner);
        if room.min_element() == 0 {
            return Ok(None);
        }
        self.tiles.push(Tile {
            image,
            corner,
            size: UVec2::select(size.cmpeq(UVec2::ZERO), room, size.min(room)),
            offset: ivec2(tileset.offset_x, tileset.offset_y).as_vec2(),
            fits_grid: tileset.tile_render_size == TileRenderSize::Grid,
            keeps_aspect: tileset.fill_mode == FillMode::PreserveAspectFit,
            frames: Vec::new(),
        });
        self.tile_indices.insert(key, self.tiles.len() - 1);
        Ok(Some(self.tiles.len() - 1))
    }
}
