//! Keys, pads and thumbs, boiled down to the hero's [`Input`] and to steps through a menu.

mod bindings;
mod thumbs;

use std::collections::{BTreeMap, BTreeSet};

use glam::Vec2;

pub use bindings::{Action, Bindings, pad_label};
pub use thumbs::{Layout, TouchSettings};

use super::saves::Settings;
use super::{PadButton, Phase};
use crate::sim::Input;
use thumbs::Thumbs;

/// A stick counts as a direction past the first tilt, until it falls back inside the second.
const STICK_TILTS: (f32, f32) = (0.4, 0.28);
/// Down is a slam, so it must be meant.
const STICK_DOWN_TILT: f32 = 0.8;
/// Seconds before a held direction repeats in a menu, and between repeats.
const REPEAT: (f32, f32) = (0.38, 0.11);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Device {
    Keys,
    Pad,
    Touch,
}

/// A step through a menu.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Nav {
    Left,
    Right,
    Up,
    Down,
    Select,
    Back,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Button {
    Key(String),
    Pad(usize, PadButton),
    /// A stick, held towards one side of the d-pad.
    Stick(usize, PadButton),
}

pub struct Controls {
    /// The one that was used last.
    pub device: Device,
    pub thumbs: Thumbs,
    /// What the last tick was given.
    pub last_input: Input,
    held: BTreeSet<Button>,
    /// Presses that no tick has seen yet, so that a tap shorter than a frame still counts.
    fresh: BTreeSet<Action>,
    repeating: Option<(Button, Nav, f32)>,
    /// What keys print in the player's layout, learnt as they are pressed.
    key_labels: BTreeMap<String, String>,
}

impl Button {
    pub fn action(&self, settings: &Settings) -> Option<Action> {
        match self {
            Self::Key(code) => settings.keys.action(code),
            Self::Stick(_, PadButton::Left) => Some(Action::Left),
            Self::Stick(_, PadButton::Right) => Some(Action::Right),
            Self::Pad(_, button) | Self::Stick(_, button) => settings.pad.action(button),
        }
    }

    /// Menus answer to fixed buttons first, so that no choice of bindings can lock the player out.
    pub fn nav(&self, settings: &Settings) -> Option<Nav> {
        let fixed = match self {
            Self::Key(code) => match code.as_str() {
                "ArrowLeft" | "KeyA" => Some(Nav::Left),
                "ArrowRight" | "KeyD" => Some(Nav::Right),
                "ArrowUp" | "KeyW" => Some(Nav::Up),
                "ArrowDown" | "KeyS" => Some(Nav::Down),
                "Enter" | "NumpadEnter" | "Space" => Some(Nav::Select),
                "Escape" | "Backspace" => Some(Nav::Back),
                _ => None,
            },
            Self::Pad(_, button) | Self::Stick(_, button) => match button {
                PadButton::Left => Some(Nav::Left),
                PadButton::Right => Some(Nav::Right),
                PadButton::Up => Some(Nav::Up),
                PadButton::Down => Some(Nav::Down),
                PadButton::South => Some(Nav::Select),
                PadButton::East => Some(Nav::Back),
                _ => None,
            },
        };
        fixed.or(match self.action(settings) {
            Some(Action::Left) => Some(Nav::Left),
            Some(Action::Right) => Some(Nav::Right),
            Some(Action::Jump) => Some(Nav::Select),
            _ => None,
        })
    }
}

impl Controls {
    pub fn new(device: Device) -> Self {
        let (thumbs, held, fresh, last_input, repeating, key_labels) = Default::default();
        Self {
            device,
            thumbs,
            held,
            fresh,
            last_input,
            repeating,
            key_labels,
        }
    }

    /// Returns whether this is a new press.
    pub fn set(&mut self, button: &Button, down: bool, settings: &Settings) -> bool {
        if !down {
            self.held.remove(button);
            return false;
        }
        if !self.held.insert(button.clone()) {
            return false;
        }
        self.device = if matches!(button, Button::Key(_)) {
            Device::Keys
        } else {
            Device::Pad
        };
        self.fresh.extend(button.action(settings));
        let direction = button
            .nav(settings)
            .filter(|nav| !matches!(nav, Nav::Select | Nav::Back));
        self.repeating = direction.map(|nav| (button.clone(), nav, REPEAT.0));
        true
    }

    /// A stick as four buttons, each with whether it is down.
    pub fn stick_buttons(&self, pad: usize, tilt: Vec2) -> [(Button, bool); 4] {
        let sides = [
            (PadButton::Left, -tilt.x),
            (PadButton::Right, tilt.x),
            (PadButton::Up, -tilt.y),
            (PadButton::Down, tilt.y),
        ];
        sides.map(|(side, tilt)| {
            let button = Button::Stick(pad, side);
            let onset = if matches!(side, PadButton::Up | PadButton::Down) {
                STICK_DOWN_TILT
            } else {
                STICK_TILTS.0
            };
            let down = tilt
                > if self.held.contains(&button) {
                    STICK_TILTS.1
                } else {
                    onset
                };
            (button, down)
        })
    }

    pub fn touch(&mut self, finger: u64, phase: Phase, at: Vec2, layout: &Layout) {
        self.fresh.extend(self.thumbs.touch(finger, phase, at, layout));
        if phase == Phase::Cancel {
            self.fresh.clear();
        }
    }

    pub fn unplug(&mut self, pad: usize) {
        self.held
            .retain(|button| !matches!(button, Button::Pad(id, _) | Button::Stick(id, _) if *id == pad));
    }

    pub fn let_go(&mut self) {
        (self.held, self.fresh, self.thumbs) = Default::default();
    }

    /// On the way from a menu into play, so that the press that left the menu is not also a jump.
    pub fn forget_presses(&mut self, settings: &Settings) {
        self.fresh.clear();
        self.held
            .retain(|button| matches!(button.action(settings), Some(Action::Left | Action::Right)));
    }

    /// The input for the next tick.
    pub fn take_input(&mut self, settings: &Settings) -> Input {
        let mut take = |action: Action, was_down: bool| {
            // Let go and pressed again between two ticks: the release goes first, or the press would not be seen.
            if was_down && matches!(action, Action::Jump | Action::Slam) && self.fresh.contains(&action) {
                return false;
            }
            let held = self.held.iter().any(|button| button.action(settings) == Some(action));
            self.fresh.remove(&action) || held || self.thumbs.holds(action)
        };
        let Input {
            left,
            right,
            jump,
            slam,
        } = self.last_input;
        let (left, right) = (take(Action::Left, left), take(Action::Right, right));
        self.last_input = Input {
            left,
            right,
            jump: take(Action::Jump, jump),
            slam: take(Action::Slam, slam),
        };
        self.last_input
    }

    /// A held direction, each time that it is due to repeat.
    pub fn repeat(&mut self, seconds: f32) -> Option<Nav> {
        let (_, nav, wait) = self
            .repeating
            .as_mut()
            .filter(|(button, ..)| self.held.contains(button))?;
        *wait -= seconds;
        let is_due = *wait <= 0.0;
        is_due.then(|| {
            *wait = REPEAT.1;
            *nav
        })
    }

    pub fn learn_label(&mut self, code: &str, label: &str) {
        if !label.trim().is_empty() {
            self.key_labels.insert(code.to_owned(), label.to_uppercase());
        }
    }

    pub fn key_label(&self, code: &str) -> String {
        let plain = ["Key", "Digit", "Arrow"]
            .iter()
            .find_map(|prefix| code.strip_prefix(prefix))
            .unwrap_or(code);
        self.key_labels
            .get(code)
            .cloned()
            .unwrap_or_else(|| plain.replace("Escape", "Esc"))
    }

    /// The player's own control for an action, on the device used last. An icon is named by its sprite.
    pub fn prompt(&self, action: Action, settings: &Settings) -> String {
        match self.device {
            Device::Keys => settings
                .keys
                .buttons(action)
                .first()
                .map(|code| self.key_label(code))
                .unwrap_or_default(),
            Device::Pad => settings
                .pad
                .buttons(action)
                .first()
                .map_or("", |&button| pad_label(button))
                .into(),
            Device::Touch => thumbs::icon(action).name().into(),
        }
    }
}
