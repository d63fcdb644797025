//! Switches, doors and triggers.

use super::{is_present, transform_of, until};
use crate::support::{FLOOR, Map, assert_near, play};

/// The hero at 10, a switch from 12 to 13, and a door from 20 to 21. Returns the door's id too.
fn corridor(hold: &str) -> (Map, u32) {
    let mut map = Map::floor(10.0, FLOOR);
    let door = map.add("door", [20.0, FLOOR - 6.0, 1.0, 6.0], "");
    map.add(
        "switch",
        [12.0, FLOOR - 0.3, 1.0, 0.3],
        &format!("target={door}, hold={hold}"),
    );
    (map, door)
}

#[test]
fn a_door_is_solid_until_its_switch_is_pressed() {
    let mut sim = corridor("0").0.settled();
    play(&mut sim, "60 right jump; 200 right");
    assert_near(sim.hero().foot.x, 19.6, 0.03);
    assert_eq!(play(&mut sim, "120 left; 900 -; 240 right").names(), ["switch", "door"]);
    assert!(sim.hero().foot.x > 25.0);
}

#[test]
fn hold_keeps_the_door_open_for_that_long_after_the_switch_is_let_go() {
    let open_ticks = |hold| {
        let run = play(&mut corridor(hold).0.settled(), "70 right; 400 -");
        let [opened, closed] = run.ticks_of("door")[..] else {
            panic!("{:?}", run.events)
        };
        closed - opened
    };
    assert!((18..26).contains(&open_ticks("true")));
    assert_eq!(open_ticks("2") - open_ticks("true"), 240);
}

#[test]
fn a_crate_or_a_bomb_holds_a_switch_down() {
    for class in ["crate", "bomb"] {
        let (mut map, door) = corridor("true");
        map.add(class, [12.0, FLOOR - 2.0, 1.0, 1.0], "");
        let mut sim = map.settled();
        play(&mut sim, "600 -");
        assert!(!is_present(&sim, door), "{class}");
    }
}

#[test]
fn a_door_does_not_close_on_the_hero() {
    let (map, door) = corridor("1.5");
    let mut sim = map.settled();
    while sim.hero().foot.x < 20.1 {
        play(&mut sim, "1 right");
    }
    play(&mut sim, "400 -");
    assert!(!is_present(&sim, door));
    assert_eq!(play(&mut sim, "60 right").names(), ["door"]);
}

#[test]
fn a_target_waits_for_its_trigger_and_waits_again_after_a_death() {
    for class in ["platform", "cycle", "black_hole"] {
        let mut map = Map::floor(10.0, FLOOR);
        let path = map.line("", "polyline", &[(50.0, 10.0), (90.0, 10.0)]);
        let target = map.add(class, [49.0, 9.0, 2.0, 2.0], &format!("path={path}"));
        map.add("trigger", [13.0, FLOOR - 4.0, 1.0, 4.0], &format!("target={target}"));
        map.add("spikes", [20.0, FLOOR - 0.5, 2.0, 0.5], "");
        let mut sim = map.sim();
        for _life in 0..2 {
            play(&mut sim, "120 -");
            assert_eq!(transform_of(&sim, target).center.x, 50.0, "{class}");
            until(&mut sim, "right", "start");
            until(&mut sim, "right", "death");
            assert!(transform_of(&sim, target).center.x > 51.0, "{class}");
            until(&mut sim, "-", "respawn");
        }
    }
}

#[test]
fn a_trigger_lights_a_bomb_once_and_opens_a_door_for_good() {
    let mut map = Map::floor(10.0, FLOOR);
    let bomb = map.add("bomb", [40.0, FLOOR - 1.0, 1.0, 1.0], "regrow=1");
    let door = map.add("door", [60.0, FLOOR - 4.0, 1.0, 4.0], "");
    for target in [bomb, door] {
        map.add("trigger", [12.0, FLOOR - 4.0, 1.0, 4.0], &format!("target={target}"));
    }
    assert_eq!(
        play(&mut map.settled(), "60 right; 600 -").names(),
        ["door", "fuse", "explosion", "regrow"]
    );
}

#[test]
fn the_end_of_a_long_crate_presses_a_switch_and_holds_a_door() {
    let (mut map, door) = corridor("true");
    map.add("crate", [12.8, FLOOR - 1.0, 6.0, 1.0], "");
    assert!(!is_present(&map.settled(), door));

    // The hero pushes it half way through the doorway, and the switch runs out.
    let (mut map, door) = corridor("3");
    let girder = map.add("crate", [14.0, FLOOR - 1.0, 5.0, 1.0], "mass=3");
    let mut sim = map.settled();
    while transform_of(&sim, girder).center.x < 17.7 {
        play(&mut sim, "1 right");
    }
    play(&mut sim, "600 -");
    assert!(
        (17.7..19.4).contains(&transform_of(&sim, girder).center.x),
        "only its end is in the doorway"
    );
    assert!(!is_present(&sim, door));
}
