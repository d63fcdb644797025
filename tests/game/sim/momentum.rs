//! The rebound and the chain.

use gyre::sim::{Event, Rules, Sim, TOP_SPEED};

use super::until;
use crate::support::{FLOOR, Map, assert_near, play};

/// In a hop to the right, soon after a slam on a slope of 45 degrees has lent 24 tiles a second.
fn hopping_with_borrowed_speed() -> Sim {
    let mut map = Map::floor(3.0, FLOOR - 5.0);
    map.line("solid", "polygon", &[(0.0, FLOOR - 6.0), (6.0, FLOOR), (0.0, FLOOR)]);
    let mut sim = map.sim();
    play(&mut sim, "2 slam; 50 right; 20 right jump");
    sim
}

/// Dives, and jumps on the tick after the dive lands. Returns the sideways speed that it leaves with.
fn rebound(sim: &mut Sim, direction: &str) -> f32 {
    until(sim, &format!("{direction} slam"), "impact");
    until(sim, &format!("{direction} jump"), "rebound");
    sim.hero().velocity.x
}

/// The sideways speed after each of some fixed bombs, which are slammed one after another with right held.
fn speeds_over_bombs(count: usize, rules: Rules) -> Vec<f32> {
    let mut map = Map::floor(2.0, 20.0);
    for x in 0..110 {
        map.add("bomb", [x as f32, 25.0, 1.0, 1.0], "fixed=true, radius=0, strength=16");
    }
    let mut sim = map.sim().under_rules(rules);
    let slam_next = |_| {
        until(&mut sim, "right slam", "explosion");
        let speed = sim.hero().velocity.x;
        play(&mut sim, "30 right");
        speed
    };
    (0..count).map(slam_next).collect()
}

#[test]
fn each_rebound_gives_back_the_speed_that_was_last_borrowed_and_it_does_not_fade() {
    let mut sim = hopping_with_borrowed_speed();
    assert!(sim.hero().velocity.x < 22.0, "it has begun to fade");
    for _ in 0..6 {
        assert_near(rebound(&mut sim, "right"), 24.1, 0.1);
        play(&mut sim, "50 right");
        assert_near(sim.hero().velocity.x, 24.1, 0.1);
    }
    assert_eq!(sim.hero().chain_links, 7);
}

#[test]
fn a_rebound_goes_the_way_that_is_held_and_keeps_its_speed_for_later_if_none_is() {
    let mut sim = hopping_with_borrowed_speed();
    assert_near(rebound(&mut sim, "-"), 0.0, 0.01);
    play(&mut sim, "30 -");
    assert_near(rebound(&mut sim, "left"), -24.1, 0.1);
}

#[test]
fn rebounds_make_neither_speed_nor_height_from_nothing() {
    let mut sim = Map::floor(5.0, FLOOR).settled();
    play(&mut sim, "60 right; 40 right jump");
    for _ in 0..8 {
        assert!(rebound(&mut sim, "right") <= TOP_SPEED + 0.01);
        assert_near(FLOOR - play(&mut sim, "41 right jump").peak(), 3.35, 0.1);
    }
}

#[test]
fn a_rebound_rises_seven_tenths_of_the_dive_up_to_seven_tiles_however_short_the_press() {
    for (dive, wanted) in [(2.0, 3.35), (8.0, 5.6), (20.0, 7.0)] {
        let mut sim = Map::floor(20.0, FLOOR - dive).sim();
        rebound(&mut sim, "-");
        assert_near(FLOOR - play(&mut sim, "80 -").peak(), wanted, 0.1);
    }
}

#[test]
fn the_window_is_from_a_tenth_of_a_second_before_the_landing_to_fifteen_hundredths_after() {
    let start = Map::floor(20.0, FLOOR - 10.0).sim();
    let landing = play(&mut start.clone(), "1 slam; 60 -").ticks_of("impact")[0] as i32;
    let rebounds = |late: i32| {
        let run = play(
            &mut start.clone(),
            &format!("1 slam; {} -; 40 jump", landing + late - 1),
        );
        run.names().contains(&"rebound")
    };
    assert!((-11..=18).all(rebounds));
    assert!(!rebounds(-13) && !rebounds(19));
}

#[test]
fn a_stamp_or_a_dive_onto_a_crate_is_followed_by_a_plain_jump() {
    let stamped = play(&mut Map::floor(20.0, FLOOR).settled(), "2 slam; 20 jump");
    assert_eq!(stamped.names(), ["slam", "impact", "jump"]);

    let mut map = Map::floor(20.5, FLOOR - 5.0);
    map.add("crate", [20.0, FLOOR - 1.0, 1.0, 1.0], "");
    let mut sim = map.sim();
    until(&mut sim, "slam", "impact");
    assert!(play(&mut sim, "20 jump").names().contains(&"jump"));
}

#[test]
fn each_toy_in_a_chain_adds_a_tile_a_second_up_to_twenty() {
    let wanted = [12.5, 13.5, 14.5, 15.5, 16.5, 17.5, 18.5, 19.5, 20.0, 20.0];
    assert_eq!(speeds_over_bombs(10, Rules::V2), wanted);
}

#[test]
fn a_moment_of_plain_rolling_drops_the_chain_and_its_speed() {
    let mut sim = hopping_with_borrowed_speed();
    rebound(&mut sim, "right");
    until(&mut sim, "-", "land");
    let landed = sim.tick();
    assert!(matches!(
        until(&mut sim, "-", "chain_lost"),
        Event::ChainLost { links: 2, .. }
    ));
    assert_eq!(sim.tick() - landed, 48);
    play(&mut sim, "60 -; 40 right jump");
    assert!(rebound(&mut sim, "right") <= TOP_SPEED + 0.01);
}

#[test]
fn portals_and_black_holes_are_links_too() {
    let mut map = Map::floor(20.0, 5.0);
    let exit = map.add("portal", [60.0, 3.0, 3.0, 3.0], "");
    map.add("portal", [18.5, 7.0, 3.0, 3.0], &format!("target={exit}"));
    map.add("black_hole", [55.0, 10.0, 10.0, 10.0], "core=0, strength=50");
    assert!(matches!(
        until(&mut map.sim(), "-", "chain"),
        Event::Chain { links: 2, .. }
    ));
}

#[test]
fn under_rules_1_there_is_no_rebound_and_no_chain() {
    let mut sim = Map::floor(20.0, FLOOR - 8.0).sim().under_rules(Rules::V1);
    until(&mut sim, "slam", "impact");
    assert_eq!(play(&mut sim, "20 jump").names(), ["jump"]);
    assert_eq!(speeds_over_bombs(4, Rules::V1), [12.5; 4]);
}
