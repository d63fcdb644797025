//! Repacks a level's tiles into pages. Each tile's edge is smeared outwards, so no seam shows at any zoom.

use std::sync::Arc;

use etagere::{AtlasAllocator, size2};
use glam::{UVec2, uvec2};
use image::{RgbaImage, imageops};

use super::picture::Picture;
use super::spans;
use crate::draw::{Filter, Paint, Texture};
use crate::geometry::Rect;
use crate::level::{Content, Level, Tile};

/// Maps with cells under this many pixels high are pixel art.
const LEAST_SMOOTH_CELL: f32 = 40.0;
/// Tiled's own. In a map made only of objects it says nothing about the art.
const DEFAULT_CELL: f32 = 32.0;
/// Cells of this many pixels or more are usually drawn small enough to need mipmaps.
const LEAST_MIPMAPPED_CELL: f32 = 96.0;
const MIPMAPS: usize = 2;
/// In pixels: one pixel of the smallest mipmap.
const GUTTER: u32 = 1 << MIPMAPS;
const PAGE_SIDES: (u32, u32) = (512, 2048);
/// A tile with a longer side keeps a texture of its own.
const LONGEST_PACKED_SIDE: u32 = 400;

pub(super) fn filter_of(level: &Level) -> Filter {
    let has_cells = level
        .layers
        .iter()
        .any(|layer| matches!(layer.content, Content::Cells(_)));
    if level.cell_pixels.y < if has_cells { LEAST_SMOOTH_CELL } else { DEFAULT_CELL } {
        Filter::Pixelated
    } else {
        Filter::Smooth
    }
}

/// A picture for each of [`Level::tiles`].
pub fn pictures(level: &Level) -> Vec<Picture> {
    let in_cells = used_in_cells(level);
    let mut placed = Vec::new();
    let small = |index: &usize| level.tiles[*index].size.max_element() <= LONGEST_PACKED_SIDE;
    let (small, large): (Vec<_>, Vec<_>) = (0..level.tiles.len()).partition(small);
    let (grid, loose): (Vec<_>, Vec<_>) = small.into_iter().partition(|&index| in_cells[index]);
    // Mipmaps double the cost of sampling, so the ground, which fills much of the screen, goes without where it can.
    pack(level, grid, level.cell_pixels.y >= LEAST_MIPMAPPED_CELL, &mut placed);
    pack(level, loose, true, &mut placed);
    placed.extend(
        large
            .into_iter()
            .map(|index| (index, alone(level, &level.tiles[index]), Rect::UNIT)),
    );
    placed.sort_by_key(|&(index, ..)| index);
    let picture = |((_, paint, uv), tile): (_, &Tile)| {
        let columns = spans::scan(
            &level.images[tile.image],
            tile.corner,
            tile.size,
            GUTTER as usize,
            [false; 2],
        );
        Picture { paint, uv, columns }
    };
    placed.into_iter().zip(&level.tiles).map(picture).collect()
}

fn used_in_cells(level: &Level) -> Vec<bool> {
    let mut used = vec![false; level.tiles.len()];
    for layer in &level.layers {
        if let Content::Cells(cells) = &layer.content {
            cells.iter().for_each(|cell| used[cell.tile as usize] = true);
        }
    }
    used
}

fn alone(level: &Level, tile: &Tile) -> Paint {
    let image = &level.images[tile.image];
    let part =
        || Arc::new(imageops::crop_imm(&**image, tile.corner.x, tile.corner.y, tile.size.x, tile.size.y).to_image());
    let whole = tile.size == UVec2::from(image.dimensions());
    Paint::Texture(Texture::new(
        if whole { image.clone() } else { part() },
        filter_of(level),
    ))
}

fn pack(level: &Level, mut waiting: Vec<usize>, mipmapped: bool, placed: &mut Vec<(usize, Paint, Rect)>) {
    let slot = |index: usize| (level.tiles[index].size + 2 * GUTTER).map(|side| side.next_multiple_of(GUTTER));
    waiting.sort_by_key(|&index| slot(index).y);
    while !waiting.is_empty() {
        let area: f32 = waiting.iter().map(|&index| slot(index).element_product() as f32).sum();
        let width = (area.sqrt() as u32)
            .clamp(PAGE_SIDES.0, PAGE_SIDES.1)
            .next_power_of_two();
        // The allocator counts in gutters, which keeps every slot on whole pixels of the mipmaps.
        let mut allocator = AtlasAllocator::new(size2((width / GUTTER) as i32, (PAGE_SIDES.1 / GUTTER) as i32));
        let mut corners = Vec::new();
        while let Some(&index) = waiting.last() {
            let wanted = (slot(index) / GUTTER).as_ivec2();
            let Some(given) = allocator.allocate(size2(wanted.x, wanted.y)) else {
                break;
            };
            corners.push((
                index,
                uvec2(given.rectangle.min.x as u32, given.rectangle.min.y as u32) * GUTTER,
            ));
            waiting.pop();
        }
        let height = corners
            .iter()
            .map(|&(index, corner)| corner.y + slot(index).y)
            .fold(GUTTER, u32::max);
        let mut page = RgbaImage::new(width, height);
        for &(index, corner) in &corners {
            copy_smeared(level, &level.tiles[index], &mut page, corner, slot(index));
        }
        let paint = Paint::Texture(match filter_of(level) {
            Filter::Smooth if mipmapped => Texture::with_mipmaps(Arc::new(page), MIPMAPS),
            filter => Texture::new(Arc::new(page), filter),
        });
        let page_size = uvec2(width, height).as_vec2();
        placed.extend(corners.into_iter().map(|(index, corner)| {
            let uv = Rect::sized(
                (corner + GUTTER).as_vec2() / page_size,
                level.tiles[index].size.as_vec2() / page_size,
            );
            (index, paint.clone(), uv)
        }));
    }
}

fn copy_smeared(level: &Level, tile: &Tile, page: &mut RgbaImage, corner: UVec2, slot: UVec2) {
    let (image, page_width) = (&level.images[tile.image], page.width());
    let (source, target) = (image.as_chunks::<4>().0, page.as_chunks_mut::<4>().0);
    for y in 0..slot.y {
        let from = (tile.corner.y + y.saturating_sub(GUTTER).min(tile.size.y - 1)) * image.width() + tile.corner.x;
        let row = &source[from as usize..][..tile.size.x as usize];
        let out = &mut target[((corner.y + y) * page_width + corner.x) as usize..][..slot.x as usize];
        let (before, rest) = out.split_at_mut(GUTTER as usize);
        let (middle, after) = rest.split_at_mut(row.len());
        before.fill(row[0]);
        middle.copy_from_slice(row);
        after.fill(row[row.len() - 1]);
    }
}
