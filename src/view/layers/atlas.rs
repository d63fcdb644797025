//! Repacks a level's tiles into atlas pages. Each tile's edge is extruded, so that no seam shows at any zoom.

use std::sync::Arc;

use etagere::{AtlasAllocator, size2};
use glam::{UVec2, uvec2};
use image::{RgbaImage, imageops};

use super::picture::Picture;
use super::spans::{self, Extension};
use crate::draw::{Filter, Paint, Texture};
use crate::geometry::Rect;
use crate::level::{Content, Level, Tile};
use crate::slices::pause;

/// Maps with cells under this many pixels high are pixel art.
const MIN_SMOOTH_CELL: f32 = 40.0;
/// A map made only of objects often keeps Tiled's default cell of 32 pixels, so there only smaller cells mean pixel art.
const MIN_SMOOTH_CELL_WITHOUT_TILE_LAYERS: f32 = 32.0;
/// Cells of this many pixels or more are usually drawn small enough to need mipmaps.
const MIN_MIPMAPPED_CELL: f32 = 96.0;
const MIPMAPS: usize = 2;
/// The padding round each tile, in pixels. It is one pixel of the smallest mipmap.
const GUTTER: u32 = 1 << MIPMAPS;
/// In pixels.
const MIN_PAGE_WIDTH: u32 = 512;
const MAX_PAGE_SIDE: u32 = 2048;
/// A tile with a longer side, in pixels, keeps a texture of its own.
const MAX_PACKED_SIDE: u32 = 400;

/// Where a tile's pixels have been put.
struct PackedTile {
    /// An index into the level's tiles.
    tile: usize,
    paint: Paint,
    uv: Rect,
}

/// The room on a page for one tile and its gutter.
struct Slot {
    /// An index into the level's tiles.
    tile: usize,
    corner: UVec2,
    size: UVec2,
}

/// `Pixelated` for a map that seems to be pixel art.
pub(super) fn texture_filter(level: &Level) -> Filter {
    let has_cells = level
        .layers
        .iter()
        .any(|layer| matches!(layer.content, Content::Cells(_)));
    let min_smooth_cell = if has_cells {
        MIN_SMOOTH_CELL
    } else {
        MIN_SMOOTH_CELL_WITHOUT_TILE_LAYERS
    };
    if level.pixels_per_tile < min_smooth_cell {
        Filter::Pixelated
    } else {
        Filter::Smooth
    }
}

/// A picture for each of [`Level::tiles`].
pub async fn pictures(level: &Level) -> Vec<Picture> {
    let in_cells = used_in_cells(level);
    let mut cell_tiles = Vec::new();
    let mut object_tiles = Vec::new();
    let mut packed = Vec::new();
    for (index, tile) in level.tiles.iter().enumerate() {
        if tile.size.max_element() > MAX_PACKED_SIDE {
            packed.push(PackedTile {
                tile: index,
                paint: own_texture(level, tile),
                uv: Rect::UNIT,
            });
        } else if in_cells[index] {
            cell_tiles.push(index);
        } else {
            object_tiles.push(index);
        }
    }
    // Mipmaps double the cost of sampling, so the ground, which fills much of the screen, goes without where it can.
    let cells_need_mipmaps = level.pixels_per_tile >= MIN_MIPMAPPED_CELL;
    packed.extend(pack(level, cell_tiles, cells_need_mipmaps).await);
    let objects_need_mipmaps = true;
    packed.extend(pack(level, object_tiles, objects_need_mipmaps).await);
    packed.sort_by_key(|entry| entry.tile);

    let mut pictures = Vec::new();
    for tile in packed {
        pictures.push(picture(level, tile));
        pause().await;
    }
    pictures
}

fn picture(level: &Level, packed: PackedTile) -> Picture {
    let tile = &level.tiles[packed.tile];
    let image = &level.images[tile.image];
    Picture {
        paint: packed.paint,
        uv: packed.uv,
        columns: spans::scan(image, tile.corner, tile.size, GUTTER as usize, Extension::default()),
    }
}

/// For each of the level's tiles, whether a tile layer uses it.
fn used_in_cells(level: &Level) -> Vec<bool> {
    let mut used = vec![false; level.tiles.len()];
    for layer in &level.layers {
        if let Content::Cells(cells) = &layer.content {
            for cell in cells {
                used[cell.tile as usize] = true;
            }
        }
    }
    used
}

fn own_texture(level: &Level, tile: &Tile) -> Paint {
    let source = &level.images[tile.image];
    let is_whole_image = tile.size == UVec2::from(source.dimensions());
    let image = if is_whole_image {
        source.clone()
    } else {
        let part = imageops::crop_imm(source.as_ref(), tile.corner.x, tile.corner.y, tile.size.x, tile.size.y);
        Arc::new(part.to_image())
    };
    Paint::Texture(Texture::new(image, texture_filter(level)))
}

/// Puts the `waiting` tiles on as many pages as they need.
async fn pack(level: &Level, mut waiting: Vec<usize>, mipmapped: bool) -> Vec<PackedTile> {
    // Tiles are taken from the end, so the tallest go first.
    waiting.sort_by_key(|&tile| slot_size(&level.tiles[tile]).y);
    let mut packed = Vec::new();
    while !waiting.is_empty() {
        let width = page_width(level, &waiting);
        let slots = allocate_page(level, &mut waiting, width);
        let height = slots
            .iter()
            .map(|slot| slot.corner.y + slot.size.y)
            .fold(GUTTER, u32::max);

        let mut page = RgbaImage::new(width, height);
        for slot in &slots {
            copy_extruded(level, slot, &mut page);
            pause().await;
        }
        let texture = match texture_filter(level) {
            Filter::Smooth if mipmapped => Texture::with_mipmaps(Arc::new(page), MIPMAPS),
            filter => Texture::new(Arc::new(page), filter),
        };

        let page_size = uvec2(width, height).as_vec2();
        for slot in slots {
            let corner = (slot.corner + GUTTER).as_vec2();
            let size = level.tiles[slot.tile].size.as_vec2();
            packed.push(PackedTile {
                tile: slot.tile,
                paint: Paint::Texture(texture.clone()),
                uv: Rect::sized(corner / page_size, size / page_size),
            });
        }
    }
    packed
}

fn slot_size(tile: &Tile) -> UVec2 {
    (tile.size + 2 * GUTTER).map(|side| side.next_multiple_of(GUTTER))
}

/// Roughly the side of a square that would hold all the `tiles`.
fn page_width(level: &Level, tiles: &[usize]) -> u32 {
    let slot_area = |&tile: &usize| slot_size(&level.tiles[tile]).element_product() as f32;
    let area: f32 = tiles.iter().map(slot_area).sum();
    let side = area.sqrt() as u32;
    side.clamp(MIN_PAGE_WIDTH, MAX_PAGE_SIDE).next_power_of_two()
}

/// Takes tiles from the end of `waiting` until one page is full.
fn allocate_page(level: &Level, waiting: &mut Vec<usize>, width: u32) -> Vec<Slot> {
    // The allocator counts in gutters, which keeps every slot on whole pixels of the mipmaps.
    let in_gutters = |pixels: UVec2| size2((pixels.x / GUTTER) as i32, (pixels.y / GUTTER) as i32);
    let mut allocator = AtlasAllocator::new(in_gutters(uvec2(width, MAX_PAGE_SIDE)));
    let mut slots = Vec::new();
    while let Some(&tile) = waiting.last() {
        let size = slot_size(&level.tiles[tile]);
        let Some(allocation) = allocator.allocate(in_gutters(size)) else {
            break;
        };
        let min = allocation.rectangle.min;
        let corner = uvec2(min.x as u32, min.y as u32) * GUTTER;
        slots.push(Slot { tile, corner, size });
        waiting.pop();
    }
    slots
}

/// Copies a tile into its slot, and fills the gutter with the nearest of its pixels.
fn copy_extruded(level: &Level, slot: &Slot, page: &mut RgbaImage) {
    let tile = &level.tiles[slot.tile];
    let image = &level.images[tile.image];
    let page_width = page.width();
    let (source_pixels, _) = image.as_chunks::<4>();
    let (page_pixels, _) = page.as_chunks_mut::<4>();
    for y in 0..slot.size.y {
        let y_in_tile = y.saturating_sub(GUTTER).min(tile.size.y - 1);
        let source_start = (tile.corner.y + y_in_tile) * image.width() + tile.corner.x;
        let source_row = &source_pixels[source_start as usize..][..tile.size.x as usize];
        let page_start = (slot.corner.y + y) * page_width + slot.corner.x;
        let page_row = &mut page_pixels[page_start as usize..][..slot.size.x as usize];

        let (left_gutter, rest) = page_row.split_at_mut(GUTTER as usize);
        let (middle, right_gutter) = rest.split_at_mut(source_row.len());
        left_gutter.fill(source_row[0]);
        middle.copy_from_slice(source_row);
        right_gutter.fill(source_row[source_row.len() - 1]);
    }
}
