//! The slam in the air, on slopes and on one-way ledges, and the speed that it lends.

use gyre::sim::{Sim, TOP_SPEED};

use super::until;
use crate::support::{FLOOR, Map, assert_near, play};

/// Just after a slam on a slope of 45 degrees that runs down to the right.
fn down_a_slope() -> Sim {
    let mut map = Map::floor(8.0, 22.0);
    map.line("solid", "polygon", &[(0.0, 20.0), (10.0, FLOOR), (0.0, FLOOR)]);
    let mut sim = map.sim();
    until(&mut sim, "slam", "impact");
    sim
}

fn under_a_ledge() -> Sim {
    let mut map = Map::floor(20.0, FLOOR);
    map.add("solid", [15.0, FLOOR - 2.5, 10.0, 0.5], "one_way=true");
    map.settled()
}

#[test]
fn in_the_air_it_dives_nearly_straight_down() {
    let mut sim = Map::floor(20.0, 10.0).sim();
    play(&mut sim, "25 right");
    let from = sim.hero().foot.x;
    let dive = play(&mut sim, "1 slam; 90 -");
    assert_eq!(dive.names(), ["slam", "land", "impact"]);
    assert!(dive.hero[10].diving);
    assert_near(dive.hero[10].velocity.y, 30.0, 1.0);
    assert!(sim.hero().foot.x - from < 1.0);
}

#[test]
fn a_dive_does_not_pass_through_a_thin_line() {
    for step in 0..10 {
        let mut map = Map::void(20.0, 5.0 + step as f32 * 0.03);
        map.line("solid", "polyline", &[(10.0, FLOOR), (30.0, FLOOR)]);
        let mut sim = map.sim();
        play(&mut sim, "200 slam");
        assert_near(sim.hero().foot.y, FLOOR, 0.03);
    }
}

#[test]
fn on_flat_ground_it_only_stamps() {
    let mut sim = Map::floor(20.0, FLOOR).settled();
    assert_eq!(play(&mut sim, "60 slam").names(), ["slam", "impact"]);
    assert_near(sim.hero().foot.x, 20.0, 0.01);
}

#[test]
fn on_a_slope_it_turns_into_speed_downhill() {
    let velocity = down_a_slope().hero().velocity;
    assert_near(velocity.length(), 24.0, 1.0);
    assert_near(velocity.x, velocity.y, 0.5);
}

#[test]
fn the_speed_from_a_slope_does_not_hang_on_how_the_dive_met_it() {
    for (run_up, height) in (0..12).flat_map(|run_up| (0..12).map(move |height| (run_up, height))) {
        let mut map = Map::floor(2.0, FLOOR - 21.0 - height as f32 * 0.07);
        map.line("solid", "polygon", &[(0.0, FLOOR - 20.0), (20.0, FLOOR), (0.0, FLOOR)]);
        let mut sim = map.sim();
        play(&mut sim, &format!("{} right", 1 + 2 * run_up));
        until(&mut sim, "right slam", "impact");
        play(&mut sim, "40 right");
        assert!(
            sim.hero().velocity.length() > 21.5,
            "{run_up}, {height}: {}",
            sim.hero().velocity
        );
    }
}

#[test]
fn borrowed_speed_fades_slowly_only_while_its_direction_is_held() {
    let speed_after = |inputs| play(&mut down_a_slope(), inputs).hero.last().unwrap().velocity.x;
    assert!(speed_after("120 right") > 1.6 * TOP_SPEED);
    assert_near(speed_after("480 right"), TOP_SPEED, 0.1);
    assert_near(speed_after("120 -"), 0.0, 0.1);
}

#[test]
fn a_one_way_ledge_lets_a_jump_through_and_then_holds() {
    let mut sim = under_a_ledge();
    assert_eq!(play(&mut sim, "60 jump; 60 -").names(), ["jump", "land"]);
    assert_near(sim.hero().foot.y, FLOOR - 2.5, 0.03);
}

#[test]
fn a_dive_stops_on_a_one_way_ledge_and_a_second_slam_drops_through() {
    let mut sim = under_a_ledge();
    play(&mut sim, "40 jump; 30 slam; 10 -");
    assert_near(sim.hero().foot.y, FLOOR - 2.5, 0.05);
    assert_eq!(play(&mut sim, "5 slam; 60 -").names(), ["slam", "land"]);
    assert_near(sim.hero().foot.y, FLOOR, 0.03);
}
