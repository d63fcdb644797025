//! The W3C's names for the places of keys, which are what stored bindings hold.

use ggez::winit::keyboard::KeyCode;

/// `None` for a key that winit has gained since this list was made.
pub fn w3c_code(key: KeyCode) -> Option<&'static str> {
    match key {
        KeyCode::SuperLeft => Some("MetaLeft"),
        KeyCode::SuperRight => Some("MetaRight"),
        _ => shared_name(key),
    }
}

/// Lists the keys that winit names as the W3C does. If winit renames one, this stops compiling: move that key to the
/// `match` above, so that bindings keep the name that they were stored with.
macro_rules! shared_names {
    ($($name:ident)*) => {
        fn shared_name(key: KeyCode) -> Option<&'static str> {
            match key {
                $(KeyCode::$name => Some(stringify!($name)),)*
                _ => None,
            }
        }
    };
}

shared_names! {
    Backquote Backslash BracketLeft BracketRight Comma Digit0 Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8
    Digit9 Equal IntlBackslash IntlRo IntlYen KeyA KeyB KeyC KeyD KeyE KeyF KeyG KeyH KeyI KeyJ KeyK KeyL KeyM KeyN KeyO
    KeyP KeyQ KeyR KeyS KeyT KeyU KeyV KeyW KeyX KeyY KeyZ Minus Period Quote Semicolon Slash AltLeft AltRight Backspace
    CapsLock ContextMenu ControlLeft ControlRight Enter ShiftLeft ShiftRight Space Tab Convert KanaMode Lang1 Lang2
    Lang3 Lang4 Lang5 NonConvert Delete End Help Home Insert PageDown PageUp ArrowDown ArrowLeft ArrowRight ArrowUp
    NumLock Numpad0 Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9 NumpadAdd NumpadBackspace
    NumpadClear NumpadClearEntry NumpadComma NumpadDecimal NumpadDivide NumpadEnter NumpadEqual NumpadHash
    NumpadMemoryAdd NumpadMemoryClear NumpadMemoryRecall NumpadMemoryStore NumpadMemorySubtract NumpadMultiply
    NumpadParenLeft NumpadParenRight NumpadStar NumpadSubtract Escape Fn FnLock PrintScreen ScrollLock Pause BrowserBack
    BrowserFavorites BrowserForward BrowserHome BrowserRefresh BrowserSearch BrowserStop Eject LaunchApp1 LaunchApp2
    LaunchMail MediaPlayPause MediaSelect MediaStop MediaTrackNext MediaTrackPrevious Power Sleep AudioVolumeDown
    AudioVolumeMute AudioVolumeUp WakeUp Meta Hyper Turbo Abort Resume Suspend Again Copy Cut Find Open Paste Props
    Select Undo Hiragana Katakana F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 F13 F14 F15 F16 F17 F18 F19 F20 F21 F22 F23 F24
    F25 F26 F27 F28 F29 F30 F31 F32 F33 F34 F35
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;
    use serde::de::value::{Error, U32Deserializer};

    use super::*;

    /// winit has no list of its keys, but serde can make each from its place in the enum.
    fn every_key() -> Vec<KeyCode> {
        let key_at = |index| KeyCode::deserialize(U32Deserializer::<Error>::new(index)).ok();
        (0..).map_while(key_at).collect()
    }

    #[test]
    fn every_key_has_the_name_that_the_first_release_stored() {
        let keys = every_key();
        assert_eq!(keys.len(), 194);
        for key in keys {
            let stored = format!("{key:?}").replace("Super", "Meta");
            assert_eq!(w3c_code(key), Some(stored.as_str()));
        }
    }
}
