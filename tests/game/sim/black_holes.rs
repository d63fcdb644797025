//! The pull, the spin and the core of a black hole.

use gyre::sim::Cause;

use super::{cause_of_death, is_present, transform_of, until};
use crate::support::{FLOOR, Map, assert_near, play};

/// A hole centred at 30,15 that reaches 7 tiles. Returns its id too.
fn hole(mut map: Map, properties: &str) -> (Map, u32) {
    let id = map.add("black_hole", [23.0, 8.0, 14.0, 14.0], properties);
    (map, id)
}

#[test]
fn it_pulls_only_within_its_reach() {
    let drift = |x: f32| play(&mut hole(Map::floor(x, 15.0), "").0.sim(), "20 -").hero[19].foot.x - x;
    assert!(drift(26.0) > 0.3 && drift(34.0) < -0.3);
    assert_eq!(drift(22.0), 0.0);
}

#[test]
fn it_lifts_most_of_the_weight_and_a_negative_strength_pushes() {
    let velocity = |properties| play(&mut hole(Map::floor(30.0, 20.0), properties).0.sim(), "20 -").hero[19].velocity;
    assert!(velocity("").y < -3.0);
    assert!(velocity("strength=-75").y > 3.0);
}

#[test]
fn it_slings_the_way_that_it_spins() {
    let sling = |properties| {
        play(&mut hole(Map::floor(30.0, 11.0), properties).0.sim(), "20 -").hero[19]
            .velocity
            .x
    };
    assert!(sling("clockwise=true") > 1.0);
    assert!(sling("clockwise=false") < -1.0);
}

#[test]
fn the_core_kills() {
    let mut sim = hole(Map::floor(30.0, 12.5), "").0.sim();
    assert_eq!(
        cause_of_death(&mut sim, "-"),
        Cause::BlackHoleCore {
            center: [30.0, 15.0].into()
        }
    );
}

#[test]
fn it_swallows_crates_and_bombs() {
    for class in ["crate", "bomb"] {
        let (mut map, _) = hole(Map::floor(5.0, FLOOR), "");
        let cargo = map.add(class, [26.0, 12.0, 1.0, 1.0], "");
        let mut sim = map.sim();
        until(&mut sim, "-", "swallow");
        assert!(!is_present(&sim, cargo));
    }
}

#[test]
fn a_hole_on_a_path_brings_its_core_along() {
    let mut map = Map::floor(20.0, FLOOR);
    let path = map.line("", "polyline", &[(5.0, 29.0), (60.0, 29.0)]);
    let id = map.add("black_hole", [3.0, 27.0, 4.0, 4.0], &format!("path={path}, speed=6"));
    let mut sim = map.sim();
    play(&mut sim, "120 -");
    assert_near(transform_of(&sim, id).center.x, 11.0, 0.01);
    assert!(matches!(cause_of_death(&mut sim, "-"), Cause::BlackHoleCore { center } if center.x > 17.0));
}
