//! Nothing is passed through, at the highest speeds that a map can ask for.

use gyre::sim::{Rules, Sim};

use crate::support::{FLOOR, Map, Record, play};

/// The hero is blasted up at 200 tiles a second, at something thin. Each gap puts it at another point of a tick.
fn blasted_at(class: &str, properties: &str, rules: Rules) -> impl Iterator<Item = (f32, Record)> {
    let gaps = [2.0, 2.4, 2.8, 3.2, 12.0, 12.3, 12.6, 12.9, 13.2, 13.5];
    gaps.into_iter().map(move |gap| {
        let y = FLOOR - 1.5 - gap;
        let mut map = Map::floor(20.0, FLOOR - 1.2);
        map.add("bomb", [19.5, FLOOR - 1.0, 1.0, 1.0], "strength=200, radius=0");
        map.add(class, [18.0, y, 4.0, 0.1], properties);
        (y, play(&mut map.sim().under_rules(rules), "1 slam; 20 -"))
    })
}

#[test]
fn a_platform_stops_the_hero() {
    let stops = |rules| blasted_at("platform", "", rules).all(|(y, run)| run.peak() > y);
    assert!(stops(Rules::V2));
    assert!(!stops(Rules::V1), "the test should be too much for the old rules");
}

#[test]
fn every_sensor_feels_the_hero() {
    let sensors = [
        ("spikes", "", "death"),
        ("black_hole", "strength=0, core=0.1", "death"),
        ("cycle", "", "death"),
        ("checkpoint", "", "checkpoint"),
        ("goal", "", "goal"),
        ("switch", "", "switch"),
        ("portal", "target=1", "portal"),
    ];
    for (class, properties, event) in sensors {
        assert!(
            blasted_at(class, properties, Rules::V2).all(|(_, run)| run.names().contains(&event)),
            "{class}"
        );
    }
}

#[test]
fn the_fastest_platform_does_not_pass_through_the_hero() {
    for start in 0..8 {
        let x = 5.0 + start as f32 * 0.1;
        let mut map = Map::floor(30.0, FLOOR);
        let path = map.line("", "polyline", &[(x, FLOOR - 1.5), (100.0, FLOOR - 1.5)]);
        map.add(
            "platform",
            [x - 0.05, FLOOR - 2.9, 0.1, 2.8],
            &format!("path={path}, speed=100"),
        );
        let mut sim: Sim = map.sim();
        play(&mut sim, "45 -");
        assert!(
            sim.hero().foot.x > x + 37.0,
            "it was left behind at {}",
            sim.hero().foot
        );
    }
}
