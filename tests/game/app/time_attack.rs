//! The clock, the ways back, medals, splits and owned shards.

use gyre::app::{PadButton, Start};
use gyre::draw::{Sprite, Sprites};
use serde_json::{Value, json};

use super::course::{self, finish_after, record};
use super::{Disk, FRAME, LANDSCAPE, PORTRAIT, Player};

/// How many times the next frame shows the sprite.
fn count_drawn(player: &mut Player, sprite: Sprite) -> usize {
    let uv = Sprites::load().get(sprite).uv;
    let quads = &player.0.frame(FRAME).quads;
    quads
        .iter()
        .filter(|quad| quad[0].uv == uv.min && quad[2].uv == uv.max)
        .count()
}

fn roll_past_checkpoint(player: &mut Player) {
    player.key("ArrowRight", true);
    player.until("the checkpoint", |state| state["x"].as_f64() > Some(27.0));
    player.key("ArrowRight", false);
    player.wait(0.2);
}

#[test]
fn the_clock_and_the_world_wait_for_the_first_move_and_again_after_a_restart() {
    let mut player = course::first_level(&Disk::default(), LANDSCAPE);
    for first_move in ["ArrowLeft", "ArrowRight", "Space", "KeyX"] {
        player.keys("KeyC KeyQ");
        player.wait(2.0);
        assert_eq!(player.0.state()["tick"], 0);
        assert_eq!(player.0.state()["grounded"], true);
        player.keys(first_move);
        player.wait(0.5);
        assert!(player.timer() > 0.3, "{first_move}");
        player.keys("KeyR");
    }
}

#[test]
fn one_touch_restarts_and_neither_that_nor_the_menu_has_a_countdown() {
    let ways: [fn(&mut Player); 2] = [
        |player| player.tap(player.control("restart")),
        |player| {
            player.tap(player.control("pause"));
            player.tap(player.buttons()[1].center());
        },
    ];
    for size in [LANDSCAPE, PORTRAIT] {
        for restart in ways {
            let mut player = course::first_level(&Disk::default(), size);
            roll_past_checkpoint(&mut player);
            restart(&mut player);
            assert_eq!(player.0.state()["tick"], 0);
            assert_eq!(player.0.state()["x"], 20.0);
            player.key("ArrowRight", true);
            player.wait(2.0 * FRAME);
            assert!(player.timer() > 0.0);
        }
    }
}

#[test]
fn a_key_a_pad_and_the_pause_menu_each_go_back_to_the_checkpoint_as_a_death_that_can_be_watched() {
    let ways: [fn(&mut Player); 3] = [
        |player| player.keys("KeyC"),
        |player| player.pad(PadButton::North, true),
        |player| player.keys("Escape ArrowDown ArrowRight Enter"),
    ];
    for retry in ways {
        let disk = Disk::default();
        let mut player = course::first_level(&disk, LANDSCAPE);
        roll_past_checkpoint(&mut player);
        retry(&mut player);
        player.until("the checkpoint again", |state| state["x"] == course::CHECKPOINT_X);
        player.win_by_keys();
        assert_eq!(record(&disk)["deaths"], 1);
        assert_eq!(record(&disk)["deathless"], Value::Null);

        player.tap(player.buttons()[3].center());
        player.until("the replay", |state| state["replay"] == true);
    }
}

#[test]
fn the_default_for_retry_takes_no_button_that_stored_settings_use_and_it_can_be_rebound() {
    let disk = Disk::default();
    let settings = json!({"version": 1, "keys": {"jump": ["KeyC"]}, "pad": {"slam": ["North"]}});
    disk.put("settings.json", &settings.to_string());
    let mut player = course::first_level(&disk, LANDSCAPE);
    player.key("KeyC", true);
    player.pad(PadButton::North, true);
    assert_eq!(player.held(), "jump slam");

    // Pause, Settings, the Buttons tab, and its last row.
    player.keys("Escape ArrowDown ArrowDown Enter ArrowLeft ArrowLeft ArrowUp ArrowLeft Enter KeyV Escape");
    assert_eq!(player.notices(), "[]");
    assert_eq!(disk.json("settings.json")["keys"]["jump"], json!(["KeyC"]));
    assert_eq!(disk.json("settings.json")["keys"]["retry"], json!(["KeyV"]));
    let mut player = course::first_level(&disk, LANDSCAPE);
    player.key("KeyV", true);
    assert_eq!(player.held(), "retry");
}

#[test]
fn the_author_medal_and_the_mark_are_earned_with_no_assist_and_kept() {
    let disk = Disk::default();
    disk.put("settings.json", r#"{"version":1,"harmless":true}"#);
    let mut assisted = finish_after(&disk, 0.0);
    assert_eq!(record(&disk)["medal"], "bronze");
    assert_eq!(record(&disk)["best_ticks"], Value::Null);
    assert_eq!(record(&disk)["deathless"], Value::Null);
    assert_eq!(count_drawn(&mut assisted, Sprite::IconDeathless), 0);

    disk.put("settings.json", r#"{"version":1}"#);
    let mut gold = finish_after(&disk, 1.0);
    assert_eq!(record(&disk)["medal"], "gold");
    assert_eq!(record(&disk)["author_medal"], Value::Null);
    assert_eq!(record(&disk)["deathless"], true);
    assert_eq!(count_drawn(&mut gold, Sprite::IconAuthor), 0);
    assert_eq!(count_drawn(&mut gold, Sprite::IconDeathless), 1);

    assert_eq!(count_drawn(&mut finish_after(&disk, 0.0), Sprite::IconAuthor), 1);
    finish_after(&disk, 6.0);
    assert_eq!(record(&disk)["medal"], "gold", "the first release can read it");
    assert_eq!(record(&disk)["author_medal"], true);
}

#[test]
fn a_checkpoint_shows_the_gap_to_the_best_run() {
    let disk = Disk::default();
    let split_after = |seconds: f32| {
        let mut player = course::first_level(&disk, LANDSCAPE);
        player.stand_with_clock_running(seconds);
        roll_past_checkpoint(&mut player);
        player.0.state()["split"].as_f64()
    };
    assert_eq!(split_after(1.0), None);
    finish_after(&disk, 1.0);
    finish_after(&disk, 2.0);
    for (seconds, expected) in [(0.5, -0.5), (1.0, 0.0), (1.5, 0.5)] {
        let split = split_after(seconds).unwrap();
        assert!((split - expected).abs() < 0.03, "{split} after {seconds} s");
    }

    disk.put("settings.json", r#"{"version":1,"speed":0.5}"#);
    assert_eq!(split_after(1.0), None, "an assisted run is not compared");
}

#[test]
fn a_shard_is_gold_in_the_run_that_first_takes_it_and_pale_from_then_on() {
    let mut player = finish_after(&Disk::default(), 0.0);
    assert_eq!(count_drawn(&mut player, Sprite::Shard), 1);
    assert_eq!(count_drawn(&mut player, Sprite::ShardOwned), 0);

    player.keys("KeyR");
    // One in the level, and the HUD's with its shadow.
    assert_eq!(count_drawn(&mut player, Sprite::ShardOwned), 3);
    player.win_by_keys();
    assert_eq!(count_drawn(&mut player, Sprite::Shard), 0);
    assert_eq!(count_drawn(&mut player, Sprite::ShardOwned), 1);
}

#[test]
fn a_level_with_no_author_time_gives_no_author_medal() {
    let disk = Disk::default();
    let mut player = Player::open(super::platform(&super::LEVELS, disk.clone()), LANDSCAPE, Start::Title);
    player.keys("Enter");
    player.reach("play");
    player.win_by_keys();
    assert_eq!(record(&disk)["medal"], "gold");
    assert_eq!(record(&disk)["author_medal"], Value::Null);
}
