//! Riding on another entity. A rider's own path and spin still apply, as seen from its carrier.

use glam::Vec2;
use hecs::{Entity, Or, Query, Without, World};
use rapier2d::prelude::{GenericJointBuilder, JointAxesMask};

use super::body::Body;
use super::friend::Friend;
use super::path::FollowsPath;
use super::physics::Physics;
use super::range;
use super::shard::Shard;
use super::spawner::Spawner;
use super::spin::Spins;
use super::transform::Transform;
use crate::level::{Level, Thing};

#[derive(Clone, Copy)]
pub struct Attached {
    pub carrier: Entity,
    /// In tiles: its centre is never further from its carrier's.
    pub longest_arm: f32,
    /// Where the map put each of the two.
    home: Transform,
    carrier_home: Transform,
    /// 1 if its carrier rides on nothing, 2 if that rides on something which does not, and so on.
    depth: usize,
    /// What it rides on in the end is moved by the physics, and not by the map.
    is_on_loose_thing: bool,
}

/// An entity that others ride on.
#[derive(Clone)]
pub struct Carrier {
    entity: Entity,
    /// Where the map put it.
    home: Transform,
    /// Some may since have been despawned, or set free.
    riders: Vec<Entity>,
}

/// A level's carriers. One that is itself a rider comes after its own carrier.
pub struct Carriers {
    pub all: Vec<Carrier>,
    /// Those that the physics moves, whose riders must be carried again after it.
    pub loose: Vec<Carrier>,
}

/// An entity's place, and the motions that it has of its own.
#[derive(Query)]
struct Movable<'a> {
    transform: &'a mut Transform,
    attached: Option<&'a Attached>,
    path: Option<&'a FollowsPath>,
    spins: Option<&'a Spins>,
}

impl Carriers {
    pub fn new(world: &mut World) -> Self {
        let mut riders: Vec<(Entity, &Attached)> = world.query_mut::<(Entity, &Attached)>().into_iter().collect();
        riders.sort_by_key(|(_, attached)| (attached.depth, attached.carrier));
        let mut all = Vec::new();
        let mut loose = Vec::new();
        for load in riders.chunk_by(|(_, one), (_, next)| one.carrier == next.carrier) {
            let (_, attached) = load[0];
            let carrier = Carrier {
                entity: attached.carrier,
                home: attached.carrier_home,
                riders: load.iter().map(|&(rider, _)| rider).collect(),
            };
            if attached.is_on_loose_thing {
                loose.push(carrier.clone());
            }
            all.push(carrier);
        }
        Self { all, loose }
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
            longest_arm: range::longest_arm(spawner.thing, carrier_home.center).unwrap_or(f32::INFINITY),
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

/// Puts each rider where its carrier now has it.
pub fn carry(world: &mut World, carriers: &[Carrier]) {
    if carriers.is_empty() {
        return;
    }
    // A view finds an entity's components with no look-up of their types, and a boss has a hundred parts.
    let mut view = world.view_mut::<Movable>();
    for carrier in carriers {
        let Some(now) = view.get_mut(carrier.entity).map(|carrier| *carrier.transform) else {
            continue;
        };
        let turn = now.angle - carrier.home.angle;
        let rotation = Vec2::from_angle(turn);
        for &entity in &carrier.riders {
            if let Some(rider) = view.get_mut(entity)
                && let Some(Attached { home, .. }) = rider.attached
            {
                let own_center = rider.path.map_or(home.center, |path| path.position);
                let own_angle = rider.spins.map_or(home.angle, Spins::angle);
                rider.transform.center = now.center + rotation.rotate(own_center - carrier.home.center);
                rider.transform.angle = own_angle + turn;
            }
        }
    }
}

/// The riders whose carrier has been destroyed. Shards and friends are not among them: they stay, to be taken.
pub fn find_orphans(world: &World, carriers: &[Carrier]) -> Vec<Entity> {
    let goes_too = |&rider: &Entity| world.satisfies::<Without<&Attached, Or<&Shard, &Friend>>>(rider);
    let destroyed = carriers.iter().filter(|carrier| !world.contains(carrier.entity));
    let riders = destroyed.flat_map(|carrier| carrier.riders.iter().copied());
    riders.filter(goes_too).collect()
}
