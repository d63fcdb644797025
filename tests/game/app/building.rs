//! A host that builds levels between its frames, as the page does.

use std::cell::Cell;

use gyre::app::{HostEvent, Platform, Start};

use super::{Disk, LANDSCAPE, LEVELS, Player, platform};

thread_local!(static NOW: Cell<f64> = const { Cell::new(0.0) });

/// A second passes each time that it is read, so every slice ends at its first pause.
fn racing_clock() -> f64 {
    NOW.replace(NOW.get() + 1.0)
}

fn open(start: Start) -> Player {
    let platform = Platform {
        builds_between_frames: true,
        clock: racing_clock,
        ..platform(&LEVELS, Disk::default())
    };
    Player::open(platform, LANDSCAPE, start)
}

/// Returns how many slices it took.
fn finish_building(player: &mut Player) -> u32 {
    let mut slices = 0;
    while player.0.is_building() {
        assert_eq!(player.screen(), "loading");
        player.0.build_slice();
        player.wait(super::FRAME);
        slices += 1;
    }
    slices
}

#[test]
fn frames_go_on_while_the_title_and_then_a_level_are_built() {
    let mut player = open(Start::Title);
    assert!(finish_building(&mut player) > 10);
    player.reach("title");
    player.keys("Enter");
    player.until("the level being built", |state| state["screen"] == "loading");
    assert!(finish_building(&mut player) > 10);
    assert_eq!(player.screen(), "play");
}

#[test]
fn a_level_opens_paused_after_an_interruption_while_it_was_built() {
    for interruption in [HostEvent::Focus(false), HostEvent::Back] {
        let mut player = open(Start::Level(LEVELS[0].into()));
        player.0.build_slice();
        player.0.handle(interruption);
        finish_building(&mut player);
        assert_eq!(player.screen(), "pause");
    }
}

#[test]
fn a_level_that_is_opened_meanwhile_takes_the_place_of_the_one_being_built() {
    let mut player = open(Start::Level(LEVELS[0].into()));
    player.drop_file("/own/broken.tmx");
    player.wait(1.0);
    finish_building(&mut player);
    assert_eq!(player.screen(), "loading");
    assert_eq!(player.buttons().len(), 2);
}
