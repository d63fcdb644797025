//! What each class of the map is made of. A class is only a bundle of components: no system asks for an entity's class.

use super::spawner::Spawner;
use super::{
    black_hole, bomb, checkpoint, cracked, crates, cycle, decor, door, goal, hazard, platform, portal, seesaw, shard,
    switch, trigger,
};
use crate::level::Thing;
use crate::level::vocabulary::Kind;

/// The spawn is only a place, and a `solid` is merged into the ground unless it has a picture to show.
pub fn has_entity(thing: &Thing) -> bool {
    match thing.kind {
        Kind::Spawn(_) => false,
        Kind::Solid(_) => thing.picture.is_some(),
        _ => true,
    }
}

pub fn add_components(spawner: &mut Spawner) {
    spawner.add_identity();
    match &spawner.thing.kind {
        Kind::BlackHole(properties) => black_hole::build(spawner, properties),
        Kind::Bomb(properties) => bomb::build(spawner, properties),
        Kind::Checkpoint(_) => checkpoint::build(spawner),
        Kind::Cracked(_) => cracked::build(spawner),
        Kind::Crate(properties) => crates::build(spawner, properties),
        Kind::Cycle(properties) => cycle::build(spawner, properties),
        Kind::Door(_) => door::build(spawner),
        Kind::Goal(_) => goal::build(spawner),
        Kind::Monitor(properties) => decor::build_monitor(spawner, properties),
        Kind::Platform(properties) => platform::build(spawner, properties),
        Kind::Portal(_) => portal::build(spawner),
        Kind::Seesaw(properties) => seesaw::build(spawner, properties),
        Kind::Shard(_) => shard::build(spawner),
        Kind::Sign(properties) => decor::build_sign(spawner, properties),
        Kind::Solid(_) => spawner.add(decor::SolidPicture),
        Kind::Spawn(_) => {}
        Kind::Spikes(_) => hazard::build_spikes(spawner),
        Kind::Switch(properties) => switch::build(spawner, properties),
        Kind::Trigger(_) => trigger::build(spawner),
        Kind::Zone(properties) => spawner.add(decor::Zone {
            effect: properties.effect,
        }),
    }
}
