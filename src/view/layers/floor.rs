//! What nearer layers hide. Landscapes are opaque from some height downwards, so one height for each column of the
//! screen is enough to save most of the fill behind them.

use glam::{Affine2, Vec2};

use super::spans::Columns;

const COLUMNS: usize = 96;
/// A picture squeezed to more columns than this in one of the screen's is not worth looking through.
const MOST_COLUMNS_IN_ONE: i64 = 8;
/// In pixels: spans with a gap no wider than this touch.
const TOUCHING: f32 = 0.05;

/// For each column of the screen, the height in pixels below which nothing can be seen.
#[derive(Clone, Copy)]
pub struct Floor {
    heights: [f32; COLUMNS],
    pub width: f32,
}

impl Floor {
    pub fn level(width: f32, height: f32) -> Self {
        Self {
            heights: [height; COLUMNS],
            width,
        }
    }

    /// Its lowest point between two pixels.
    pub fn lowest(&self, left: f32, right: f32) -> f32 {
        let column = |x: f32| ((x / self.width * COLUMNS as f32) as usize).min(COLUMNS - 1);
        self.heights[column(left)..=column(right.max(left))]
            .iter()
            .copied()
            .fold(0.0, f32::max)
    }

    /// Climbs the opaque spans that it touches. `placement` is upright, and takes the unit square to pixels.
    pub fn raise(&mut self, columns: &Columns, placement: Affine2, repeats: bool) {
        let (size, corner) = (placement.transform_vector2(Vec2::ONE), placement.translation);
        let count = columns.len() as i64;
        let column_at = |edge: usize| {
            let x = edge as f32 / COLUMNS as f32 * self.width;
            ((x - corner.x) / size.x * count as f32).floor() as i32 as i64
        };
        for (index, height) in self.heights.iter_mut().enumerate() {
            let (first, last) = (column_at(index), column_at(index + 1));
            let inside = repeats || (first >= 0 && last < count);
            if count == 0 || !inside || !(0..MOST_COLUMNS_IN_ONE).contains(&(last - first)) {
                continue;
            }
            let climbed = |column: i64| {
                let spans = columns[column.rem_euclid(count) as usize]
                    .iter()
                    .rev()
                    .filter(|span| span.opaque);
                spans.fold(*height, |reached, span| {
                    let (top, bottom) = (corner.y + span.top * size.y, corner.y + span.bottom * size.y);
                    if bottom + TOUCHING >= reached {
                        reached.min(top)
                    } else {
                        reached
                    }
                })
            };
            *height = (first..=last).map(climbed).fold(0.0, f32::max);
        }
    }
}
