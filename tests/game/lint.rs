//! The warnings that come from playing a map, and from trying its text in the font.

use std::sync::Arc;

use gyre::files::{Files, NativeFiles, is_map};
use gyre::sim::Sim;
use gyre::{level, lint};

use crate::support::{FLOOR, MAP_PATH, Map, level_of, properties_xml};

/// Its bottom centre is at 21 on the floor.
const CHECKPOINT: [f32; 4] = [20.0, FLOOR - 3.0, 2.0, 3.0];

fn warnings(map: &Map) -> Vec<String> {
    let problems = lint::warnings(&map.sim(), MAP_PATH);
    problems.into_iter().map(|problem| problem.message).collect()
}

#[track_caller]
fn assert_warned(map: &Map, subject: &str, words: &str) {
    let said = warnings(map);
    let fits = matches!(&said[..], [only] if only.starts_with(subject) && only.contains(words));
    assert!(
        fits,
        "wanted one warning of {subject} with {words:?}, but got {said:#?}"
    );
}

#[track_caller]
fn assert_clean(map: &Map) {
    assert_eq!(warnings(map), [""; 0]);
}

/// Ground from 0 to 10 only.
fn ledge() -> Map {
    let mut map = Map::void(5.0, FLOOR);
    map.add("solid", [0.0, FLOOR, 10.0, 10.0], "");
    map
}

#[test]
fn no_map_that_comes_with_the_game_has_any() {
    let mut paths = NativeFiles.list("maps");
    paths.extend(NativeFiles.list("assets/examples"));
    paths.retain(|path| is_map(path));
    assert!(paths.len() >= 25);
    for path in paths {
        let loaded = level::load_playable(&NativeFiles, &path);
        assert_eq!(loaded.problems, []);
        assert_eq!(lint::warnings(&Sim::new(Arc::new(level_of(loaded))), &path), []);
    }
}

#[test]
fn what_is_buried_or_far_from_its_path_is_named() {
    for class in [
        "goal", "switch", "trigger", "heart", "seesaw", "shard", "crawler", "drone",
    ] {
        let mut map = Map::floor(5.0, FLOOR);
        let id = map.add(class, [20.0, FLOOR + 2.0, 2.0, 1.0], "");
        let said = format!("{:?}", map.load().problems);
        assert!(
            said.contains(&format!("{class} {id}: it is")) && said.contains("inside a wall"),
            "{said}"
        );
    }
    let problems_at = |y: f32| {
        let mut map = Map::floor(5.0, FLOOR);
        let path = map.line("", "polyline", &[(20.0, 10.0), (30.0, 10.0)]);
        map.add("platform", [20.0, y, 3.0, 0.5], &format!("path={path}"));
        map.load().problems
    };
    assert_eq!(problems_at(12.0), []);
    assert!(problems_at(20.0)[0].message.contains("far from its `path`"));
}

#[test]
fn a_checkpoint_must_be_safe_in_the_level_as_it_starts() {
    let dangers = [
        ("spikes", [20.0, FLOOR - 1.0, 2.0, 1.0], "is killed by spikes 5"),
        ("door", CHECKPOINT, "is inside door 5"),
        ("cracked", CHECKPOINT, "is inside cracked 5"),
        ("black_hole", [17.0, FLOOR - 5.0, 8.0, 8.0], "is killed by black_hole 5"),
    ];
    for (class, rect, words) in dangers {
        let mut map = Map::floor(5.0, FLOOR);
        map.add("checkpoint", CHECKPOINT, "");
        assert_clean(&map);
        map.add(class, rect, "");
        assert_warned(&map, "checkpoint 4", words);
    }
}

#[test]
fn a_checkpoint_may_stand_in_a_door_that_starts_open() {
    let mut map = Map::floor(5.0, FLOOR);
    map.add("checkpoint", CHECKPOINT, "");
    map.add("door", CHECKPOINT, "open=true");
    assert_clean(&map);
}

#[test]
fn a_checkpoint_cannot_count_on_a_platform_that_has_gone_back() {
    let mut map = ledge();
    map.add("checkpoint", CHECKPOINT, "");
    let path = map.line("", "polyline", &[(12.0, FLOOR), (21.0, FLOOR)]);
    map.add("platform", [10.0, FLOOR, 4.0, 0.5], &format!("path={path}"));
    assert_warned(&map, "checkpoint 4", "falls out of the map");
}

#[test]
fn a_long_fall_from_the_spawn_is_fine_if_it_can_be_steered_to_ground() {
    let falling_from = |x: f32| {
        let mut map = Map::void(x, -20.0);
        map.add("solid", [0.0, FLOOR, 10.0, 10.0], "");
        map
    };
    assert_clean(&falling_from(15.0));
    assert_warned(&falling_from(60.0), "spawn 1", "falls out of the map");
}

#[test]
fn a_hero_with_no_room_to_move_is_stuck() {
    let mut map = Map::floor(5.0, FLOOR);
    map.add("solid", [3.0, FLOOR - 3.0, 1.5, 3.0], "");
    map.add("solid", [5.5, FLOOR - 3.0, 1.5, 3.0], "");
    assert_clean(&map);
    map.add("solid", [3.0, FLOOR - 3.0, 4.0, 1.4], "");
    assert_warned(&map, "spawn 1", "cannot move");
}

#[test]
fn a_portal_must_lead_somewhere_that_can_be_survived() {
    let leading_to = |x: f32, y: f32| {
        let mut map = ledge();
        map.add("spikes", [0.0, 10.0, 4.0, 4.0], "");
        let exit = map.add("portal", [x - 1.0, y - 1.0, 2.0, 2.0], "");
        map.add("portal", [7.0, FLOOR - 2.0, 2.0, 2.0], &format!("target={exit}"));
        map
    };
    assert_clean(&leading_to(2.0, 25.0));
    assert_clean(&leading_to(20.0, 20.0));
    assert_warned(&leading_to(5.0, 35.0), "portal 6", "at portal 5 and is inside a wall");
    assert_warned(&leading_to(2.0, 12.0), "portal 6", "is killed by spikes 4");
    assert_warned(&leading_to(80.0, 25.0), "portal 6", "falls out of the map");
}

#[test]
fn places_that_there_was_no_time_to_try_are_named() {
    let mut map = Map::floor(5.0, FLOOR);
    for index in 0..200 {
        map.add("checkpoint", CHECKPOINT, "");
        map.add("cracked", [index as f32 / 2.0, 5.0, 0.5, 0.5], "");
    }
    assert_warned(&map, "checkpoint", "too much in it to try");
}

#[test]
fn a_sign_must_be_readable() {
    let saying = |text: &str| {
        let mut map = Map::floor(5.0, FLOOR);
        map.add("sign", [9.0, FLOOR, 0.0, 0.0], &format!("text={text}"));
        map
    };
    assert_clean(&saying("Grüße! Привет! Press {Jump} or {"));
    assert_clean(&saying(&"{jump}".repeat(400)));
    assert_warned(&saying(""), "sign 4", "says nothing");
    assert_warned(
        &saying("Go 你好"),
        "sign 4",
        "the font cannot show \"你好\" (from U+4F60)",
    );
    assert_warned(&saying("Press {fire}"), "sign 4", "{fire} is not a control");
    assert_warned(&saying(&"a".repeat(401)), "sign 4", "cut off after 400");
    assert_warned(&saying(&"a&#10;".repeat(16)), "sign 4", "cut off after 15 lines");
}

#[test]
fn titles_and_text_objects_are_tried_in_the_font_too() {
    let mut map = Map::floor(5.0, FLOOR);
    map.head = properties_xml("title=مرحبا");
    assert_warned(&map, "the map's `title`", "the font cannot show");

    let mut map = Map::floor(5.0, FLOOR);
    map.object(r#"x="32" y="48" width="64" height="16""#, "<text>🙂</text>");
    assert_warned(&map, "the text at 2,3", "the font cannot show");
}
