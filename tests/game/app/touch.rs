//! Thumbs on glass.

use std::collections::BTreeMap;
use std::rc::Rc;

use glam::{Vec2, vec2};
use gyre::app::{Display, HostEvent, PointerPhase, Start};
use gyre::geometry::Rect;

use super::{Disk, FRAME, LANDSCAPE, PORTRAIT, Player, area, display, platform};
use crate::support::{FLOOR, Map};

#[test]
fn two_thumbs_roll_and_jump_at_once_slide_and_cancel() {
    for size in [LANDSCAPE, PORTRAIT] {
        let mut player = Player::in_first_level(&Disk::default(), size);
        player.finger(1, PointerPhase::Down, player.control("left"));
        player.finger(2, PointerPhase::Down, player.control("jump"));
        assert_eq!(player.held(), "left jump");
        player.finger(1, PointerPhase::Move, player.control("right"));
        player.finger(2, PointerPhase::Move, player.control("slam"));
        assert_eq!(player.held(), "right slam");
        player.finger(2, PointerPhase::Up, player.control("slam"));
        assert_eq!(player.held(), "right");
        player.finger(1, PointerPhase::Cancel, player.control("right"));
        assert_eq!(player.held(), "-");
    }
}

#[test]
fn a_tap_between_two_frames_jumps_from_anywhere_on_the_right() {
    let mut player = Player::in_first_level(&Disk::default(), LANDSCAPE);
    player.tap(vec2(600.0, 120.0));
    assert_eq!(player.0.state()["grounded"], false);
}

#[test]
fn a_menu_button_fires_on_release_and_not_if_the_finger_has_left_it() {
    let mut player = Player::in_first_level(&Disk::default(), PORTRAIT);
    let pause = player.control("pause");
    for (released_at, screen) in [(PORTRAIT / 2.0, "play"), (pause, "pause")] {
        player.finger(1, PointerPhase::Down, pause);
        assert_eq!((player.held().as_str(), player.screen().as_str()), ("-", "play"));
        player.finger(1, PointerPhase::Up, released_at);
        player.wait(0.1);
        assert_eq!(player.screen(), screen);
    }
}

#[test]
fn controls_are_large_apart_and_clear_of_notches_whatever_the_settings() {
    for (size, left_handed, shift) in [
        (0.7, false, 0),
        (1.0, true, 0),
        (1.1, false, 9000),
        (1.5, false, 0),
        (1.5, true, 9000),
    ] {
        let (disk, pair) = (Disk::default(), format!("[[{shift},{shift}],[{shift},{shift}]]"));
        let touch = format!(r#"{{"size":{size},"left_handed":{left_handed},"shifts":[{pair},{pair}]}}"#);
        disk.put("settings.json", &format!(r#"{{"version":1,"touch":{touch}}}"#));
        let mut player = Player::in_first_level(&disk, LANDSCAPE);
        assert_eq!(player.notices(), "[]");
        for (screen, notch) in [
            (LANDSCAPE, vec2(47.0, 0.0)),
            (PORTRAIT, vec2(0.0, 47.0)),
            (vec2(360.0, 640.0), vec2(0.0, 0.0)),
        ] {
            let safe = Rect::new(notch, screen - notch);
            player.0.handle(HostEvent::Resized(Display {
                safe,
                ..display(screen)
            }));
            let areas = ["left", "right", "jump", "slam", "pause", "restart"]
                .map(|name| area(&player.0.state()["controls"][name]));
            for (index, it) in areas.iter().enumerate() {
                let case = format!("{touch} on {screen}: {areas:?}");
                assert!(it.size().min_element() >= 47.99, "{case}");
                assert!(
                    it.min.x >= 23.99 && it.max.x <= screen.x - 23.99,
                    "in the edge swipe: {case}"
                );
                assert!(
                    [it.min, it.max].iter().all(|&corner| safe.grown(0.01).contains(corner)),
                    "{case}"
                );
                assert!(
                    areas[..index].iter().all(|other| !other.overlaps(it.grown(-0.01))),
                    "{case}"
                );
            }
        }
    }
}

fn control_area(player: &Player, name: &str) -> Rect {
    area(&player.0.state()["controls"][name])
}

/// Fails if the hero leaves the ground in the next second and a half.
#[track_caller]
fn assert_no_jump(player: &mut Player) {
    for _ in 0..90 {
        player.wait(FRAME);
        let state = player.0.state();
        assert!(state["vy"].as_f64().unwrap() > -5.0, "{state}");
    }
}

#[test]
fn a_slam_or_a_jump_that_drifts_any_way_from_any_part_of_its_button_stays_what_it_is() {
    for size in [LANDSCAPE, PORTRAIT] {
        let mut player = Player::in_first_level(&Disk::default(), size);
        for name in ["slam", "jump"] {
            for start in control_area(&player, name).grown(-1.0).corners() {
                player.finger(1, PointerPhase::Down, start);
                for drift in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
                    player.finger(1, PointerPhase::Move, start + 18.0 * drift);
                    assert_eq!(player.held(), name, "from {start}, towards {drift}");
                }
            }
        }
        let slam = player.control("slam");
        player.finger(1, PointerPhase::Down, slam);
        player.finger(1, PointerPhase::Move, slam - Vec2::Y * 120.0);
        assert_eq!(player.held(), "slam");
    }
}

#[test]
fn a_slide_from_slam_jumps_in_the_frame_in_which_it_reaches_the_jump_button() {
    let mut player = Player::in_first_level(&Disk::default(), LANDSCAPE);
    let slam = player.control("slam");
    player.finger(1, PointerPhase::Down, slam);
    assert_eq!(player.held(), "slam");
    player.wait(0.5);
    player.finger(
        1,
        PointerPhase::Move,
        slam.with_x(control_area(&player, "jump").min.x + 10.0),
    );
    player.wait(FRAME);
    assert_eq!(player.0.state()["held"], "jump");
}

#[test]
fn a_thumb_that_rests_on_an_arrow_in_a_menu_steers_when_play_begins() {
    let rest_and_tap = |player: &mut Player, button: usize| {
        player.finger(1, PointerPhase::Down, player.control("left"));
        player.finger(1, PointerPhase::Move, player.control("right").with_y(380.0));
        player.tap(player.buttons()[button].center());
        player.until_running();
        assert_eq!(player.held(), "right", "button {button}");
    };
    let mut player = Player::in_first_level(&Disk::default(), LANDSCAPE);
    // Resume, and then Restart.
    for button in [0, 1] {
        player.finger(1, PointerPhase::Up, Vec2::ZERO);
        player.tap(player.control("pause"));
        rest_and_tap(&mut player, button);
    }
    player.reach("results");
    player.finger(1, PointerPhase::Up, Vec2::ZERO);
    rest_and_tap(&mut player, 0);

    // It also counts if it has never lifted.
    player.reach("results");
    player.tap(player.buttons()[0].center());
    player.until_running();
    assert_eq!(player.held(), "right");
}

#[test]
fn a_double_tap_on_resume_or_restart_does_not_jump() {
    for button in [0, 1] {
        let mut player = Player::in_first_level(&Disk::default(), LANDSCAPE);
        player.tap(player.control("pause"));
        let spot = player.buttons()[button].at(0.9, 0.5);
        player.tap(spot);
        player.wait(0.2);
        player.finger(0, PointerPhase::Down, spot);
        assert_no_jump(&mut player);
        player.tap(spot);
        assert_eq!(player.0.state()["grounded"], false, "a later tap jumps");
    }
}

#[test]
fn resume_shows_the_level_before_time_runs_and_keeps_a_held_jump() {
    let mut player = Player::in_first_level(&Disk::default(), LANDSCAPE);
    player.finger(1, PointerPhase::Down, player.control("jump"));
    player.tap(player.control("pause"));
    let tick = player.0.state()["tick"].clone();
    player.tap(player.buttons()[0].center());
    player.wait(0.5);
    assert_eq!(player.screen(), "play");
    assert_eq!(player.0.state()["tick"], tick);
    player.until_running();
    assert_eq!(player.held(), "jump");
}

#[test]
fn a_jump_held_through_a_death_or_a_restart_does_not_fire_again() {
    let holds: [fn(&mut Player); 2] = [
        |player| player.finger(1, PointerPhase::Down, player.control("jump")),
        |player| player.key("Space", true),
    ];
    for hold_jump in holds {
        let mut player = Player::in_first_level(&Disk::default(), LANDSCAPE);
        hold_jump(&mut player);
        player.key("ArrowLeft", true);
        player.until("the spikes", |state| state["x"].as_f64().unwrap() < 12.0);
        player.until("the respawn", |state| state["x"].as_f64().unwrap() > 18.0);
        player.key("ArrowLeft", false);
        assert_no_jump(&mut player);

        let mut player = Player::in_first_level(&Disk::default(), LANDSCAPE);
        hold_jump(&mut player);
        player.wait(1.5);
        player.keys("KeyR");
        assert_no_jump(&mut player);
    }
}

#[test]
fn every_step_of_the_size_setting_shows_on_every_phone() {
    for screen in [LANDSCAPE, PORTRAIT, vec2(360.0, 640.0), vec2(320.0, 568.0)] {
        let mut last_side = 0.0;
        for tenths in 7..=15 {
            let disk = Disk::default();
            let size = tenths as f32 / 10.0;
            disk.put(
                "settings.json",
                &format!(r#"{{"version":1,"touch":{{"size":{size}}}}}"#),
            );
            let side = control_area(&Player::in_first_level(&disk, screen), "jump").size().x;
            assert!(side > last_side + 2.0, "{size} on {screen}");
            last_side = side;
        }
    }
}

#[test]
fn the_hero_is_clear_of_the_notches_at_both_ends_of_a_map() {
    let safe = Rect::new(vec2(59.0, 0.0), vec2(785.0, 369.0));
    for key in ["ArrowLeft", "ArrowRight"] {
        let mut platform = platform(&[], Disk::default());
        let mut map = Map::floor(20.0, FLOOR);
        map.add("goal", [30.0, 1.0, 1.0, 1.0], "");
        platform.files = Rc::new(BTreeMap::from([("/bare.tmx".to_owned(), map.xml().into_bytes())]));
        let start = Start::Map {
            path: "/bare.tmx".into(),
            inputs: None,
        };
        let mut player = Player::open(platform, LANDSCAPE, start);
        player.0.handle(HostEvent::Resized(Display {
            safe,
            ..display(LANDSCAPE)
        }));
        player.key(key, true);
        player.wait(0.5);
        while player.0.state()["vx"].as_f64().unwrap().abs() > 1.0 {
            player.wait(0.5);
        }
        player.wait(1.0);
        let x = player.0.state()["hero_on_screen"]["x"].as_f64().unwrap() as f32;
        let clearance = (x - safe.min.x).min(safe.max.x - x);
        assert!((10.0..60.0).contains(&clearance), "{key}: {x}");
    }
}
