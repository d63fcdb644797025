//! Finds the free bodies near a place: the hero, crates and bombs. Without it every black hole, portal and switch
//! would look at every body, and a tick would grow with the square of a map's size.

use hecs::Entity;

use crate::geometry::Place;

/// Tiles added to each search. No body moves this far in a tick, so one that has just left a place, or has passed right
/// through it, is found too.
const SEARCH_MARGIN: f32 = 2.0;

/// The bodies in order from left to right, as they were after the last physics step.
#[derive(Clone, Default)]
pub struct NearbyIndex {
    entries: Vec<Entry>,
    /// The greatest radius among them, in tiles.
    largest_radius: f32,
}

#[derive(Clone, Copy)]
struct Entry {
    /// The x of its centre.
    x: f32,
    entity: Entity,
}

impl NearbyIndex {
    pub fn insert(&mut self, entity: Entity, x: f32, radius: f32) {
        self.entries.insert(self.first_from(x), Entry { x, entity });
        self.largest_radius = self.largest_radius.max(radius);
    }

    pub fn remove(&mut self, entity: Entity) {
        self.entries.retain(|entry| entry.entity != entity);
    }

    /// Does nothing for an entity that is not in the index.
    pub fn update(&mut self, entity: Entity, x: f32) {
        let Some(index) = self.find(entity, x) else { return };
        let is_after_previous = index == 0 || self.entries[index - 1].x < x;
        let is_before_next = self.entries.get(index + 1).is_none_or(|next| x <= next.x);
        if is_after_previous && is_before_next {
            self.entries[index].x = x;
        } else {
            self.entries.remove(index);
            self.entries.insert(self.first_from(x), Entry { x, entity });
        }
    }

    /// Every body that may touch the place, and some that do not.
    pub fn near(&self, place: Place) -> impl Iterator<Item = Entity> {
        let reach = place.size.max_element() + self.largest_radius + SEARCH_MARGIN;
        let from_left_edge = &self.entries[self.first_from(place.center.x - reach)..];
        from_left_edge
            .iter()
            .take_while(move |entry| entry.x < place.center.x + reach)
            .map(|entry| entry.entity)
    }

    pub fn has_any_near(&self, place: Place) -> bool {
        self.near(place).next().is_some()
    }

    /// The search starts just left of `x`, since a body has seldom moved far.
    fn find(&self, entity: Entity, x: f32) -> Option<usize> {
        let start = self.first_from(x - SEARCH_MARGIN);
        (start..self.entries.len())
            .chain(0..start)
            .find(|&index| self.entries[index].entity == entity)
    }

    fn first_from(&self, x: f32) -> usize {
        self.entries.partition_point(|entry| entry.x < x)
    }
}
