//! A physical button, and what it means in play and in menus.

use crate::app::bindings::Action;
use crate::app::host_events::PadButton;
use crate::app::saves::Settings;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Button {
    /// By its W3C code, such as `KeyA`.
    Key(String),
    Pad {
        pad: usize,
        button: PadButton,
    },
    /// A stick that is tilted one way. The way is named by the d-pad's button for it.
    Stick {
        pad: usize,
        direction: PadButton,
    },
}

/// What a button does in a menu.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MenuAction {
    Left,
    Right,
    Up,
    Down,
    Select,
    Back,
}

impl Button {
    /// What it does in play. A stick always steers, whatever the d-pad is bound to.
    pub fn action(&self, settings: &Settings) -> Option<Action> {
        match self {
            Self::Key(code) => settings.keys.action(code),
            Self::Pad { button, .. } => settings.pad.action(button),
            Self::Stick { direction, .. } => match direction {
                PadButton::Left => Some(Action::Left),
                PadButton::Right => Some(Action::Right),
                _ => settings.pad.action(direction),
            },
        }
    }

    /// Fixed buttons come before the player's bindings, so that no choice of bindings can make the menus unusable.
    pub fn menu_action(&self, settings: &Settings) -> Option<MenuAction> {
        let fixed = match self {
            Self::Key(code) => fixed_key_action(code),
            Self::Pad { button, .. } => fixed_pad_action(*button),
            Self::Stick { direction, .. } => fixed_pad_action(*direction),
        };
        let bound = match self.action(settings) {
            Some(Action::Left) => Some(MenuAction::Left),
            Some(Action::Right) => Some(MenuAction::Right),
            Some(Action::Jump) => Some(MenuAction::Select),
            _ => None,
        };
        fixed.or(bound)
    }

    /// The pad that it is on. `None` for a key.
    pub fn pad(&self) -> Option<usize> {
        match self {
            Self::Key(_) => None,
            Self::Pad { pad, .. } | Self::Stick { pad, .. } => Some(*pad),
        }
    }
}

impl MenuAction {
    pub fn is_direction(self) -> bool {
        matches!(self, Self::Left | Self::Right | Self::Up | Self::Down)
    }
}

fn fixed_key_action(code: &str) -> Option<MenuAction> {
    match code {
        "ArrowLeft" | "KeyA" => Some(MenuAction::Left),
        "ArrowRight" | "KeyD" => Some(MenuAction::Right),
        "ArrowUp" | "KeyW" => Some(MenuAction::Up),
        "ArrowDown" | "KeyS" => Some(MenuAction::Down),
        "Enter" | "NumpadEnter" | "Space" => Some(MenuAction::Select),
        "Escape" | "Backspace" => Some(MenuAction::Back),
        _ => None,
    }
}

fn fixed_pad_action(button: PadButton) -> Option<MenuAction> {
    match button {
        PadButton::Left => Some(MenuAction::Left),
        PadButton::Right => Some(MenuAction::Right),
        PadButton::Up => Some(MenuAction::Up),
        PadButton::Down => Some(MenuAction::Down),
        PadButton::South => Some(MenuAction::Select),
        PadButton::East => Some(MenuAction::Back),
        _ => None,
    }
}
