//! From the first launch to saved progress, on each device alone.

use glam::Vec2;
use gyre::app::{HostEvent, PadButton, PointerPhase, Start};

use super::{Disk, LANDSCAPE, Player, area, platform};

/// What a journey asks of a device.
struct Hands {
    /// Presses the button with this index, in a row of them that begins with the focused one.
    press: fn(&mut Player, usize),
    roll_right: fn(&mut Player, bool),
    /// On the world map: rides to the next gate, and tries to go in.
    next_gate: fn(&mut Player),
    enter_gate: fn(&mut Player),
}

fn journey(hands: &Hands) {
    let disk = Disk::default();
    let mut player = Player::launch(&disk);
    assert_eq!(player.screen(), "title");
    (hands.press)(&mut player, 0);
    player.reach("play");
    (hands.roll_right)(&mut player, true);
    player.until("the results", |state| state["screen"] == "results");
    (hands.roll_right)(&mut player, false);
    player.wait(0.6);
    (hands.press)(&mut player, 2);
    player.reach("map");
    drop(player);

    let record = &disk.json("progress.json")["levels"]["one/first"];
    assert_eq!(
        (&record["medal"], record["shards"].as_array().unwrap().len()),
        (&"gold".into(), 1)
    );

    // The title now leads to the map, at the second level. The third is open too, and the fourth is not.
    for (steps, screen) in [(1, "play"), (2, "map")] {
        let mut player = Player::launch(&disk);
        (hands.press)(&mut player, 0);
        player.reach("map");
        (0..steps).for_each(|_| (hands.next_gate)(&mut player));
        (hands.enter_gate)(&mut player);
        player.wait(1.0);
        assert_eq!(player.screen(), screen, "{steps} gates on");
    }
}

#[test]
fn by_keys_alone() {
    journey(&Hands {
        press: |player, index| player.keys(&format!("{}Enter", "ArrowRight ".repeat(index))),
        roll_right: |player, down| player.key("KeyD", down),
        next_gate: |player| player.keys("ArrowRight"),
        enter_gate: |player| player.keys("Space"),
    });
}

#[test]
fn by_pad_alone() {
    fn click(player: &mut Player, button: PadButton) {
        [true, false].into_iter().for_each(|down| player.pad(button, down));
        player.wait(0.03);
    }
    journey(&Hands {
        press: |player, index| {
            (0..index).for_each(|_| click(player, PadButton::Right));
            click(player, PadButton::South);
        },
        roll_right: |player, down| {
            player.0.handle(HostEvent::PadStick {
                pad: 0,
                tilt: Vec2::X * f32::from(down),
            })
        },
        next_gate: |player| click(player, PadButton::Right),
        enter_gate: |player| click(player, PadButton::South),
    });
}

#[test]
fn by_touch_alone() {
    journey(&Hands {
        press: |player, index| player.tap(player.buttons()[index].center()),
        roll_right: |player, down| {
            player.finger(
                1,
                if down { PointerPhase::Down } else { PointerPhase::Up },
                player.control("right"),
            );
        },
        next_gate: |player| {
            for (phase, x) in [
                (PointerPhase::Down, 500.0),
                (PointerPhase::Move, 430.0),
                (PointerPhase::Up, 430.0),
            ] {
                player.finger(1, phase, Vec2::new(x, 150.0));
                player.wait(0.03);
            }
        },
        enter_gate: |player| {
            player.wait(1.0);
            let state = player.0.state();
            player.tap(area(&state["gates"][state["selected"].to_string()]).center());
        },
    });
}

#[test]
fn the_last_level_leads_to_the_ending_and_back_to_the_title() {
    let mut player = Player::open(platform(&["1-one/01-only"], Disk::default()), LANDSCAPE, Start::Title);
    player.keys("Enter");
    player.reach("play");
    player.win_by_keys();
    player.keys("Enter");
    player.reach("ending");
    player.wait(1.0);
    player.keys("Enter");
    player.reach("title");
}

#[test]
fn losing_focus_or_the_pad_pauses_and_lets_go() {
    for loss in [HostEvent::Focus(false), HostEvent::PadGone { pad: 0 }] {
        let mut player = Player::in_first_level(&Disk::default(), LANDSCAPE);
        player.pad(PadButton::Right, true);
        assert_eq!(player.held(), "right");
        player.0.handle(loss);
        let tick = player.0.state()["tick"].clone();
        player.wait(0.5);
        assert_eq!((player.screen().as_str(), &player.0.state()["tick"]), ("pause", &tick));
        player.keys("Escape");
        player.until_running();
        assert_eq!((player.held().as_str(), player.screen().as_str()), ("-", "play"));
    }
}

#[test]
fn a_stall_is_not_raced_through() {
    let mut player = Player::in_first_level(&Disk::default(), LANDSCAPE);
    player.stand_with_clock_running(0.0);
    let tick = |player: &Player| player.0.state()["tick"].as_u64().unwrap();
    let before = tick(&player);
    player.0.frame(600.0);
    assert!(tick(&player) - before <= 13);
    let before = tick(&player);
    player.wait(1.0);
    assert!((118..=123).contains(&(tick(&player) - before)));
}

#[test]
fn a_key_is_bound_at_once_and_stays_bound() {
    let disk = Disk::default();
    let mut player = Player::in_first_level(&disk, LANDSCAPE);
    // Pause, Settings, the Buttons tab, Left; then back to the level.
    player.keys("Escape ArrowDown ArrowDown Enter ArrowRight ArrowRight ArrowRight ArrowDown Enter KeyJ Escape Escape");
    for mut player in [player, Player::in_first_level(&disk, LANDSCAPE)] {
        player.until_running();
        player.key("KeyA", true);
        assert_eq!(player.held(), "-");
        player.key("KeyJ", true);
        assert_eq!(player.held(), "left");
    }
}

#[test]
fn a_dropped_map_is_played_and_a_broken_one_can_be_left() {
    let mut player = Player::launch(&Disk::default());
    player.drop_file("assets/runs/1-one/01-first.txt");
    assert!(player.notices().contains("not a Tiled map"));
    player.drop_file("/own/broken.tmx");
    player.reach("loading");
    player.keys("Escape");
    player.reach("own_maps");
    player.drop_file("/own/mine.tmx");
    player.reach("play");
    player.win_by_keys();
}
