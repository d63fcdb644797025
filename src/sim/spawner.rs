//! Gathers the components of one object of the map.

use std::collections::BTreeMap;

use hecs::{Component, Entity, EntityBuilder};
use rapier2d::prelude::{ColliderBuilder, Pose, RigidBodyBuilder};

use super::body::Body;
use super::physics::{FRICTION, Part, Physics};
use super::transform::{MapId, PreviousTransform, Transform};
use crate::level::{Level, Thing};

/// How the objects of the map refer to each other.
#[derive(Default)]
pub struct Links {
    /// The entity of each object that has one, by the object's id.
    pub entities: BTreeMap<u32, Entity>,
    /// How many signals lead to each object that has any, by its id.
    pub sender_counts: BTreeMap<u32, u32>,
}

impl Links {
    pub fn entity(&self, id: Option<u32>) -> Option<Entity> {
        self.entities.get(&id?).copied()
    }
}

pub struct Spawner<'a> {
    pub level: &'a Level,
    /// The object being spawned, or the one that made it.
    pub thing: &'a Thing,
    /// Where it starts.
    pub place: Transform,
    /// The entity that will get the components.
    pub entity: Entity,
    pub links: &'a Links,
    pub physics: &'a mut Physics,
    pub components: EntityBuilder,
}

impl Spawner<'_> {
    /// Replaces any component of the same type.
    pub fn add(&mut self, component: impl Component) {
        self.components.add(component);
    }

    /// Gives it the components that every object of the map has.
    pub fn add_identity(&mut self) {
        self.add(MapId(self.thing.id));
        self.add(self.place);
    }

    /// Marks it as something that can move, starting from `transform`.
    pub fn add_movable(&mut self, transform: Transform) {
        self.add(transform);
        self.add(PreviousTransform(transform));
    }

    /// Gives it a rigid body, where it starts.
    pub fn add_body(&mut self, rigid_body: RigidBodyBuilder, shape: ColliderBuilder) -> Body {
        self.add_body_as(Part::Thing(self.entity), rigid_body, shape.friction(FRICTION))
    }

    /// The same, for a collider that is not an ordinary thing's, or that has its own friction.
    pub fn add_body_as(&mut self, part: Part, rigid_body: RigidBodyBuilder, shape: ColliderBuilder) -> Body {
        let place = self.place;
        let rigid_body = rigid_body.pose(Pose::new(place.center, place.angle));
        let shape = shape.user_data(part.to_user_data());
        let (handle, collider) = self.physics.insert(rigid_body, shape);
        let body = Body {
            handle,
            collider,
            attached: None,
        };
        self.add(body);
        body
    }

    /// A collider that fills its rectangle.
    pub fn box_collider(&self) -> ColliderBuilder {
        let half = self.place.size / 2.0;
        ColliderBuilder::cuboid(half.x, half.y)
    }
}
