//! Where a picture has paint, column by column, so that clear parts cost no fill and opaque parts need no blending.

use glam::UVec2;
use image::RgbaImage;

/// A column's width in pixels: an eighth of the picture, within these limits.
const COLUMN_WIDTHS: (u32, u32) = (16, 64);
/// Spans start and end on multiples of this many pixels.
const BLOCK_HEIGHT: usize = 8;
/// In heights of the picture: as good as endless.
const ENDLESS: f32 = 1e7;

/// A stretch of one column. Its ends are shares of the picture's height.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    pub top: f32,
    pub bottom: f32,
    pub opaque: bool,
}

/// Columns of equal width, each with its spans from top to bottom.
pub type Columns = Vec<Vec<Span>>;

/// The bits that all of some pixels have in their alpha, and the bits that any has.
type Alphas = (u8, u8);

/// `margin` is how many pixels away filtering can still fetch paint from. `extend` is for the top and the bottom.
pub fn scan(image: &RgbaImage, corner: UVec2, size: UVec2, margin: usize, extend: [bool; 2]) -> Columns {
    let count = size.x.div_ceil((size.x / 8).clamp(COLUMN_WIDTHS.0, COLUMN_WIDTHS.1)) as usize;
    let (width, height) = (size.x as usize, size.y as usize);
    let column = |index: usize| {
        let left = (index * width / count).saturating_sub(margin);
        let right = (((index + 1) * width).div_ceil(count) + margin).min(width);
        let row = |y: usize| {
            let start = (corner.y as usize + y) * image.width() as usize + corner.x as usize;
            alphas(&image.as_raw()[4 * (start + left)..4 * (start + right)])
        };
        spans_of(&(0..height).map(row).collect::<Vec<_>>(), margin, extend)
    };
    (0..count).map(column).collect()
}

fn alphas(bytes: &[u8]) -> Alphas {
    let (mut all, mut any) = (u8::MAX, 0);
    for [_, _, _, alpha] in bytes.as_chunks().0 {
        (all, any) = (all & alpha, any | alpha);
    }
    (all, any)
}

fn spans_of(rows: &[Alphas], margin: usize, [up, down]: [bool; 2]) -> Vec<Span> {
    let span = |top, bottom, rows: &[Alphas]| {
        let opaque = rows.iter().all(|row| row.0 == u8::MAX);
        rows.iter().any(|row| row.1 > 0).then_some(Span { top, bottom, opaque })
    };
    let share = |y: usize| y.min(rows.len()) as f32 / rows.len() as f32;
    let blocks = (0..rows.len()).step_by(BLOCK_HEIGHT).filter_map(|y| {
        let near = &rows[y.saturating_sub(margin)..(y + BLOCK_HEIGHT + margin).min(rows.len())];
        span(share(y), share(y + BLOCK_HEIGHT), near)
    });
    let mut spans = joined(blocks);
    if let Some(above) = span(-ENDLESS, 0.0, &rows[..1]).filter(|_| up) {
        spans.insert(0, above);
    }
    spans.extend(span(1.0, ENDLESS, &rows[rows.len() - 1..]).filter(|_| down));
    spans
}

/// Joins each span to the one before, where they touch and are alike.
pub fn joined(spans: impl Iterator<Item = Span>) -> Vec<Span> {
    let mut all: Vec<Span> = Vec::new();
    for span in spans {
        match all.last_mut() {
            Some(last) if last.bottom >= span.top && last.opaque == span.opaque => last.bottom = span.bottom,
            _ => all.push(span),
        }
    }
    all
}

#[cfg(test)]
mod tests {
    use glam::uvec2;
    use image::Rgba;

    use super::*;

    #[test]
    fn a_ridge_is_clear_above_blended_at_its_edge_and_opaque_below() {
        let ridge = RgbaImage::from_fn(16, 64, |_, y| Rgba([if y < 28 { 0 } else { 255 }; 4]));
        let span = |top, bottom, opaque| Span { top, bottom, opaque };
        let expected = vec![span(0.375, 0.5, false), span(0.5, 1.0, true), span(1.0, ENDLESS, true)];
        assert_eq!(scan(&ridge, UVec2::ZERO, uvec2(16, 64), 1, [true, true]), [expected]);
    }
}
