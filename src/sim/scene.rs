//! Everything that a death puts back: the entities, their bodies, and the index that finds them.

use std::collections::BTreeSet;

use hecs::{Entity, EntityBuilder, World};

use super::body::Body;
use super::copy::copy_world;
use super::hitbox::Hitbox;
use super::nearby::NearbyIndex;
use super::physics::Physics;
use super::spawner::{EntitiesById, Spawner};
use super::transform::Transform;
use super::{classes, terrain};
use crate::level::{Level, Thing};

pub struct Scene {
    pub world: World,
    pub physics: Physics,
    pub nearby: NearbyIndex,
}

impl Scene {
    /// The level as the map lays it out, with no hero yet.
    pub fn new(level: &Level) -> (Self, EntitiesById) {
        let mut scene = Self {
            world: World::new(),
            physics: Physics::new(),
            nearby: NearbyIndex::default(),
        };
        terrain::build(&mut scene.physics, level);

        // Every entity gets its id first, so that an object can link to one that comes later in the map.
        let things: Vec<&Thing> = level.things.iter().filter(|thing| classes::has_entity(thing)).collect();
        let entities: EntitiesById = things
            .iter()
            .map(|thing| (thing.id, scene.world.reserve_entity()))
            .collect();
        let senders = things.iter().filter(|thing| thing.kind.starts_target());
        let targeted: BTreeSet<u32> = senders.filter_map(|thing| thing.kind.target()).collect();
        for thing in things {
            scene.spawn(
                entities[&thing.id],
                thing,
                level,
                &entities,
                targeted.contains(&thing.id),
            );
        }
        (scene, entities)
    }

    /// Makes `thing` into the reserved `entity`. It works in play too.
    pub fn spawn(&mut self, entity: Entity, thing: &Thing, level: &Level, entities: &EntitiesById, is_targeted: bool) {
        let mut spawner = Spawner {
            level,
            thing,
            entity,
            entities_by_id: entities,
            is_targeted,
            physics: &mut self.physics,
            components: EntityBuilder::new(),
        };
        classes::add_components(&mut spawner);
        self.world
            .insert(entity, spawner.components.build())
            .expect("the entity was reserved");
        if let Ok((hitbox, transform)) = self.world.query_one_mut::<(&Hitbox, &Transform)>(entity) {
            self.nearby.insert(entity, transform.center.x, hitbox.radius);
        }
    }

    /// Removes the entity with its body. Does nothing if it is already gone.
    pub fn despawn(&mut self, entity: Entity) {
        if let Ok(body) = self.world.query_one_mut::<&Body>(entity) {
            body.remove(&mut self.physics);
            self.nearby.remove(entity);
        }
        _ = self.world.despawn(entity);
    }
}

impl Clone for Scene {
    fn clone(&self) -> Self {
        Self {
            world: copy_world(&self.world),
            physics: self.physics.clone(),
            nearby: self.nearby.clone(),
        }
    }
}
