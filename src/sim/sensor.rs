//! Finds the sensors near the hero: the things that answer its touch, such as shards and spikes.
//!
//! A level may have thousands. Those that never move are in an index that every copy of the simulation shares. The
//! few that move, or were spawned in play, are checked one by one. The systems that use them see no difference.

use hecs::{Entity, World};

use super::hitbox::{Hitbox, PlacedHitbox};
use super::life::Life;
use super::transform::{PreviousTransform, Transform};
use crate::geometry::{BoundsIndex, Rect};

/// No sensor answers from further than this from the hero's spine, in tiles.
pub const LONGEST_REACH: f32 = 0.9;

#[derive(Clone, Copy)]
pub struct Sensor;

/// Marks a sensor that the [`SensorIndex`] knows of.
#[derive(Clone, Copy)]
pub struct InSensorIndex;

pub struct SensorIndex {
    /// From left to right.
    entities: Vec<Entity>,
    bounds: BoundsIndex,
}

/// The hero, and the sensors that it may be touching.
pub struct Touch {
    pub hero: Entity,
    pub hitbox: PlacedHitbox,
    pub sensors: Vec<Entity>,
}

impl SensorIndex {
    /// Indexes and marks every sensor that cannot move.
    pub fn new(world: &mut World) -> Self {
        let query = world
            .query_mut::<(Entity, &Transform)>()
            .with::<&Sensor>()
            .without::<&PreviousTransform>();
        let mut sensors: Vec<(Entity, Transform)> = query.into_iter().map(|(entity, &place)| (entity, place)).collect();
        // Those at the same x stay in the order of the map.
        sensors.sort_by_key(|(entity, _)| entity.id());
        sensors.sort_by(|(_, one), (_, other)| one.center.x.total_cmp(&other.center.x));
        for &(entity, _) in &sensors {
            world
                .insert_one(entity, InSensorIndex)
                .expect("the query has just found it");
        }
        Self {
            entities: sensors.iter().map(|&(entity, _)| entity).collect(),
            bounds: BoundsIndex::new(sensors.iter().map(|(_, place)| place.bounds()).collect()),
        }
    }
}

/// `None` if there are none near, or the hero is out of play.
pub fn find_near(world: &mut World, index: &SensorIndex, hero: Entity) -> Option<Touch> {
    let (hitbox, transform, life) = world.query_one_mut::<(&Hitbox, &Transform, &Life)>(hero).ok()?;
    if !life.is_alive() {
        return None;
    }
    let hitbox = hitbox.at(transform);
    let area = Rect::around(hitbox.swept_spines().flatten()).grown(LONGEST_REACH);

    let mut sensors = Vec::new();
    index
        .bounds
        .overlapping(area, |found| sensors.push(index.entities[found]));
    for (entity, transform, previous) in world
        .query_mut::<(Entity, &Transform, Option<&PreviousTransform>)>()
        .with::<&Sensor>()
        .without::<&InSensorIndex>()
    {
        let step = PreviousTransform::step_to(previous, transform);
        // The first test spares most of them the trigonometry of the second.
        let is_near = area
            .grown(transform.size.element_sum() + step.abs().element_sum())
            .contains(transform.center);
        if is_near && transform.bounds().grown(step.length()).overlaps(area) {
            sensors.push(entity);
        }
    }
    (!sensors.is_empty()).then_some(Touch { hero, hitbox, sensors })
}
