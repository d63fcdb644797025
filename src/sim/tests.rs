//! The world as an ECS: spawning and despawning in play, exact copies, and components that combine.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::{Vec2, vec2};
use hecs::{Entity, World};

use super::copy::copy_world;
use super::path::{FollowsPath, PathMotion};
use super::scene::Origin;
use super::spawner::Links;
use super::transform::Transform;
use super::{Cause, Event, Input, Sim, classes};
use crate::level::vocabulary::CLASSES;
use crate::level::{Level, Outline, Route, Thing};

/// The hero stands at 10 on a floor whose top is at 18. Objects get ids from 3, and are one tile square.
fn level_of(objects: &[(&str, Vec2)]) -> Arc<Level> {
    let mut map = String::from(
        r#"<map version="1.8" orientation="orthogonal" width="60" height="20" tilewidth="1" tileheight="1"><objectgroup>
        <object id="1" type="spawn" x="10" y="18"><point/></object>
        <object id="2" type="solid" x="0" y="18" width="60" height="2"/>"#,
    );
    for ((class, corner), id) in objects.iter().zip(3..) {
        map += &format!(
            r#"<object id="{id}" type="{class}" x="{}" y="{}" width="1" height="1"/>"#,
            corner.x, corner.y
        );
    }
    let files = BTreeMap::from([("a.tmx".to_owned(), (map + "</objectgroup></map>").into_bytes())]);
    let loaded = crate::level::load(&files, "a.tmx");
    Arc::new(loaded.level.unwrap_or_else(|| panic!("{:?}", loaded.problems)))
}

/// Spawns an object that the level's map does not have.
fn spawn(sim: &mut Sim, class: &str, corner: Vec2, id: u32) -> Entity {
    let thing = Thing {
        id,
        ..level_of(&[(class, corner)]).things[2].clone()
    };
    let level = sim.level().clone();
    let entity = sim.scene.world.reserve_entity();
    let origin = Origin {
        thing: &thing,
        level: &level,
        links: &Links::default(),
    };
    sim.scene.spawn(entity, origin, classes::add_components);
    entity
}

fn in_query_order(sim: &Sim) -> Vec<(Entity, Transform)> {
    sim.world()
        .query::<(Entity, &Transform)>()
        .iter()
        .map(|(entity, &transform)| (entity, transform))
        .collect()
}

#[test]
fn a_copy_taken_after_spawns_and_despawns_carries_on_to_the_same_hash() {
    let crates: Vec<_> = (0..6)
        .map(|index| ("crate", vec2(12.0 + index as f32 * 1.1, 17.0)))
        .collect();
    let mut original = Sim::new(level_of(&crates));
    let mut copy = original.clone();
    let mut rng = fastrand::Rng::with_seed(7);
    let mut spawned = Vec::from_iter((3..9).filter_map(|id| original.entity_of(id)));
    let mut events = Vec::new();
    for tick in 0..1200 {
        if tick % 20 == 0 {
            let class = ["crate", "bomb", "cracked", "shard", "door"][rng.usize(..5)];
            let corner = vec2(8.0 + 10.0 * rng.f32(), 12.0 + 3.0 * rng.f32());
            let entity = spawn(&mut original, class, corner, 100 + tick);
            assert_eq!(
                spawn(&mut copy, class, corner, 100 + tick),
                entity,
                "a copy hands out the same ids"
            );
            spawned.push(entity);
        }
        if tick % 30 == 7 {
            let entity = spawned.swap_remove(rng.usize(..spawned.len()));
            original.scene.despawn(entity);
            copy.scene.despawn(entity);
        }
        if tick % 13 == 0 {
            copy = copy.clone();
        }
        let input = Input {
            right: tick % 200 < 100,
            left: tick % 200 >= 100,
            jump: tick % 70 < 40,
            slam: tick % 70 == 45,
            retry: false,
            harmless: false,
        };
        original.step(input);
        copy.step(input);
        assert_eq!(
            (original.hash(), original.events()),
            (copy.hash(), copy.events()),
            "tick {tick}"
        );
        assert_eq!(in_query_order(&original), in_query_order(&copy), "tick {tick}");
        events.extend(original.events().iter().map(|event| event.name()));
    }
    for name in ["explosion", "shard", "knock"] {
        assert!(events.contains(&name), "what was spawned should have made a {name}");
    }
}

#[test]
fn a_despawned_crate_leaves_no_body_behind() {
    let mut sim = Sim::new(level_of(&[]));
    let empty = (sim.world().len(), sim.physics_counts());
    let entity = spawn(&mut sim, "crate", vec2(20.0, 10.0), 100);
    sim.step(Input::default());
    assert_ne!((sim.world().len(), sim.physics_counts()), empty);
    sim.scene.despawn(entity);
    sim.step(Input::default());
    assert_eq!((sim.world().len(), sim.physics_counts()), empty);
}

#[test]
#[should_panic(expected = "a component is missing from the list")]
fn a_component_that_is_not_listed_cannot_be_left_out_of_a_copy() {
    struct Unlisted;
    let mut world = World::new();
    world.spawn((Transform::default(), Unlisted));
    copy_world(&world);
}

#[test]
fn every_class_is_made_of_components_that_can_be_copied() {
    let classes = CLASSES
        .iter()
        .map(|class| class.name)
        .filter(|name| !["spawn", "solid", "rope"].contains(name));
    let objects: Vec<_> = classes
        .zip(0..)
        .map(|(class, index)| (class, vec2(12.0 + 1.5 * index as f32, 17.0)))
        .collect();
    let sim = Sim::new(level_of(&objects));
    assert_eq!(
        sim.clone().world().len() as usize,
        objects.len() + 1,
        "one entity for each, and the hero"
    );
}

#[test]
fn spikes_on_a_path_need_no_code_of_their_own() {
    let mut sim = Sim::new(level_of(&[]));
    let spikes = spawn(&mut sim, "spikes", vec2(19.5, 17.0), 100);
    let transform = *sim.world().get::<&Transform>(spikes).unwrap();
    let route = Route::new(&Outline {
        points: vec![transform.center, vec2(0.0, 17.5)],
        closed: false,
    })
    .unwrap();
    let path = FollowsPath::new(
        Arc::new(route),
        transform.center,
        PathMotion {
            speed: 10.0,
            ..PathMotion::default()
        },
    );
    sim.scene.world.insert_one(spikes, path).unwrap();

    while sim.deaths() == 0 && sim.tick() < 240 {
        sim.step(Input::default());
    }
    assert!(matches!(
        sim.events(),
        [Event::Death {
            cause: Cause::Spikes,
            ..
        }]
    ));
    assert!(
        (105..115).contains(&sim.tick()),
        "they had 9.3 tiles to come, and took {} ticks",
        sim.tick()
    );
}
