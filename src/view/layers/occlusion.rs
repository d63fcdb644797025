//! What nearer layers hide. Landscapes are opaque from some height downwards, so one height for each column of the
//! screen is enough to save most of the fill behind them.

use glam::{Affine2, Vec2};

use super::spans::{Columns, Span};
use crate::geometry::Rect;

const SCREEN_COLUMNS: usize = 96;
/// A picture with more of its own columns than this in one of the screen's takes too long to check, so hides nothing.
const MAX_COLUMNS_IN_ONE: i64 = 8;
/// In pixels: spans with a gap no wider than this count as touching.
const MAX_GAP: f32 = 0.05;

#[derive(Clone, Copy)]
pub struct Occlusion {
    /// For each column of the screen, the y in pixels below which nothing can be seen.
    hidden_from: [f32; SCREEN_COLUMNS],
    /// In pixels.
    pub screen_width: f32,
}

impl Occlusion {
    /// Hides all that is below `y`, right across the screen.
    pub fn below(y: f32, screen_width: f32) -> Self {
        Self {
            hidden_from: [y; SCREEN_COLUMNS],
            screen_width,
        }
    }

    /// The y below which nothing can be seen between `left` and `right`, all in pixels.
    pub fn visible_bottom(&self, left: f32, right: f32) -> f32 {
        let first = self.column_at(left);
        let last = self.column_at(right.max(left));
        self.hidden_from[first..=last].iter().copied().fold(0.0, f32::max)
    }

    /// `area` is in pixels.
    pub fn hides(&self, area: Rect) -> bool {
        area.min.y >= self.visible_bottom(area.min.x, area.max.x)
    }

    pub fn hides_everything(&self) -> bool {
        self.visible_bottom(0.0, self.screen_width) <= 0.0
    }

    /// Extends the hidden part upwards, through those of a picture's opaque spans that touch it.
    ///
    /// `placement` is upright, and takes the picture's unit square to pixels.
    pub fn add(&mut self, columns: &Columns, placement: Affine2, repeats_across: bool) {
        if columns.is_empty() {
            return;
        }
        let size = placement.transform_vector2(Vec2::ONE);
        let corner = placement.translation;
        let count = columns.len() as i64;
        let picture_column_at = |screen_column: usize| {
            let x = screen_column as f32 / SCREEN_COLUMNS as f32 * self.screen_width;
            let column = ((x - corner.x) / size.x * count as f32).floor() as i32;
            // Widened, so that the distance between two columns cannot overflow.
            i64::from(column)
        };
        for (screen_column, hidden_from) in self.hidden_from.iter_mut().enumerate() {
            let first = picture_column_at(screen_column);
            let last = picture_column_at(screen_column + 1);
            let is_covered = repeats_across || (first >= 0 && last < count);
            let is_quick_to_check = (0..MAX_COLUMNS_IN_ONE).contains(&(last - first));
            if !is_covered || !is_quick_to_check {
                continue;
            }
            // Only what all of those columns hide is hidden.
            let mut lowest = 0.0_f32;
            for column in first..=last {
                let spans = &columns[column.rem_euclid(count) as usize];
                lowest = lowest.max(extend_upwards(*hidden_from, spans, corner.y, size.y));
            }
            *hidden_from = lowest;
        }
    }

    fn column_at(&self, x: f32) -> usize {
        let column = (x / self.screen_width * SCREEN_COLUMNS as f32) as usize;
        column.min(SCREEN_COLUMNS - 1)
    }
}

/// The top of the run of opaque spans that reaches down to `hidden_from`. All three numbers are in pixels.
fn extend_upwards(mut hidden_from: f32, spans: &[Span], picture_top: f32, picture_height: f32) -> f32 {
    for span in spans.iter().rev().filter(|span| span.opaque) {
        let top = picture_top + span.top * picture_height;
        let bottom = picture_top + span.bottom * picture_height;
        if bottom + MAX_GAP >= hidden_from {
            hidden_from = hidden_from.min(top);
        }
    }
    hidden_from
}
