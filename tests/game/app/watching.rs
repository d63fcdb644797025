//! Replays: of the player's best run, of a given run, and of runs from the first release.

use std::rc::Rc;
use std::sync::Arc;

use gyre::app::{Platform, Start};
use gyre::files::NativeFiles;
use gyre::level;
use gyre::sim::{Inputs, Sim, TICK, replay};
use serde_json::json;

use super::course::{self, finish_after, record};
use super::{Disk, FRAME, LANDSCAPE, LEVELS, Player, platform};
use crate::support::level_of;

const EARLY_START: &str = "maps/1-dawn-works/01-early-start.tmx";
const FIRST_RELEASE_RUN: &str = include_str!("../../fixtures/v1/runs/1-dawn-works/01-early-start.txt");
/// On the world map, from the level after the one that was finished.
const WATCH_FROM_MAP: &str = "ArrowLeft ArrowUp Enter";

fn real_campaign(disk: &Disk) -> Platform {
    Platform {
        files: Rc::new(NativeFiles),
        ..platform(&[], disk.clone())
    }
}

/// Waits for the replay to begin and to end, and returns the time that it took.
#[track_caller]
fn watch_to_the_end(player: &mut Player) -> f32 {
    player.until("the replay", |state| state["replay"] == true);
    let mut seconds = 0.0;
    while player.screen() == "play" {
        seconds = player.timer();
        assert!(seconds < 60.0, "the replay does not win");
        player.0.frame(6.0 * FRAME);
    }
    player.wait(0.5);
    seconds
}

fn on_the_map(platform: Platform) -> Player {
    let mut player = Player::open(platform, LANDSCAPE, Start::Title);
    player.keys("Enter");
    player.reach("map");
    player
}

/// The ticks that it takes under its own rules.
fn first_release_ticks() -> u32 {
    let run: Inputs = FIRST_RELEASE_RUN.parse().unwrap();
    let sim = Sim::new(Arc::new(level_of(level::load_playable(&NativeFiles, EARLY_START))));
    let under_newest = replay::play(&mut sim.clone(), &run, |_| {});
    let under_own = replay::play(&mut sim.under_rules(run.rules), &run, |_| {});
    assert!(under_own.is_clean_win());
    assert!(!under_newest.is_clean_win() || under_newest.ticks != under_own.ticks);
    under_own.ticks
}

#[test]
fn the_best_run_is_watched_from_the_results_and_from_the_map_and_changes_no_record() {
    let disk = Disk::default();
    finish_after(&disk, 0.5);
    let mut from_results = finish_after(&disk, 1.0);
    let before = record(&disk);
    from_results.tap(from_results.buttons()[3].center());
    let mut from_map = on_the_map(course::platform(&LEVELS, &disk));
    from_map.keys(WATCH_FROM_MAP);

    for mut player in [from_results, from_map] {
        player.key("ArrowLeft", true);
        let seconds = watch_to_the_end(&mut player);
        assert_eq!(seconds, before["best_ticks"].as_u64().unwrap() as f32 * TICK);
        player.key("ArrowLeft", false);
        player.keys("Enter");
        player.until("a turn of the player's own", |state| state["waiting"] == true);
    }
    assert_eq!(record(&disk), before);
}

#[test]
fn a_best_time_that_came_without_its_run_says_so_and_the_level_is_played() {
    let disk = Disk::default();
    finish_after(&disk, 1.0);
    let mut progress = disk.json("progress.json");
    progress["levels"]["one/first"]["best_ticks"] = json!(150);
    disk.put("progress.json", &progress.to_string());

    let mut player = on_the_map(course::platform(&LEVELS, &disk));
    player.keys(WATCH_FROM_MAP);
    player.reach("play");
    assert!(player.notices().contains("not stored on this device"));
    assert_eq!(player.0.state()["waiting"], true);
}

#[test]
fn a_given_run_is_shown_under_its_own_rules() {
    let disk = Disk::default();
    let start = Start::Map {
        path: EARLY_START.into(),
        inputs: Some(FIRST_RELEASE_RUN.into()),
    };
    let mut player = Player::open(real_campaign(&disk), LANDSCAPE, start);
    assert_eq!(watch_to_the_end(&mut player), first_release_ticks() as f32 * TICK);
}

#[test]
fn a_race_has_the_splits_of_the_run_that_is_raced() {
    let start = Start::Map {
        path: format!("maps/{}.tmx", LEVELS[0]),
        inputs: Some("120 -\n200 right".into()),
    };
    let mut player = Player::open(course::platform(&LEVELS, &Disk::default()), LANDSCAPE, start);
    watch_to_the_end(&mut player);
    player.keys("ArrowRight Enter");
    player.until("the race", |state| state["waiting"] == true);
    player.key("ArrowRight", true);
    player.until("a second's lead", |state| {
        state["split"].as_f64().is_some_and(|gap| (gap + 1.0).abs() < 0.03)
    });
}

#[test]
fn a_record_of_the_first_release_keeps_its_medal_and_its_run_can_be_watched() {
    let ticks = first_release_ticks();
    let mut run = Inputs::default();
    let whole_run: Inputs = FIRST_RELEASE_RUN.parse().unwrap();
    run.rules = whole_run.rules;
    for input in whole_run.each_tick().take(ticks as usize) {
        run.push(1, input);
    }
    let disk = Disk::default();
    let record = json!({"best_ticks": ticks, "medal": "gold"});
    let progress = json!({"version": 1, "levels": {"dawn-works/early-start": record}});
    disk.put("progress.json", &progress.to_string());
    let ghost = json!({"version": 1, "inputs": run.to_string(), "poses": []});
    disk.put("ghost-fba600731e0cf3b9.json", &ghost.to_string());

    let mut player = on_the_map(real_campaign(&disk));
    player.keys(WATCH_FROM_MAP);
    assert_eq!(watch_to_the_end(&mut player), ticks as f32 * TICK);
    assert_eq!(
        disk.json("progress.json")["levels"]["dawn-works/early-start"]["medal"],
        "gold"
    );
}

#[test]
fn a_ghost_of_the_first_release_gives_splits() {
    let disk = Disk::default();
    finish_after(&disk, 1.0);
    for (name, bytes) in &mut disk.0.borrow_mut().files {
        let text = String::from_utf8_lossy(bytes).replace("format 2", "format 1");
        let mut contents: serde_json::Value = text.parse().unwrap();
        if name.starts_with("progress") {
            contents["levels"]["one/first"]
                .as_object_mut()
                .unwrap()
                .remove("best_splits")
                .unwrap();
        }
        *bytes = contents.to_string().into_bytes();
    }
    let mut player = course::first_level(&disk, LANDSCAPE);
    player.key("ArrowRight", true);
    player.until("a lead", |state| state["split"].as_f64().is_some_and(|gap| gap < -0.9));
}
