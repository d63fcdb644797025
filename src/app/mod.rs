//! The whole game as a host sees it: events in, frames out.

mod platform;

use std::collections::BTreeSet;

pub use platform::{Display, HostEvent, PadButton, Phase, Platform, Pointer, Start, Store, Wishes};

use crate::draw::{Canvas, Color, Frame, Target, TextStyle};

pub struct App {
    canvas: Canvas,
    display: Display,
    watched: BTreeSet<String>,
}

impl App {
    pub fn new(_platform: Platform, display: Display, _start: Start) -> Self {
        Self { canvas: Canvas::default(), display, watched: BTreeSet::new() }
    }

    pub fn handle(&mut self, event: HostEvent) {
        if let HostEvent::Resized(display) = event {
            self.display = display;
        }
    }

    /// Opens the sound device, if there is one. A browser allows this only while it handles a touch or a key.
    pub fn start_sound(&mut self) {}

    /// Moves on by the seconds since the last frame, and draws.
    pub fn frame(&mut self, _seconds: f32) -> &Frame {
        let middle = self.display.pixels.as_vec2() / 2.0;
        self.canvas.begin_frame();
        self.canvas.begin_pass(Target::SCREEN, self.display.pixels, Color::hex(0x1e1633));
        self.canvas.sprite_at("logo", middle, 100.0, Color::WHITE);
        self.canvas.text("Gyre", middle * 1.5, TextStyle::centered(32.0, Color::MINT));
        self.canvas.finish()
    }

    pub fn wishes(&self) -> Wishes {
        Wishes::default()
    }

    /// The files on the disk that the level in play was made from.
    pub fn watched_files(&self) -> &BTreeSet<String> {
        &self.watched
    }

    /// What the page's `gyre.state()` returns.
    pub fn state(&self) -> serde_json::Value {
        serde_json::json!({"screen": "title", "frames": 0, "controls": {}})
    }
}
