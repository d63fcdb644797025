//! Crawlers and drones.

use glam::vec2;
use gyre::sim::{Cause, Event};

use super::{cause_of_death, is_present, transform_of, until};
use crate::support::{FLOOR, Map, assert_near, play};

fn crawler_at(map: &mut Map, x: f32, properties: &str) -> u32 {
    map.add("crawler", [x - 0.6, FLOOR - 0.8, 1.2, 0.8], properties)
}

#[test]
fn a_crawler_patrols_between_a_wall_and_an_edge_and_over_a_hill() {
    let mut map = Map::void(100.0, FLOOR);
    map.add("solid", [98.0, FLOOR, 4.0, 1.0], "");
    let outline = [
        (19.0, 20.0),
        (20.0, 20.0),
        (20.0, 30.0),
        (26.0, 30.0),
        (30.0, 28.0),
        (34.0, 30.0),
        (38.0, 30.0),
        (38.0, 35.0),
        (19.0, 35.0),
    ];
    map.line("solid", "polygon", &outline);
    let crawler = crawler_at(&mut map, 23.0, "");
    let mut sim = map.sim();
    let mut places = Vec::new();
    for _ in 0..3000 {
        play(&mut sim, "1 -");
        places.push(transform_of(&sim, crawler).center.x);
    }
    assert_near(places.iter().copied().fold(f32::MAX, f32::min), 20.6, 0.1);
    assert_near(places.iter().copied().fold(f32::MIN, f32::max), 37.6, 0.2);
}

#[test]
fn a_crawler_hurries_at_a_hero_that_it_can_see_and_kills_from_the_side() {
    let distance_in_a_second = |wall_height: f32| {
        let mut map = Map::floor(10.0, FLOOR);
        map.add("solid", [11.0, FLOOR - wall_height, 0.5, 3.0], "");
        let crawler = crawler_at(&mut map, 16.5, "");
        let mut sim = map.sim();
        play(&mut sim, "120 -");
        (16.5 - transform_of(&sim, crawler).center.x, sim)
    };
    assert_near(distance_in_a_second(3.0).0, 2.0, 0.2);
    let (distance, mut sim) = distance_in_a_second(0.0);
    assert_near(distance, 4.0, 0.3);
    assert_eq!(cause_of_death(&mut sim, "-"), Cause::Creature);
}

#[test]
fn a_landing_on_a_creature_bounces_and_leaves_it_dangerous() {
    for class in ["crawler", "drone"] {
        let mut map = Map::floor(20.0, FLOOR - 5.0);
        map.add(class, [19.4, FLOOR - 1.0, 1.2, 1.0], "speed=0");
        let mut sim = map.sim();
        let record = play(&mut sim, "400 -");
        assert!(
            record.ticks_of("stomp").len() >= 4 && sim.deaths() == 0,
            "{class}: {:?}",
            record.names()
        );
        play(&mut sim, "100 left; 60 -");
        assert_eq!(cause_of_death(&mut sim, "right"), Cause::Creature);
    }
}

#[test]
fn a_slammed_crawler_is_a_shell_to_push_on_to_a_switch_until_it_rights_itself() {
    let mut map = Map::floor(20.0, FLOOR - 5.0);
    let crawler = crawler_at(&mut map, 20.0, "speed=0");
    let door = map.add("door", [60.0, FLOOR - 3.0, 1.0, 3.0], "");
    map.add(
        "switch",
        [26.0, FLOOR - 0.3, 6.0, 0.3],
        &format!("target={door}, hold=true"),
    );
    let mut sim = map.sim();
    until(&mut sim, "slam", "flip");
    assert!(sim.hero().velocity.y < -20.0);
    play(&mut sim, "30 left; 90 -");
    until(&mut sim, "right", "switch");
    play(&mut sim, "60 left; 120 -");
    assert!(!is_present(&sim, door) && transform_of(&sim, crawler).center.x > 25.0);
    assert!(matches!(
        until(&mut sim, "-", "flip"),
        Event::Flip { is_over: false, .. }
    ));
    assert_eq!(cause_of_death(&mut sim, "right"), Cause::Creature);
}

#[test]
fn a_drone_comes_for_a_hero_near_its_post_and_goes_back() {
    let mut map = Map::floor(20.0, FLOOR);
    let drone = map.add("drone", [23.5, FLOOR - 4.5, 1.0, 1.0], "");
    let post = vec2(24.0, FLOOR - 4.0);
    let mut sim = map.sim();
    play(&mut sim, "120 -");
    assert!(transform_of(&sim, drone).center.distance(post) > 1.5);
    play(&mut sim, "100 left; 500 -");
    assert!(transform_of(&sim, drone).center.distance(post) < 0.05);
}

#[test]
fn slams_on_drones_are_a_chain_and_the_drones_grow_back() {
    let mut map = Map::floor(20.0, 10.0);
    let drones = [14.0, 18.0].map(|y| map.add("drone", [19.5, y, 1.0, 1.0], "sight=0"));
    let mut sim = map.sim();
    let record = play(&mut sim, "2 slam; 40 -; 2 slam; 40 -");
    assert_eq!((record.ticks_of("stomp").len(), sim.hero().chain_links), (2, 2));
    assert!(!drones.iter().any(|&drone| is_present(&sim, drone)));
    play(&mut sim, "400 -");
    assert!(drones.iter().all(|&drone| is_present(&sim, drone)));
}

#[test]
fn creatures_obey_blasts_portals_and_black_holes() {
    for class in ["crawler", "drone"] {
        let mut map = Map::floor(5.0, FLOOR);
        map.add(class, [41.0, FLOOR - 1.0, 1.0, 1.0], "speed=0");
        let bomb = map.add("bomb", [39.5, FLOOR - 1.0, 1.0, 1.0], "");
        map.add("trigger", [4.0, FLOOR - 2.0, 2.0, 2.0], &format!("target={bomb}"));
        let exit = map.add("", [88.0, 10.0, 0.0, 0.0], "");
        map.add("portal", [43.0, FLOOR - 6.0, 3.0, 8.0], &format!("target={exit}"));
        map.add("black_hole", [80.0, 0.0, 20.0, 20.0], "");
        let mut sim = map.sim();
        for event in ["explosion", "portal", "swallow"] {
            until(&mut sim, "-", event);
        }
    }
}

#[test]
fn a_crawler_falls_when_what_it_walks_on_is_destroyed() {
    let mut map = Map::floor(10.0, FLOOR - 1.2);
    map.add("bomb", [9.5, FLOOR - 1.0, 1.0, 1.0], "radius=4");
    map.add("cracked", [12.0, FLOOR - 3.0, 20.0, 1.0], "");
    let crawler = map.add("crawler", [28.0, FLOOR - 4.0, 1.0, 1.0], "speed=0");
    let mut sim = map.settled();
    assert_eq!(play(&mut sim, "1 slam; 120 -").ticks_of("crumble").len(), 1);
    assert_near(transform_of(&sim, crawler).center.y, FLOOR - 0.5, 0.05);
}
