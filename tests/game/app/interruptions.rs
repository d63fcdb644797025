//! What the system does to the game: turns, resizes, Back, the focus and full screen.

use glam::Vec2;
use gyre::app::{HostEvent, PointerPhase};

use super::{Disk, FRAME, LANDSCAPE, PORTRAIT, Player, display};

#[test]
fn a_browser_bar_that_moves_changes_nothing_and_a_turn_pauses() {
    for turn in [HostEvent::Resized(display(PORTRAIT)), HostEvent::Rotated] {
        let mut player = Player::in_first_level(&Disk::default(), LANDSCAPE);
        let slam = player.control("slam");
        player.finger(1, PointerPhase::Down, player.control("left"));
        player.finger(2, PointerPhase::Down, slam);
        player.0.handle(HostEvent::Resized(display(LANDSCAPE - Vec2::Y * 20.0)));
        player.finger(2, PointerPhase::Move, slam + 1.0);
        assert_eq!(player.held(), "left slam");
        assert_eq!(player.screen(), "play");
        player.0.handle(turn);
        assert_eq!(player.screen(), "pause");
    }
}

#[test]
fn an_interruption_at_any_moment_on_the_way_to_a_level_pauses_it() {
    for frames in 1..45 {
        for interruption in [HostEvent::Focus(false), HostEvent::Rotated, HostEvent::Back] {
            let mut player = Player::launch(&Disk::default());
            player.keys("Enter");
            player.reach("story");
            player.key("Enter", true);
            for _ in 0..frames {
                player.0.frame(FRAME);
            }
            player.0.handle(interruption.clone());
            // A hidden page draws no frames, so it is back before the next one.
            player.0.handle(HostEvent::Focus(true));
            player.wait(0.5);
            assert_eq!(player.screen(), "pause", "{interruption:?} after {frames} frames");
        }
    }
}

#[test]
fn a_second_back_straight_after_the_first_does_not_end_the_run() {
    let mut player = Player::in_first_level(&Disk::default(), LANDSCAPE);
    for _ in 0..2 {
        player.0.handle(HostEvent::Back);
        player.wait(0.3);
    }
    player.wait(1.0);
    assert_eq!(player.screen(), "pause");
}

#[test]
fn back_pauses_and_then_goes_up_one_screen_at_a_time_to_the_title() {
    let mut player = Player::in_first_level(&Disk::default(), LANDSCAPE);
    let back_to = |player: &mut Player, screen: &str| {
        assert!(player.0.host_requests().take_back);
        player.0.handle(HostEvent::Back);
        player.wait(1.0);
        assert_eq!(player.screen(), screen);
    };
    back_to(&mut player, "pause");
    player.keys("ArrowDown ArrowDown Enter ArrowLeft ArrowDown ArrowDown ArrowDown ArrowRight Enter");
    assert_eq!(player.screen(), "touch_editor");
    for screen in ["settings", "pause", "map", "title"] {
        back_to(&mut player, screen);
    }
    assert!(!player.0.host_requests().take_back);
}

#[test]
fn leaving_full_screen_pauses_unless_the_game_asked_for_it() {
    let mut player = Player::in_first_level(&Disk::default(), LANDSCAPE);
    for is_fullscreen in [true, false, true] {
        player.keys("F11");
        player.0.handle(HostEvent::Fullscreen(is_fullscreen));
        assert_eq!(player.screen(), "play");
    }
    player.0.handle(HostEvent::Fullscreen(false));
    assert_eq!(player.screen(), "pause");
}
