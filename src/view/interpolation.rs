//! Where an entity is drawn: between its last two ticks.

use hecs::Query;

use super::motion::angle_between;
use crate::geometry::Rect;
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

/// A quick and generous test of whether any of an entity's picture is in the area, however it is turned.
pub fn may_be_seen(transform: &Transform, area: Rect) -> bool {
    let reach = transform.size.element_sum() / 2.0 + DECORATION_REACH;
    area.grown(reach).contains(transform.center)
}
