//! What passes between a host and the running game. A host reports its devices and does what the game asks of the
//! window; it decides nothing.

use glam::{UVec2, Vec2};
use serde::{Deserialize, Serialize};

use super::platform::Incoming;
use crate::geometry::Rect;

/// Positions and sizes are in points: CSS pixels in a browser, and logical pixels on a desktop.
#[derive(Clone, Debug)]
pub enum HostEvent {
    /// `code` names the key's position as the W3C does, such as `KeyA` or `ArrowLeft`. Repeats are not reported.
    /// `label` is what the key prints in the player's layout, if it prints anything.
    Key {
        code: String,
        label: Option<String>,
        down: bool,
    },
    PadButton {
        pad: usize,
        button: PadButton,
        down: bool,
    },
    /// The left stick, from -1 to 1, with y downwards.
    PadStick {
        pad: usize,
        tilt: Vec2,
    },
    /// The pad was unplugged.
    PadGone {
        pad: usize,
    },
    /// A mouse also reports `Move` with no button down; only its first button makes `Down` and `Up`.
    Pointer {
        pointer: Pointer,
        phase: PointerPhase,
        position: Vec2,
    },
    /// The distance scrolled, in points. Positive is down.
    Wheel(f32),
    Resized(Display),
    /// The phone was turned. Half a turn changes no size, so `Resized` does not tell of it.
    Rotated,
    /// The system's Back button or gesture. Send it only while [`HostRequests::take_back`] is set.
    Back,
    /// The window or the page gained or lost the focus.
    Focus(bool),
    /// The player left or entered full screen by the system's own means.
    Fullscreen(bool),
    /// One of [`App::watched_files`](super::App::watched_files) was saved.
    FilesChanged,
    /// Another copy of the game has saved.
    StoreChanged,
    /// The player dropped a file on the window or pasted text, or an editor sent a map.
    Opened(Incoming),
    /// The player pressed the system's keys for Paste, and the host has yet to read the clipboard.
    PasteKeys,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pointer {
    Mouse,
    /// With an id that stays the same until the finger lifts.
    Finger(u64),
}

/// What a pointer has just done.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PointerPhase {
    Down,
    Move,
    Up,
    /// The system took the pointer over, so it must not count as a tap.
    Cancel,
}

/// The face buttons are named by position, as pads print different letters on them. The last four are the d-pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum PadButton {
    South,
    East,
    West,
    North,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    Up,
    Down,
    Left,
    Right,
}

/// The size and the shape of the window or the canvas.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Display {
    /// In points.
    pub size: Vec2,
    /// The size of the frame to draw. A host may lower it when frames run late.
    pub pixels: UVec2,
    /// The part that no notch or home bar covers, in points.
    pub safe: Rect,
}

impl Display {
    /// A copy that is at least one point and one pixel each way. A minimised window reports a size of zero.
    pub fn usable(self) -> Self {
        let size = self.size.max(Vec2::ONE);
        let whole = Rect::sized(Vec2::ZERO, size);
        let mut safe = self.safe.intersection(whole);
        let has_area = safe.size().min_element() >= 1.0;
        if !has_area {
            safe = whole;
        }
        Self {
            size,
            pixels: self.pixels.max(UVec2::ONE),
            safe,
        }
    }
}

/// What the game would like of its host.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct HostRequests {
    pub fullscreen: bool,
    pub quit: bool,
    /// The most frames a second worth drawing.
    pub frame_cap: Option<f32>,
    pub hide_cursor: bool,
    /// The system's Back should come to the game as [`HostEvent::Back`], and not leave it.
    pub take_back: bool,
}
