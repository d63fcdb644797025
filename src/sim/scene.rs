//! The things of a level, as hecs entities with rapier bodies.
//!
//! Every entity has a [`ThingState`] and one component for its mechanic; it may have a [`Body`], a [`Loose`], a
//! [`Mover`] and a [`Signal`] too. None is added or removed once the scene is made. A clone can therefore spawn the
//! same entities in the same order, and gets the same ids and the same order from every query.

use std::collections::BTreeSet;
use std::sync::Arc;

use glam::Vec2;
use hecs::{Component, Entity, EntityBuilder, EntityRef, World};
use rapier2d::prelude::{ColliderBuilder, ColliderHandle, Pose, RigidBodyBuilder, RigidBodyHandle};

use super::lineup::Lineup;
use super::loose::Loose;
use super::mover::Mover;
use super::physics::{Part, Physics};
use super::signal::Signal;
use super::terrain;
use crate::geometry::Place;
use crate::level::{Level, Thing};

/// All that the rest of the game may know of a thing that moves or changes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ThingState {
    /// An index into [`Level::things`].
    pub thing: usize,
    pub id: u32,
    pub center: Vec2,
    pub size: Vec2,
    pub angle: f32,
    /// False once it is broken, swallowed or lost, and for an open door.
    pub present: bool,
    /// A lit bomb, a switch that is on, an open door, or a platform, cycle or black hole that is on its way.
    pub active: bool,
    /// From 0 to 1: how far a bomb has regrown, a door has opened, or a switch's time has run out.
    pub progress: f32,
}

impl ThingState {
    pub fn place(&self) -> Place {
        Place {
            center: self.center,
            size: self.size,
            angle: self.angle,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Body {
    pub handle: RigidBodyHandle,
    pub collider: ColliderHandle,
}

impl Body {
    /// Takes a thing out of play, or puts it back.
    pub fn set_present(self, present: bool, state: &mut ThingState, physics: &mut Physics) {
        // What was resting on it has to notice that it has gone.
        let neighbours: Vec<_> = physics.touches(self.collider).map(|touch| touch.other).collect();
        for neighbour in neighbours {
            if let Some(body) = physics.colliders[neighbour].parent() {
                physics.wake_up(body, true);
            }
        }
        physics.bodies[self.handle].set_enabled(present);
        state.present = present;
    }
}

type CopyComponent = fn(EntityRef, &mut EntityBuilder);

pub struct Scene {
    pub physics: Physics,
    pub world: World,
    pub lineup: Lineup,
    /// In the order of spawning, each with the way to copy its mechanic's component.
    entities: Arc<Vec<(Entity, CopyComponent)>>,
}

/// Gathers one thing's components. [`Spawner::finish`] spawns it.
pub struct Spawner<'a> {
    pub level: &'a Level,
    pub thing: &'a Thing,
    pub state: ThingState,
    is_wired: bool,
    scene: &'a mut Scene,
    builder: EntityBuilder,
}

impl Spawner<'_> {
    pub fn physics(&mut self) -> &mut Physics {
        &mut self.scene.physics
    }

    /// Gives it a body, where the map puts it.
    pub fn body(&mut self, body: RigidBodyBuilder, collider: ColliderBuilder) -> Body {
        let Place { center, angle, .. } = self.thing.place;
        let (handle, collider) = self.scene.physics.insert(body.pose(Pose::new(center, angle)), collider);
        self.builder.add(Body { handle, collider });
        Body { handle, collider }
    }

    /// A collider that fills its rectangle.
    pub fn block(&self) -> ColliderBuilder {
        let half = self.thing.place.size / 2.0;
        ColliderBuilder::cuboid(half.x, half.y).friction(terrain::FRICTION)
    }

    pub fn loose(&mut self) {
        self.builder.add(Loose::default());
    }

    pub fn signal(&mut self) {
        self.builder.add(Signal::new(self.is_wired));
    }

    /// Makes it follow its path, if it has one.
    pub fn mover(&mut self, mover: Option<Mover>) {
        self.signal();
        if let Some(mover) = mover {
            self.state.center = mover.position();
            self.builder.add(mover);
        }
    }

    pub fn finish<Mechanic: Component + Clone>(mut self, mechanic: Mechanic) {
        let body = self.builder.get::<&Body>().copied();
        let is_loose = self.builder.has::<Loose>();
        let entity = self
            .scene
            .world
            .spawn(self.builder.add(self.state).add(mechanic).build());
        if is_loose {
            self.scene
                .lineup
                .add(entity, self.state.center.x, self.state.size.min_element() / 2.0);
        }
        if let Some(body) = body {
            self.scene.physics.colliders[body.collider].user_data = Part::Thing(entity).user_data();
        }
        Arc::make_mut(&mut self.scene.entities).push((entity, copy::<Mechanic>));
    }
}

impl Scene {
    pub fn new(level: &Level, spawn: fn(Spawner, &Thing)) -> Self {
        let (world, lineup, entities) = Default::default();
        let mut scene = Self {
            physics: Physics::new(),
            world,
            lineup,
            entities,
        };
        terrain::build(&mut scene.physics, level);
        let starters = level.things.iter().filter(|thing| thing.kind.starts_target());
        let wired: BTreeSet<u32> = starters.filter_map(|thing| thing.kind.target()).collect();
        for (index, thing) in level.things.iter().enumerate() {
            let (id, Place { center, size, angle }) = (thing.id, thing.place);
            let state = ThingState {
                thing: index,
                id,
                center,
                size,
                angle,
                present: true,
                active: false,
                progress: 0.0,
            };
            let (is_wired, builder) = (wired.contains(&id), EntityBuilder::new());
            spawn(
                Spawner {
                    level,
                    thing,
                    state,
                    is_wired,
                    scene: &mut scene,
                    builder,
                },
                thing,
            );
        }
        scene
    }

    /// Brings the state of each thing that rapier has just moved up to date.
    pub fn read_poses(&mut self) {
        for handle in self.physics.islands.active_bodies() {
            let body = &self.physics.bodies[handle];
            if body.is_dynamic()
                && let Some(Part::Thing(entity)) = body.colliders().first().map(|&collider| self.physics.part(collider))
                && let Ok(state) = self.world.query_one_mut::<&mut ThingState>(entity)
            {
                (state.center, state.angle) = (body.translation(), body.rotation().angle());
                self.lineup.moved(entity, state.center.x);
            }
        }
    }
}

impl Clone for Scene {
    fn clone(&self) -> Self {
        let (mut world, mut builder) = (World::new(), EntityBuilder::new());
        let shared = [
            copy::<ThingState>,
            copy::<Body>,
            copy::<Loose>,
            copy::<Mover>,
            copy::<Signal>,
        ];
        for &(entity, copy_mechanic) in self.entities.iter() {
            let original = self.world.entity(entity).expect("entities are never despawned");
            shared
                .iter()
                .chain([&copy_mechanic])
                .for_each(|copy| copy(original, &mut builder));
            world.spawn(builder.build());
        }
        Self {
            physics: self.physics.clone(),
            world,
            lineup: self.lineup.clone(),
            entities: self.entities.clone(),
        }
    }
}

fn copy<T: Component + Clone>(from: EntityRef, to: &mut EntityBuilder) {
    if let Some(component) = from.get::<&T>() {
        to.add(T::clone(&component));
    }
}
