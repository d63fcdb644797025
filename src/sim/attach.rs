//! Riding on another entity. A rider's own path and spin still apply, as seen from its carrier.

use glam::Vec2;
use hecs::{Entity, Or, World};
use rapier2d::prelude::{GenericJointBuilder, JointAxesMask};

use super::body::Body;
use super::friend::Friend;
use super::path::FollowsPath;
use super::physics::Physics;
use super::shard::Shard;
use super::spawner::Spawner;
use super::spin::Spins;
use super::transform::Transform;
use crate::level::{Level, Thing};

#[derive(Clone, Copy)]
pub struct Attached {
    pub carrier: Entity,
    /// Where the map put each of the two.
    home: Transform,
    carrier_home: Transform,
    /// 1 if its carrier rides on nothing, 2 if that rides on something which does not, and so on.
    depth: usize,
    /// What it rides on in the end is moved by the physics, and not by the map.
    is_on_loose_thing: bool,
}

/// The order in which to carry a level's riders: each comes after its carrier.
pub struct RiderOrder {
    pub all: Vec<Entity>,
    /// Those that must be carried again after the physics.
    pub on_loose_things: Vec<Entity>,
}

impl RiderOrder {
    pub fn new(world: &mut World) -> Self {
        let mut riders: Vec<(Entity, &Attached)> = world.query_mut::<(Entity, &Attached)>().into_iter().collect();
        riders.sort_by_key(|(_, attached)| attached.depth);
        let on_loose_things = riders.iter().filter(|(_, attached)| attached.is_on_loose_thing);
        Self {
            all: riders.iter().map(|&(rider, _)| rider).collect(),
            on_loose_things: on_loose_things.map(|&(rider, _)| rider).collect(),
        }
    }
}

/// Does nothing unless the object's `attach` names something that has an entity.
pub fn add_components(spawner: &mut Spawner) {
    let level = spawner.level;
    let carrier_id = spawner.thing.kind.carrier();
    if let Some(carrier) = spawner.links.entity(carrier_id)
        && let Some(carrier_home) = carrier_id.and_then(|id| level.place_of(id))
    {
        let last_carrier = carrier_ids(level, spawner.thing).last().and_then(|id| level.thing(id));
        spawner.add(Attached {
            carrier,
            home: spawner.place,
            carrier_home,
            depth: carrier_ids(level, spawner.thing).count(),
            is_on_loose_thing: last_carrier.is_some_and(|thing| thing.kind.motion().is_none()),
        });
    }
}

/// The ids of what it rides on, of what that rides on, and so on.
pub fn carrier_ids<'a>(level: &'a Level, rider: &Thing) -> impl Iterator<Item = u32> + use<'a> {
    let carriers = std::iter::successors(rider.kind.carrier(), |&id| level.thing(id)?.kind.carrier());
    carriers.take(level.things.len())
}

/// Stops a solid rider from colliding with its carrier, which it would push along for ever.
pub fn spare_carrier(world: &World, physics: &mut Physics, rider: Entity) {
    if let Ok((attached, body)) = world.query_one::<(&Attached, &Body)>(rider).get()
        && let Ok(carrier_body) = world.get::<&Body>(attached.carrier)
    {
        let holds_nothing = GenericJointBuilder::new(JointAxesMask::empty()).contacts_enabled(false);
        physics.insert_impulse_joint(carrier_body.handle, body.handle, holds_nothing);
    }
}

/// Puts each rider where its carrier now has it. One that has been despawned is passed over.
pub fn carry(world: &mut World, riders: &[Entity]) {
    if riders.is_empty() {
        return;
    }
    // A view finds an entity's components with no look-up of their types, and a boss has a hundred parts.
    let mut view = world.view_mut::<(
        &mut Transform,
        Option<(&Attached, Option<&FollowsPath>, Option<&Spins>)>,
    )>();
    for &rider in riders {
        let Some((_, Some((&attached, path, spins)))) = view.get_mut(rider) else {
            continue;
        };
        let own_center = path.map_or(attached.home.center, |path| path.position);
        let own_angle = spins.map_or(attached.home.angle, Spins::angle);
        let Some((&mut carrier, _)) = view.get_mut(attached.carrier) else {
            continue;
        };
        let turn = carrier.angle - attached.carrier_home.angle;
        let arm = own_center - attached.carrier_home.center;
        if let Some((transform, _)) = view.get_mut(rider) {
            transform.center = carrier.center + Vec2::from_angle(turn).rotate(arm);
            transform.angle = own_angle + turn;
        }
    }
}

/// The riders whose carrier has been destroyed. Shards and friends are not among them: they stay, to be taken.
pub fn find_orphans(world: &World) -> Vec<Entity> {
    let mut riders = world.query::<(Entity, &Attached)>().without::<Or<&Shard, &Friend>>();
    let orphans = riders.iter().filter(|(_, attached)| !world.contains(attached.carrier));
    orphans.map(|(rider, _)| rider).collect()
}
