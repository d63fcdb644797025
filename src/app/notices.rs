//! Short messages that show over any screen, one at a time.

use std::collections::VecDeque;

use super::ui::Ui;
use crate::draw::Color;

/// A notice is shown for this long, plus the time that it takes to read.
const BASE_SECONDS: f32 = 1.2;
const SECONDS_PER_LETTER: f32 = 0.06;
const MAX_LETTERS_TIMED: usize = 140;
const FADE_SECONDS: f32 = 0.2;

#[derive(Default)]
pub struct Notices {
    /// The first is the one on the screen.
    pub queue: VecDeque<String>,
    seconds_shown: f32,
}

impl Notices {
    /// Adds a notice, unless the same one is already in the queue.
    pub fn push(&mut self, text: impl Into<String>) {
        let text = text.into();
        if !self.queue.contains(&text) {
            self.queue.push_back(text);
        }
    }

    /// Draws the first notice, and removes it once its time is up. Call it once a frame.
    pub fn show(&mut self, ui: &mut Ui) {
        let Some(text) = self.queue.front() else { return };
        self.seconds_shown += ui.frame_seconds;
        let duration = BASE_SECONDS + SECONDS_PER_LETTER * text.len().min(MAX_LETTERS_TIMED) as f32;
        let seconds_left = duration - self.seconds_shown;

        let opacity = seconds_left.min(self.seconds_shown) / FADE_SECONDS;
        ui.canvas.tint = Color::WHITE.faded(opacity);
        ui.message_box(text, Color::AMBER);
        ui.canvas.tint = Color::WHITE;

        if seconds_left <= 0.0 {
            self.queue.pop_front();
            self.seconds_shown = 0.0;
        }
    }
}
