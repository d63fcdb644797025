//! What a world has had in it. A query costs time even when it finds nothing, so a tick skips the systems of the rest.

use hecs::{Archetype, Component, World};

use super::black_hole::BlackHole;
use super::bomb::Fuse;
use super::cannon::Cannon;
use super::creature::Creature;
use super::current::Current;
use super::cycle::Cycle;
use super::door::Door;
use super::eye::Eye;
use super::friend::Friend;
use super::heart::Heart;
use super::hinge::Hinge;
use super::joint::Tied;
use super::portal::Portal;
use super::relay::Relay;
use super::switch::Switch;

#[derive(Clone, Copy, Default)]
pub struct Contents {
    pub black_holes: bool,
    pub bombs: bool,
    pub cannons: bool,
    pub creatures: bool,
    pub currents: bool,
    pub cycles: bool,
    pub eyes_or_friends: bool,
    pub hearts: bool,
    pub joints: bool,
    pub portals: bool,
    pub wiring: bool,
}

impl Contents {
    pub fn of(world: &World) -> Self {
        Self {
            black_holes: has::<BlackHole>(world),
            bombs: has::<Fuse>(world),
            cannons: has::<Cannon>(world),
            creatures: has::<Creature>(world),
            currents: has::<Current>(world),
            cycles: has::<Cycle>(world),
            eyes_or_friends: has::<Eye>(world) || has::<Friend>(world),
            hearts: has::<Heart>(world),
            joints: has::<Hinge>(world) || has::<Tied>(world),
            portals: has::<Portal>(world),
            wiring: has::<Switch>(world) || has::<Relay>(world) || has::<Door>(world),
        }
    }
}

fn has<T: Component>(world: &World) -> bool {
    world.archetypes().any(Archetype::has::<T>)
}
