//! Several targets, relays, and doors that start open.

use gyre::sim::Sim;

use super::is_present;
use crate::support::{FLOOR, Map, play};

/// The hero at 10, two switches at 14 and 24 with these properties, and a relay that leads from them to a door.
fn two_switches(switch: &str, relay: &str) -> (Sim, u32) {
    let mut map = Map::floor(10.0, FLOOR);
    let door = map.add("door", [80.0, FLOOR - 3.0, 1.0, 3.0], "");
    let relay = map.add("relay", [50.0, 10.0, 0.0, 0.0], &format!("target={door}, {relay}"));
    for x in [14.0, 24.0] {
        map.add(
            "switch",
            [x, FLOOR - 0.3, 1.0, 0.3],
            &format!("target={relay}, {switch}"),
        );
    }
    (map.sim(), door)
}

/// Whether the door is open before the first switch, between the two, and after the second.
fn door_as_both_are_passed(switch: &str, relay: &str) -> [bool; 3] {
    let (mut sim, door) = two_switches(switch, relay);
    ["10 -", "120 right", "120 right"].map(|inputs| {
        play(&mut sim, inputs);
        !is_present(&sim, door)
    })
}

#[test]
fn each_mode_of_a_relay_combines_its_senders() {
    assert_eq!(door_as_both_are_passed("", "mode=any"), [false, true, true]);
    assert_eq!(door_as_both_are_passed("", "mode=all"), [false, false, true]);
    assert_eq!(door_as_both_are_passed("", "mode=not"), [true, false, false]);
    assert_eq!(door_as_both_are_passed("", "mode=toggle"), [false, true, false]);
    assert_eq!(
        door_as_both_are_passed("hold=true", "mode=toggle"),
        [false, true, false]
    );
    assert_eq!(door_as_both_are_passed("hold=0.3", "mode=all"), [false, false, false]);
}

#[test]
fn a_delay_repeats_a_short_press_later() {
    let (mut sim, _) = two_switches("hold=true", "delay=2");
    let record = play(&mut sim, "100 right; 300 -");
    let later: Vec<usize> = record.ticks_of("switch").iter().map(|tick| tick + 241).collect();
    assert_eq!((record.ticks_of("door"), later.len()), (later.clone(), 2));
}

#[test]
fn a_relay_that_denies_itself_is_a_clock() {
    let mut map = Map::floor(10.0, FLOOR);
    let door = map.add("door", [80.0, FLOOR - 3.0, 1.0, 3.0], "");
    let properties = format!("mode=not, delay=1, target={}, target2={door}", door + 1);
    map.add("relay", [50.0, 10.0, 0.0, 0.0], &properties);
    assert_eq!(play(&mut map.sim(), "500 -").ticks_of("door"), [120, 241, 362, 483]);
}

#[test]
fn one_trigger_opens_seven_doors_and_shuts_an_eighth() {
    let mut map = Map::floor(10.0, FLOOR);
    let mut add_door = |index: u32| {
        map.add(
            "door",
            [40.0 + 2.0 * index as f32, 27.0, 1.0, 3.0],
            &format!("open={}", index == 8),
        )
    };
    let doors: Vec<u32> = (1..=8).map(&mut add_door).collect();
    let others: Vec<String> = (2..=8)
        .map(|number| format!("target{number}={}", doors[number - 1]))
        .collect();
    let properties = format!("target={}, {}", doors[0], others.join(", "));
    map.add("trigger", [14.0, FLOOR - 2.0, 1.0, 2.0], &properties);
    let mut sim = map.sim();
    let shut = |sim: &Sim| Vec::from_iter(doors.iter().copied().filter(|&door| is_present(sim, door)));
    assert_eq!(shut(&sim), doors[..7]);
    play(&mut sim, "120 right");
    assert_eq!(shut(&sim), doors[7..]);
}
