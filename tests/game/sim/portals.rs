//! Portals, and the momentum that they keep.

use glam::{Vec2, vec2};
use gyre::sim::{Event, HERO_HEIGHT};

use super::{transform_of, until};
use crate::support::{FLOOR, Map, TILE, assert_near, play};

const EXIT: Vec2 = vec2(60.0, 10.0);

/// A portal at 20,20 that leads to [`EXIT`], which is turned by `degrees`.
fn shaft(mut map: Map, degrees: f32) -> Map {
    let size = 3.0 * TILE;
    let Vec2 { x, y } = EXIT * TILE - Vec2::from_angle(degrees.to_radians()).rotate(Vec2::splat(size / 2.0));
    let exit = map.object(
        &format!(r#"type="portal" x="{x}" y="{y}" width="{size}" height="{size}" rotation="{degrees}""#),
        "",
    );
    map.add("portal", [18.5, 18.5, 3.0, 3.0], &format!("target={exit}"));
    map
}

#[test]
fn the_hero_leaves_from_the_centre_of_the_exit_with_its_velocity_turned_as_the_exit_is() {
    for (degrees, direction) in [
        (0.0, Vec2::Y),
        (-90.0, Vec2::X),
        (90.0, Vec2::NEG_X),
        (180.0, Vec2::NEG_Y),
    ] {
        let mut sim = shaft(Map::floor(20.0, 15.6), degrees).sim();
        until(&mut sim, "-", "portal");
        assert!(sim.hero().foot.distance(EXIT + Vec2::Y * HERO_HEIGHT / 2.0) < 0.01);
        // The speed of a fall of 3.45 tiles.
        assert!(
            sim.hero().velocity.distance(direction * 20.5) < 0.6,
            "{degrees}: {}",
            sim.hero().velocity
        );
    }
}

#[test]
fn it_carries_a_crate_too() {
    let mut map = shaft(Map::floor(5.0, FLOOR), -90.0);
    let cargo = map.add("crate", [19.5, 14.0, 1.0, 1.0], "");
    let mut sim = map.sim();
    assert!(matches!(until(&mut sim, "-", "portal"), Event::Portal { id, .. } if id == Some(cargo)));
    play(&mut sim, "30 -");
    assert_near(transform_of(&sim, cargo).center.x, EXIT.x + 5.3, 0.4);
}

#[test]
fn a_pair_sends_the_hero_back_only_after_it_has_left_the_exit() {
    let mut map = Map::floor(16.0, FLOOR);
    let next = map.add("portal", [19.0, FLOOR - 3.0, 2.0, 3.0], "target=5") + 1;
    assert_eq!(map.add("portal", [59.0, FLOOR - 3.0, 2.0, 3.0], "target=4"), next);
    let mut sim = map.settled();
    until(&mut sim, "right", "portal");
    assert!(play(&mut sim, "10 left; 120 -").ticks_of("portal").is_empty());
    play(&mut sim, "60 right");
    until(&mut sim, "left", "portal");
    assert_near(sim.hero().foot.x, 20.0, 0.01);
}

#[test]
fn portals_that_overlap_send_the_hero_through_once_and_let_it_go() {
    // Each list has the x of each portal. Each leads to the next, and the last to the first.
    for portals in [&[20.0, 20.5][..], &[20.0, 20.4, 20.8], &[20.0, 40.0, 40.3, 20.3]] {
        let mut map = Map::floor(15.0, FLOOR);
        let first = 4;
        for (index, &x) in portals.iter().enumerate() {
            let target = first + (index + 1) % portals.len();
            map.add("portal", [x, FLOOR - 3.0, 2.0, 3.0], &format!("target={target}"));
        }
        let mut sim = map.sim();
        let run = play(&mut sim, "200 right");
        assert_eq!(run.ticks_of("portal").len(), 1, "{portals:?}");
        assert!(sim.hero().foot.x > 28.0, "{portals:?}");
    }
}
