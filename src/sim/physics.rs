//! rapier's world, made so that it can be cloned, with the few questions that the rules ask of it.

use std::ops::{Deref, DerefMut};

use glam::Vec2;
use hecs::Entity;
use rapier2d::pipeline::PhysicsWorld;
use rapier2d::prelude::{Collider, ColliderHandle, ContactPair, PhysicsHooks, QueryFilter, Ray};

use super::clock::TICK;

/// Tiles a second squared.
pub const GRAVITY: f32 = 60.0;
/// The friction of the ground and of every toy.
pub const FRICTION: f32 = 0.8;
/// Surfaces this close, in tiles, are touching.
const TOUCHING_GAP: f32 = 0.015;
/// Tiles a second at which overlapping bodies are pushed apart. rapier's default suits metres and gentle gravity, and
/// would leave a landing sunk for several frames.
const SEPARATION_SPEED: f32 = 12.0;
/// A collider's user data holds the kind of [`Part`] in this many low bits, and its entity above them.
const TAG_BITS: u32 = 8;

/// The upward speed, in tiles a second, that carries a body up this many tiles.
pub fn speed_to_rise(height: f32) -> f32 {
    (2.0 * GRAVITY * height).sqrt()
}

pub struct Physics {
    world: PhysicsWorld,
    /// Until its first step, rapier has no index of the colliders, and a ray passes through them all.
    has_stepped: bool,
}

/// What a collider is part of. It is kept in the collider's user data.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Ground,
    /// Ground or a platform that is solid from above only.
    Ledge,
    Wheel(Entity),
    Torso(Entity),
    Thing(Entity),
    /// A link of a rope.
    Link(Entity),
}

impl Part {
    pub fn entity(self) -> Option<Entity> {
        match self {
            Self::Ground | Self::Ledge => None,
            Self::Wheel(entity) | Self::Torso(entity) | Self::Thing(entity) | Self::Link(entity) => Some(entity),
        }
    }

    pub fn to_user_data(self) -> u128 {
        let tag = match self {
            Self::Ground => 0,
            Self::Ledge => 1,
            Self::Wheel(_) => 2,
            Self::Torso(_) => 3,
            Self::Thing(_) => 4,
            Self::Link(_) => 5,
        };
        let entity_bits = self.entity().map_or(0, |entity| entity.to_bits().get());
        u128::from(entity_bits) << TAG_BITS | tag
    }

    pub fn of(collider: &Collider) -> Self {
        let tag = collider.user_data as u8;
        let entity = Entity::from_bits((collider.user_data >> TAG_BITS) as u64);
        match (tag, entity) {
            (1, _) => Self::Ledge,
            (2, Some(entity)) => Self::Wheel(entity),
            (3, Some(entity)) => Self::Torso(entity),
            (4, Some(entity)) => Self::Thing(entity),
            (5, Some(entity)) => Self::Link(entity),
            _ => Self::Ground,
        }
    }
}

pub struct Contact {
    pub other: ColliderHandle,
    /// Out of the other surface, towards the collider that was asked about.
    pub normal: Vec2,
    /// How far they overlap, in tiles. It is negative where there is a gap.
    pub depth: f32,
}

impl Physics {
    pub fn new() -> Self {
        let mut world = PhysicsWorld {
            gravity: Vec2::Y * GRAVITY,
            ..PhysicsWorld::default()
        };
        world.integration_parameters.dt = TICK;
        world.integration_parameters.normalized_max_corrective_velocity = SEPARATION_SPEED;
        Self {
            world,
            has_stepped: false,
        }
    }

    pub fn step(&mut self, hooks: &dyn PhysicsHooks) {
        self.physics_pipeline.counters.disable();
        self.step_with_events(hooks, &());
        self.has_stepped = true;
    }

    /// What the collider touched as the last step began.
    pub fn touches(&self, collider: ColliderHandle) -> impl Iterator<Item = Contact> {
        self.contacts(collider).filter(|contact| contact.depth > -TOUCHING_GAP)
    }

    /// What the collider touched, and also what was so near that the last step may have stopped against it.
    pub fn contacts(&self, collider: ColliderHandle) -> impl Iterator<Item = Contact> {
        // rapier keeps the contacts of a removed collider until its next step.
        let both_exist =
            |pair: &&ContactPair| self.colliders.contains(pair.collider1) && self.colliders.contains(pair.collider2);
        let pairs = self.contact_pairs_with(collider).filter(both_exist);
        pairs.flat_map(move |pair| contacts_in(pair, collider))
    }

    /// Wakes whatever rests on the collider, so that it notices when the collider goes.
    pub fn wake_neighbours(&mut self, collider: ColliderHandle) {
        let body_of = |contact: Contact| self.colliders[contact.other].parent();
        let neighbours: Vec<_> = self.touches(collider).filter_map(body_of).collect();
        for neighbour in neighbours {
            self.wake_up(neighbour, true);
        }
    }

    pub fn part(&self, collider: ColliderHandle) -> Part {
        Part::of(&self.colliders[collider])
    }

    pub fn velocity_at(&self, collider: ColliderHandle, point: Vec2) -> Vec2 {
        self.colliders[collider]
            .parent()
            .map_or(Vec2::ZERO, |body| self.bodies[body].velocity_at_point(point))
    }

    /// Whether nothing but loose things lies between two points.
    pub fn is_in_sight(&self, from: Vec2, to: Vec2) -> bool {
        let ray = Ray::new(from, to - from);
        self.has_stepped && self.cast_ray(&ray, 1.0, true, QueryFilter::exclude_dynamic()).is_none()
    }

    pub fn is_dynamic(&self, collider: ColliderHandle) -> bool {
        self.colliders[collider]
            .parent()
            .is_some_and(|body| self.bodies[body].is_dynamic())
    }
}

/// As seen from `collider`, which is one of the pair.
fn contacts_in(pair: &ContactPair, collider: ColliderHandle) -> impl Iterator<Item = Contact> {
    // rapier's normal points from the pair's first collider to its second.
    let is_first = pair.collider1 == collider;
    let other = if is_first { pair.collider2 } else { pair.collider1 };
    let sign = if is_first { -1.0 } else { 1.0 };
    pair.solver_manifolds().iter().filter_map(move |manifold| {
        let gaps = manifold.data.solver_contacts.iter().map(|contact| contact.dist);
        let gap = gaps.reduce(f32::min)?;
        Some(Contact {
            other,
            normal: manifold.data.normal * sign,
            depth: -gap,
        })
    })
}

impl Clone for Physics {
    /// The pipelines hold only scratch space, so they are made anew.
    fn clone(&self) -> Self {
        let world = PhysicsWorld {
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
        };
        Self {
            world,
            has_stepped: self.has_stepped,
        }
    }
}

impl Deref for Physics {
    type Target = PhysicsWorld;

    fn deref(&self) -> &PhysicsWorld {
        &self.world
    }
}

impl DerefMut for Physics {
    fn deref_mut(&mut self) -> &mut PhysicsWorld {
        &mut self.world
    }
}
