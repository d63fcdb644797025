//! Gamepads, which may be plugged in at any time.

use ggez::input::gamepad::GamepadContext;
use ggez::input::gamepad::gilrs::{Axis, Button, Event, EventType};
use glam::vec2;

use crate::app::{HostEvent, PadButton};

pub struct Pads {
    /// `None` where the system has no gamepad service.
    context: Option<GamepadContext>,
}

impl Pads {
    pub fn open() -> Self {
        Self {
            context: GamepadContext::new().ok(),
        }
    }

    /// What the pads have done since the last call.
    pub fn take_events(&mut self) -> Vec<HostEvent> {
        let mut events = Vec::new();
        let Some(context) = &mut self.context else {
            return events;
        };
        while let Some(event) = context.next_event() {
            events.extend(translate(event, context));
        }
        events
    }
}

fn translate(event: Event, context: &GamepadContext) -> Option<HostEvent> {
    let pad = usize::from(event.id);
    match event.event {
        EventType::ButtonPressed(button, _) => Some(HostEvent::PadButton {
            pad,
            button: pad_button(button)?,
            down: true,
        }),
        EventType::ButtonReleased(button, _) => Some(HostEvent::PadButton {
            pad,
            button: pad_button(button)?,
            down: false,
        }),
        EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
            let (_, gamepad) = context.gamepads().find(|(_, gamepad)| gamepad.id() == event.id)?;
            // gilrs has y upwards.
            let tilt = vec2(gamepad.value(Axis::LeftStickX), -gamepad.value(Axis::LeftStickY));
            Some(HostEvent::PadStick { pad, tilt })
        }
        EventType::Disconnected => Some(HostEvent::PadGone { pad }),
        _ => None,
    }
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
