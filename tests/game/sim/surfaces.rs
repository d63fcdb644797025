//! Belts, ice and one-way tops, on the ground and on platforms.

use super::transform_of;
use crate::support::{FLOOR, Map, assert_near, play};

#[test]
fn a_belt_carries_the_hero_a_crate_and_a_crawler_by_friction() {
    for class in ["solid", "platform"] {
        for (properties, carried) in [("belt=4", 8.0), ("belt=-4", -8.0), ("belt=4, friction=0", 0.0)] {
            let mut map = Map::void(20.0, FLOOR);
            map.add(class, [0.0, FLOOR, 120.0, 1.0], properties);
            let cargo = map.add("crate", [39.5, FLOOR - 1.0, 1.0, 1.0], "");
            let crawler = map.add("crawler", [59.5, FLOOR - 1.0, 1.0, 1.0], "speed=0");
            let mut sim = map.sim();
            play(&mut sim, "240 -");
            assert_near(sim.hero().foot.x - 20.0, carried, 0.5);
            assert_near(transform_of(&sim, cargo).center.x - 40.0, carried, 0.5);
            if carried != 0.0 {
                assert_near(transform_of(&sim, crawler).center.x - 60.0, carried, 0.5);
            }
        }
    }
}

#[test]
fn a_belt_adds_to_a_roll_and_to_the_jump_from_it() {
    let mut map = Map::void(10.0, FLOOR);
    map.add("solid", [0.0, FLOOR, 120.0, 1.0], "belt=6");
    let mut sim = map.sim();
    play(&mut sim, "120 right");
    assert_near(sim.hero().velocity.x, 16.0, 0.3);
    play(&mut sim, "50 right jump");
    assert!(!sim.hero().grounded);
    assert_near(sim.hero().velocity.x, 16.0, 0.3);
}

#[test]
fn a_one_way_lift_is_jumped_through_ridden_and_dropped_from() {
    let mut map = Map::floor(20.0, FLOOR);
    let path = map.line("", "polyline", &[(20.0, FLOOR - 2.0), (20.0, 5.0)]);
    let properties = format!("one_way=true, path={path}, speed=2");
    let lift = map.add("platform", [18.0, FLOOR - 2.25, 4.0, 0.5], &properties);
    let mut sim = map.sim();
    play(&mut sim, "4 -; 60 jump; 200 -");
    assert_near(sim.hero().foot.y, transform_of(&sim, lift).center.y - 0.25, 0.05);
    play(&mut sim, "2 slam; 120 -");
    assert_near(sim.hero().foot.y, FLOOR, 0.05);
}

#[test]
fn a_belt_that_runs_into_a_corner_does_not_drag_the_wheel_into_the_floor() {
    for belt in [-10.5, -12.0, -14.0, -20.0] {
        let mut map = Map::floor(19.0, FLOOR);
        let escalator = [
            (20.0, FLOOR),
            (52.0, FLOOR - 16.0),
            (52.0, FLOOR - 15.0),
            (20.0, FLOOR + 1.0),
        ];
        map.line_with("solid", "polygon", &escalator, &format!("belt={belt}"));
        let mut sim = map.sim();
        for _ in 0..600 {
            play(&mut sim, "1 right");
            assert!(sim.hero().foot.y < FLOOR + 0.1, "belt {belt}, tick {}", sim.tick());
        }
    }
}
