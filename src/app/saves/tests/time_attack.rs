//! Splits, the author medal, the mark for no death and marathons are merged, salvaged and exported.

use serde_json::{Value, json};

use super::{Disk, Game, MAIN};
use crate::app::saves::fields::to_fields;
use crate::app::saves::{Medal, Progress, Splits, export};

const PROGRESS: &str = include_str!("../../../../tests/fixtures/v2/progress.json");
const LEVEL: &str = "dawn-works/early-start";

fn open(text: &str) -> Game {
    let disk = Disk::default();
    disk.put(MAIN, text);
    Game::launch(&disk)
}

fn progress(contents: Value) -> Progress {
    serde_json::from_value(contents).unwrap()
}

#[test]
fn the_fixture_opens_whole_and_goes_through_an_export() {
    let mut game = open(PROGRESS);
    assert_eq!(game.told(), "");
    let record = game.progress.record(LEVEL);
    assert_eq!(record.best_medal(), Some(Medal::Author));
    assert_eq!(record.best_splits, Splits::from([(7, 600), (21, 1410)]));
    assert!(record.deathless && record.unknown.is_empty());
    assert_eq!(game.progress.marathons["dawn-works/6"], 16_000);

    let mut written = Value::from(to_fields(&game.progress));
    written["version"] = json!(1);
    assert_eq!(written, PROGRESS.parse::<Value>().unwrap());
    let import = export::decode(&export::encode(&game.progress)).unwrap();
    assert_eq!(import.progress, game.progress);
}

#[test]
fn a_merge_keeps_each_award_the_quicker_marathon_and_the_splits_of_the_quicker_run() {
    let slow = progress(json!({
        "levels": {"a": {"best_ticks": 900, "best_splits": {"1": 100, "2": 200}, "deathless": true}},
        "marathons": {"one/6": 50, "two/6": 70},
    }));
    let quick = progress(json!({
        "levels": {"a": {"best_ticks": 800, "best_splits": {"1": 300}, "author_medal": true}},
        "marathons": {"one/6": 60, "campaign/12": 200},
    }));
    let expected = progress(json!({
        "levels": {"a": {
            "best_ticks": 800, "best_splits": {"1": 300}, "medal": "gold", "author_medal": true, "deathless": true,
        }},
        "marathons": {"one/6": 50, "two/6": 70, "campaign/12": 200},
    }));
    assert_eq!(slow.merged(&quick), expected);
    assert_eq!(quick.merged(&slow), expected);
}

#[test]
fn a_file_that_is_cut_short_or_has_a_bad_value_keeps_the_rest() {
    let whole = open(PROGRESS).progress;
    assert_eq!(open(PROGRESS.trim_end().trim_end_matches('}')).progress, whole);

    let damaged = open(&PROGRESS.replace("600,", "\"soon\",").replace("70000", "-1")).progress;
    assert_eq!(damaged.record(LEVEL).best_splits, Splits::from([(21, 1410)]));
    assert_eq!(damaged.record(LEVEL).best_medal(), Some(Medal::Author));
    assert_eq!(Vec::from_iter(damaged.marathons.keys()), ["dawn-works/6"]);
    assert_eq!(whole.merged(&damaged), whole);
    assert_eq!(damaged.merged(&whole), whole);
}
