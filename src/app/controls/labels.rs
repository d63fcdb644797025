//! The names of keys and pad buttons, as the player sees them on signs and in the settings.

use std::collections::BTreeMap;

use crate::app::host_events::PadButton;

/// Key codes begin with these, and read better without them: `KeyA` is shown as `A`.
const KEY_CODE_PREFIXES: [&str; 3] = ["Key", "Digit", "Arrow"];

/// A key's code names its position, not its letter. What it prints in the player's layout is learnt when it is pressed.
#[derive(Default)]
pub struct ButtonLabels {
    learnt_by_code: BTreeMap<String, String>,
}

impl ButtonLabels {
    pub fn learn_key(&mut self, code: &str, label: &str) {
        if !label.trim().is_empty() {
            self.learnt_by_code.insert(code.to_owned(), label.to_uppercase());
        }
    }

    pub fn key(&self, code: &str) -> String {
        if let Some(label) = self.learnt_by_code.get(code) {
            return label.clone();
        }
        let without_prefix = KEY_CODE_PREFIXES.iter().find_map(|prefix| code.strip_prefix(prefix));
        without_prefix.unwrap_or(code).replace("Escape", "Esc")
    }
}

/// The letters that most pads print.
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
