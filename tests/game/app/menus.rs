//! The settings, the touch editor and the gallery.

use glam::{Vec2, vec2};
use gyre::app::{PointerPhase, Start};
use gyre::draw::Quad;
use serde_json::{Value, json};

use super::{Disk, FRAME, LANDSCAPE, LEVELS, PORTRAIT, Player, platform};

const TITLE_TO_SETTINGS: &str = "ArrowDown ArrowRight Enter";
pub const SETTINGS_TO_EDITOR: &str = "ArrowLeft ArrowDown ArrowDown ArrowDown ArrowRight Enter";

fn in_gallery(disk: &Disk, size: Vec2) -> Player {
    let mut player = Player::open(platform(&LEVELS, disk.clone()), size, Start::Title);
    player.keys("ArrowDown Enter ArrowDown Enter");
    player.reach("gallery");
    player
}

#[test]
fn a_tap_on_a_sliders_number_or_label_changes_nothing_but_a_drag_may_end_there() {
    let disk = Disk::default();
    let mut player = Player::launch(&disk);
    player.keys(TITLE_TO_SETTINGS);
    let music = player.buttons()[1];
    let effects = player.buttons()[2];
    player.tap(music.at(0.92, 0.5));
    player.tap(music.at(0.2, 0.5));
    player.swipe(effects.at(0.5, 0.5), effects.at(0.92, 0.5));
    player.keys("Escape");
    assert_eq!(disk.json("settings.json")["music"], 0.8_f32);
    assert_eq!(disk.json("settings.json")["effects"], 1.0);
}

#[test]
fn going_back_finds_the_focus_where_it_was() {
    let mut player = Player::in_first_level(&Disk::default(), LANDSCAPE);
    player.keys("Escape ArrowDown ArrowDown Enter");
    player.keys(SETTINGS_TO_EDITOR);
    for screen in ["touch_editor", "settings"] {
        player.keys("Escape Enter");
        assert_eq!(player.screen(), screen);
        player.keys("Escape");
    }
    // A new pause starts on Resume again.
    player.keys("Escape Escape Enter");
    assert_eq!(player.screen(), "play");

    let mut player = in_gallery(&Disk::default(), LANDSCAPE);
    player.keys("Escape");
    player.reach("extras");
    player.keys("Enter");
    player.reach("gallery");
}

#[test]
fn keys_that_are_pressed_before_a_new_menu_has_been_drawn_count() {
    let mut player = Player::in_first_level(&Disk::default(), LANDSCAPE);
    let press_with_no_frame = |player: &mut Player, codes: &str| {
        for code in codes.split(' ') {
            player.key(code, true);
            player.key(code, false);
        }
    };
    press_with_no_frame(&mut player, "Escape ArrowDown ArrowDown Enter");
    player.until("the settings", |state| state["screen"] == "settings");
    assert!(player.buttons().is_empty(), "the settings have yet to be drawn");

    press_with_no_frame(&mut player, "ArrowDown");
    player.wait(FRAME);
    assert_eq!(player.0.state()["focused"], 1);
}

#[test]
fn a_key_that_is_taken_from_another_action_is_swapped_for_one_key_and_the_player_is_told() {
    let rebind = |keys: &str| -> (Value, String) {
        let disk = Disk::default();
        let mut player = Player::launch(&disk);
        player.keys(&format!("{TITLE_TO_SETTINGS} ArrowLeft ArrowLeft {keys} Escape"));
        (disk.json("settings.json")["keys"].clone(), player.notices())
    };
    let (keys, notices) = rebind("ArrowDown ArrowDown Enter KeyR");
    assert_eq!(keys["jump"], json!(["KeyR"]));
    assert_eq!(keys["restart"], json!(["Space"]));
    assert!(
        notices.contains("R was taken from Restart, which now has Space"),
        "{notices}"
    );

    let (keys, notices) = rebind("ArrowDown ArrowDown ArrowDown ArrowRight Enter KeyR");
    assert_eq!(keys["pause"], json!(["KeyR"]));
    assert_eq!(keys["restart"], json!([]), "Escape must never restart");
    assert!(notices.contains("Restart, which now has nothing"), "{notices}");
}

#[test]
fn a_drag_in_the_editor_keeps_its_pair_and_stays_under_the_finger() {
    let mut player = Player::launch(&Disk::default());
    player.keys(&format!("{TITLE_TO_SETTINGS} {SETTINGS_TO_EDITOR}"));
    let left = player.control("left");
    let jump = player.control("jump");

    // Moving the arrows back out takes the line between the two sides past the place where that drag began.
    player.swipe(left, left + Vec2::X * 150.0);
    assert!(player.control("left").distance(left + Vec2::X * 150.0) < 0.01);
    player.swipe(vec2(480.0, 300.0), vec2(330.0, 300.0));
    assert!(player.control("left").distance(left) < 0.01);
    assert_eq!(player.control("jump"), jump);

    player.finger(1, PointerPhase::Down, jump);
    for position in [jump - Vec2::X * 700.0, jump - vec2(40.0, 30.0)] {
        player.finger(1, PointerPhase::Move, position);
        player.wait(FRAME);
    }
    assert!(player.control("jump").distance(jump - vec2(40.0, 30.0)) < 0.01);
}

#[test]
fn the_gallerys_time_track_follows_the_finger() {
    for size in [LANDSCAPE, PORTRAIT] {
        let mut player = in_gallery(&Disk::default(), size);
        let time = player.buttons()[5];
        let track_start = time.at(0.38, 0.5);
        let track_end = time.at(1.0, 0.5) - Vec2::X * 21.0;
        player.finger(1, PointerPhase::Down, track_start);
        for share in [0.75, 0.25, 1.0] {
            player.finger(1, PointerPhase::Move, track_start.lerp(track_end, share));
            player.wait(0.1);
            let progress = player.0.state()["exhibit_progress"].as_f64().unwrap() as f32;
            assert!((progress - share).abs() < 0.01, "{progress} for {share}");
        }
    }
}

#[test]
fn the_gallery_opens_without_a_flash_and_obeys_the_comfort_settings() {
    struct Picture {
        passes: usize,
        quads: Vec<Quad>,
    }
    let picture = |settings: &str, keys: &str| {
        let disk = Disk::default();
        disk.put("settings.json", &format!(r#"{{"version":1,{settings}}}"#));
        let mut player = in_gallery(&disk, LANDSCAPE);
        player.keys(keys);
        let frame = player.0.frame(FRAME);
        Picture {
            passes: frame.passes.len(),
            quads: frame.quads.clone(),
        }
    };
    // Enter sets the first exhibit off again, and Right goes on to the supernova.
    assert!(picture(r#""flashes":0"#, "Enter").quads == picture(r#""flashes":1"#, "Enter").quads);
    assert!(picture(r#""flashes":0"#, "ArrowRight").quads != picture(r#""flashes":1"#, "ArrowRight").quads);
    assert_eq!(picture(r#""distortion":1"#, "Enter").passes, 2);
    assert_eq!(picture(r#""distortion":0"#, "Enter").passes, 1);
}

#[test]
fn down_reaches_a_setting_that_is_beside_a_slider() {
    let mut player = Player::launch(&Disk::default());
    player.keys(TITLE_TO_SETTINGS);
    player.keys("ArrowRight");
    let mut visited = Vec::new();
    for _ in 0..3 {
        player.keys("ArrowDown");
        let focused = player.0.state()["focused"].as_u64().unwrap();
        visited.push(player.buttons()[focused as usize].center());
    }
    let [shake, distortion, flashes] = visited[..] else {
        panic!()
    };
    assert!(distortion.x > shake.x && flashes.y > shake.y, "{visited:?}");
}

#[test]
fn the_second_tap_of_a_double_tap_presses_nothing_on_the_menu_that_the_first_opened() {
    let mut player = Player::in_first_level(&Disk::default(), LANDSCAPE);
    player.tap(player.control("pause"));
    player.reach("pause");
    let settings_button = player.buttons()[3].at(0.2, 0.5);
    player.tap(settings_button);
    player.wait(0.15);
    player.tap(settings_button);
    assert_eq!(player.screen(), "settings");
    assert_eq!(player.0.host_requests().frame_cap, None);

    player.wait(0.5);
    player.tap(settings_button);
    assert!(
        player.0.host_requests().frame_cap.is_some(),
        "the battery saver is under that spot"
    );
}
