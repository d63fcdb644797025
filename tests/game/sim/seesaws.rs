//! See-saws, and the crates that lie on them.

use gyre::sim::{Rules, Sim, TICK};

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
fn the_throw_follows_its_property_and_is_weaker_near_the_hinge_and_nothing_on_it() {
    assert_near(throw_height(playground(25.2, "throw=5").0.settled()), 4.7, 0.5);
    assert!((5.5..7.3).contains(&throw_height(playground(24.0, "").0.settled())));
    assert!(throw_height(playground(23.0, "").0.settled()) < 1.0);
}

#[test]
fn the_throw_is_the_same_from_anywhere_on_the_outer_half_and_from_any_height() {
    for x in [19.9, 20.1, 20.7, 21.5, 24.5, 25.3, 25.9, 26.1] {
        for drop in [0.0, 1.0, 3.1, 8.0] {
            let mut map = Map::floor(x, PLANK_TOP - drop);
            map.add("seesaw", [20.0, PLANK_TOP, 6.0, 0.375], "");
            let mut sim = map.sim();
            until(&mut sim, "slam", "spring");
            assert_near(PLANK_TOP - play(&mut sim, "80 -").peak(), 7.9, 0.6);
        }
    }
}

#[test]
fn the_tip_throws_with_cargo_on_the_far_end_and_even_beside_a_wall() {
    for has_wall in [false, true] {
        for x in [20.05, 20.16, 20.25, 20.4] {
            for (cargo_x, wait) in [(24.0, 25), (24.5, 45), (24.5, 120), (25.2, 120)] {
                let mut map = Map::floor(x, FLOOR - 2.0);
                map.add("seesaw", [20.0, FLOOR - 1.9, 6.5, 0.375], "");
                map.add("crate", [cargo_x, FLOOR - 2.9, 1.0, 1.0], "");
                if has_wall {
                    map.add("solid", [x - 5.41, FLOOR - 1.9, 5.0, 1.9], "");
                }
                let mut sim = map.sim();
                play(&mut sim, &format!("{wait} -"));
                let height = throw_height(sim);
                assert!(height > 5.5, "{height} tiles from {x}, with a crate at {cargo_x}");
            }
        }
    }
}

#[test]
fn the_hero_rises_at_the_speed_of_the_plank_under_it() {
    let (map, plank) = playground(25.3, "");
    let mut sim = map.settled();
    until(&mut sim, "slam", "impact");
    let mut before = transform_of(&sim, plank).angle;
    while !play(&mut sim, "1 -").names().contains(&"spring") {
        before = transform_of(&sim, plank).angle;
    }
    let plank_speed = (before - transform_of(&sim, plank).angle) / TICK * (sim.hero().foot.x - 23.0);
    assert_near(plank_speed / -sim.hero().velocity.y, 1.0, 0.15);
}

#[test]
fn a_plank_that_is_welded_still_or_weakly_sprung_throws_nothing() {
    let (mut welded, _) = playground(20.8, "");
    welded.add("solid", [20.0, PLANK_TOP + 0.38, 6.0, 1.3], "");
    assert!(throw_height(welded.settled()) < 1.0);
    for properties in ["stiffness=1", "stiffness=100", "max_torque=1"] {
        assert!(throw_height(playground(20.8, properties).0.sim()) < 1.0, "{properties}");
    }
    assert!(
        throw_height(welded.settled().under_rules(Rules::V1)) > 7.0,
        "rules 1 wrote the throw onto the hero"
    );
}

#[test]
fn a_crate_on_a_shelf_over_the_plank_stays_there() {
    let (mut map, _) = playground(20.8, "");
    map.add("solid", [24.5, PLANK_TOP - 0.9, 2.0, 0.5], "");
    let cargo = map.add("crate", [25.0, PLANK_TOP - 1.9, 1.0, 1.0], "");
    let mut sim = map.settled();
    play(&mut sim, "1 slam");
    assert!(transform_of(&sim, cargo).center.y - peak_of(&mut sim, cargo, 100) < 0.05);
}

#[test]
fn a_landing_on_a_plank_or_a_crate_does_not_bounce_or_lose_a_jump() {
    for (class, properties) in [
        ("seesaw", "stiffness=0, damping=600"),
        ("seesaw", ""),
        ("crate", "mass=50"),
    ] {
        for x in [23.0, 23.1, 23.4] {
            let mut map = Map::floor(x, PLANK_TOP - 5.0);
            let height = if class == "crate" { 1.7 } else { 0.375 };
            map.add(class, [20.0, PLANK_TOP, 6.0, height], properties);
            let mut landed = map.sim();
            until(&mut landed, "-", "land");
            assert!(
                PLANK_TOP - play(&mut landed.clone(), "40 -").peak() < 0.1,
                "{class} {properties} at {x}"
            );
            for wait in 0..30 {
                let run = play(&mut landed.clone(), &format!("{wait} -; 2 jump"));
                assert!(
                    run.names().contains(&"jump"),
                    "{class} {properties} at {x}, after {wait} ticks"
                );
            }
        }
    }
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
