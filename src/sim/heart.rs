//! Hearts: the weak points that a boss is built round.

use glam::{Vec2, vec2};
use hecs::{Entity, World};

use super::blast::Blast;
use super::body::Body;
use super::cargo::Cargo;
use super::event::{Cause, Event, Events};
use super::hero::{self, ActiveSlam};
use super::launch::launch;
use super::life::Life;
use super::motion;
use super::physics::{Contact, Physics};
use super::progress::Progress;
use super::signal::{self, Signal, SignalTargets};
use super::spawner::Spawner;
use super::transform::{MapId, Transform};
use crate::level::vocabulary;

/// Tiles a second at which a loose thing is a hit: faster than the hero can push it.
const HARD_THROW: f32 = 12.0;
/// After a hit it cannot be hit again for this many ticks.
const FLINCH_TICKS: u32 = 120;
/// A hero this near, in tiles, is thrown clear by a hit, at this velocity in tiles a second.
const CLEARING_REACH: f32 = 2.0;
const CLEARING_THROW: Vec2 = vec2(12.5, -24.0);

#[derive(Clone, Copy)]
pub struct Heart {
    /// How many it can take.
    pub hits: u32,
    pub hits_taken: u32,
    /// It starts at `u32::MAX`, so that no animation plays as the level begins.
    pub ticks_since_hit: u32,
    /// Since it last waited for its signal. It is only drawn, and starts at `u32::MAX` too.
    pub ticks_since_caged: u32,
}

impl Heart {
    pub fn is_flinching(&self) -> bool {
        self.ticks_since_hit < FLINCH_TICKS
    }
}

pub fn add_components(spawner: &mut Spawner, properties: &vocabulary::Heart) {
    spawner.add_body(motion::immovable_body(spawner), spawner.box_collider());
    spawner.add(Heart {
        hits: properties.hits,
        hits_taken: 0,
        ticks_since_hit: u32::MAX,
        ticks_since_caged: u32::MAX,
    });
    spawner.add(Life::default());
    signal::add_receiver(spawner);
    signal::add_sender(spawner);
}

/// Returns the hearts that are hit on this tick. One that is waiting for its signal cannot be.
pub fn find_hit(world: &mut World, physics: &Physics, slam: Option<ActiveSlam>, blasts: &[Blast]) -> Vec<Entity> {
    let mut exposed = Vec::new();
    for (entity, heart, signal, &body, &transform) in
        world.query_mut::<(Entity, &mut Heart, &Signal, &Body, &Transform)>()
    {
        heart.ticks_since_hit = heart.ticks_since_hit.saturating_add(1);
        heart.ticks_since_caged = if signal.is_waiting() {
            0
        } else {
            heart.ticks_since_caged.saturating_add(1)
        };
        if !heart.is_flinching() && !signal.is_waiting() {
            exposed.push((entity, body, transform));
        }
    }

    let mut hit = Vec::new();
    for (entity, body, transform) in exposed {
        // Unlike a bomb, it is not set off by a stamp beside it.
        let is_slammed = |slam: ActiveSlam| slam.reaches(transform.distance_to(slam.axle), transform.bounds().min.y);
        let is_thrown_thing = |contact: Contact| {
            let other = physics.part(contact.other).entity();
            let is_cargo = other.is_some_and(|other| world.satisfies::<&Cargo>(other));
            is_cargo && body.strike_speed(world, physics, &contact) > HARD_THROW
        };
        let is_blasted = blasts.iter().any(|blast| blast.reaches(&transform));
        if slam.is_some_and(is_slammed) || is_blasted || physics.contacts(body.collider).any(is_thrown_thing) {
            hit.push(entity);
        }
    }
    hit
}

/// A hit in play.
pub fn strike(
    world: &mut World,
    physics: &mut Physics,
    entity: Entity,
    hero: Entity,
    progress: &mut Progress,
    events: &mut Events,
) {
    take_hit(world, entity);
    let Ok((heart, &transform, &MapId(id))) = world.query_one_mut::<(&mut Heart, &Transform, &MapId)>(entity) else {
        return;
    };
    heart.ticks_since_hit = 0;
    progress.hits.push(id);
    events.push(Event::HeartHit {
        at: transform.center,
        hits_left: heart.hits - heart.hits_taken,
    });
    throw_clear(world, physics, hero, transform);
}

/// Counts a hit and starts its target. A respawn repeats in this way the hits from before the checkpoint.
pub fn take_hit(world: &mut World, entity: Entity) {
    let Ok((heart, life, targets)) = world.query_one_mut::<(&mut Heart, &mut Life, &SignalTargets)>(entity) else {
        return;
    };
    let target = targets.0.get(heart.hits_taken as usize).copied().flatten();
    heart.hits_taken += 1;
    if heart.hits_taken >= heart.hits {
        life.kill(Cause::Struck);
    }
    if let Some(target) = target {
        signal::latch(world, target);
    }
}

/// The hero goes the way that is held, or else away from the heart.
fn throw_clear(world: &mut World, physics: &mut Physics, entity: Entity, heart: Transform) {
    let hero = hero::get(world, entity);
    let center = hero.transform.center;
    if !hero.life.is_alive() || heart.distance_to(center) > CLEARING_REACH {
        return;
    }
    let away = (center.x - heart.center.x).signum();
    let side = if hero.steering() == 0.0 { away } else { hero.steering() };
    launch(world, physics, entity, CLEARING_THROW * vec2(side, 1.0));
}
