//! Hinges, ropes and bridges.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::{Vec2, vec2};
use gyre::level;
use gyre::sim::Sim;

use super::{made_by, peak_of, transform_of, until};
use crate::support::{FLOOR, MAP_PATH, Map, assert_near, level_of, play};

/// The widest gap between the end of one link and the start of the next, in tiles.
fn widest_gap(sim: &Sim, rope: u32) -> f32 {
    let links = made_by(sim, rope);
    let half = |index: usize| Vec2::from_angle(links[index].angle) * links[index].size.x / 2.0;
    let gap_after =
        |index: usize| (links[index].center + half(index)).distance(links[index + 1].center - half(index + 1));
    (0..links.len() - 1).map(gap_after).fold(0.0, f32::max)
}

#[test]
fn a_crate_on_a_rope_is_a_pendulum_however_heavy_it_is() {
    for mass in [0.1, 2.0, 1000.0] {
        let mut map = Map::floor(5.0, FLOOR);
        let rope = map.line("rope", "polyline", &[(50.0, 5.0), (58.0, 5.0)]);
        let weight = map.add("crate", [57.5, 4.5, 1.0, 1.0], &format!("mass={mass}"));
        let mut sim = map.sim();
        let mut leftmost = f32::MAX;
        for _ in 0..600 {
            play(&mut sim, "1 -");
            let center = transform_of(&sim, weight).center;
            leftmost = leftmost.min(center.x);
            assert!(center.distance(vec2(50.0, 5.0)) < 8.15, "mass {mass} is at {center}");
            assert!(widest_gap(&sim, rope) < 0.1);
        }
        assert!(leftmost < 44.0, "mass {mass} swung to {leftmost}");
    }
}

#[test]
fn a_rope_hangs_from_a_moving_platform() {
    let mut map = Map::floor(5.0, FLOOR);
    let path = map.line("", "polyline", &[(50.0, 5.0), (70.0, 5.0)]);
    map.add("platform", [49.0, 4.75, 2.0, 0.5], &format!("path={path}, once=true"));
    map.line("rope", "polyline", &[(50.0, 5.0), (50.0, 10.0)]);
    let load = map.add("crate", [49.5, 10.0, 1.0, 1.0], "");
    let mut sim = map.sim();
    play(&mut sim, "1200 -");
    assert!(transform_of(&sim, load).center.distance(vec2(70.0, 10.5)) < 1.5);
}

#[test]
fn a_bomb_on_a_rope_grows_back_on_it() {
    let mut map = Map::floor(5.0, FLOOR);
    let rope = map.line("rope", "polyline", &[(50.0, 5.0), (56.0, 5.0)]);
    let bomb = map.add("bomb", [55.5, 4.5, 1.0, 1.0], "regrow=3");
    map.add("trigger", [4.0, FLOOR - 2.0, 2.0, 2.0], &format!("target={bomb}"));
    let mut sim = map.sim();
    let grown_at = until(&mut sim, "-", "regrow").at();
    assert!(grown_at.distance(made_by(&sim, rope).last().unwrap().center) < 0.5);
    play(&mut sim, "600 -");
    assert!(transform_of(&sim, bomb).center.distance(vec2(50.0, 5.0)) < 6.1);
}

fn bridge(hero: Vec2) -> (Map, u32) {
    let mut map = Map::void(hero.x, hero.y);
    map.add("solid", [0.0, FLOOR, 20.0, 5.0], "");
    map.add("solid", [34.0, FLOOR, 20.0, 5.0], "");
    let ends = [(20.0, FLOOR + 0.15), (34.0, FLOOR + 0.15)];
    let rope = map.line_with("rope", "polyline", &ends, "bridge=true");
    (map, rope)
}

#[test]
fn a_bridge_is_crossed_at_speed_and_dips_under_the_hero() {
    let (map, rope) = bridge(vec2(15.0, FLOOR));
    let mut sim = map.sim();
    play(&mut sim, "600 -");
    let quarter = |sim: &Sim| made_by(sim, rope)[5].center;
    let unloaded = quarter(&sim);
    while sim.hero().foot.x < unloaded.x {
        play(&mut sim, "1 right");
    }
    play(&mut sim, "240 -");
    assert!(quarter(&sim).y > unloaded.y + 0.03, "{} and {unloaded}", quarter(&sim));
    play(&mut sim, "180 right");
    assert!(sim.hero().foot.x > 36.0 && sim.deaths() == 0, "{}", sim.hero().foot);
}

#[test]
fn a_bridge_stops_a_dive_anywhere_along_it() {
    for step in 0..20 {
        let (map, rope) = bridge(vec2(21.0 + 0.61 * step as f32, 10.0));
        let mut sim = map.sim();
        for _ in 0..240 {
            play(&mut sim, "1 slam");
            assert!(
                widest_gap(&sim, rope) < 0.15 && sim.hero().foot.y < FLOOR + 2.0,
                "at step {step}"
            );
        }
    }
}

#[test]
fn a_hinge_swings_springs_or_drives_its_crate() {
    let angle_after = |properties: &str, ticks: u32| {
        let mut map = Map::floor(5.0, FLOOR);
        let arm = map.add("crate", [50.0, 9.75, 4.0, 0.5], "");
        let hinge = map.add("hinge", [50.25, 10.0, 0.0, 0.0], properties);
        let mut sim = map.sim();
        play(&mut sim, &format!("{ticks} -"));
        assert!(transform_of(&sim, hinge).center.distance(vec2(50.25, 10.0)) < 0.02);
        transform_of(&sim, arm).angle.to_degrees()
    };
    assert_near(angle_after("damping=5", 1200), 90.0, 1.0);
    // Its weight's torque is 0.6 * 60 * 1.75, which is 63.
    assert_near(angle_after("stiffness=630, damping=20", 600), 0.1_f32.to_degrees(), 0.3);
    assert_near(angle_after("motor=-45", 240), -90.0, 3.0);
}

#[test]
fn a_hinge_joins_two_crates() {
    let mut map = Map::floor(5.0, FLOOR);
    let first = map.add("crate", [50.0, 9.75, 4.0, 0.5], "");
    let second = map.add("crate", [53.5, 9.75, 4.0, 0.5], "");
    map.add("hinge", [50.25, 10.0, 0.0, 0.0], "damping=9");
    map.add("hinge", [53.75, 10.0, 0.0, 0.0], "damping=9");
    let mut sim = map.sim();
    assert!(peak_of(&mut sim, first, 2400) > 9.0);
    assert!(transform_of(&sim, second).center.distance(vec2(50.25, 15.25)) < 0.3);
}

#[test]
fn a_bridge_comes_to_rest_however_far_it_is_from_the_origin() {
    for x in [50.0, 1100.0, 2100.0, 4200.0] {
        let mut map = Map::floor(5.0, FLOOR);
        let bridge = map.line_with("rope", "polyline", &[(x, 20.0), (x + 22.0, 20.0)], "bridge=true");
        let wide = map.xml().replace(r#"width="120""#, r#"width="5000""#);
        let files = BTreeMap::from([(MAP_PATH.to_owned(), wide.into_bytes())]);
        let mut sim = Sim::new(Arc::new(level_of(level::load(&files, MAP_PATH))));
        play(&mut sim, "1200 -");
        let at_rest = made_by(&sim, bridge);
        play(&mut sim, "10 -");
        assert!(made_by(&sim, bridge) == at_rest, "it trembles at {x}");
    }
}
