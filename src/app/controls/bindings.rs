//! Which keys and pad buttons do what.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::app::PadButton;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    Left,
    Right,
    Jump,
    Slam,
    Restart,
    Pause,
}

impl Action {
    pub const ALL: [Self; 6] = [
        Self::Left,
        Self::Right,
        Self::Jump,
        Self::Slam,
        Self::Restart,
        Self::Pause,
    ];

    pub fn name(self) -> &'static str {
        ["Left", "Right", "Jump", "Slam", "Restart", "Pause"][self as usize]
    }

    /// What a sign writes for it.
    pub fn placeholder(self) -> &'static str {
        ["{left}", "{right}", "{jump}", "{slam}", "{restart}", "{pause}"][self as usize]
    }
}

/// The buttons of one device. The first of each action is the one that prompts show.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bindings<Button>(BTreeMap<Action, Vec<Button>>);

impl<Button: PartialEq + Clone> Bindings<Button> {
    pub fn buttons(&self, action: Action) -> &[Button] {
        self.0.get(&action).map_or(&[], Vec::as_slice)
    }

    pub fn action(&self, button: &Button) -> Option<Action> {
        self.0
            .iter()
            .find(|(_, buttons)| buttons.contains(button))
            .map(|(&action, _)| action)
    }

    /// Makes it the action's only button. An action that would be left with none gets the old ones in exchange.
    pub fn bind(&mut self, action: Action, button: Button) {
        let old = self.0.remove(&action).unwrap_or_default();
        for buttons in self.0.values_mut().filter(|buttons| buttons.contains(&button)) {
            buttons.retain(|other| *other != button);
            if buttons.is_empty() {
                buttons.clone_from(&old);
            }
        }
        self.0.insert(action, vec![button]);
    }
}

impl Default for Bindings<String> {
    fn default() -> Self {
        let keys: [&[&str]; 6] = [
            &["ArrowLeft", "KeyA"],
            &["ArrowRight", "KeyD"],
            &["Space", "KeyZ", "ArrowUp", "KeyW"],
            &["ArrowDown", "KeyX", "KeyS"],
            &["KeyR"],
            &["Escape"],
        ];
        Self(
            Action::ALL
                .into_iter()
                .zip(keys.map(|codes| codes.iter().map(|&code| code.into()).collect()))
                .collect(),
        )
    }
}

impl Default for Bindings<PadButton> {
    fn default() -> Self {
        use PadButton::{Down, Left, Right, Select, South, Start, West};
        let buttons = [
            vec![Left],
            vec![Right],
            vec![South],
            vec![West, Down],
            vec![Select],
            vec![Start],
        ];
        Self(Action::ALL.into_iter().zip(buttons).collect())
    }
}

/// By the letters that most pads print.
pub fn pad_label(button: PadButton) -> &'static str {
    match button {
        PadButton::South => "A",
        PadButton::East => "B",
        PadButton::West => "X",
        PadButton::North => "Y",
        PadButton::LeftShoulder => "LB",
        PadButton::RightShoulder => "RB",
        PadButton::LeftTrigger => "LT",
        PadButton::RightTrigger => "RT",
        PadButton::Select => "Select",
        PadButton::Start => "Start",
        PadButton::Up => "Up",
        PadButton::Down => "Down",
        PadButton::Left => "Left",
        PadButton::Right => "Right",
    }
}
