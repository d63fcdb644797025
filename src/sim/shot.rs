//! Makes what a cannon fires. A shot is an ordinary spark, bomb or crate, with a serial number.

use glam::Vec2;
use hecs::Entity;

use super::body::{BeforeStep, Body};
use super::cannon::{Cannon, Firing};
use super::event::{Event, Events};
use super::hitbox::{Hitbox, PlacedHitbox};
use super::scene::{Origin, Scene};
use super::spawner::{Links, Spawner};
use super::transform::{MapId, Serial, Transform};
use super::{bomb, crates, death, spark};
use crate::level::Level;
use crate::level::vocabulary::{self, Properties, Shot};

/// Tiles between the muzzle and a new shot.
const MUZZLE_GAP: f32 = 0.05;
/// A shot that would start inside the hero is moved on by this many tiles at a time, until it is clear.
const SKIP_STEP: f32 = 0.25;

/// The width and the height of a shot, in tiles.
pub fn size_of(shot: Shot) -> f32 {
    match shot {
        Shot::Spark => 0.6,
        Shot::Bomb | Shot::Crate => 0.9,
    }
}

pub fn fire(scene: &mut Scene, firing: &Firing, hero: Entity, level: &Level, links: &Links, events: &mut Events) {
    let query = scene
        .world
        .query_one_mut::<(&Cannon, &Transform, &Body, &MapId)>(firing.cannon);
    let Ok((&cannon, &barrel, &body, &id)) = query else {
        return;
    };
    let Some(thing) = level.thing(id.0) else { return };
    remove_oldest(scene, id, cannon.most, events);

    let direction = Vec2::from_angle(barrel.angle).rotate(Vec2::NEG_Y);
    let muzzle = barrel.center + direction * barrel.size.y / 2.0;
    let size = size_of(cannon.shot);
    let mut place = Transform {
        center: muzzle + direction * (size / 2.0 + MUZZLE_GAP),
        size: Vec2::splat(size),
        angle: barrel.angle,
    };
    // Only a spark that has given its warning may hit a hero who is at the muzzle.
    if cannon.shot != Shot::Spark || firing.was_slammed {
        let hero_hitbox = hitbox_of(scene, hero);
        while hero_hitbox.is_some_and(|hitbox| hitbox.touches(place)) {
            place.center += direction * SKIP_STEP;
        }
    }
    let velocity = direction * cannon.shot_speed + scene.physics.velocity_at(body.collider, muzzle);

    let entity = scene.world.reserve_entity();
    scene.spawn(entity, Origin { thing, level, links }, |spawner| {
        spawner.place = place;
        spawner.add_identity();
        spawner.add(Serial(cannon.shots_fired));
        add_components(spawner, cannon.shot);
        spawner.add(BeforeStep { velocity });
    });
    if let Ok(body) = scene.world.query_one_mut::<&Body>(entity) {
        body.set_velocity(&mut scene.physics, velocity);
    }
    events.push(Event::Fire { at: muzzle, direction });
}

fn add_components(spawner: &mut Spawner, shot: Shot) {
    match shot {
        Shot::Spark => spark::add_components(spawner),
        Shot::Crate => crates::add_components(spawner, &vocabulary::Crate::defaults()),
        Shot::Bomb => {
            let never_regrows = vocabulary::Bomb {
                regrow: 0.0,
                ..vocabulary::Bomb::defaults()
            };
            bomb::add_components(spawner, &never_regrows);
        }
    }
}

fn hitbox_of(scene: &mut Scene, entity: Entity) -> Option<PlacedHitbox> {
    let (hitbox, transform) = scene.world.query_one_mut::<(&Hitbox, &Transform)>(entity).ok()?;
    Some(hitbox.at(transform))
}

/// Makes room for one more of a cannon's shots.
fn remove_oldest(scene: &mut Scene, cannon: MapId, most: u32, events: &mut Events) {
    let made = scene.world.query_mut::<(&MapId, &Serial, Entity)>().into_iter();
    let shots: Vec<(Serial, Entity)> = made
        .filter(|&(&maker, ..)| maker == cannon)
        .map(|(_, &serial, entity)| (serial, entity))
        .collect();
    if let Some(&(_, oldest)) = shots.iter().min()
        && shots.len() >= most as usize
    {
        death::pop(scene, oldest, events);
    }
}
