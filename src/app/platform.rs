//! What passes between the game and a host. A host reports devices and supplies files and storage; it decides nothing.

use std::rc::Rc;

use glam::{UVec2, Vec2};
use serde::{Deserialize, Serialize};

use crate::files::Files;
use crate::geometry::Rect;

/// What a host supplies.
pub struct Platform {
    pub files: Rc<dyn Files>,
    pub store: Box<dyn Store>,
    /// The folder that holds the player's own maps, where there is one.
    pub own_maps: Option<String>,
    /// A page has no window of its own to close.
    pub can_quit: bool,
    pub can_fill_screen: bool,
    /// Show the touch controls before anything has been touched.
    pub touch_first: bool,
    /// Seconds from any fixed moment. Only the F3 overlay uses it.
    pub clock: fn() -> f64,
}

/// Small named texts that outlive the process. Errors are in words for the player.
pub trait Store {
    /// `None` if nothing has been stored under the name.
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String>;

    /// Stores all of it or none of it.
    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), String>;
}

/// Where the game opens.
pub enum Start {
    Title,
    /// A level of the campaign, as `<world>/<nn>-<name>`.
    Level(String),
    /// Any map, by its path in [`Files`]. With the text of an inputs file, that run is shown.
    Map {
        path: String,
        inputs: Option<String>,
    },
}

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
    PadGone {
        pad: usize,
    },
    /// A mouse also reports `Move` with no button down; only its first button makes `Down` and `Up`.
    Pointer {
        pointer: Pointer,
        phase: Phase,
        position: Vec2,
    },
    /// Positive scrolls down.
    Wheel(f32),
    Resized(Display),
    Focus(bool),
    /// The player left or entered full screen by the system's own means.
    Fullscreen(bool),
    /// One of [`App::watched_files`](super::App::watched_files) was saved.
    FilesChanged,
    MapDropped(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pointer {
    Mouse,
    Finger(u64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Down,
    Move,
    Up,
    Cancel,
}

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
    /// The same, but never without area, as a minimised window is.
    pub fn usable(self) -> Self {
        let size = self.size.max(Vec2::ONE);
        let whole = Rect::sized(Vec2::ZERO, size);
        let safe = Some(self.safe.intersection(whole))
            .filter(|safe| safe.size().min_element() >= 1.0)
            .unwrap_or(whole);
        Self {
            size,
            pixels: self.pixels.max(UVec2::ONE),
            safe,
        }
    }
}

/// What the game would like of its host.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Wishes {
    pub fullscreen: bool,
    pub quit: bool,
    /// The most frames a second worth drawing.
    pub frame_cap: Option<f32>,
    pub hide_cursor: bool,
}
