//! The state that is reset on a respawn: the entities, their bodies, and the index that finds them.

use hecs::{Entity, EntityBuilder, Or, World};

use super::black_hole::Pulled;
use super::body::Body;
use super::contents::Contents;
use super::copy::copy_world;
use super::hitbox::Hitbox;
use super::nearby::NearbyIndex;
use super::physics::Physics;
use super::spawner::{Links, Spawner};
use super::transform::Transform;
use super::{attach, classes, hinge, rope, terrain};
use crate::level::vocabulary::Kind;
use crate::level::{Level, Thing};

pub struct Scene {
    pub world: World,
    pub physics: Physics,
    pub nearby: NearbyIndex,
    pub contents: Contents,
}

/// The object of the map that an entity is made from, or by.
#[derive(Clone, Copy)]
pub struct Origin<'a> {
    pub thing: &'a Thing,
    pub level: &'a Level,
    pub links: &'a Links,
}

impl Scene {
    /// The level as the map lays it out, with no hero yet.
    pub fn new(level: &Level) -> (Self, Links) {
        let mut scene = Self {
            world: World::new(),
            physics: Physics::new(),
            nearby: NearbyIndex::default(),
            contents: Contents::default(),
        };
        terrain::build(&mut scene.physics, level);

        // Every entity gets its id first, so that an object can link to one that comes later in the map.
        let things: Vec<&Thing> = level.things.iter().filter(|thing| classes::has_entity(thing)).collect();
        let mut links = Links::default();
        for thing in &things {
            links.entities.insert(thing.id, scene.world.reserve_entity());
            for target in thing.kind.signal_targets() {
                *links.sender_counts.entry(target).or_default() += 1;
            }
        }
        let origin_of = |thing| Origin {
            thing,
            level,
            links: &links,
        };
        for &thing in &things {
            scene.spawn(links.entities[&thing.id], origin_of(thing), classes::add_components);
        }
        for &thing in &things {
            scene.connect(links.entities[&thing.id], origin_of(thing));
        }
        scene.contents = Contents::of(&scene.world);
        (scene, links)
    }

    /// Gives the reserved `entity` the components that `build` adds. It may also be called in mid-run.
    pub fn spawn(&mut self, entity: Entity, origin: Origin, build: impl FnOnce(&mut Spawner)) {
        let mut spawner = Spawner {
            level: origin.level,
            thing: origin.thing,
            place: origin.thing.place,
            entity,
            links: origin.links,
            physics: &mut self.physics,
            components: EntityBuilder::new(),
        };
        build(&mut spawner);
        self.world
            .insert(entity, spawner.components.build())
            .expect("the entity was reserved");
        self.contents = Contents::of(&self.world);
        if let Ok((_, transform)) = self.world.query_one_mut::<(Or<&Hitbox, &Pulled>, &Transform)>(entity) {
            self.nearby
                .insert(entity, transform.center.x, transform.size.length() / 2.0);
        }
    }

    /// Makes an object's joints, which can be done only once every body exists.
    fn connect(&mut self, entity: Entity, origin: Origin) {
        match &origin.thing.kind {
            Kind::Hinge(properties) => hinge::pin(&mut self.world, &mut self.physics, entity, properties),
            Kind::Rope(properties) => {
                let mut links = Vec::new();
                for shape in rope::lay_out(origin.thing, properties) {
                    let link = self.world.reserve_entity();
                    self.spawn(link, origin, |spawner| rope::add_link_components(spawner, shape));
                    links.push(link);
                }
                rope::tie(&mut self.world, &mut self.physics, &links);
            }
            _ => attach::spare_carrier(&self.world, &mut self.physics, entity),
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
            contents: self.contents,
        }
    }
}
