//! Bombs, and the three things that set one off: a slam, a hard strike, and its fuse.

use glam::Vec2;
use hecs::{Entity, World};
use rapier2d::prelude::{ColliderBuilder, RigidBodyBuilder};

use super::blast::Blast;
use super::body::Body;
use super::event::{Cause, Event, Events};
use super::hero::ActiveSlam;
use super::life::Life;
use super::physics::Physics;
use super::regrow::Regrows;
use super::signal::Signal;
use super::spawner::Spawner;
use super::transform::{MapId, Transform};
use super::{cargo, motion, signal};
use crate::level::vocabulary;

const MASS: f32 = 1.0;
/// Per second. A pushed bomb rolls a little way and stops.
const ROLL_DAMPING: f32 = 9.0;
const FUSE_TICKS: u32 = 12;
/// Tiles a second. It is more than the landing of a full jump, so a bomb can be stood on.
const HARD_STRIKE: f32 = 25.0;

/// The blast that it will make.
#[derive(Clone, Copy)]
pub struct Bomb {
    radius: f32,
    strength: f32,
}

#[derive(Clone, Copy, Default)]
pub struct Fuse {
    /// `None` while it is unlit.
    pub ticks_left: Option<u32>,
    /// A signal lights it only as it comes on, so that a bomb which regrows is not lit again.
    was_signalled: bool,
}

impl Fuse {
    /// How many ticks it has been burning for.
    pub fn ticks_burnt(&self) -> Option<u32> {
        self.ticks_left.map(|ticks_left| FUSE_TICKS - ticks_left)
    }

    pub(super) fn light(&mut self, at: Vec2, events: &mut Events) {
        if self.ticks_left.is_none() {
            self.ticks_left = Some(FUSE_TICKS);
            events.push(Event::FuseLit { at });
        }
    }
}

/// A bomb is not `Blastable`: a blast lights it where it lies, so that a chain goes off where the maker laid it.
pub fn add_components(spawner: &mut Spawner, properties: &vocabulary::Bomb) {
    let place = spawner.place;
    let body = if properties.fixed {
        motion::immovable_body(spawner)
    } else {
        RigidBodyBuilder::dynamic()
    };
    let ball = ColliderBuilder::ball(place.size.min_element() / 2.0).mass(MASS);
    spawner.add_body(body.angular_damping(ROLL_DAMPING), ball);
    spawner.add(Bomb {
        radius: properties.radius,
        strength: properties.strength,
    });
    spawner.add(Fuse::default());
    spawner.add(Life::default());
    signal::add_listener(spawner);
    if !properties.fixed {
        cargo::make_cargo(spawner, cargo::CargoShape::Ball);
    }
    if properties.regrow > 0.0 {
        spawner.add(Regrows::new(place, properties.regrow));
    }
}

/// Lights the fuses whose signal has just come on, and burns those that are lit.
pub fn burn_fuses(world: &mut World, events: &mut Events) {
    for (fuse, signal, life, transform) in world.query_mut::<(&mut Fuse, &Signal, &Life, &Transform)>() {
        if !life.is_alive() {
            fuse.ticks_left = None;
            continue;
        }
        if signal.is_on() && !fuse.was_signalled {
            fuse.light(transform.center, events);
        }
        fuse.was_signalled = signal.is_on();
        fuse.ticks_left = fuse.ticks_left.map(|ticks_left| ticks_left - 1);
    }
}

/// Destroys the bombs that go off on this tick, and returns their blasts in the order of the map.
pub fn detonate(world: &mut World, physics: &Physics, slam: Option<ActiveSlam>) -> Vec<Blast> {
    let mut bombs = Vec::new();
    let query = world.query_mut::<(Entity, &Bomb, &Fuse, &Body, &Transform, &MapId, &Life)>();
    for (entity, bomb, fuse, &body, transform, &id, life) in query {
        let slam = slam.filter(|slam| is_slammed(transform, slam));
        let is_due = slam.is_some() || fuse.ticks_left == Some(0);
        let may_be_struck =
            !physics.bodies[body.handle].is_sleeping() && physics.contacts(body.collider).next().is_some();
        if life.is_alive() && (is_due || may_be_struck) {
            let blast = Blast {
                center: transform.center,
                radius: bomb.radius,
                strength: bomb.strength,
                rider: slam.map(|slam| slam.hero),
            };
            bombs.push(DisturbedBomb {
                entity,
                id,
                body,
                is_due,
                blast,
            });
        }
    }
    bombs.retain(|bomb| bomb.is_due || is_struck(world, physics, bomb.body));
    bombs.sort_by_key(|bomb| bomb.id);
    for bomb in &bombs {
        if let Ok(life) = world.query_one_mut::<&mut Life>(bomb.entity) {
            life.kill(Cause::Blast);
        }
    }
    bombs.into_iter().map(|bomb| bomb.blast).collect()
}

/// A bomb that may go off on this tick.
struct DisturbedBomb {
    entity: Entity,
    id: MapId,
    body: Body,
    /// It has been slammed, or its fuse has run out.
    is_due: bool,
    blast: Blast,
}

pub fn light_fuses(world: &mut World, blast: &Blast, events: &mut Events) {
    for (fuse, life, transform) in world.query_mut::<(&mut Fuse, &Life, &Transform)>() {
        if life.is_alive() && blast.reaches(transform) {
            fuse.light(transform.center, events);
        }
    }
}

fn is_slammed(bomb: &Transform, slam: &ActiveSlam) -> bool {
    let radius = bomb.size.min_element() / 2.0;
    slam.reaches(slam.axle.distance(bomb.center) - radius, bomb.center.y + radius)
}

fn is_struck(world: &World, physics: &Physics, bomb: Body) -> bool {
    let is_hard = |contact| bomb.strike_speed(world, physics, &contact) > HARD_STRIKE;
    physics.contacts(bomb.collider).any(is_hard)
}
