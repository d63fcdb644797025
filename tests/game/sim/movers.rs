//! Platforms and cycles on their paths.

use glam::{Vec2, vec2};
use gyre::sim::components::{Cycle, FollowsPath};
use gyre::sim::{Cause, RIBBON_HEIGHT};

use super::{cause_of_death, transform_of, until};
use crate::support::{FLOOR, Map, assert_near, play};

/// The hero rides a platform that is centred on the first point of its path. Returns its id too.
fn ride(shape: &str, points: &[(f32, f32)], properties: &str) -> (Map, u32) {
    let (x, y) = points[0];
    let mut map = Map::floor(x, y - 0.25);
    let path = map.line("", shape, points);
    let platform = map.add(
        "platform",
        [x - 2.0, y - 0.25, 4.0, 0.5],
        &format!("path={path}, {properties}"),
    );
    (map, platform)
}

#[track_caller]
fn assert_each_second((map, id): (Map, u32), places: &[Vec2]) {
    let mut sim = map.sim();
    for &wanted in places {
        play(&mut sim, "120 -");
        assert!(
            transform_of(&sim, id).center.distance(wanted) < 0.01,
            "{} is not {wanted}",
            transform_of(&sim, id).center
        );
        assert!(
            sim.hero().foot.distance(wanted - vec2(0.0, 0.25)) < 0.5,
            "the hero is left at {}",
            sim.hero().foot
        );
    }
}

/// A cycle that sets off to the right from 10. Returns its id too.
fn track(hero_x: f32, properties: &str) -> (Map, u32) {
    let mut map = Map::floor(hero_x, FLOOR);
    let path = map.line("", "polyline", &[(10.0, FLOOR), (110.0, FLOOR)]);
    let cycle = map.add("cycle", [10.0, FLOOR, 0.0, 0.0], &format!("path={path}, {properties}"));
    (map, cycle)
}

#[test]
fn a_platform_carries_the_hero_there_and_back_and_rests_at_each_end() {
    let platform = ride("polyline", &[(10.0, 20.0), (18.0, 20.0)], "speed=4, wait=1");
    assert_each_second(
        platform,
        &[14.0, 18.0, 18.0, 14.0, 10.0, 10.0, 14.0].map(|x| vec2(x, 20.0)),
    );
}

#[test]
fn a_platform_goes_round_a_polygon() {
    let corners = [(10.0, 20.0), (13.0, 20.0), (13.0, 17.0), (10.0, 17.0)];
    assert_each_second(
        ride("polygon", &corners, "speed=3, wait=0"),
        &[1, 2, 3, 0, 1].map(|at| corners[at].into()),
    );
}

#[test]
fn once_stops_it_at_the_end() {
    let platform = ride("polyline", &[(10.0, 20.0), (14.0, 20.0)], "speed=4, once=true");
    assert_each_second(platform, &[vec2(14.0, 20.0); 3]);
}

#[test]
fn a_jump_from_a_platform_keeps_its_velocity() {
    let (map, platform) = ride("polyline", &[(10.0, 20.0), (90.0, 20.0)], "speed=6");
    let mut sim = map.settled();
    until(&mut sim, "jump", "land");
    assert_near(sim.hero().foot.x, transform_of(&sim, platform).center.x, 0.5);

    let mut sim = ride("polyline", &[(10.0, 25.0), (10.0, 2.0)], "speed=6").0.settled();
    assert!(sim.hero().foot.y - play(&mut sim, "60 jump").peak() > 5.0);
}

#[test]
fn a_platform_that_comes_down_on_the_hero_crushes_it() {
    let mut map = Map::floor(20.0, FLOOR);
    let path = map.line("", "polyline", &[(20.0, 25.0), (20.0, 29.5)]);
    map.add("platform", [16.0, 24.5, 8.0, 1.0], &format!("path={path}"));
    assert_eq!(cause_of_death(&mut map.sim(), "-"), Cause::Crushed);
}

#[test]
fn a_cycle_lays_a_ribbon_as_long_as_its_speed_and_trail_give() {
    let (map, cycle) = track(2.0, "speed=10, trail=0.5");
    let mut sim = map.sim();
    play(&mut sim, "240 -");
    let mut query = sim
        .world()
        .query_one::<(&Cycle, &FollowsPath)>(sim.entity_of(cycle).unwrap());
    let (cycle, path) = query.get().unwrap();
    let ribbon: Vec<_> = cycle.ribbon(path).map(|point| (point.position, point.age)).collect();
    let y = FLOOR - RIBBON_HEIGHT;
    assert!(ribbon[0].0.distance(vec2(30.0, y)) < 0.01 && ribbon[ribbon.len() - 1].0.distance(vec2(25.0, y)) < 0.01);
    assert!(ribbon.is_sorted_by_key(|&(_, age)| age));
}

#[test]
fn a_cycle_kills_but_can_be_jumped_while_its_ribbon_is_short() {
    assert_eq!(cause_of_death(&mut track(20.0, "").0.sim(), "-"), Cause::Ribbon);
    let deaths = |properties| play(&mut track(20.0, properties).0.sim(), "100 -; 100 jump; 100 -").ticks_of("death");
    assert!(deaths("speed=10, trail=0.3").is_empty());
    assert_eq!(deaths("speed=10, trail=3").len(), 1);
}
