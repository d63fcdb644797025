//! See-saws, and the crates that lie on them.

use gyre::sim::Sim;

use super::{peak_of, transform_of, until};
use crate::support::{FLOOR, Map, assert_near, play};

const PLANK_TOP: f32 = FLOOR - 1.7;

/// A plank from 20 to 26, with the hero over it at `x`. Returns its id too.
fn playground(x: f32, properties: &str) -> (Map, u32) {
    let mut map = Map::floor(x, PLANK_TOP - 0.1);
    let plank = map.add("seesaw", [20.0, PLANK_TOP, 6.0, 0.375], properties);
    (map, plank)
}

fn throw_height(mut sim: Sim) -> f32 {
    PLANK_TOP - play(&mut sim, "5 slam; 150 -").peak()
}

#[test]
fn a_slam_winds_the_spring_and_the_spring_throws_the_hero() {
    let run = play(&mut playground(20.8, "").0.settled(), "5 slam; 100 -");
    assert_eq!(run.names(), ["slam", "impact", "spring"]);
    assert!((10..=30).contains(&run.ticks_of("spring")[0]));
    assert_near(PLANK_TOP - run.peak(), 7.6, 0.6);
}

#[test]
fn the_throw_is_the_same_whenever_the_slam_is_pressed() {
    for wait in [20, 31, 42, 53] {
        let mut sim = playground(20.8, "").0.settled();
        play(&mut sim, &format!("{wait} jump"));
        assert_near(throw_height(sim), 7.6, 0.7);
    }
}

#[test]
fn the_throw_follows_its_property_and_is_weaker_at_the_hinge() {
    assert_near(throw_height(playground(25.2, "throw=5").0.settled()), 4.7, 0.5);
    assert!((3.0..5.5).contains(&throw_height(playground(23.0, "").0.settled())));
}

#[test]
fn a_slam_throws_the_crate_on_the_other_end_and_a_heavy_one_less_far() {
    let rise = |properties| {
        let (mut map, _) = playground(20.8, "");
        let cargo = map.add("crate", [24.7, PLANK_TOP - 1.0, 1.0, 1.0], properties);
        let mut sim = map.settled();
        play(&mut sim, "1 slam");
        transform_of(&sim, cargo).center.y - peak_of(&mut sim, cargo, 100)
    };
    assert_near(rise(""), 7.5, 0.6);
    assert!(rise("mass=8") < 4.0);
}

#[test]
fn the_plank_sags_under_the_hero_and_returns_to_level() {
    let (map, plank) = playground(20.5, "");
    let mut sim = map.settled();
    assert!((-0.3..-0.05).contains(&transform_of(&sim, plank).angle));
    play(&mut sim, "60 left; 240 -");
    assert_near(transform_of(&sim, plank).angle, 0.0, 0.01);
}

#[test]
fn with_no_spring_or_little_torque_it_tips_over_and_throws_nobody() {
    for properties in ["stiffness=0", "max_torque=0"] {
        let (map, plank) = playground(20.8, properties);
        let mut sim = map.sim();
        until(&mut sim, "slam", "impact");
        assert!(!play(&mut sim, "120 -").names().contains(&"spring"));
        assert!(transform_of(&sim, plank).angle < -0.3, "{properties}");
    }
}

#[test]
fn it_turns_about_its_pivot() {
    let (map, plank) = playground(5.0, "stiffness=0, damping=0, pivot=0.25");
    let mut sim = map.settled();
    play(&mut sim, "120 -");
    let place = transform_of(&sim, plank);
    assert!(place.angle > 0.2);
    assert!(
        place
            .to_affine()
            .transform_point2([-1.5, 0.0].into())
            .distance([21.5, PLANK_TOP + 0.1875].into())
            < 0.02
    );
}

#[test]
fn a_light_crate_can_be_pushed_and_stood_on_and_a_heavy_one_stays() {
    let pushed = |properties| {
        let mut map = Map::floor(18.0, FLOOR);
        let cargo = map.add("crate", [20.0, FLOOR - 1.0, 1.0, 1.0], properties);
        let mut sim = map.settled();
        play(&mut sim, "180 right");
        transform_of(&sim, cargo).center.x - 20.5
    };
    assert!(pushed("") > 5.0);
    assert!(pushed("mass=200") < 0.1);

    let mut map = Map::floor(20.5, FLOOR - 2.0);
    map.add("crate", [20.0, FLOOR - 1.0, 1.0, 1.0], "");
    assert_near(play(&mut map.settled(), "80 jump").peak(), FLOOR - 4.35, 0.2);
}
