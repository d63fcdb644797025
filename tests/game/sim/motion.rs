//! Paths, spins and carriers, which work alike on every class that can move.

use glam::{Vec2, vec2};
use gyre::sim::Cause;

use super::{cause_of_death, is_present, transform_of, until};
use crate::support::{FLOOR, Map, assert_near, play};

const MOVERS: [&str; 8] = [
    "platform",
    "spikes",
    "shard",
    "portal",
    "black_hole",
    "cannon",
    "heart",
    "bomb",
];

#[track_caller]
fn assert_at(found: Vec2, wanted: Vec2, class: &str) {
    assert!(found.distance(wanted) < 0.02, "the {class} is at {found}, not {wanted}");
}

#[test]
fn every_mover_follows_a_path_spins_and_rides() {
    for class in MOVERS.into_iter().chain([""]) {
        let mut map = Map::floor(5.0, FLOOR);
        let path = map.line("", "polyline", &[(50.0, 10.0), (70.0, 10.0)]);
        let properties = format!("fixed=true, path={path}, speed=4, spin=90");
        let walker = map.add(class, [49.5, 9.5, 1.0, 1.0], &properties);
        let rider = map.add(class, [52.5, 9.5, 1.0, 1.0], &format!("fixed=true, attach={walker}"));
        let mut sim = map.sim();
        play(&mut sim, "120 -");
        assert_at(transform_of(&sim, walker).center, vec2(54.0, 10.0), class);
        assert_at(transform_of(&sim, rider).center, vec2(54.0, 13.0), class);
        assert_near(transform_of(&sim, rider).angle.to_degrees(), 90.0, 0.1);
    }
}

#[test]
fn a_rider_that_spins_against_its_wheel_stays_level_and_carries_the_hero() {
    let mut map = Map::floor(56.0, 14.75);
    // The rider comes first in the map, and must still be moved after its carrier.
    let gondola = map.add("platform", [54.5, 14.75, 3.0, 0.5], "attach=5, spin=-30");
    map.add("scenery", [50.0, 15.0, 0.0, 0.0], "spin=30");
    let mut sim = map.sim();
    play(&mut sim, "720 -");
    assert_at(transform_of(&sim, gondola).center, vec2(44.0, 15.0), "gondola");
    assert!(sim.hero().foot.distance(vec2(44.0, 14.75)) < 0.5, "{}", sim.hero().foot);
}

#[test]
fn a_solid_rider_does_not_push_the_crate_that_carries_it() {
    let mut map = Map::floor(5.0, FLOOR);
    let cart = map.add("crate", [20.0, FLOOR - 1.0, 2.0, 1.0], "");
    let gun = map.add(
        "cannon",
        [20.8, FLOOR - 1.8, 1.0, 1.0],
        &format!("attach={cart}, every=0"),
    );
    let mut sim = map.settled();
    assert_at(transform_of(&sim, cart).center, vec2(21.0, FLOOR - 0.5), "crate");
    play(&mut sim, "300 right");
    let cart_x = transform_of(&sim, cart).center.x;
    assert!(cart_x > 24.0);
    assert_near(transform_of(&sim, gun).center.x, cart_x + 0.3, 0.05);
}

#[test]
fn what_rides_on_broken_rock_goes_with_it_but_for_a_shard() {
    let mut map = Map::floor(20.5, FLOOR - 3.0);
    map.add("bomb", [20.0, FLOOR - 1.0, 1.0, 1.0], "");
    let rock = map.add("cracked", [23.0, FLOOR - 2.0, 4.0, 2.0], "");
    let spikes = map.add("spikes", [25.0, FLOOR - 3.0, 1.0, 1.0], &format!("attach={rock}"));
    let shard = map.add("shard", [26.0, FLOOR - 5.0, 0.0, 0.0], &format!("attach={rock}"));
    let mut sim = map.sim();
    until(&mut sim, "slam", "explosion");
    play(&mut sim, "2 -");
    assert!(!is_present(&sim, spikes) && is_present(&sim, shard));
}

#[test]
fn the_fastest_spikes_cannot_pass_through_the_hero() {
    for start in [30.0, 30.2, 30.4, 30.6] {
        let mut map = Map::floor(10.0, FLOOR);
        let path = map.line("", "polyline", &[(start, FLOOR - 0.7), (1.0, FLOOR - 0.7)]);
        let properties = format!("path={path}, speed=100, once=true");
        map.add("spikes", [start - 0.05, FLOOR - 1.2, 0.1, 1.0], &properties);
        assert_eq!(cause_of_death(&mut map.sim(), "-"), Cause::Spikes);
    }
}

#[test]
fn a_portal_leads_to_where_its_exit_now_is() {
    let mut map = Map::floor(10.0, FLOOR);
    let path = map.line("", "polyline", &[(50.0, 10.0), (90.0, 10.0)]);
    let exit = map.add("portal", [49.0, 9.0, 2.0, 2.0], &format!("path={path}, speed=10"));
    map.add("portal", [20.0, FLOOR - 3.0, 2.0, 3.0], &format!("target={exit}"));
    let mut sim = map.sim();
    until(&mut sim, "right", "portal");
    assert!(sim.hero().center().x > 58.0);
    assert_at(sim.hero().center(), transform_of(&sim, exit).center, "hero");
}

#[test]
fn a_bomb_on_a_path_grows_back_on_its_path() {
    let mut map = Map::floor(10.0, FLOOR);
    let path = map.line("", "polyline", &[(50.0, 10.0), (90.0, 10.0)]);
    let bomb = map.add(
        "bomb",
        [49.5, 9.5, 1.0, 1.0],
        &format!("fixed=true, path={path}, regrow=1"),
    );
    map.add("trigger", [9.0, FLOOR - 2.0, 2.0, 2.0], &format!("target={bomb}"));
    let mut sim = map.sim();
    let grown_at = until(&mut sim, "-", "regrow").at();
    assert_at(grown_at, vec2(50.0 + 3.0 * sim.seconds(), 10.0), "bomb");
}

#[test]
fn attaching_in_a_circle_is_an_error() {
    let mut map = Map::floor(5.0, FLOOR);
    map.add("spikes", [20.0, 10.0, 1.0, 1.0], "attach=5");
    map.add("spikes", [22.0, 10.0, 1.0, 1.0], "attach=4");
    let loaded = map.load();
    assert!(loaded.level.is_none() && loaded.problems[0].message.contains("circle"));
}
