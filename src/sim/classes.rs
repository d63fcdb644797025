//! What each class of the map is made of. A class is only a bundle of components: no system asks for an entity's class.

use super::spawner::Spawner;
use super::{
    black_hole, bomb, cannon, checkpoint, cracked, crates, crawler, current, cycle, decor, door, drone, eye, friend,
    goal, hazard, heart, hinge, motion, platform, portal, relay, seesaw, shard, switch, trigger,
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
    motion::add_components(spawner);
    match &spawner.thing.kind {
        Kind::BlackHole(properties) => black_hole::add_components(spawner, properties),
        Kind::Bomb(properties) => bomb::add_components(spawner, properties),
        Kind::Camera(properties) => decor::add_camera_components(spawner, properties),
        Kind::Cannon(properties) => cannon::add_components(spawner, properties),
        Kind::Checkpoint(_) => checkpoint::add_components(spawner),
        Kind::Cracked(_) => cracked::add_components(spawner),
        Kind::Crate(properties) => crates::add_components(spawner, properties),
        Kind::Crawler(properties) => crawler::add_components(spawner, properties),
        Kind::Current(properties) => current::add_components(spawner, properties),
        Kind::Cycle(properties) => cycle::add_components(spawner, properties),
        Kind::Door(properties) => door::add_components(spawner, properties),
        Kind::Drone(properties) => drone::add_components(spawner, properties),
        Kind::Eye(properties) => eye::add_components(spawner, properties),
        Kind::Friend(properties) => friend::add_components(spawner, properties),
        Kind::Goal(_) => goal::add_components(spawner),
        Kind::Heart(properties) => heart::add_components(spawner, properties),
        Kind::Hinge(_) => hinge::add_components(spawner),
        Kind::Monitor(properties) => decor::add_monitor_components(spawner, properties),
        Kind::Platform(properties) => platform::add_components(spawner, properties),
        Kind::Portal(_) => portal::add_components(spawner),
        Kind::Relay(properties) => relay::add_components(spawner, properties),
        Kind::Seesaw(properties) => seesaw::add_components(spawner, properties),
        Kind::Shard(_) => shard::add_components(spawner),
        Kind::Sign(properties) => decor::add_sign_components(spawner, properties),
        Kind::Solid(_) => spawner.add(decor::SolidPicture),
        // A rope is its links, which are made along with its joints.
        Kind::Rope(_) | Kind::Scenery(_) | Kind::Spawn(_) => {}
        Kind::Spikes(_) => hazard::add_spikes_components(spawner),
        Kind::Switch(properties) => switch::add_components(spawner, properties),
        Kind::Trigger(_) => trigger::add_components(spawner),
        Kind::Zone(properties) => spawner.add(decor::Zone {
            effect: properties.effect,
        }),
    }
}
