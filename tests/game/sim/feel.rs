//! How the hero rolls, jumps and lands.

use gyre::sim::{HERO_HEIGHT, Sim, TICK, WHEEL_RADIUS};

use crate::support::{FLOOR, Map, assert_near, play};

fn standing() -> Sim {
    Map::floor(20.0, FLOOR).settled()
}

fn jumps(sim: &Sim, inputs: &str) -> bool {
    play(&mut sim.clone(), inputs).names().contains(&"jump")
}

#[test]
fn left_alone_it_stands_still() {
    let mut sim = standing();
    assert!(play(&mut sim, "600 -").events.is_empty());
    assert!(sim.hero().grounded);
    assert!(sim.hero().foot.distance([20.0, FLOOR].into()) < 0.02);
}

#[test]
fn it_reaches_nine_tenths_of_ten_tiles_a_second_in_nine_hundredths_of_a_second() {
    for (inputs, direction) in [("120 right", 1.0), ("120 left", -1.0)] {
        let run = play(&mut standing(), inputs).hero;
        let ticks = 1 + run.iter().position(|hero| hero.velocity.x * direction >= 9.0).unwrap();
        assert_near(ticks as f32 * TICK, 0.09, 0.005);
        assert_near((run[119].foot.x - run[59].foot.x) * direction, 5.0, 0.05);
        assert_near(run[119].wheel_speed * direction, 10.0, 0.2);
    }
}

#[test]
fn it_stops_in_four_tenths_of_a_tile() {
    let mut sim = standing();
    play(&mut sim, "120 right");
    let from = sim.hero().foot.x;
    play(&mut sim, "60 -");
    assert_near(sim.hero().foot.x - from, 0.4, 0.02);
    assert_near(sim.hero().velocity.x, 0.0, 0.01);
}

#[test]
fn a_tap_jumps_one_tile_and_a_hold_jumps_over_three() {
    let height = |ticks: u32| FLOOR - play(&mut standing(), &format!("{ticks} jump; 100 -")).peak();
    assert_near(height(4), 1.0, 0.06);
    assert_near(height(100), 3.3, 0.05);
    assert!(
        [4, 10, 16, 24, 40]
            .map(height)
            .is_sorted_by(|lower, higher| lower < higher)
    );
}

#[test]
fn the_apex_is_softer_while_jump_is_held() {
    let hang = |inputs| {
        let flight = play(&mut standing(), inputs).hero;
        flight
            .iter()
            .filter(|hero| !hero.grounded && hero.velocity.y.abs() < 2.0)
            .count()
    };
    assert!(hang("100 jump") * 2 > hang("20 jump; 80 -") * 3);
}

#[test]
fn holding_jump_jumps_once() {
    assert_eq!(play(&mut standing(), "400 jump").names(), ["jump", "land"]);
}

#[test]
fn a_running_jump_covers_seven_and_a_half_tiles() {
    let run = play(&mut standing(), "60 right; 120 right jump");
    assert_near(run.hero[run.ticks_of("land")[0]].foot.x - run.hero[59].foot.x, 7.5, 0.3);
}

#[test]
fn a_jump_counts_for_a_tenth_of_a_second_after_leaving_a_ledge() {
    let mut map = Map::void(5.0, 10.0);
    map.add("solid", [0.0, 10.0, 10.0, 2.0], "");
    let mut sim = map.settled();
    while sim.hero().grounded {
        play(&mut sim, "1 right");
    }
    assert!(jumps(&sim, "11 right; 5 right jump"));
    assert!(!jumps(&sim, "18 right; 5 right jump"));
}

#[test]
fn a_jump_is_remembered_for_a_tenth_of_a_second_before_landing() {
    let falling = Map::floor(20.0, FLOOR - 5.0).sim();
    let landing = play(&mut falling.clone(), "120 -").ticks_of("land")[0];
    assert!(jumps(&falling, &format!("{} -; 40 jump", landing - 11)));
    assert!(!jumps(&falling, &format!("{} -; 40 jump", landing - 18)));
}

#[test]
fn a_head_that_clips_a_corner_is_nudged_past_it() {
    let rise = |overlap: f32, side: f32| {
        let mut map = Map::floor(20.0, FLOOR);
        let middle = 20.0 + side * (WHEEL_RADIUS - overlap + 2.0);
        map.add("solid", [middle - 2.0, FLOOR - 3.5, 4.0, 1.0], "");
        FLOOR - play(&mut map.settled(), "60 jump").peak()
    };
    for side in [-1.0, 1.0] {
        assert!(rise(0.1, side) > 3.2 && rise(0.3, side) > 3.2);
        assert_near(rise(0.6, side), 2.5 - HERO_HEIGHT, 0.1);
    }
}

#[test]
fn control_returns_within_six_tenths_of_a_second_of_a_death() {
    let mut map = Map::floor(20.0, FLOOR);
    map.add("spikes", [23.0, FLOOR - 0.5, 2.0, 0.5], "");
    let run = play(&mut map.settled(), "110 right");
    let died = run.ticks_of("death")[0];
    let moving = run.hero[died..]
        .iter()
        .position(|hero| hero.alive && hero.velocity.x > 0.1)
        .unwrap();
    assert!(moving as f32 * TICK <= 0.6, "{moving} ticks");
}

#[test]
fn a_landing_never_bounces() {
    for (height, inputs) in [
        (1.0, "240 -"),
        (4.3, "240 right"),
        (25.0, "240 -"),
        (9.1, "5 -; 5 slam; 200 -"),
    ] {
        let run = play(&mut Map::floor(20.0, FLOOR - height).sim(), inputs);
        let [landed] = run.ticks_of("land")[..] else {
            panic!("from {height}: {:?}", run.events)
        };
        let after = &run.hero[landed..];
        assert!(
            after.iter().all(|hero| hero.grounded && hero.foot.y > FLOOR - 0.03),
            "from {height}"
        );
    }
}

#[test]
fn the_wheel_feels_no_seam_between_things_that_lie_level() {
    for classes in [["solid", "solid"], ["solid", "cracked"], ["cracked", "door"]] {
        let mut map = Map::void(2.5, FLOOR);
        for column in 0..40 {
            map.add(classes[column % 2], [column as f32, FLOOR, 1.0, 1.0], "");
        }
        let run = play(&mut map.settled(), "360 right");
        assert!(run.events.is_empty(), "{classes:?}: {:?}", run.events);
        let worst = run.hero.iter().map(|hero| hero.velocity.y.abs()).fold(0.0, f32::max);
        assert!(
            worst < 0.5 && run.hero[30..].iter().all(|hero| hero.velocity.x > 9.5),
            "{classes:?}: {worst}"
        );
    }
}

#[test]
fn it_climbs_a_slope_parks_on_it_and_keeps_to_the_ground_over_the_crest() {
    let mut map = Map::floor(15.0, FLOOR);
    map.line(
        "solid",
        "polygon",
        &[(20.0, FLOOR), (26.0, 24.0), (30.0, 24.0), (36.0, FLOOR)],
    );
    let mut sim = map.settled();
    play(&mut sim, "110 right; 40 -");
    let parked = sim.hero().foot;
    assert!((25.0..29.0).contains(&parked.y), "{parked}");
    play(&mut sim, "240 -");
    assert!(sim.hero().foot.distance(parked) < 0.05);
    assert!(play(&mut sim, "300 right").events.is_empty());
    assert!(sim.hero().foot.x > 40.0);
}

#[test]
fn the_sides_of_the_map_are_walls_that_cannot_be_climbed() {
    let mut sim = Map::floor(2.0, FLOOR).settled();
    assert!(play(&mut sim, "240 left").peak() > FLOOR - 0.02);
    assert_near(sim.hero().foot.x, WHEEL_RADIUS, 0.02);
    assert!(play(&mut sim, &"30 left jump; 6 left;".repeat(10)).peak() > FLOOR - 3.6);
}

#[test]
fn ice_is_slow_to_start_on() {
    let mut map = Map::void(20.0, FLOOR);
    map.add("solid", [0.0, FLOOR, 120.0, 2.0], "friction=0.1");
    let mut sim = map.settled();
    play(&mut sim, "30 right");
    assert!((0.5..3.0).contains(&sim.hero().velocity.x), "{}", sim.hero().velocity);
    play(&mut sim, "300 right");
    let from = sim.hero().foot.x;
    play(&mut sim, "300 -");
    assert!(sim.hero().foot.x - from > 3.0);
}
