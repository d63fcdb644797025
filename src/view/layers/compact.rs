//! Stores only the spans of an image, side by side on a smaller one. Most of a sky of stars or clouds is clear, and
//! would take as much memory as paint does.

use std::cmp::Reverse;

use glam::{IVec2, UVec2, ivec2, uvec2};
use image::RgbaImage;

use super::spans::{Columns, Span};

/// With no mipmaps, filtering fetches paint from at most this many pixels away.
pub const FILTER_MARGIN: usize = 1;
/// An image is left as it is unless compacting brings it below this share of its area.
const MAX_AREA_SHARE: f32 = 0.9;

/// The pixels that one span shows, with a margin.
struct Strip<'a> {
    span: &'a mut Span,
    /// In the image. The margin may lie outside it.
    source: IVec2,
    size: UVec2,
    /// In the compact image.
    destination: UVec2,
}

/// Returns the compact image, and sets each span's `uv_shift` to find it there. `None` if little would be saved.
pub fn compact(image: &RgbaImage, columns: &mut Columns) -> Option<RgbaImage> {
    let image_size = UVec2::from(image.dimensions());
    let mut strips = strips_of(columns, image_size);
    let size = arrange(&mut strips)?;
    if size.as_vec2().element_product() > MAX_AREA_SHARE * image_size.as_vec2().element_product() {
        return None;
    }
    let mut compact = RgbaImage::new(size.x, size.y);
    for strip in strips {
        copy(image, &strip, &mut compact);
        strip.span.uv_shift = (strip.destination.as_ivec2() - strip.source).as_vec2() / size.as_vec2();
    }
    Some(compact)
}

fn strips_of(columns: &mut Columns, image_size: UVec2) -> Vec<Strip<'_>> {
    let count = columns.len() as u32;
    // An endless span shows only the image's top or bottom edge.
    let row_at = |share: f32| (share.clamp(0.0, 1.0) * image_size.y as f32).round() as i32;
    let mut strips = Vec::new();
    for (index, spans) in (0..).zip(columns) {
        let left = index * image_size.x / count;
        let right = ((index + 1) * image_size.x).div_ceil(count);
        for span in spans {
            let min = ivec2(left as i32, row_at(span.top)) - FILTER_MARGIN as i32;
            let max = ivec2(right as i32, row_at(span.bottom)) + FILTER_MARGIN as i32;
            strips.push(Strip {
                span,
                source: min,
                size: (max - min).as_uvec2(),
                destination: UVec2::ZERO,
            });
        }
    }
    strips
}

/// Stacks the strips in upright lanes, tallest first, each in the first lane with room. Returns the size of them all.
fn arrange(strips: &mut [Strip]) -> Option<UVec2> {
    strips.sort_by_key(|strip| Reverse(strip.size.y));
    let lane_size = strips.iter().map(|strip| strip.size).reduce(UVec2::max)?;
    let mut heights_used: Vec<u32> = Vec::new();
    for strip in strips {
        let with_room = heights_used.iter().position(|used| used + strip.size.y <= lane_size.y);
        let lane = with_room.unwrap_or(heights_used.len());
        if with_room.is_none() {
            heights_used.push(0);
        }
        strip.destination = uvec2(lane as u32 * lane_size.x, heights_used[lane]);
        heights_used[lane] += strip.size.y;
    }
    Some(uvec2(heights_used.len() as u32 * lane_size.x, lane_size.y))
}

/// Beyond the image's edge, the margin repeats the nearest pixel, as a sampler would.
fn copy(image: &RgbaImage, strip: &Strip, compact: &mut RgbaImage) {
    let image_width = image.width() as usize;
    let compact_width = compact.width() as usize;
    let last = UVec2::from(image.dimensions()).as_ivec2() - 1;
    let (from, _) = image.as_chunks::<4>();
    let (to, _) = compact.as_chunks_mut::<4>();
    for y in 0..strip.size.y {
        let source_y = (strip.source.y + y as i32).clamp(0, last.y) as usize;
        let source_row = &from[source_y * image_width..][..image_width];
        let start = (strip.destination.y + y) as usize * compact_width + strip.destination.x as usize;
        for (x, pixel) in (strip.source.x..).zip(&mut to[start..][..strip.size.x as usize]) {
            *pixel = source_row[x.clamp(0, last.x) as usize];
        }
    }
}

#[cfg(test)]
mod tests {
    use glam::{Vec2, vec2};
    use image::Rgba;

    use super::*;
    use crate::view::layers::spans::{Extension, scan};

    const SIZE: UVec2 = uvec2(500, 200);

    fn columns_of(image: &RgbaImage) -> Columns {
        scan(image, UVec2::ZERO, SIZE, FILTER_MARGIN, Extension::default())
    }

    #[test]
    fn every_painted_pixel_of_a_sparse_image_is_found_in_a_much_smaller_one() {
        let is_star = |x: u32, y: u32| x % 83 < 3 && (y + x / 83 * 7) % 99 < 3;
        let stars = RgbaImage::from_fn(SIZE.x, SIZE.y, |x, y| {
            Rgba([x as u8, y as u8, 0, if is_star(x, y) { 255 } else { 0 }])
        });
        let mut columns = columns_of(&stars);
        let small = compact(&stars, &mut columns).unwrap();
        assert!(small.len() < stars.len() / 2);

        let small_size = UVec2::from(small.dimensions()).as_vec2();
        for (x, y, pixel) in stars.enumerate_pixels().filter(|&(x, y, _)| is_star(x, y)) {
            let center = vec2(x as f32, y as f32) + 0.5;
            let share: Vec2 = center / SIZE.as_vec2();
            let spans = &columns[(share.x * columns.len() as f32) as usize];
            let span = spans.iter().find(|span| (span.top..span.bottom).contains(&share.y));
            let found = (center + span.unwrap().uv_shift * small_size).as_uvec2();
            assert_eq!(small.get_pixel(found.x, found.y), pixel);
        }
    }

    #[test]
    fn a_full_image_and_an_empty_one_are_left_alone() {
        for alpha in [255, 0] {
            let image = RgbaImage::from_pixel(SIZE.x, SIZE.y, Rgba([alpha; 4]));
            let mut columns = columns_of(&image);
            assert!(compact(&image, &mut columns).is_none());
            assert_eq!(columns, columns_of(&image));
        }
    }
}
