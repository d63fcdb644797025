//! Cannons and their shots.

use glam::vec2;
use gyre::sim::components::Cannon;
use gyre::sim::{Cause, replay};

use super::{cause_of_death, made_by, transform_of, until};
use crate::support::{FLOOR, Map, assert_near, play};

/// It stands on the floor at 30, and points left.
fn gun(map: &mut Map, properties: &str) -> u32 {
    map.add_turned("cannon", vec2(30.0, FLOOR - 0.6), vec2(1.2, 1.4), -90.0, properties)
}

#[test]
fn it_warns_half_a_second_before_a_spark_that_flies_straight_and_kills() {
    let mut map = Map::floor(10.0, FLOOR);
    let cannon = gun(&mut map, "");
    let mut sim = map.sim();
    let record = play(&mut sim, "300 -");
    assert_eq!(
        (record.ticks_of("charge"), record.ticks_of("fire")),
        (vec![179], vec![239])
    );
    let spark = made_by(&sim, cannon)[0].center;
    assert!(spark.distance(vec2(28.95 - 7.0, FLOOR - 0.6)) < 0.1, "{spark}");
    assert!(replay::trace_line(&sim)["objects"][format!("{cannon}.1")].is_object());
    assert_eq!(cause_of_death(&mut sim, "-"), Cause::Spark);
}

#[test]
fn a_spark_bursts_on_a_wall_and_lights_a_bomb() {
    for (class, event) in [("solid", "pop"), ("bomb", "explosion")] {
        let mut map = Map::floor(10.0, FLOOR);
        let cannon = gun(&mut map, "");
        map.add(class, [20.0, FLOOR - 1.0, 1.0, 1.0], "");
        let mut sim = map.sim();
        until(&mut sim, "-", event);
        assert!(made_by(&sim, cannon).is_empty());
    }
}

#[test]
fn the_oldest_shot_goes_and_leaves_nothing_behind() {
    let mut map = Map::floor(100.0, FLOOR);
    let cannon = gun(&mut map, "shot=crate, every=0.2, most=3");
    let mut sim = map.sim();
    play(&mut sim, "240 -");
    let counts = (sim.world().len(), sim.physics_counts());
    play(&mut sim, "2400 -");
    assert_eq!((sim.world().len(), sim.physics_counts()), counts);
    let objects = replay::trace_line(&sim)["objects"].clone();
    let has = |serial: u32| objects[format!("{cannon}.{serial}")].is_object();
    assert_eq!([107, 108, 109, 110].map(has), [false, true, true, true]);
}

#[test]
fn a_slam_fires_it_without_harm_even_on_the_muzzle() {
    for shot in ["spark", "bomb", "crate"] {
        let mut map = Map::floor(30.0, FLOOR - 5.0);
        map.add(
            "cannon",
            [29.4, FLOOR - 1.4, 1.2, 1.4],
            &format!("every=0, shot={shot}"),
        );
        let mut sim = map.sim();
        let record = play(&mut sim, "60 slam; 600 -");
        assert_eq!((record.ticks_of("fire").len(), sim.deaths()), (1, 0), "{shot}");
    }
}

#[test]
fn a_wired_one_fires_while_its_signal_is_on_or_once_for_each() {
    for (every, shots) in [(0.5, 4), (0.0, 1)] {
        let mut map = Map::floor(50.0, FLOOR);
        let cannon = gun(&mut map, &format!("every={every}"));
        map.add(
            "switch",
            [54.0, FLOOR - 0.3, 1.0, 0.3],
            &format!("target={cannon}, hold=2"),
        );
        let mut sim = map.sim();
        play(&mut sim, "300 -; 120 right; 600 -");
        let cannon = *sim.world().get::<&Cannon>(sim.entity_of(cannon).unwrap()).unwrap();
        assert_eq!(cannon.shots_fired, shots);
    }
}

#[test]
fn a_cannon_on_a_spinning_platform_fires_bombs_through_a_portal_on_to_a_see_saw() {
    let mut map = Map::floor(5.0, FLOOR);
    let wheel = map.add("platform", [28.0, 9.75, 4.0, 0.5], "spin=90");
    let cannon = map.add(
        "cannon",
        [29.5, 8.75, 1.0, 1.0],
        &format!("attach={wheel}, shot=bomb, every=2, shot_speed=4"),
    );
    let exit = map.add("", [62.0, FLOOR - 3.0, 0.0, 0.0], "");
    map.add("portal", [27.0, 13.0, 6.0, 2.0], &format!("target={exit}"));
    let seesaw = map.add("seesaw", [57.0, FLOOR - 1.5, 6.0, 0.4], "stiffness=0");
    let mut sim = map.sim();
    until(&mut sim, "-", "portal");
    assert_near(transform_of(&sim, seesaw).angle, 0.0, 0.01);
    play(&mut sim, "40 -");
    assert!(transform_of(&sim, seesaw).angle > 0.1 && made_by(&sim, cannon)[0].center.x > 60.0);

    let mut copy = sim.clone();
    play(&mut sim, "900 -");
    play(&mut copy, "900 -");
    assert_eq!(sim.hash(), copy.hash());
}
