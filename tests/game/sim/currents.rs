//! Wind, fans and water.

use glam::vec2;

use super::{peak_of, transform_of};
use crate::support::{FLOOR, Map, assert_near, play};

#[test]
fn a_fan_lifts_what_is_in_it_once_its_signal_comes() {
    let mut map = Map::floor(10.0, FLOOR);
    let fan = map.add("current", [30.0, FLOOR - 10.0, 20.0, 10.0], "");
    map.add("trigger", [14.0, FLOOR - 2.0, 1.0, 2.0], &format!("target={fan}"));
    let inside = ["crate", "bomb", "crawler"].into_iter().zip([34.0, 38.0, 44.0]);
    let inside: Vec<u32> = inside
        .map(|(class, x)| map.add(class, [x, FLOOR - 1.0, 1.0, 1.0], ""))
        .collect();
    let outside = map.add("crate", [51.0, FLOOR - 1.0, 1.0, 1.0], "");
    let mut sim = map.sim();
    assert!(peak_of(&mut sim, inside[0], 240) > FLOOR - 0.6);
    play(&mut sim, "70 right; 100 -");
    for id in inside {
        assert!(transform_of(&sim, id).center.y < FLOOR - 8.0, "object {id}");
    }
    assert!(transform_of(&sim, outside).center.y > FLOOR - 0.6);
    assert!(play(&mut sim, "300 right").peak() < FLOOR - 8.0);
}

#[test]
fn a_tail_wind_lengthens_a_jump_and_a_head_wind_shortens_it() {
    let jump_in = |strength: f32| {
        let mut map = Map::floor(30.0, FLOOR);
        let properties = format!("strength={strength}");
        map.add_turned("current", vec2(40.0, 20.0), vec2(20.0, 70.0), 90.0, &properties);
        let mut sim = map.settled();
        assert_near(sim.hero().foot.x, 30.0, 0.1);
        play(&mut sim, "30 right");
        let from = sim.hero().foot.x;
        play(&mut sim, "84 right jump");
        sim.hero().foot.x - from
    };
    let still = jump_in(0.0);
    assert!(jump_in(25.0) > still + 4.0 && jump_in(-25.0) < still - 2.5);
}

#[test]
fn a_crate_comes_to_float_on_water() {
    let mut map = Map::floor(5.0, FLOOR);
    map.add("current", [30.0, FLOOR - 8.0, 20.0, 8.0], "strength=120, drag=4");
    let raft = map.add("crate", [40.0, 10.0, 3.0, 1.0], "");
    let mut sim = map.sim();
    play(&mut sim, "900 -");
    assert_near(transform_of(&sim, raft).center.y, FLOOR - 8.0, 0.1);
}
