//! Bombs, chains and cracked rock.

use super::{is_present, peak_of, transform_of, until};
use crate::support::{FLOOR, Map, assert_near, play};

fn bomb_at(map: &mut Map, x: f32, properties: &str) -> u32 {
    map.add("bomb", [x - 0.5, FLOOR - 1.0, 1.0, 1.0], properties)
}

/// The hero stands on a bomb at 20. Returns its id too.
fn on_a_bomb(properties: &str) -> (Map, u32) {
    let mut map = Map::floor(20.0, FLOOR - 1.0);
    let bomb = bomb_at(&mut map, 20.0, properties);
    (map, bomb)
}

#[test]
fn a_slam_sets_it_off_and_the_blast_throws_the_hero_unhurt() {
    for (properties, height) in [("", 9.0), ("strength=22", 4.0)] {
        let mut sim = on_a_bomb(properties).0.settled();
        let run = play(&mut sim, "5 slam; 200 -");
        assert_eq!(run.names(), ["slam", "impact", "explosion", "land"]);
        assert_near(FLOOR - 1.0 - run.peak(), height, 0.4);
    }
}

#[test]
fn a_long_fall_sets_it_off_whatever_gap_is_left_for_the_last_tick() {
    for step in 0..200 {
        let mut map = Map::floor(5.0, FLOOR);
        map.add("bomb", [20.0, FLOOR - 21.0 - step as f32 * 0.002, 1.0, 1.0], "");
        assert_eq!(
            play(&mut map.sim(), "130 -").ticks_of("explosion").len(),
            1,
            "step {step}"
        );
    }
}

#[test]
fn a_held_direction_carries_the_launch_twelve_tiles() {
    let mut sim = on_a_bomb("fixed=true").0.settled();
    until(&mut sim, "right slam", "land");
    assert_near(sim.hero().foot.x - 20.0, 12.5, 1.0);
}

#[test]
fn it_can_be_landed_on_and_pushed_without_going_off() {
    let (map, _) = on_a_bomb("");
    assert!(play(&mut map.settled(), "120 jump").ticks_of("explosion").is_empty());

    let mut map = Map::floor(17.0, FLOOR);
    let bomb = bomb_at(&mut map, 20.0, "");
    let mut sim = map.settled();
    assert!(play(&mut sim, "120 right").ticks_of("explosion").is_empty());
    assert!(transform_of(&sim, bomb).center.x > 22.0);
}

#[test]
fn a_long_drop_sets_it_off_unless_it_is_fixed() {
    let goes_off = |height: f32, properties| {
        let mut map = Map::floor(5.0, FLOOR);
        map.add("bomb", [20.0, FLOOR - 1.0 - height, 1.0, 1.0], properties);
        play(&mut map.sim(), "120 -").names().contains(&"explosion")
    };
    assert_eq!(
        [goes_off(3.0, ""), goes_off(7.0, ""), goes_off(7.0, "fixed=true")],
        [false, true, false]
    );
}

#[test]
fn a_chain_runs_a_link_each_tenth_of_a_second_and_ends_at_a_gap() {
    let (mut map, _) = on_a_bomb("");
    let last = [23.0, 26.0, 31.0].map(|x| bomb_at(&mut map, x, ""))[2];
    let mut sim = map.settled();
    assert_eq!(play(&mut sim, "100 slam").ticks_of("explosion"), [0, 12, 24]);
    assert!(is_present(&sim, last));
}

#[test]
fn it_grows_back_where_it_was_unless_told_not_to() {
    for (properties, regrown) in [("", vec![480]), ("regrow=1", vec![120]), ("regrow=0", vec![])] {
        let (map, bomb) = on_a_bomb(properties);
        let mut sim = map.settled();
        assert_eq!(play(&mut sim, "60 right slam; 500 -").ticks_of("regrow"), regrown);
        assert_eq!(is_present(&sim, bomb), !regrown.is_empty());
        match regrown.is_empty() {
            true => assert_eq!(sim.entity_of(bomb), None),
            false => assert_near(transform_of(&sim, bomb).center.x, 20.0, 0.01),
        }
    }
}

#[test]
fn it_waits_for_the_hero_to_leave_before_it_grows_back() {
    let mut sim = on_a_bomb("regrow=2").0.settled();
    assert!(play(&mut sim, "400 slam").ticks_of("regrow").is_empty());
    assert_eq!(play(&mut sim, "60 right").names(), ["regrow"]);
}

#[test]
fn a_blast_breaks_cracked_rock_and_throws_crates_within_its_radius_only() {
    let (mut map, _) = on_a_bomb("");
    let [near, far] = [23.0, 24.2].map(|x| map.add("cracked", [x, FLOOR - 4.0, 1.0, 4.0], ""));
    let [thrown, spared] = [17.5, 5.0].map(|x| map.add("crate", [x, FLOOR - 1.0, 1.0, 1.0], ""));
    let mut sim = map.settled();
    assert_eq!(
        play(&mut sim, "1 slam").names(),
        ["slam", "impact", "explosion", "crumble"]
    );
    assert_eq!([near, far].map(|id| is_present(&sim, id)), [false, true]);
    assert!(peak_of(&mut sim, thrown, 30) < FLOOR - 0.7);
    assert!(transform_of(&sim, thrown).center.x < 16.0);
    assert_near(transform_of(&sim, spared).center.x, 5.5, 0.01);
    play(&mut sim, "200 -; 120 right");
    assert_near(sim.hero().foot.x, 23.8, 0.03);
}

#[test]
fn a_blast_beside_the_hero_shoves_it_away_and_up() {
    let mut map = Map::floor(18.0, FLOOR);
    let bomb = bomb_at(&mut map, 20.0, "");
    map.add("trigger", [17.0, FLOOR - 2.0, 2.0, 2.0], &format!("target={bomb}"));
    let mut sim = map.sim();
    until(&mut sim, "-", "explosion");
    assert!(
        sim.hero().velocity.x < -15.0 && sim.hero().velocity.y < -5.0,
        "{}",
        sim.hero().velocity
    );
    play(&mut sim, "200 -");
    assert_eq!(sim.deaths(), 0);
}
