//! The size of a UI unit, and arithmetic for placing widgets.

use glam::{Vec2, vec2};

use super::style::{GAP, ROW_HEIGHT, ROW_SPACING};
use crate::app::host_events::Display;
use crate::geometry::Rect;

/// The short and the long side of the smallest screen that the menus fit, in units. On a smaller one, units shrink.
const MIN_SCREEN_SIDES: Vec2 = vec2(330.0, 568.0);
/// On a screen that is larger than this both ways, units grow.
const MAX_SCREEN_SIDES: Vec2 = vec2(520.0, 860.0);

/// 1 on most phones.
pub fn points_per_unit(display: &Display) -> f32 {
    let size = display.safe.size();
    let sides = vec2(size.min_element(), size.max_element());
    let shrunk_to_fit = (sides / MIN_SCREEN_SIDES).min_element().min(1.0);
    let grown_to_fill = (sides / MAX_SCREEN_SIDES).min_element();
    grown_to_fill.max(shrunk_to_fit)
}

/// Equal cells, one row high, that fill the width of an area from its top.
pub struct Grid {
    origin: Vec2,
    columns: usize,
    cell_size: Vec2,
    cells_used: usize,
}

impl Grid {
    pub fn new(area: Rect, columns: usize) -> Self {
        let cell_width = (area.size().x + GAP) / columns as f32 - GAP;
        Self {
            origin: area.min,
            columns,
            cell_size: vec2(cell_width, ROW_HEIGHT),
            cells_used: 0,
        }
    }

    /// Cells come in reading order, and never run out.
    pub fn next_cell(&mut self) -> Rect {
        let column = self.cells_used % self.columns;
        let row = self.cells_used / self.columns;
        self.cells_used += 1;
        let offset = vec2(column as f32, row as f32) * (self.cell_size + GAP);
        Rect::sized(self.origin + offset, self.cell_size)
    }

    /// The next cell, joined with those after it in its row.
    pub fn rest_of_row(&mut self) -> Rect {
        let mut area = self.next_cell();
        while !self.cells_used.is_multiple_of(self.columns) {
            area = area.union(self.next_cell());
        }
        area
    }
}

/// With the gaps between them.
pub fn height_of_rows(count: usize) -> f32 {
    count as f32 * ROW_SPACING - GAP
}

/// A rectangle with the middle of its top edge at `anchor`.
pub fn rect_below(anchor: Vec2, size: Vec2) -> Rect {
    Rect::sized(anchor - size * vec2(0.5, 0.0), size)
}

/// A rectangle with the middle of its bottom edge at `anchor`.
pub fn rect_above(anchor: Vec2, size: Vec2) -> Rect {
    Rect::sized(anchor - size * vec2(0.5, 1.0), size)
}
