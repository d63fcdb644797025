//! A run: shards, checkpoints, deaths and the goal.

use gyre::sim::{Cause, Sim};

use super::{cause_of_death, transform_of, until};
use crate::support::{FLOOR, Map, assert_near, play};

/// From left to right: the hero, a shard, a checkpoint, spikes and a goal. Returns the checkpoint's id too.
fn course() -> (Map, u32) {
    let mut map = Map::floor(5.0, FLOOR);
    map.add("shard", [8.0, FLOOR - 1.0, 0.0, 0.0], "");
    let checkpoint = map.add("checkpoint", [11.0, FLOOR - 2.0, 2.0, 2.0], "");
    map.add("spikes", [18.0, FLOOR - 0.5, 2.0, 0.5], "");
    map.add("goal", [26.0, FLOOR - 3.0, 2.0, 3.0], "");
    (map, checkpoint)
}

#[test]
fn a_run_with_one_death_gives_these_events() {
    let mut sim = course().0.settled();
    let run = play(&mut sim, "170 right; 60 -; 40 right; 90 right jump; 120 right");
    assert_eq!(
        run.names(),
        ["shard", "checkpoint", "death", "respawn", "jump", "land", "goal"]
    );
    assert_eq!((sim.deaths(), sim.shards().len()), (1, 1));
    assert_eq!(sim.won_at(), Some(61 + run.ticks_of("goal")[0] as u32));
}

#[test]
fn a_death_returns_to_the_checkpoint_and_a_shard_is_not_given_twice() {
    let mut sim = course().0.settled();
    assert_eq!(cause_of_death(&mut sim, "right"), Cause::Spikes);
    assert_eq!(until(&mut sim, "-", "respawn").at(), [12.0, FLOOR].into());
    assert!(play(&mut sim, "120 left").events.is_empty());
}

#[test]
fn a_run_can_start_from_a_checkpoint() {
    let (map, checkpoint) = course();
    let sim = map.settled().restarted(Some(checkpoint));
    assert_eq!((sim.tick(), sim.hero().foot), (0, [12.0, FLOOR].into()));
}

#[test]
fn a_death_resets_what_moved_or_broke() {
    let mut map = Map::floor(20.0, FLOOR - 1.0);
    let things = [
        map.add("bomb", [19.5, FLOOR - 1.0, 1.0, 1.0], "regrow=0"),
        map.add("cracked", [22.0, FLOOR - 2.0, 1.0, 2.0], ""),
        map.add("crate", [17.5, FLOOR - 1.0, 1.0, 1.0], ""),
    ];
    map.add("spikes", [15.0, 20.0, 10.0, 1.0], "");
    let mut sim = map.sim();
    let poses = |sim: &Sim| things.map(|id| sim.entity_of(id).map(|_| transform_of(sim, id)));
    let opening = poses(&sim);
    until(&mut sim, "slam", "death");
    assert!(poses(&sim).iter().zip(&opening).all(|(now, was)| now != was));
    until(&mut sim, "-", "respawn");
    assert_eq!(poses(&sim), opening);
}

#[test]
fn spikes_kill_less_far_than_they_are_drawn_and_however_low_they_are() {
    let deaths = |spikes| {
        let mut map = Map::floor(20.0, FLOOR);
        map.add("spikes", spikes, "");
        map.settled().deaths().min(1)
    };
    assert_eq!(deaths([20.3, FLOOR - 1.0, 2.0, 1.0]), 0);
    assert_eq!(deaths([20.1, FLOOR - 1.0, 2.0, 1.0]), 1);
    assert_eq!(deaths([19.0, FLOOR - 0.1, 2.0, 0.1]), 1);
}

#[test]
fn the_top_is_open_and_the_bottom_kills() {
    let mut map = Map::void(20.0, 1.0);
    map.add("solid", [18.0, 1.0, 4.0, 1.0], "");
    let mut sim = map.settled();
    assert_near(play(&mut sim, "100 jump").peak(), -2.35, 0.15);
    assert_eq!(cause_of_death(&mut sim, "right"), Cause::Fell);
}

#[test]
fn the_harmless_assist_spares_the_hero_everything_but_a_fall() {
    for class in ["spikes", "cycle", "black_hole"] {
        let mut map = Map::floor(20.0, FLOOR);
        map.add(class, [19.0, FLOOR - 2.0, 2.0, 2.0], "");
        for harmless in [false, true] {
            let mut sim = map.sim();
            let inputs = if harmless { "30 harmless" } else { "30 -" };
            assert_eq!(play(&mut sim, inputs).ticks_of("death").is_empty(), harmless, "{class}");
        }
    }
    let mut sim = Map::void(20.0, FLOOR).sim();
    assert_eq!(cause_of_death(&mut sim, "harmless"), Cause::Fell);
}

#[test]
fn signs_zones_and_monitors_leave_the_physics_alone() {
    let hash = |classes: &[&str]| {
        let mut map = Map::floor(20.0, FLOOR);
        for class in classes {
            map.add(class, [22.0, FLOOR - 3.0, 4.0, 3.0], "");
        }
        let mut sim = map.sim();
        play(&mut sim, "120 right");
        sim.hash()
    };
    assert_eq!(hash(&["sign", "zone", "monitor"]), hash(&[]));
}

#[test]
fn retry_goes_back_to_the_checkpoint_as_a_death_does_even_with_the_assist() {
    let mut sim = course().0.settled();
    play(&mut sim, "120 right");
    assert_eq!(cause_of_death(&mut sim, "retry harmless"), Cause::Retry);
    play(&mut sim, "10 retry");
    assert_eq!(until(&mut sim, "-", "respawn").at(), [12.0, FLOOR].into());
    assert_eq!((sim.deaths(), sim.shards().len()), (1, 1));
}

#[test]
fn retry_held_through_the_respawn_is_one_death() {
    let mut sim = course().0.settled();
    play(&mut sim, "300 retry");
    assert_eq!(sim.deaths(), 1);
}

#[test]
fn a_checkpoint_counts_once_so_going_back_loses_nothing_and_two_that_touch_are_quiet() {
    let mut map = Map::floor(5.0, FLOOR);
    let ids = [10.0, 11.0, 20.0].map(|x| map.add("checkpoint", [x, FLOOR - 3.0, 1.0, 3.0], ""));
    let mut sim = map.sim();
    assert_eq!(play(&mut sim, "220 right; 200 left").names(), ["checkpoint"; 3]);
    assert_eq!(sim.checkpoint(), Some(ids[2]));
    assert_eq!(play(&mut sim, "1 retry; 60 -; 200 left").names(), ["death", "respawn"]);
}
