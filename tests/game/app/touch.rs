//! Thumbs on glass.

use glam::vec2;
use gyre::app::{Display, HostEvent, Phase};
use gyre::geometry::Rect;

use super::{Disk, LANDSCAPE, PORTRAIT, Player, area, display};

#[test]
fn two_thumbs_roll_and_jump_at_once_slide_and_cancel() {
    for size in [LANDSCAPE, PORTRAIT] {
        let mut player = Player::in_first_level(&Disk::default(), size);
        player.finger(1, Phase::Down, player.control("left"));
        player.finger(2, Phase::Down, player.control("jump"));
        assert_eq!(player.held(), "left jump");
        player.finger(1, Phase::Move, player.control("right"));
        player.finger(2, Phase::Move, player.control("slam"));
        assert_eq!(player.held(), "right slam");
        player.finger(2, Phase::Up, player.control("slam"));
        assert_eq!(player.held(), "right");
        player.finger(1, Phase::Cancel, player.control("right"));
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
        player.finger(1, Phase::Down, pause);
        assert_eq!((player.held().as_str(), player.screen().as_str()), ("-", "play"));
        player.finger(1, Phase::Up, released_at);
        player.wait(0.1);
        assert_eq!(player.screen(), screen);
    }
}

#[test]
fn controls_are_large_apart_and_clear_of_notches_whatever_the_settings() {
    for (size, left_handed, shift) in [(0.7, false, 0), (1.0, true, 0), (1.5, false, 0), (1.5, true, 9000)] {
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
            let areas =
                ["left", "right", "jump", "slam", "pause"].map(|name| area(&player.0.state()["controls"][name]));
            for (index, it) in areas.iter().enumerate() {
                let case = format!("{touch} on {screen}: {areas:?}");
                assert!(it.size().min_element() >= 47.99, "{case}");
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
