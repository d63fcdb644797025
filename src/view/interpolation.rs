//! Where an entity is drawn: between its last two ticks.

use hecs::Query;

use super::motion::angle_between;
use crate::geometry::Rect;
use crate::sim::Sim;
use crate::sim::components::{PreviousTransform, Transform};

/// Glows, stands and posts reach this many tiles beyond an entity's own shape.
const DECORATION_REACH: f32 = 4.0;

#[derive(Query)]
pub struct Interpolated<'a> {
    pub transform: &'a Transform,
    previous: Option<&'a PreviousTransform>,
}

impl Interpolated<'_> {
    /// `blend` goes from 0 at the tick before to 1 at this one.
    pub fn at(&self, blend: f32) -> Transform {
        let current = *self.transform;
        let Some(&PreviousTransform(previous)) = self.previous else {
            return current;
        };
        Transform {
            center: previous.center.lerp(current.center, blend),
            angle: current.angle - angle_between(previous.angle, current.angle) * (1.0 - blend),
            size: current.size,
        }
    }
}

/// Where the object with this id is drawn, or where the map put it if it has no entity.
pub fn place_of_object(sim: &Sim, id: u32, blend: f32) -> Option<Transform> {
    place_of_entity(sim, id, blend).or_else(|| sim.level().place_of(id))
}

/// `None` if the object with this id has no entity, or no longer has one.
pub fn place_of_entity(sim: &Sim, id: u32, blend: f32) -> Option<Transform> {
    let mut query = sim.world().query_one::<Interpolated>(sim.entity_of(id)?);
    query.get().ok().map(|interpolated| interpolated.at(blend))
}

/// A quick and generous test of whether any of an entity's picture is in the area, however it is turned.
pub fn may_be_seen(transform: &Transform, area: Rect) -> bool {
    let reach = transform.size.element_sum() / 2.0 + DECORATION_REACH;
    area.grown(reach).contains(transform.center)
}
