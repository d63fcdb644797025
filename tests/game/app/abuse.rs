//! A million random events, on every screen.

use std::collections::BTreeSet;

use fastrand::Rng;
use glam::{Vec2, vec2};
use gyre::app::{HostEvent, Incoming, PadButton, Pointer, PointerPhase, Start};

use super::{Disk, LANDSCAPE, LEVELS, PORTRAIT, Player, display, platform};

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

#[test]
fn a_million_random_events_cause_no_panic_and_leave_no_control_stuck() {
    let (disk, mut screens, mut checks) = (Disk::default(), BTreeSet::new(), 0);
    for launch in 0..LAUNCHES {
        let mut rng = Rng::with_seed(launch);
        let start = if launch % 4 == 1 {
            Start::Level(LEVELS[3].into())
        } else {
            Start::Title
        };
        let mut player = Player::open(platform(&LEVELS, disk.clone()), LANDSCAPE, start);
        if launch % 4 == 1 {
            // Chance seldom wins a level.
            player.key("ArrowRight", true);
            player.wait(if launch % 8 == 1 { 5.0 } else { 0.0 });
        }
        for count in 1..=EVENTS_PER_LAUNCH {
            player.0.handle(random_event(&mut rng, &player, launch % 2 == 1));
            if rng.u32(..25) == 0 {
                player
                    .0
                    .frame(rng.choice([0.0, 0.007, 0.016, 0.033, 0.1, 30.0]).unwrap());
                screens.insert(player.screen());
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
        // Random bindings would soon leave no way to roll.
        disk.0
            .borrow_mut()
            .files
            .retain(|name, _| !name.starts_with("settings"));
    }
    let every_screen = "ending extras gallery loading make_levels map overview own_maps pause play remove_level results settings \
                        share story title touch_editor transfer";
    assert_eq!(Vec::from_iter(screens).join(" "), every_screen);
    assert!(checks > 100, "only {checks} checks were made in play");
}
