//! Hearts, and what a death does to them.

use glam::vec2;
use gyre::sim::{Event, Sim};

use super::{is_present, until};
use crate::support::{FLOOR, Map, play};

const HEART: [f32; 4] = [19.0, FLOOR - 2.0, 2.0, 2.0];

/// From above it, and the hero is then put back there.
fn slam(sim: &mut Sim) -> Event {
    assert!(sim.put_hero(vec2(20.0, FLOOR - 6.0)));
    play(sim, "1 -");
    let hit = until(sim, "slam", "hit");
    play(sim, "130 -");
    hit
}

fn heart_with_three_doors(map: &mut Map) -> [u32; 4] {
    let [a, b, c] = [60.0, 62.0, 64.0].map(|x| map.add("door", [x, FLOOR - 3.0, 1.0, 3.0], ""));
    [
        a,
        b,
        c,
        map.add("heart", HEART, &format!("target={a}, target2={b}, target3={c}")),
    ]
}

#[test]
fn each_hit_throws_the_hero_clear_and_starts_the_next_target() {
    let mut map = Map::floor(5.0, FLOOR);
    let ids = heart_with_three_doors(&mut map);
    let mut sim = map.sim();
    for left in [[false, true, true, true], [false, false, true, true], [false; 4]] {
        slam(&mut sim);
        assert!((sim.hero().foot.x - 20.0).abs() > 2.0, "{}", sim.hero().foot);
        assert_eq!(ids.map(|id| is_present(&sim, id)), left);
    }
}

#[test]
fn a_death_undoes_only_the_hits_since_the_checkpoint() {
    let mut map = Map::floor(5.0, FLOOR);
    let ids = heart_with_three_doors(&mut map);
    map.add("checkpoint", [40.0, FLOOR - 2.0, 1.0, 2.0], "");
    let mut sim = map.sim();
    slam(&mut sim);
    until(&mut sim, "right", "checkpoint");
    slam(&mut sim);
    play(&mut sim, "1 retry; 60 -");
    assert_eq!(ids.map(|id| is_present(&sim, id)), [false, true, true, true]);
    assert!(matches!(slam(&mut sim), Event::HeartHit { hits_left: 1, .. }));
}

#[test]
fn a_blast_or_a_hard_throw_is_a_hit_and_a_push_or_a_landing_is_not() {
    let hits = |add: &dyn Fn(&mut Map), inputs: &str| {
        let mut map = Map::floor(10.0, FLOOR);
        map.add("heart", HEART, "");
        add(&mut map);
        play(&mut map.sim(), inputs).ticks_of("hit").len()
    };
    let crate_at = |y: f32, x: f32| move |map: &mut Map| _ = map.add("crate", [x, y, 1.0, 1.0], "");
    assert_eq!(hits(&crate_at(20.0, 19.5), "300 -"), 1);
    assert_eq!(hits(&crate_at(FLOOR - 1.0, 13.0), "300 right"), 0);
    assert_eq!(hits(&|_| {}, "50 right; 60 right jump; 20 right; 100 -"), 0);
    let lit_bomb = |map: &mut Map| {
        let bomb = map.add("bomb", [23.0, FLOOR - 1.0, 1.0, 1.0], "");
        map.add("trigger", [9.0, FLOOR - 2.0, 2.0, 2.0], &format!("target={bomb}"));
    };
    assert_eq!(hits(&lit_bomb, "300 -"), 1);
}

#[test]
fn one_that_waits_for_a_signal_cannot_be_hit() {
    let mut map = Map::floor(20.0, FLOOR - 6.0);
    let heart = map.add("heart", HEART, "");
    map.add("trigger", [30.0, FLOOR - 2.0, 1.0, 2.0], &format!("target={heart}"));
    let mut sim = map.sim();
    assert!(play(&mut sim, "60 slam; 200 right").ticks_of("hit").is_empty());
    slam(&mut sim);
}
