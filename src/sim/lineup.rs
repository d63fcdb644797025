//! The loose things, kept in order from left to right, so that a black hole, a portal or a switch need look only at
//! those near it. Without this a tick would grow with the square of a map's size.

use hecs::Entity;

use crate::geometry::Place;

/// Tiles. It is more than any loose thing moves in a tick, so each is seen as it leaves a place too.
const SLACK: f32 = 1.0;

#[derive(Clone, Default)]
pub struct Lineup {
    /// Each with the x of its centre.
    things: Vec<(f32, Entity)>,
    /// The greatest radius among them.
    radius: f32,
}

impl Lineup {
    pub fn add(&mut self, entity: Entity, x: f32, radius: f32) {
        self.things
            .insert(self.things.partition_point(|&(other, _)| other < x), (x, entity));
        self.radius = self.radius.max(radius);
    }

    /// Does nothing for a thing that was never added.
    pub fn moved(&mut self, entity: Entity, x: f32) {
        if let Some(index) = self.things.iter().position(|&(_, other)| other == entity) {
            self.things.remove(index);
            self.add(entity, x, 0.0);
        }
    }

    /// All that may touch the place, and some that do not.
    pub fn near(&self, place: Place) -> impl Iterator<Item = Entity> {
        let reach = place.size.max_element() + self.radius + SLACK;
        let first = self.things.partition_point(|&(x, _)| x < place.center.x - reach);
        self.things[first..]
            .iter()
            .take_while(move |&&(x, _)| x < place.center.x + reach)
            .map(|&(_, entity)| entity)
    }
}
