//! Belts, ice and one-way tops, on the ground and on platforms.

use fastrand::Rng;
use gyre::sim::{Input, Rules};

use super::transform_of;
use crate::support::{FLOOR, Map, assert_near, play, random_play};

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
fn a_belt_that_runs_into_a_corner_neither_buries_the_wheel_nor_shoots_it_out() {
    let behaves = |rules: Rules, rise: f32, belt: f32| {
        let mut map = Map::floor(19.0, FLOOR);
        let escalator = [(20.0, FLOOR), (36.0, FLOOR - rise), (36.0, FLOOR)];
        map.line_with("solid", "polygon", &escalator, &format!("belt={belt}"));
        let mut sim = map.sim().under_rules(rules);
        let uphill = random_play(Rng::with_seed(1)).map(|input| Input {
            left: false,
            right: true,
            ..input
        });
        uphill.take(3000).all(|input| {
            sim.step(input);
            let hero = sim.hero();
            hero.foot.y < FLOOR + 0.3 && hero.velocity.x.abs() < 40.0
        })
    };
    let escalators = [(8.0, -12.0), (12.0, -10.5), (12.0, -16.0), (16.0, -12.0)];
    let all_behave = |rules| escalators.iter().all(|&(rise, belt)| behaves(rules, rise, belt));
    assert!(all_behave(Rules::V2));
    assert!(!all_behave(Rules::V1), "the test should be too much for the old rules");
}
