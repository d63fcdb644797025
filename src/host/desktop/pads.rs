//! Gamepads, which may be plugged in at any time.

use ggez::input::gamepad::GamepadContext;
use ggez::input::gamepad::gilrs::{Axis, Button, EventType};
use glam::vec2;

use crate::app::{HostEvent, PadButton};

/// The next thing that a pad has done, if there is one.
pub fn next_event(pads: &mut GamepadContext) -> Option<HostEvent> {
    while let Some(event) = pads.next_event() {
        let pad = usize::from(event.id);
        let button = |button, down| pad_button(button).map(|button| HostEvent::PadButton { pad, button, down });
        let translated = match event.event {
            EventType::ButtonPressed(pressed, _) => button(pressed, true),
            EventType::ButtonReleased(released, _) => button(released, false),
            EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => pads
                .gamepads()
                .find(|(_, gamepad)| gamepad.id() == event.id)
                .map(|(_, gamepad)| HostEvent::PadStick {
                    pad,
                    tilt: vec2(gamepad.value(Axis::LeftStickX), -gamepad.value(Axis::LeftStickY)),
                }),
            EventType::Disconnected => Some(HostEvent::PadGone { pad }),
            _ => None,
        };
        if translated.is_some() {
            return translated;
        }
    }
    None
}

fn pad_button(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::West => PadButton::West,
        Button::North => PadButton::North,
        Button::LeftTrigger => PadButton::LeftShoulder,
        Button::RightTrigger => PadButton::RightShoulder,
        Button::LeftTrigger2 => PadButton::LeftTrigger,
        Button::RightTrigger2 => PadButton::RightTrigger,
        Button::Select => PadButton::Select,
        Button::Start => PadButton::Start,
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        _ => return None,
    })
}
