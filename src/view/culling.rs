//! Finds which of many fixed rectangles are in sight, at a cost that does not grow with the map.

use crate::geometry::{BoundsIndex, Rect};

/// Rectangles are indexed in upright strips this many tiles wide, so that neighbours in the index are near each other.
const STRIP_WIDTH: f32 = 16.0;

pub struct Culler {
    index: BoundsIndex,
    /// For each position in the index, the rectangle's position in the list that was given.
    original_positions: Vec<usize>,
    /// The last answer. It is kept so that a frame allocates nothing.
    found: Vec<usize>,
}

impl Culler {
    pub fn new(bounds: Vec<Rect>) -> Self {
        let mut original_positions: Vec<usize> = (0..bounds.len()).collect();
        original_positions.sort_by_key(|&position| {
            let center = bounds[position].center();
            let strip = (center.x / STRIP_WIDTH) as i32;
            (strip, center.y as i32)
        });
        let index = BoundsIndex::new(original_positions.iter().map(|&position| bounds[position]).collect());
        Self {
            index,
            found: Vec::with_capacity(bounds.len()),
            original_positions,
        }
    }

    /// The positions in the list of the rectangles that overlap `area`, in rising order.
    pub fn within(&mut self, area: Rect) -> &[usize] {
        self.found.clear();
        self.index
            .overlapping(area, |position| self.found.push(self.original_positions[position]));
        self.found.sort_unstable();
        &self.found
    }
}
