//! Shards, which are collected once and kept after a death.

use glam::Vec2;
use hecs::World;

use super::event::{Event, Events};
use super::progress::Progress;
use super::sensor::{LONGEST_REACH, Sensor, Touch};
use super::spawner::Spawner;
use super::transform::{MapId, Transform};

/// A shard is taken when its centre comes this near the hero's spine, in tiles: further than the two are drawn.
const PICKUP_REACH: f32 = LONGEST_REACH;

#[derive(Clone, Copy)]
pub struct Shard;

pub fn add_components(spawner: &mut Spawner) {
    spawner.add(Sensor);
    spawner.add(Shard);
}

pub fn collect(world: &mut World, touch: &Touch, progress: &mut Progress, events: &mut Events) {
    for &sensor in &touch.sensors {
        let query = world.query_one_mut::<(&Shard, &Transform, &MapId)>(sensor);
        let Ok((Shard, &transform, &MapId(id))) = query else {
            continue;
        };
        let center = Transform {
            size: Vec2::ZERO,
            ..transform
        };
        if touch.hitbox.spine_reaches(center, PICKUP_REACH) {
            progress.shards.push(id);
            events.push(Event::Shard { at: transform.center });
            world.despawn(sensor).expect("the query has just found it");
        }
    }
}
