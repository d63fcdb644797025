//! Bombs, and the three things that set one off: a slam, a hard strike, and its fuse.

use glam::Vec2;
use hecs::World;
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
    let mut blasts = Vec::new();
    let mut query = world.query::<(&Bomb, &Fuse, &Body, &Transform, &MapId, &mut Life)>();
    for (bomb, fuse, body, transform, &id, life) in query.iter() {
        if !life.is_alive() {
            continue;
        }
        let slam = slam.filter(|slam| is_slammed(transform, slam));
        if slam.is_some() || fuse.ticks_left == Some(0) || is_struck(world, physics, body) {
            life.kill(Cause::Blast);
            let rider = slam.map(|slam| slam.hero);
            blasts.push((
                id,
                Blast {
                    center: transform.center,
                    radius: bomb.radius,
                    strength: bomb.strength,
                    rider,
                },
            ));
        }
    }
    blasts.sort_by_key(|&(id, _)| id);
    blasts.into_iter().map(|(_, blast)| blast).collect()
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

fn is_struck(world: &World, physics: &Physics, bomb: &Body) -> bool {
    let is_hard = |contact| bomb.strike_speed(world, physics, &contact) > HARD_STRIKE;
    !physics.bodies[bomb.handle].is_sleeping() && physics.contacts(bomb.collider).any(is_hard)
}
