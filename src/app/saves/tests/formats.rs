//! Every released format opens whole. The fixtures are never edited: a new format adds its own beside them.

use serde_json::{Value, json};

use super::{BACKUP, Disk, Game, MAIN, disk_with_two_wins, ghost_file};
use crate::app::bindings::Action;
use crate::app::saves::fields::to_fields;
use crate::app::saves::{GhostRecording, Medal, export, format};

const PROGRESS_V1: &str = include_str!("../../../../tests/fixtures/v1/progress.json");
const SETTINGS_V1: &str = include_str!("../../../../tests/fixtures/v1/settings.json");
const GHOST_V1: &str = include_str!("../../../../tests/fixtures/v1/ghost.json");
const EXPORT_V1: &str = include_str!("../../../../tests/fixtures/v1/export.json");
const LEVEL: &str = "dawn-works/early-start";

/// Checks that writing out what the game made of the fixture gives the fixture again.
#[track_caller]
fn assert_keeps_all(contents: &impl serde::Serialize, fixture: &str) {
    let written = format::parse_object(&format::encode(to_fields(contents))).unwrap();
    assert_eq!(Value::from(written), fixture.parse::<Value>().unwrap());
}

#[track_caller]
fn assert_contains(whole: &Value, part: &Value) {
    let Value::Object(fields) = part else {
        return assert_eq!(whole, part);
    };
    for (name, value) in fields {
        assert_contains(whole.get(name).expect(name), value);
    }
}

fn open(file: &str, fixture: &str) -> Game {
    let disk = Disk::default();
    disk.put(file, fixture);
    let mut game = Game::launch(&disk);
    assert_eq!(game.told(), "");
    assert_contains(&disk.json(file), &fixture.parse().unwrap());
    game
}

#[test]
fn progress_of_version_1() {
    let progress = open(MAIN, PROGRESS_V1).progress;
    assert_keeps_all(&progress, PROGRESS_V1);
    let record = progress.record(LEVEL);
    assert_eq!(record.medal, Some(Medal::Gold));
    assert_eq!(record.best_ticks, Some(3312));
    assert_eq!(record.deaths, 7);
    assert!(record.unknown.is_empty() && progress.unknown.is_empty());
}

#[test]
fn settings_of_version_1() {
    let settings = open("settings.json", SETTINGS_V1).settings;
    let mut expected: Value = SETTINGS_V1.parse().unwrap();
    expected["keys"]["retry"] = json!(["KeyC"]);
    expected["pad"]["retry"] = json!(["North"]);
    assert_keeps_all(&settings, &expected.to_string());
    assert_eq!(settings.keys.action(&"KeyX".into()), Some(Action::Slam));
    assert_eq!(settings.touch.size, 1.25);
}

#[test]
fn a_ghost_of_version_1_plays_from_its_poses() {
    let ghost = open(&ghost_file(LEVEL), GHOST_V1).files.load_ghost(LEVEL).unwrap();
    assert_keeps_all(&ghost, GHOST_V1);
    assert_eq!(ghost.foot_at(10.0), Some(glam::vec2(10.25, 30.0)));
    assert_eq!(ghost.foot_at(12.0), None);
    assert_eq!(ghost.run().unwrap().rules, crate::sim::Rules::V1);
    assert_eq!(GhostRecording::file_name(LEVEL), "ghost-fba600731e0cf3b9");
}

#[test]
fn an_export_of_version_1() {
    let import = export::decode(EXPORT_V1.as_bytes()).unwrap();
    assert_eq!(import.damage, None);
    assert_eq!(import.progress, open(MAIN, PROGRESS_V1).progress);
    let written: Value = serde_json::from_slice(&export::encode(&import.progress)).unwrap();
    assert_eq!(written, EXPORT_V1.parse::<Value>().unwrap());
}

#[test]
fn fields_that_this_version_does_not_know_survive_its_saves() {
    let disk = disk_with_two_wins();
    let mut game = Game::launch(&disk);
    let mut later = disk.json(MAIN);
    later["hats"] = json!({"owned": ["top"]});
    later["levels"]["a"]["stars"] = json!([1, 2.5]);
    disk.put(MAIN, &later.to_string());
    disk.put("settings.json", r#"{"version":1,"hat":"top","touch":{"glow":2}}"#);

    game.finish("a", 50);
    game.settings.touch.size = 1.5;
    game.files.save_settings(&game.settings);
    assert_eq!(game.told(), "");
    for file in [MAIN, BACKUP] {
        let expected = json!({"hats": later["hats"], "levels": {"a": {"stars": [1, 2.5], "best_ticks": 50}}});
        assert_contains(&disk.json(file), &expected);
    }
    let expected = json!({"hat": "top", "touch": {"glow": 2, "size": 1.5}});
    assert_contains(&disk.json("settings.json"), &expected);
}

#[test]
fn files_that_a_newer_version_writes_meanwhile_are_never_overwritten() {
    let disk = disk_with_two_wins();
    let mut game = Game::launch(&disk);
    let newer = r#"{"version":2,"levels":{"c":{"best_ticks":5,"medal":"diamond"}}}"#;
    let files = [MAIN.into(), "settings.json".into(), ghost_file("a")];
    for file in &files {
        disk.put(file, newer);
    }
    assert!(!game.finish("a", 50));
    game.settings.timer = false;
    game.files.save_settings(&game.settings);
    game.retry();
    assert!(game.told().contains("newer Gyre"));
    assert_eq!(game.best("c"), Some(5));
    for file in &files {
        assert_eq!(disk.text(file), newer);
    }
}

#[test]
fn a_launch_with_nothing_to_save_writes_nothing() {
    let disk = Disk::default();
    Game::launch(&disk).retry();
    assert!(disk.names().is_empty());
}
