//! The robot's friends, and the eyes of the bosses that hold them.

use glam::vec2;
use gyre::sim::Sim;

use super::{transform_of, until};
use crate::support::{FLOOR, Map, play};

fn distance_from_hero(sim: &Sim, id: u32) -> f32 {
    transform_of(sim, id).center.distance(sim.hero().center())
}

#[test]
fn a_friend_waits_until_the_hero_comes_near_and_then_follows() {
    let mut map = Map::floor(5.0, FLOOR);
    let path = map.line("", "polyline", &[(30.0, FLOOR - 2.0), (31.0, FLOOR - 2.0)]);
    let friend = map.add("friend", [30.0, FLOOR - 2.0, 0.0, 0.0], &format!("path={path}"));
    let mut sim = map.sim();
    until(&mut sim, "right", "rescue");
    assert!((27.0..29.0).contains(&sim.hero().foot.x), "{}", sim.hero().foot);
    play(&mut sim, "400 right; 120 -");
    assert!(distance_from_hero(&sim, friend) < 2.5);
}

#[test]
fn a_friend_on_a_boss_is_caged_until_the_last_hit() {
    let mut map = Map::floor(17.0, FLOOR);
    let heart = map.add("heart", [19.0, FLOOR - 2.0, 2.0, 2.0], "hits=1");
    let arm = map.add("scenery", [18.0, FLOOR - 2.0, 0.0, 0.0], &format!("attach={heart}"));
    let friend = map.add("friend", [17.0, FLOOR - 2.0, 0.0, 0.0], &format!("attach={arm}"));
    let mut sim = map.settled();
    assert_eq!(transform_of(&sim, friend).center, vec2(17.0, FLOOR - 2.0));

    assert!(sim.put_hero(vec2(20.0, FLOOR - 6.0)));
    play(&mut sim, "1 -");
    until(&mut sim, "slam", "rescue");
    assert_eq!(sim.hits().len(), 1);
    play(&mut sim, "300 right; 120 -");
    assert!(distance_from_hero(&sim, friend) < 2.5);
}

#[test]
fn the_eyes_of_one_face_wake_with_one_roar() {
    let mut map = Map::floor(5.0, FLOOR);
    map.add("eye", [40.0, FLOOR - 5.0, 1.0, 1.0], "");
    map.add("eye", [44.0, FLOOR - 5.0, 1.0, 1.0], "");
    let mut sim = map.sim();
    until(&mut sim, "right", "roar");
    assert!((24.0..27.0).contains(&sim.hero().foot.x), "{}", sim.hero().foot);
    for _ in 0..300 {
        play(&mut sim, "1 right");
        assert!(sim.events().iter().all(|event| event.name() != "roar"));
    }
}

#[test]
fn a_friend_that_was_passed_by_comes_to_the_goal() {
    let mut map = Map::floor(5.0, FLOOR);
    let friend = map.add("friend", [10.0, FLOOR - 9.0, 0.0, 0.0], "");
    map.add("goal", [20.0, FLOOR - 3.0, 2.0, 3.0], "");
    let mut sim = map.sim();
    until(&mut sim, "right", "rescue");
    assert_eq!(sim.won_at(), Some(sim.tick()));
    play(&mut sim, "240 -");
    assert!(distance_from_hero(&sim, friend) < 2.5);
}
