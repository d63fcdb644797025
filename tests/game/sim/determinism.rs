//! The same inputs give the same bits, and so does a copy taken on the way.

use std::collections::BTreeSet;

use fastrand::Rng;
use gyre::sim::Sim;

use crate::support::{FLOOR, Map, play, random_play};

/// A short pen with every toy in it.
fn busy_level() -> Map {
    let mut map = Map::floor(12.0, FLOOR - 3.0);
    map.add("solid", [34.0, 0.0, 2.0, FLOOR], "");
    map.add("solid", [4.0, FLOOR - 3.0, 4.0, 0.5], "one_way=true");
    map.add("seesaw", [11.0, FLOOR - 1.7, 6.0, 0.375], "");
    for row in 1..=4 {
        for x in [15.5, 21.0, 22.1, 23.2] {
            map.add("crate", [x, FLOOR - 1.7 - row as f32, 1.0, 1.0], "");
        }
    }
    let bomb = [8.0, 19.0, 25.0].map(|x| map.add("bomb", [x, FLOOR - 1.0, 1.0, 1.0], "regrow=1"))[1];
    map.add("trigger", [9.0, 20.0, 1.0, 10.0], &format!("target={bomb}"));
    map.add("cracked", [26.5, FLOOR - 2.0, 1.0, 2.0], "");
    let door = map.add("door", [29.0, FLOOR - 4.0, 1.0, 4.0], "");
    map.add(
        "switch",
        [5.0, FLOOR - 0.3, 3.0, 0.3],
        &format!("target={door}, hold=1"),
    );
    let path = map.line("", "polygon", &[(4.0, 20.0), (30.0, 20.0), (17.0, 14.0)]);
    map.add("platform", [2.0, 19.75, 4.0, 0.5], &format!("path={path}"));
    map.add("cycle", [17.0, 14.0, 0.0, 0.0], &format!("path={path}"));
    map.add("black_hole", [25.0, 15.0, 10.0, 10.0], &format!("path={path}"));
    let exit = map.add("portal", [22.0, 21.0, 2.0, 3.0], "");
    map.add("portal", [1.0, FLOOR - 3.0, 2.0, 3.0], &format!("target={exit}"));
    map.add("spikes", [31.0, FLOOR - 0.5, 3.0, 0.5], "");
    map
}

#[test]
fn a_copy_taken_at_any_moment_carries_on_to_the_same_hash() {
    let mut seen = BTreeSet::new();
    for seed in 0..3 {
        let (mut original, mut copied) = (busy_level().sim(), busy_level().sim());
        for input in random_play(Rng::with_seed(seed)).take(2400) {
            if copied.tick().is_multiple_of(37) {
                copied = copied.clone();
            }
            original.step(input);
            copied.step(input);
            assert_eq!(
                (original.hash(), original.events()),
                (copied.hash(), copied.events()),
                "seed {seed}"
            );
            seen.extend(original.events().iter().map(|event| event.name()));
        }
    }
    for event in ["explosion", "regrow", "portal", "door", "spring", "respawn"] {
        assert!(
            seen.contains(event),
            "the play was too tame to reach a {event}: {seen:?}"
        );
    }
}

#[test]
fn a_restart_plays_as_a_new_simulation_does() {
    let hash_after = |mut sim: Sim| {
        play(&mut sim, "60 right; 20 slam; 200 left jump");
        sim.hash()
    };
    let mut used = busy_level().sim();
    play(&mut used, "300 left");
    assert_eq!(hash_after(used.restarted(None)), hash_after(busy_level().sim()));
}

#[test]
fn one_tick_of_input_changes_the_hash() {
    let hash_after = |inputs| {
        let mut sim = busy_level().settled();
        play(&mut sim, inputs);
        sim.hash()
    };
    assert_ne!(hash_after("10 right; 50 -"), hash_after("11 right; 49 -"));
}
