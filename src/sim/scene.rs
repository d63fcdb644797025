//! The state that is reset on a respawn: the entities, their bodies, and the index that finds them.

use hecs::{Entity, EntityBuilder, World};

use super::body::Body;
use super::copy::copy_world;
use super::hitbox::Hitbox;
use super::nearby::NearbyIndex;
use super::physics::Physics;
use super::spawner::{Links, Spawner};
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
    pub fn new(level: &Level) -> (Self, Links) {
        let mut scene = Self {
            world: World::new(),
            physics: Physics::new(),
            nearby: NearbyIndex::default(),
        };
        terrain::build(&mut scene.physics, level);

        // Every entity gets its id first, so that an object can link to one that comes later in the map.
        let things: Vec<&Thing> = level.things.iter().filter(|thing| classes::has_entity(thing)).collect();
        let entities = things
            .iter()
            .map(|thing| (thing.id, scene.world.reserve_entity()))
            .collect();
        let senders = things.iter().filter(|thing| thing.kind.sends_signal());
        let targeted = senders.filter_map(|thing| thing.kind.target()).collect();
        let links = Links { entities, targeted };
        for thing in things {
            scene.spawn(links.entities[&thing.id], thing, level, &links);
        }
        (scene, links)
    }

    /// Gives the reserved `entity` the components of an object of the map. It may also be called in mid-run.
    pub fn spawn(&mut self, entity: Entity, thing: &Thing, level: &Level, links: &Links) {
        let mut spawner = Spawner {
            level,
            thing,
            entity,
            links,
            physics: &mut self.physics,
            components: EntityBuilder::new(),
        };
        classes::add_components(&mut spawner);
        self.world
            .insert(entity, spawner.components.build())
            .expect("the entity was reserved");
        if let Ok((_, transform)) = self.world.query_one_mut::<(&Hitbox, &Transform)>(entity) {
            self.nearby
                .insert(entity, transform.center.x, transform.size.length() / 2.0);
        }
    }

    /// Removes the entity with its body. Does nothing if it is already gone.
    pub fn despawn(&mut self, entity: Entity) {
        if let Ok(body) = self.world.query_one_mut::<&Body>(entity) {
            body.remove(&mut self.physics);
        }
        self.nearby.remove(entity);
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
