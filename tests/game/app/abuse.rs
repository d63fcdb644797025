//! A million random events, on every screen.

use fastrand::Rng;
use glam::{Vec2, vec2};
use gyre::app::{HostEvent, Incoming, PadButton, Pointer, PointerPhase, Start};
use gyre::share::link;

use super::menus::SETTINGS_TO_EDITOR;
use super::my_levels::{in_browser, on_my_levels};
use super::{Disk, LANDSCAPE, LEVELS, PORTRAIT, Player, display, platform, short_level};
use crate::share::parcel_of;

const LAUNCHES: u64 = 100;
const EVENTS_PER_LAUNCH: u32 = 10_000;
const KEYS: &str =
    "ArrowLeft ArrowRight ArrowRight KeyD ArrowUp ArrowDown Space Enter Escape KeyR KeyX KeyT F3 F11 Tab é";
const PADS: usize = 2;
const FINGERS: u64 = 4;
const PAD_BUTTONS: [PadButton; 9] = {
    use PadButton::{Down, East, Left, Right, Select, South, Start, Up, West};
    [South, East, West, Select, Start, Up, Down, Left, Right]
};
const SIZES: [Vec2; 7] = [
    LANDSCAPE,
    PORTRAIT,
    LANDSCAPE,
    vec2(1920.0, 1080.0),
    Vec2::ZERO,
    vec2(1.0, 900.0),
    vec2(5000.0, 30.0),
];

/// Each launch favours some devices, or the keys that leave a screen would never let anything happen on it.
fn random_event(rng: &mut Rng, player: &Player, calm: bool) -> HostEvent {
    let (pad, down) = (rng.usize(..PADS), rng.bool());
    let anywhere = vec2(rng.f32(), rng.f32()) * 1000.0 - 50.0;
    match rng.u32(..1000) {
        0..300 => {
            let keys = Vec::from_iter(KEYS.split(' ').take(if calm { 8 } else { usize::MAX }));
            HostEvent::Key {
                code: keys[rng.usize(..keys.len())].into(),
                label: Some(rng.char(..).into()),
                down,
            }
        }
        300..450 if !calm => HostEvent::PadButton {
            pad,
            button: rng.choice(PAD_BUTTONS).unwrap(),
            down,
        },
        450..500 => HostEvent::PadStick {
            pad,
            tilt: vec2(rng.f32(), rng.f32()) * 2.0 - 1.0,
        },
        500..503 => HostEvent::PadGone { pad },
        503..508 => HostEvent::Resized(display(rng.choice(SIZES).unwrap())),
        508..512 => HostEvent::Focus(down),
        512..520 => HostEvent::Wheel(rng.f32() * 240.0 - 120.0),
        520 => HostEvent::FilesChanged,
        521 => HostEvent::Fullscreen(down),
        522 => HostEvent::Back,
        523 => HostEvent::Rotated,
        524 if !calm => HostEvent::Opened(Incoming::Path(
            rng.choice(["/own/mine.tmx", "/own/broken.tmx", "/no.tmx", ""])
                .unwrap()
                .into(),
        )),
        _ => HostEvent::Pointer {
            pointer: if rng.u32(..5) == 0 {
                Pointer::Mouse
            } else {
                Pointer::Finger(rng.u64(..FINGERS))
            },
            phase: rng
                .choice([
                    PointerPhase::Down,
                    PointerPhase::Move,
                    PointerPhase::Up,
                    PointerPhase::Up,
                    PointerPhase::Cancel,
                ])
                .unwrap(),
            position: match rng.u32(..12) {
                0 => rng.choice(player.buttons()).map_or(anywhere, |button| button.center()),
                _ => anywhere,
            },
        },
    }
}

fn let_go_of_everything(player: &mut Player) {
    KEYS.split(' ').for_each(|code| player.key(code, false));
    for pad in 0..PADS {
        player.0.handle(HostEvent::PadStick { pad, tilt: Vec2::ZERO });
        PAD_BUTTONS.into_iter().for_each(|button| {
            player.0.handle(HostEvent::PadButton {
                pad,
                button,
                down: false,
            })
        });
    }
    (0..FINGERS).for_each(|finger| player.finger(finger, PointerPhase::Up, Vec2::NEG_ONE * 99.0));
}

/// Chance seldom finds the deeper screens, so launches begin on each of these in turn.
const OPENINGS: &str = "title play map overview play results share ending play settings touch_editor transfer play \
                        extras story gallery own_maps make_levels remove_level play pause";

fn go_to(screen: &str, disk: &Disk) -> Player {
    let from = |earlier: &str, step: fn(&mut Player)| {
        let mut player = go_to(earlier, disk);
        step(&mut player);
        player.reach(screen);
        player
    };
    match screen {
        "title" => Player::launch(disk),
        "play" => Player::open(
            platform(&LEVELS, disk.clone()),
            LANDSCAPE,
            Start::Level(LEVELS[3].into()),
        ),
        "pause" => from("play", |player| player.keys("Escape")),
        "results" => from("play", Player::win_by_keys),
        "share" => from("results", |player| player.tap_button(-1)),
        "ending" => from("results", |player| player.keys("Enter")),
        "map" => {
            Player::in_first_level(disk, LANDSCAPE).win_by_keys();
            from("title", |player| player.keys("Enter"))
        }
        "overview" => from("map", |player| player.keys("ArrowDown Enter")),
        "extras" => from("title", |player| player.tap_button(1)),
        "story" => from("extras", |player| player.tap_button(0)),
        "gallery" => from("extras", |player| player.tap_button(1)),
        "settings" => from("title", |player| player.tap_button(2)),
        "touch_editor" => from("settings", |player| player.keys(SETTINGS_TO_EDITOR)),
        "transfer" => from("settings", |player| player.tap_button(-2)),
        "own_maps" => from("title", |player| player.tap_button(3)),
        "make_levels" => from("own_maps", |player| player.tap_button(-2)),
        "remove_level" => {
            let link = link::encode(&parcel_of(&short_level(), "200 right"), None).unwrap();
            Player::open(in_browser(disk), LANDSCAPE, Start::Link(link));
            let mut player = on_my_levels(in_browser(disk), LANDSCAPE);
            player.keys("ArrowRight Enter");
            player.reach(screen);
            player
        }
        _ => panic!("no way is known to {screen}"),
    }
}

#[test]
fn a_million_random_events_cause_no_panic_and_leave_no_control_stuck() {
    let mut checks = 0;
    for (launch, screen) in (0..LAUNCHES).zip(OPENINGS.split(' ').cycle()) {
        let mut rng = Rng::with_seed(launch);
        let disk = Disk::default();
        let mut player = go_to(screen, &disk);
        for count in 1..=EVENTS_PER_LAUNCH {
            player.0.handle(random_event(&mut rng, &player, launch % 2 == 1));
            if rng.u32(..25) == 0 {
                let seconds = rng.choice([0.0, 0.007, 0.016, 0.033, 0.1, 30.0]).unwrap();
                player.0.frame(seconds);
            }
            if count % 500 == 0 && player.screen() == "play" {
                let_go_of_everything(&mut player);
                player.0.handle(HostEvent::Focus(true));
                player.wait(1.0);
                let held = player.held();
                assert!(
                    held == "-" || held == "harmless" || player.screen() != "play",
                    "{held} is stuck: launch {launch}, event {count}"
                );
                checks += 1;
            }
        }
        assert_eq!(Player::launch(&disk).notices(), "[]", "launch {launch} left a bad save");
    }
    assert!(checks > 100, "only {checks} checks were made in play");
}
