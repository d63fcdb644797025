//! Short messages that show over any screen, one at a time.

use std::collections::VecDeque;

use glam::{Vec2, vec2};

use super::{INK, MARGIN, ROW, SMALL_TEXT, Ui};
use crate::draw::{Color, TextStyle};
use crate::geometry::Rect;

const LEAST_SECONDS: f32 = 1.2;
const SECONDS_PER_LETTER: f32 = 0.06;
const FADE_SECONDS: f32 = 0.2;
const WIDEST: f32 = 520.0;

#[derive(Default)]
pub struct Notices {
    pub waiting: VecDeque<String>,
    shown_for: f32,
}

impl Notices {
    pub fn show(&mut self, text: String) {
        if !self.waiting.contains(&text) {
            self.waiting.push_back(text);
        }
    }

    pub fn draw(&mut self, ui: &mut Ui) {
        let Some(text) = self.waiting.front() else { return };
        self.shown_for += ui.seconds;
        let left = LEAST_SECONDS + SECONDS_PER_LETTER * text.len().min(140) as f32 - self.shown_for;
        ui.canvas.tint = Color::WHITE.faded(left.min(self.shown_for) / FADE_SECONDS);
        message(ui, text, Color::AMBER);
        ui.canvas.tint = Color::WHITE;
        if left <= 0.0 {
            self.waiting.pop_front();
            self.shown_for = 0.0;
        }
    }
}

/// A box of text just under the HUD.
pub fn message(ui: &mut Ui, text: &str, border: Color) {
    let style = TextStyle::centered(SMALL_TEXT + 1.0, Color::WHITE).aligned(0.0);
    let width = ui.page().size().x.min(WIDEST) - 2.0 * MARGIN;
    let size = ui
        .canvas
        .paragraph_size(text, width, style)
        .min(ui.page().size() * vec2(1.0, 0.7));
    let corner = ui.page().at(0.5, 0.0) + vec2(-size.x / 2.0, ROW + MARGIN / 2.0);
    ui.canvas.panel(
        Rect::sized(corner, size).grown(MARGIN * 0.8),
        10.0,
        INK.faded(0.94),
        (1.5, border),
    );
    ui.canvas
        .paragraph(text, Rect::sized(corner, Vec2::new(width, size.y)), style);
}
