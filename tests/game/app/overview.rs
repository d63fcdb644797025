//! The overview of all times, and the marathons that start from it.

use std::collections::BTreeSet;

use glam::{Vec2, vec2};
use gyre::app::Start;
use gyre::geometry::Rect;
use gyre::sim::TICK;
use serde_json::{Value, json};

use super::course::{self, finish_after};
use super::{Disk, LANDSCAPE, LEVELS, PORTRAIT, Player};

/// The selector and its two arrows come before the levels, and the marathons and Back after them.
const FIRST_LEVEL_BUTTON: usize = 3;
const BUTTONS_AFTER_LEVELS: usize = 3;

fn open_overview(levels: &[&str], disk: &Disk, size: Vec2) -> Player {
    let mut player = Player::open(course::platform(levels, disk), size, Start::Title);
    player.keys("Enter");
    player.reach("map");
    player.keys("ArrowDown Enter");
    player.reach("overview");
    player
}

fn level_buttons(player: &Player) -> Vec<Rect> {
    let buttons = player.buttons();
    buttons[FIRST_LEVEL_BUTTON..buttons.len() - BUTTONS_AFTER_LEVELS].to_vec()
}

/// 0 is the world's marathon, and 1 the campaign's.
fn start_marathon(disk: &Disk, which: usize) -> Player {
    let mut player = open_overview(&LEVELS, disk, LANDSCAPE);
    let buttons = player.buttons();
    player.tap(buttons[buttons.len() - BUTTONS_AFTER_LEVELS + which].center());
    player.reach("play");
    player
}

/// Wins a level of a marathon, and waits at the start of the next.
fn win_stage(player: &mut Player) {
    player.key("ArrowRight", true);
    player.until("the goal", |state| state["x"].as_f64() > Some(29.6));
    player.key("ArrowRight", false);
    player.until("the next level", |state| state["waiting"] == true);
}

fn marathons(disk: &Disk) -> Value {
    disk.json("progress.json")["marathons"].clone()
}

#[test]
fn each_of_48_levels_is_on_a_page_that_fits_the_screen() {
    let names: Vec<String> = (0..48)
        .map(|index| format!("{0}-w{0}/{index:02}-n{index}", index / 11))
        .collect();
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    for size in [
        LANDSCAPE,
        PORTRAIT,
        vec2(568.0, 320.0),
        vec2(320.0, 568.0),
        vec2(1920.0, 1080.0),
    ] {
        let disk = Disk::default();
        disk.put("progress.json", r#"{"version":1,"levels":{"w0/n0":{"medal":"gold"}}}"#);
        let mut player = open_overview(&names, &disk, size);
        let mut seen = BTreeSet::new();
        for _ in 0..names.len() / 4 {
            player.keys("ArrowRight");
            let first = player.0.state()["selected"].as_u64().unwrap() as usize;
            seen.extend(first..first + level_buttons(&player).len());
            let buttons = player.buttons();
            for (index, button) in buttons.iter().enumerate() {
                assert!(
                    button.min.min_element() >= 0.0 && button.max.cmple(size).all(),
                    "{button:?} on {size}"
                );
                assert!(
                    buttons[..index].iter().all(|other| !other.overlaps(button.grown(-0.1))),
                    "on {size}"
                );
            }
        }
        assert_eq!(seen.len(), names.len(), "on {size}");
    }
}

#[test]
fn a_tap_starts_an_open_level_but_not_a_locked_one_and_a_swipe_only_turns_the_page() {
    let disk = Disk::default();
    finish_after(&disk, 0.0);
    let mut player = open_overview(&LEVELS, &disk, PORTRAIT);
    let row = level_buttons(&player)[0];
    player.swipe(row.at(0.8, 0.5), row.at(0.2, 0.5));
    player.wait(1.0);
    assert_eq!(player.0.state()["selected"], 2);

    player.tap(level_buttons(&player)[1].center());
    player.wait(1.0);
    assert_eq!(player.screen(), "overview");
    player.tap(level_buttons(&player)[0].center());
    player.reach("play");
    player.win_by_keys();
    assert_eq!(disk.json("progress.json")["levels"]["two/third"]["medal"], "gold");
}

#[test]
fn a_marathon_keeps_one_clock_through_levels_and_restarts_and_stores_only_its_best() {
    let disk = Disk::default();
    finish_after(&disk, 0.0);
    let mut player = start_marathon(&disk, 0);
    player.stand_with_clock_running(1.0);
    player.keys("KeyR");
    assert_eq!(player.timer(), 0.0, "a restart of the first level starts afresh");

    win_stage(&mut player);
    let one_level = player.timer();
    assert!((0.9..1.3).contains(&one_level), "{one_level}");
    player.stand_with_clock_running(1.0);
    player.keys("KeyR");
    let after_restart = player.timer();
    assert!(after_restart >= one_level + 1.0);
    player.win_by_keys();
    let slow_ticks = ((after_restart + one_level) / TICK).round() as u32;
    assert_eq!(marathons(&disk), json!({"one/2": slow_ticks}));

    let best = json!({"one/2": (2.0 * one_level / TICK).round() as u32});
    for seconds_lost in [None, Some(1.0)] {
        player.keys("ArrowRight Enter");
        player.until("the first level", |state| state["timer"] == 0.0);
        win_stage(&mut player);
        if let Some(seconds) = seconds_lost {
            player.stand_with_clock_running(seconds);
        }
        player.win_by_keys();
        assert_eq!(marathons(&disk), best);
    }
    player.keys("Enter");
    player.reach("overview");
}

#[test]
fn the_whole_campaign_is_recorded_unless_an_assist_was_on_in_any_level() {
    for is_assisted in [false, true] {
        let disk = Disk::default();
        finish_after(&disk, 0.0);
        let mut player = start_marathon(&disk, 1);
        for stage in 0..LEVELS.len() - 1 {
            if is_assisted && stage < 2 {
                // Pause, Settings, the Assists tab, and its toggle: on for the first level, and then off again.
                player.keys("Escape ArrowDown ArrowDown Enter ArrowRight ArrowRight");
                player.tap(player.buttons()[2].center());
                player.keys("Escape Escape");
                player.until_running();
            }
            win_stage(&mut player);
        }
        player.win_by_keys();
        assert_eq!(marathons(&disk)["campaign/4"].is_null(), is_assisted);
        assert_eq!(disk.json("progress.json")["levels"]["two/fourth"]["author_medal"], true);
    }
}
