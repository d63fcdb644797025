//! Turns keys, pads and fingers into the hero's [`Input`], and into [`MenuAction`]s.

mod button;
mod fingers;
mod labels;
mod touch;
mod touch_layout;

use std::collections::BTreeSet;

use glam::Vec2;

pub use button::{Button, MenuAction};
pub use labels::pad_label;
pub use touch::draw_touch_controls;
pub use touch_layout::{EDGE_SWIPE_WIDTH, TouchLayout, inwards_and_up};

use super::bindings::Action;
use super::host_events::{PadButton, PointerPhase};
use super::saves::Settings;
use crate::sim::Input;
use fingers::Fingers;
use labels::ButtonLabels;

// Tilts are from 0 to 1. A direction is released at a smaller tilt than presses it, so that it does not flicker.
const STICK_SIDEWAYS_PRESS_TILT: f32 = 0.4;
/// Down is a slam, so it takes a firm push.
const STICK_VERTICAL_PRESS_TILT: f32 = 0.8;
const STICK_RELEASE_TILT: f32 = 0.28;

/// A direction that is held in a menu repeats after the delay, and then at the interval.
const REPEAT_DELAY_SECONDS: f32 = 0.38;
const REPEAT_INTERVAL_SECONDS: f32 = 0.11;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Device {
    Keyboard,
    Pad,
    Touch,
}

/// The state of every input device.
pub struct Controls {
    /// It decides which buttons the signs name, and whether the touch controls are shown.
    pub last_device: Device,
    /// The pad that was last pressed.
    pub last_pad: Option<usize>,
    pub fingers: Fingers,
    pub labels: ButtonLabels,
    /// What the last tick was given.
    pub last_input: Input,
    held_buttons: BTreeSet<Button>,
    /// Held buttons that do not count until they are pressed again.
    ignored_buttons: BTreeSet<Button>,
    /// Presses that no tick has seen yet, so that a tap shorter than a frame still counts.
    pending_presses: BTreeSet<Action>,
    repeat: Option<Repeat>,
}

/// One direction of a stick, as a button.
pub struct StickButton {
    pub button: Button,
    pub is_down: bool,
}

/// The menu direction that was pressed last, which repeats for as long as its button is held.
struct Repeat {
    button: Button,
    direction: MenuAction,
    seconds_until_next: f32,
}

impl Controls {
    pub fn new(device: Device) -> Self {
        Self {
            last_device: device,
            last_pad: None,
            fingers: Fingers::default(),
            labels: ButtonLabels::default(),
            last_input: Input::default(),
            held_buttons: BTreeSet::new(),
            ignored_buttons: BTreeSet::new(),
            pending_presses: BTreeSet::new(),
            repeat: None,
        }
    }

    /// Returns false, and does nothing, if the button was already held.
    pub fn press(&mut self, button: &Button, settings: &Settings) -> bool {
        if self.held_buttons.contains(button) {
            return false;
        }
        self.held_buttons.insert(button.clone());
        self.ignored_buttons.remove(button);
        match button {
            Button::Key(_) => self.last_device = Device::Keyboard,
            Button::Pad { pad, .. } | Button::Stick { pad, .. } => {
                self.last_device = Device::Pad;
                self.last_pad = Some(*pad);
            }
        }
        if let Some(action) = button.action(settings) {
            self.pending_presses.insert(action);
        }
        self.repeat = match button.menu_action(settings) {
            Some(direction) if direction.is_direction() => Some(Repeat {
                button: button.clone(),
                direction,
                seconds_until_next: REPEAT_DELAY_SECONDS,
            }),
            _ => None,
        };
        true
    }

    pub fn release(&mut self, button: &Button) {
        self.held_buttons.remove(button);
    }

    pub fn release_pad(&mut self, pad: usize) {
        self.held_buttons.retain(|button| button.pad() != Some(pad));
    }

    pub fn release_all(&mut self) {
        self.held_buttons.clear();
        self.pending_presses.clear();
        self.fingers.release_all();
    }

    /// Keeps what has been pressed so far from starting a jump, a slam or a retry. A direction that is held still
    /// counts, and so does a jump that the last tick already had, which keeps its height across a pause.
    pub fn ignore_new_presses(&mut self, settings: &Settings) {
        self.pending_presses.clear();
        self.ignore_held(Action::Retry, settings);
        if !self.last_input.jump {
            self.ignore_held(Action::Jump, settings);
        }
        if !self.last_input.slam {
            self.ignore_held(Action::Slam, settings);
        }
    }

    /// For a hero that is about to appear, and would take a jump or a slam that is still held as a new press.
    pub fn ignore_all_presses(&mut self, settings: &Settings) {
        self.last_input = Input::default();
        self.ignore_new_presses(settings);
    }

    fn ignore_held(&mut self, action: Action, settings: &Settings) {
        self.fingers.ignore(action);
        for button in &self.held_buttons {
            if button.action(settings) == Some(action) {
                self.ignored_buttons.insert(button.clone());
            }
        }
    }

    /// A stick's four directions as buttons, each with whether it is down at this tilt.
    pub fn stick_as_buttons(&self, pad: usize, tilt: Vec2) -> [StickButton; 4] {
        let as_button = |direction: PadButton, tilt_that_way: f32, press_tilt: f32| {
            let button = Button::Stick { pad, direction };
            let is_held = self.held_buttons.contains(&button);
            let threshold = if is_held { STICK_RELEASE_TILT } else { press_tilt };
            StickButton {
                button,
                is_down: tilt_that_way > threshold,
            }
        };
        [
            as_button(PadButton::Left, -tilt.x, STICK_SIDEWAYS_PRESS_TILT),
            as_button(PadButton::Right, tilt.x, STICK_SIDEWAYS_PRESS_TILT),
            as_button(PadButton::Up, -tilt.y, STICK_VERTICAL_PRESS_TILT),
            as_button(PadButton::Down, tilt.y, STICK_VERTICAL_PRESS_TILT),
        ]
    }

    /// `position` is in points.
    pub fn touch(&mut self, finger: u64, phase: PointerPhase, position: Vec2, layout: &TouchLayout) {
        match phase {
            PointerPhase::Down => {
                let action = self.fingers.put_down(finger, position, layout);
                self.pending_presses.insert(action);
            }
            PointerPhase::Move => {
                if let Some(action) = self.fingers.slide(finger, position, layout) {
                    self.pending_presses.insert(action);
                }
            }
            PointerPhase::Up => {
                self.fingers.lift(finger);
            }
            PointerPhase::Cancel => {
                if let Some(action) = self.fingers.lift(finger) {
                    self.pending_presses.remove(&action);
                }
            }
        }
    }

    /// In a menu a finger presses nothing, but is taken to rest on the control that it is over.
    pub fn touch_in_menu(&mut self, finger: u64, phase: PointerPhase, position: Vec2, layout: &TouchLayout) {
        match phase {
            PointerPhase::Down | PointerPhase::Move => {
                self.fingers.put_down(finger, position, layout);
            }
            PointerPhase::Up | PointerPhase::Cancel => {
                self.fingers.lift(finger);
            }
        }
    }

    /// The input for the next tick. It uses up the pending presses.
    pub fn take_input(&mut self, settings: &Settings) -> Input {
        let last = self.last_input;
        self.last_input = Input {
            left: self.take_action(Action::Left, settings),
            right: self.take_action(Action::Right, settings),
            jump: self.take_action_after_release(Action::Jump, last.jump, settings),
            slam: self.take_action_after_release(Action::Slam, last.slam, settings),
            retry: self.take_action(Action::Retry, settings),
            harmless: settings.harmless,
        };
        self.last_input
    }

    /// Whether the action is held, or has been pressed since the last tick.
    fn take_action(&mut self, action: Action, settings: &Settings) -> bool {
        let was_pressed = self.pending_presses.remove(&action);
        let is_held = self
            .held_buttons
            .difference(&self.ignored_buttons)
            .any(|button| button.action(settings) == Some(action));
        was_pressed || is_held || self.fingers.is_holding(action)
    }

    /// A jump or a slam starts on the tick on which its button goes down. If the button was released and pressed
    /// again between two ticks, this reports the release first, and leaves the press for the next tick.
    fn take_action_after_release(&mut self, action: Action, was_down: bool, settings: &Settings) -> bool {
        if was_down && self.pending_presses.contains(&action) {
            return false;
        }
        self.take_action(action, settings)
    }

    /// Returns the menu direction that is being held, each time that it is due to repeat.
    pub fn advance_repeat(&mut self, seconds: f32) -> Option<MenuAction> {
        let repeat = self.repeat.as_mut()?;
        if !self.held_buttons.contains(&repeat.button) {
            return None;
        }
        repeat.seconds_until_next -= seconds;
        if repeat.seconds_until_next > 0.0 {
            return None;
        }
        repeat.seconds_until_next = REPEAT_INTERVAL_SECONDS;
        Some(repeat.direction)
    }

    /// What a sign shows for an action, on the device used last: a button's label, or the name of an icon's sprite.
    pub fn prompt(&self, action: Action, settings: &Settings) -> String {
        let label = match self.last_device {
            Device::Keyboard => settings.keys.buttons(action).first().map(|code| self.labels.key(code)),
            Device::Pad => settings
                .pad
                .buttons(action)
                .first()
                .map(|&button| pad_label(button).to_owned()),
            Device::Touch => Some(touch::icon(action).name().to_owned()),
        };
        label.unwrap_or_default()
    }
}
