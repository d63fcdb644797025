//! Finds what is in sight, at a cost that does not grow with the map.

use crate::geometry::{BoundsIndex, Rect};

/// Rectangles are indexed in upright strips this many tiles wide, so that neighbours in the index are near each other.
const STRIP_WIDTH: f32 = 16.0;

pub struct Culler {
    index: BoundsIndex,
    /// For each place in the index, the place in the list that was given.
    order: Vec<usize>,
    found: Vec<usize>,
}

impl Culler {
    pub fn new(bounds: Vec<Rect>) -> Self {
        let mut order: Vec<usize> = (0..bounds.len()).collect();
        order.sort_by_key(|&item| {
            (
                (bounds[item].center().x / STRIP_WIDTH) as i32,
                bounds[item].center().y as i32,
            )
        });
        let index = BoundsIndex::new(order.iter().map(|&item| bounds[item]).collect());
        Self {
            index,
            found: Vec::with_capacity(order.len()),
            order,
        }
    }

    /// The places in the list of the rectangles that overlap `area`, in rising order.
    pub fn within(&mut self, area: Rect) -> &[usize] {
        self.found.clear();
        self.index.overlapping(area, |place| self.found.push(self.order[place]));
        self.found.sort_unstable();
        &self.found
    }
}
