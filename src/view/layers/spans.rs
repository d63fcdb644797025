//! Where a picture is not transparent, column by column, so that clear parts cost no fill and opaque parts need no blending.

use glam::{UVec2, Vec2};
use image::RgbaImage;

/// A picture is cut into this many columns, unless that would make their width in pixels break these limits.
const PREFERRED_COLUMNS: u32 = 8;
const MIN_COLUMN_WIDTH: u32 = 16;
const MAX_COLUMN_WIDTH: u32 = 64;
/// Spans start and end on multiples of this many pixels.
const BLOCK_HEIGHT: usize = 8;
/// Paint that is this faint changes no pixel by more than one level, and is a wide rim round every glow.
const FAINTEST_ALPHA: u8 = 1;
/// In heights of the picture: as good as endless.
const ENDLESS: f32 = 1e7;

/// A stretch of one column that is not transparent. Its ends are shares of the picture's height.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    pub top: f32,
    pub bottom: f32,
    pub opaque: bool,
    /// Added to its texture coordinates, if its picture has been compacted.
    pub uv_shift: Vec2,
}

impl Span {
    pub fn new(top: f32, bottom: f32, opaque: bool) -> Self {
        Self {
            top,
            bottom,
            opaque,
            uv_shift: Vec2::ZERO,
        }
    }
}

/// Columns of equal width, each with its spans from top to bottom.
pub type Columns = Vec<Vec<Span>>;

/// Whether a picture's top row goes on upwards without end, and its bottom row downwards.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Extension {
    pub up: bool,
    pub down: bool,
}

/// One row of pixels within a column.
struct Row {
    all_opaque: bool,
    any_visible: bool,
}

/// Scans the part of `image` that starts at `corner`. `margin` is how many pixels away filtering can sample from.
pub fn scan(image: &RgbaImage, corner: UVec2, size: UVec2, margin: usize, extension: Extension) -> Columns {
    let column_width = (size.x / PREFERRED_COLUMNS).clamp(MIN_COLUMN_WIDTH, MAX_COLUMN_WIDTH);
    let count = size.x.div_ceil(column_width) as usize;
    let width = size.x as usize;
    let (pixels, _) = image.as_chunks::<4>();
    let scan_column = |index: usize| {
        let left = (index * width / count).saturating_sub(margin);
        let right = (((index + 1) * width).div_ceil(count) + margin).min(width);
        let scan_row = |y: u32| {
            let start = (corner.y + y) as usize * image.width() as usize + corner.x as usize;
            Row::of(&pixels[start + left..start + right])
        };
        let rows: Vec<Row> = (0..size.y).map(scan_row).collect();
        column_spans(&rows, margin, extension)
    };
    (0..count).map(scan_column).collect()
}

/// Joins each span to the one before, where they touch and are alike.
pub fn merge(spans: impl Iterator<Item = Span>) -> Vec<Span> {
    let mut merged: Vec<Span> = Vec::new();
    for span in spans {
        match merged.last_mut() {
            Some(last) if last.bottom >= span.top && last.opaque == span.opaque => last.bottom = span.bottom,
            _ => merged.push(span),
        }
    }
    merged
}

impl Row {
    fn of(pixels: &[[u8; 4]]) -> Self {
        // Bitwise, with no early exit, so that the compiler can vectorise it.
        let mut bits_in_all = u8::MAX;
        let mut bits_in_any = 0;
        for [_, _, _, alpha] in pixels {
            bits_in_all &= alpha;
            bits_in_any |= alpha;
        }
        Self {
            all_opaque: bits_in_all == u8::MAX,
            any_visible: bits_in_any > FAINTEST_ALPHA,
        }
    }
}

fn column_spans(rows: &[Row], margin: usize, extension: Extension) -> Vec<Span> {
    let height = rows.len();
    let share = |y: usize| y.min(height) as f32 / height as f32;
    let blocks = (0..height).step_by(BLOCK_HEIGHT).filter_map(|top| {
        let bottom = top + BLOCK_HEIGHT;
        let sampled_rows = &rows[top.saturating_sub(margin)..(bottom + margin).min(height)];
        span_if_visible(share(top), share(bottom), sampled_rows)
    });
    let mut spans = merge(blocks);
    if extension.up
        && let Some(above) = span_if_visible(-ENDLESS, 0.0, &rows[..1])
    {
        spans.insert(0, above);
    }
    if extension.down
        && let Some(below) = span_if_visible(1.0, ENDLESS, &rows[height - 1..])
    {
        spans.push(below);
    }
    spans
}

fn span_if_visible(top: f32, bottom: f32, rows: &[Row]) -> Option<Span> {
    let is_visible = rows.iter().any(|row| row.any_visible);
    let opaque = rows.iter().all(|row| row.all_opaque);
    is_visible.then_some(Span::new(top, bottom, opaque))
}

#[cfg(test)]
mod tests {
    use glam::uvec2;
    use image::Rgba;

    use super::*;

    #[test]
    fn a_ridge_is_clear_above_blended_at_its_edge_and_opaque_below() {
        let ridge = RgbaImage::from_fn(16, 64, |_, y| Rgba([if y < 28 { 0 } else { 255 }; 4]));
        let span = Span::new;
        let expected = vec![span(0.375, 0.5, false), span(0.5, 1.0, true), span(1.0, ENDLESS, true)];
        let both_ways = Extension { up: true, down: true };
        assert_eq!(scan(&ridge, UVec2::ZERO, uvec2(16, 64), 1, both_ways), [expected]);
    }
}
