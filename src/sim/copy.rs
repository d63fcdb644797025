//! Copies a hecs world exactly. The solver branches on copies, and a death goes back to a copy of the level's start.
//!
//! The copy gets the same archetypes in the same order, the same rows in each, and the same list of free ids. So its
//! queries run in the same order and its next spawns get the same ids, and it carries on to the same bits.

use std::any::TypeId;
use std::sync::LazyLock;

use hecs::{Archetype, ColumnBatch, ColumnBatchBuilder, ColumnBatchType, Component, Entity, TypeIdMap, World};

use super::{
    attach, black_hole, blast, body, bomb, cannon, cargo, checkpoint, cracked, crates, crawler, creature, current,
    cycle, decor, door, drone, eye, friend, goal, hazard, heart, hero, hinge, hitbox, joint, life, path, platform,
    portal, regrow, relay, rope, seesaw, sensor, shard, signal, spark, spin, surface, switch, transform, trigger,
};

/// Every component. A level starts from a copy, so one that is missing here fails each test that loads its class.
static COMPONENTS: LazyLock<TypeIdMap<ColumnCopier>> = LazyLock::new(|| {
    TypeIdMap::from_iter([
        copier::<attach::Attached>(),
        copier::<black_hole::BlackHole>(),
        copier::<black_hole::Pulled>(),
        copier::<blast::Blastable>(),
        copier::<body::BeforeStep>(),
        copier::<body::Body>(),
        copier::<bomb::Bomb>(),
        copier::<bomb::Fuse>(),
        copier::<cannon::Cannon>(),
        copier::<cargo::Cargo>(),
        copier::<checkpoint::Checkpoint>(),
        copier::<cracked::Cracked>(),
        copier::<crates::Crate>(),
        copier::<crawler::Crawler>(),
        copier::<creature::Creature>(),
        copier::<current::Blown>(),
        copier::<current::Current>(),
        copier::<cycle::Cycle>(),
        copier::<decor::CameraArea>(),
        copier::<decor::Monitor>(),
        copier::<decor::Sign>(),
        copier::<decor::SolidPicture>(),
        copier::<decor::Zone>(),
        copier::<door::Door>(),
        copier::<drone::Drone>(),
        copier::<eye::Eye>(),
        copier::<friend::Friend>(),
        copier::<goal::Goal>(),
        copier::<hazard::Hazard>(),
        copier::<heart::Heart>(),
        copier::<hero::Chain>(),
        copier::<hero::Chassis>(),
        copier::<hero::Crushable>(),
        copier::<hero::Grounding>(),
        copier::<hero::HeldInput>(),
        copier::<hero::Jump>(),
        copier::<hero::Roll>(),
        copier::<hero::Slam>(),
        copier::<hinge::Hinge>(),
        copier::<hitbox::Hitbox>(),
        copier::<joint::Tied>(),
        copier::<life::Life>(),
        copier::<path::FollowsPath>(),
        copier::<platform::Platform>(),
        copier::<portal::Portal>(),
        copier::<portal::Teleports>(),
        copier::<regrow::Regrows>(),
        copier::<relay::Relay>(),
        copier::<rope::RopeLink>(),
        copier::<seesaw::Countdown>(),
        copier::<seesaw::Seesaw>(),
        copier::<seesaw::Stroke>(),
        copier::<sensor::InSensorIndex>(),
        copier::<sensor::Sensor>(),
        copier::<shard::Shard>(),
        copier::<signal::Signal>(),
        copier::<signal::SignalTargets>(),
        copier::<spark::Spark>(),
        copier::<spin::Spins>(),
        copier::<surface::Surface>(),
        copier::<switch::Switch>(),
        copier::<transform::MapId>(),
        copier::<transform::PreviousTransform>(),
        copier::<transform::Serial>(),
        copier::<transform::Transform>(),
        copier::<trigger::Trigger>(),
    ])
});

/// How to copy the column of one type of component.
struct ColumnCopier {
    declare: fn(&mut ColumnBatchType),
    fill: fn(&Archetype, &ColumnBatchBuilder),
}

fn copier<T: Component + Clone>() -> (TypeId, ColumnCopier) {
    let declare = |batch_type: &mut ColumnBatchType| {
        batch_type.add::<T>();
    };
    (
        TypeId::of::<T>(),
        ColumnCopier {
            declare,
            fill: fill_column::<T>,
        },
    )
}

fn fill_column<T: Component + Clone>(archetype: &Archetype, batch: &ColumnBatchBuilder) {
    let column = archetype.get::<&T>().expect("the archetype lists this type");
    let mut writer = batch.writer::<T>().expect("the batch was declared with this type");
    for component in column.iter() {
        // The batch is as long as the column, so there is always room.
        _ = writer.push(component.clone());
    }
}

pub fn copy_world(world: &World) -> World {
    let free: Vec<Entity> = world.freelist().collect();
    let mut copy = World::new();

    // Take every id first. hecs would otherwise search its free list for each entity that arrives out of order.
    let placeholders: Vec<Entity> = copy.reserve_entities(world.len() + free.len() as u32).collect();
    copy.flush();

    // `World::iter` goes archetype by archetype, in the order of their rows.
    let entities: Vec<Entity> = world.iter().map(|entity| entity.entity()).collect();
    let mut remaining = entities.as_slice();
    for archetype in world.archetypes() {
        let (rows, rest) = remaining.split_at(archetype.len() as usize);
        copy.spawn_column_batch_at(rows, copy_archetype(archetype));
        remaining = rest;
    }

    for entity in &free {
        copy.despawn(placeholders[entity.id() as usize])
            .expect("a free id still holds its placeholder");
    }
    copy.set_freelist(&free);
    copy
}

fn copy_archetype(archetype: &Archetype) -> ColumnBatch {
    let copiers = || {
        let copier_of = |id| {
            COMPONENTS
                .get(&id)
                .expect("a component is missing from the list in sim/copy.rs")
        };
        archetype.component_types().map(copier_of)
    };
    let mut batch_type = ColumnBatchType::new();
    for copier in copiers() {
        (copier.declare)(&mut batch_type);
    }
    let batch = batch_type.into_batch(archetype.len());
    for copier in copiers() {
        (copier.fill)(archetype, &batch);
    }
    batch.build().expect("every column was filled")
}
