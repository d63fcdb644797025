//! rapier's world, made so that it can be cloned, with the few questions that the rules ask of it.

use std::ops::{Deref, DerefMut};

use glam::Vec2;
use hecs::Entity;
use rapier2d::pipeline::PhysicsWorld;
use rapier2d::prelude::{Collider, ColliderHandle, PhysicsHooks};

use super::{GRAVITY, TICK};

/// Surfaces this close, in tiles, are touching.
const TOUCHING: f32 = 0.015;

pub struct Physics(PhysicsWorld);

/// What a collider is part of. It is kept in the collider's user data.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Ground,
    Ledge,
    Wheel,
    Torso,
    Thing(Entity),
}

impl Part {
    pub fn user_data(self) -> u128 {
        match self {
            Self::Ground => 0,
            Self::Ledge => 1,
            Self::Wheel => 2,
            Self::Torso => 3,
            Self::Thing(entity) => u128::from(entity.to_bits().get()) << 8,
        }
    }

    pub fn of(collider: &Collider) -> Self {
        match collider.user_data {
            1 => Self::Ledge,
            2 => Self::Wheel,
            3 => Self::Torso,
            bits => Entity::from_bits((bits >> 8) as u64).map_or(Self::Ground, Self::Thing),
        }
    }
}

pub struct Touch {
    pub other: ColliderHandle,
    /// Out of the other surface, towards the collider that was asked about.
    pub normal: Vec2,
    /// How far they overlap, in tiles.
    pub depth: f32,
}

impl Physics {
    pub fn new() -> Self {
        let mut world = PhysicsWorld {
            gravity: Vec2::Y * GRAVITY,
            ..PhysicsWorld::default()
        };
        world.integration_parameters.dt = TICK;
        // The default suits metres and gentle gravity. At our speeds a landing would stay sunk for several frames.
        world.integration_parameters.normalized_max_corrective_velocity = 12.0;
        Self(world)
    }

    pub fn step(&mut self, hooks: &dyn PhysicsHooks) {
        self.0.physics_pipeline.counters.disable();
        self.0.step_with_events(hooks, &());
    }

    /// What the collider touched as the last step began.
    pub fn touches(&self, collider: ColliderHandle) -> impl Iterator<Item = Touch> {
        self.contacts(collider).filter(|touch| touch.depth > -TOUCHING)
    }

    /// Also what was so near that the step may have stopped against it.
    pub fn contacts(&self, collider: ColliderHandle) -> impl Iterator<Item = Touch> {
        self.contact_pairs_with(collider).flat_map(move |pair| {
            let (other, sign) = if pair.collider1 == collider {
                (pair.collider2, -1.0)
            } else {
                (pair.collider1, 1.0)
            };
            pair.solver_manifolds().iter().filter_map(move |manifold| {
                let gap = manifold
                    .data
                    .solver_contacts
                    .iter()
                    .map(|contact| contact.dist)
                    .reduce(f32::min)?;
                Some(Touch {
                    other,
                    normal: manifold.data.normal * sign,
                    depth: -gap,
                })
            })
        })
    }

    pub fn part(&self, collider: ColliderHandle) -> Part {
        Part::of(&self.colliders[collider])
    }

    pub fn velocity_at(&self, collider: ColliderHandle, point: Vec2) -> Vec2 {
        self.colliders[collider]
            .parent()
            .map_or(Vec2::ZERO, |body| self.bodies[body].velocity_at_point(point))
    }

    pub fn is_dynamic(&self, collider: ColliderHandle) -> bool {
        self.colliders[collider]
            .parent()
            .is_some_and(|body| self.bodies[body].is_dynamic())
    }
}

impl Clone for Physics {
    /// The pipelines hold only scratch space, so they are made anew.
    fn clone(&self) -> Self {
        Self(PhysicsWorld {
            gravity: self.gravity,
            integration_parameters: self.integration_parameters,
            islands: self.islands.clone(),
            broad_phase: self.broad_phase.clone(),
            narrow_phase: self.narrow_phase.clone(),
            bodies: self.bodies.clone(),
            colliders: self.colliders.clone(),
            impulse_joints: self.impulse_joints.clone(),
            ccd_solver: self.ccd_solver.clone(),
            ..PhysicsWorld::default()
        })
    }
}

impl Deref for Physics {
    type Target = PhysicsWorld;

    fn deref(&self) -> &PhysicsWorld {
        &self.0
    }
}

impl DerefMut for Physics {
    fn deref_mut(&mut self) -> &mut PhysicsWorld {
        &mut self.0
    }
}
