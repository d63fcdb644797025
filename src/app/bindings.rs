//! Which keys and pad buttons do what.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::host_events::PadButton;

/// Something that the player can bind a button to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    Left,
    Right,
    Jump,
    Slam,
    Restart,
    Pause,
    /// Back to the last checkpoint.
    Retry,
}

impl Action {
    /// In the order in which they are declared. A new one goes last, so that it takes no button from an older one.
    pub const ALL: [Self; 7] = [
        Self::Left,
        Self::Right,
        Self::Jump,
        Self::Slam,
        Self::Restart,
        Self::Pause,
        Self::Retry,
    ];

    pub fn label(self) -> &'static str {
        match self {
            Self::Left => "Left",
            Self::Right => "Right",
            Self::Jump => "Jump",
            Self::Slam => "Slam",
            Self::Restart => "Restart",
            Self::Pause => "Pause",
            Self::Retry => "Checkpoint",
        }
    }

    /// Where a sign's text has this, the player sees their own button for the action.
    pub fn sign_placeholder(self) -> &'static str {
        match self {
            Self::Left => "{left}",
            Self::Right => "{right}",
            Self::Jump => "{jump}",
            Self::Slam => "{slam}",
            Self::Restart => "{restart}",
            Self::Pause => "{pause}",
            Self::Retry => "{retry}",
        }
    }
}

/// The buttons of one device, by action. A key is named by its W3C code, such as `KeyA`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Bindings<Button> {
    by_action: BTreeMap<Action, Vec<Button>>,
}

impl<Button: PartialEq + Clone> Bindings<Button> {
    /// The first is the one that signs show.
    pub fn buttons(&self, action: Action) -> &[Button] {
        self.by_action.get(&action).map_or(&[], Vec::as_slice)
    }

    pub fn action(&self, button: &Button) -> Option<Action> {
        Action::ALL
            .into_iter()
            .find(|&action| self.buttons(action).contains(button))
    }

    /// Makes `button` the action's only button. Returns the other action that it was taken from, if there was one.
    ///
    /// If that action has no other, it gets one of this action's old buttons in exchange, but none that is `reserved`.
    pub fn bind(&mut self, action: Action, button: Button, reserved: &[Button]) -> Option<Action> {
        let old_buttons = self.by_action.remove(&action).unwrap_or_default();
        let previous_owner = self.action(&button);
        if let Some(previous_owner) = previous_owner {
            let buttons = self.by_action.entry(previous_owner).or_default();
            buttons.retain(|other| *other != button);
            if buttons.is_empty() {
                buttons.extend(old_buttons.into_iter().find(|old| !reserved.contains(old)));
            }
        }
        self.by_action.insert(action, vec![button]);
        previous_owner
    }

    /// Leaves each button to the first action that has it. A file that is older than an action gets that action's
    /// default button, which its player may already use for something else.
    pub fn remove_duplicates(&mut self) {
        let mut used: Vec<Button> = Vec::new();
        for buttons in self.by_action.values_mut() {
            buttons.retain(|button| !used.contains(button));
            used.extend_from_slice(buttons);
        }
    }
}

impl Default for Bindings<String> {
    fn default() -> Self {
        let keys = |codes: &[&str]| codes.iter().map(|&code| code.to_owned()).collect();
        let by_action = BTreeMap::from([
            (Action::Left, keys(&["ArrowLeft", "KeyA"])),
            (Action::Right, keys(&["ArrowRight", "KeyD"])),
            (Action::Jump, keys(&["Space", "KeyZ", "ArrowUp", "KeyW"])),
            (Action::Slam, keys(&["ArrowDown", "KeyX", "KeyS"])),
            (Action::Restart, keys(&["KeyR"])),
            (Action::Pause, keys(&["Escape"])),
            (Action::Retry, keys(&["KeyC"])),
        ]);
        Self { by_action }
    }
}

impl Default for Bindings<PadButton> {
    fn default() -> Self {
        let by_action = BTreeMap::from([
            (Action::Left, vec![PadButton::Left]),
            (Action::Right, vec![PadButton::Right]),
            (Action::Jump, vec![PadButton::South]),
            (Action::Slam, vec![PadButton::West, PadButton::Down]),
            (Action::Restart, vec![PadButton::Select]),
            (Action::Pause, vec![PadButton::Start]),
            (Action::Retry, vec![PadButton::North]),
        ]);
        Self { by_action }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::vocabulary::SIGN_PLACEHOLDERS;

    #[test]
    fn a_map_may_name_each_action_and_no_other() {
        assert_eq!(Action::ALL.map(Action::sign_placeholder), SIGN_PLACEHOLDERS);
    }
}
