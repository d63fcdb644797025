//! Where an entity is, and which object of the map it came from.

use glam::Vec2;
use hecs::World;

use crate::geometry::Place;

/// An entity's centre, size and angle. Every entity has one. It is the type that the map gives an object's place in.
pub type Transform = Place;

/// The [`Transform`] of a tick ago. Only what can move has one. The view draws between the two.
#[derive(Clone, Copy)]
pub struct PreviousTransform(pub Transform);

impl PreviousTransform {
    /// How far an entity has moved in this tick.
    pub fn step_to(previous: Option<&Self>, transform: &Transform) -> Vec2 {
        previous.map_or(Vec2::ZERO, |Self(previous)| transform.center - previous.center)
    }
}

/// The id of the Tiled object that an entity was made from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct MapId(pub u32);

/// Marks an entity that the object with its [`MapId`] has made, such as a shot or a rope's link. They count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Serial(pub u32);

pub fn remember_previous(world: &mut World) {
    for (previous, transform) in world.query_mut::<(&mut PreviousTransform, &Transform)>() {
        *previous = PreviousTransform(*transform);
    }
}
