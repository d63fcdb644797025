//! Measures, wraps and draws text.

use glam::{Vec2, vec2};

use super::canvas::Canvas;
use super::color::Color;
use super::font::Typeface;
use super::frame::{Blend, quad};
use crate::geometry::Rect;

/// In ems.
const CAPITAL_HEIGHT: f32 = 0.714;
/// Text that is made to fit never shrinks below this share of its size.
const MIN_FITTED_SHARE: f32 = 0.01;
const ELLIPSIS: &str = "…";

#[derive(Clone, Copy, Debug)]
pub struct TextStyle {
    /// The em, in the units being drawn.
    pub size: f32,
    pub color: Color,
    /// The share of the line's width that lies left of its position: 0.5 centres it.
    pub align: f32,
    /// Extra room between letters, in ems.
    pub tracking: f32,
    pub typeface: Typeface,
}

impl TextStyle {
    /// In ems.
    pub const LINE_HEIGHT: f32 = 1.36;

    pub fn centered(size: f32, color: Color) -> Self {
        Self {
            size,
            color,
            align: 0.5,
            tracking: 0.0,
            typeface: Typeface::Game,
        }
    }

    pub fn aligned(self, align: f32) -> Self {
        Self { align, ..self }
    }

    pub fn tracked(self, tracking: f32) -> Self {
        Self { tracking, ..self }
    }

    pub fn in_level_font(self) -> Self {
        Self {
            typeface: Typeface::Level,
            ..self
        }
    }
}

impl Canvas {
    pub fn text_width(&self, text: &str, style: TextStyle) -> f32 {
        let ems: f32 = text.chars().map(|letter| self.tracked_advance(letter, style)).sum();
        // The last letter has no tracking after it.
        (ems - style.tracking).max(0.0) * style.size
    }

    /// One line, with the middle of its capitals at the height of `at`.
    pub fn text(&mut self, text: &str, at: Vec2, style: TextStyle) {
        let em_pixels = style.size / self.pixel();
        let sheet = self.fonts[style.typeface as usize].sheet_for(em_pixels, text);
        let left = at.x - self.text_width(text, style) * style.align;
        let baseline = at.y + CAPITAL_HEIGHT * style.size / 2.0;
        let mut pen = vec2(left, baseline);
        for letter in text.chars() {
            if let Some(glyph) = sheet.glyph(letter) {
                let corners = glyph.bounds.corners().map(|corner| pen + corner * style.size);
                let quads = self.quads(&sheet.paint, Blend::Over);
                quads.push(quad(corners, glyph.uv, style.color));
            }
            pen.x += self.tracked_advance(letter, style) * style.size;
        }
    }

    /// One line, made smaller if that is what it takes to fit `width`.
    pub fn fitted_text(&mut self, text: &str, at: Vec2, width: f32, mut style: TextStyle) {
        let share_that_fits = width / self.text_width(text, style);
        style.size *= share_that_fits.clamp(MIN_FITTED_SHARE, 1.0);
        self.text(text, at, style);
    }

    /// One line, cut off with an ellipsis if it is wider than `width`: for text of any length, such as a stranger's.
    pub fn shortened_text(&mut self, text: &str, at: Vec2, width: f32, style: TextStyle) {
        let mut room = width - self.text_width(ELLIPSIS, style);
        let mut letters = text.char_indices();
        let first_left_out = letters.find(|&(_, letter)| {
            room -= self.tracked_advance(letter, style) * style.size;
            room < 0.0
        });
        match first_left_out {
            Some((index, _)) => self.text(&format!("{}{ELLIPSIS}", &text[..index]), at, style),
            None => self.text(text, at, style),
        }
    }

    /// Splits off the first line of a paragraph `width` wide, and returns it with the rest.
    pub fn break_line<'a>(&self, text: &'a str, width: f32, style: TextStyle) -> (&'a str, &'a str) {
        let split_around = |separator: usize| (&text[..separator], &text[separator + 1..]);
        let mut used_width = 0.0;
        let mut last_space = None;
        for (index, letter) in text.char_indices() {
            used_width += self.tracked_advance(letter, style) * style.size;
            if letter == '\n' {
                return split_around(index);
            } else if letter == ' ' {
                last_space = Some(index);
            } else if used_width > width {
                if let Some(space) = last_space {
                    return split_around(space);
                }
                // A word that is too long is split, but each line takes at least one letter.
                if index > 0 {
                    return text.split_at(index);
                }
            }
        }
        (text, "")
    }

    /// The size that [`Self::paragraph`] would take.
    pub fn paragraph_size(&self, mut text: &str, width: f32, style: TextStyle) -> Vec2 {
        let mut size = Vec2::ZERO;
        while !text.is_empty() {
            let (line, rest) = self.break_line(text, width, style);
            size.x = size.x.max(self.text_width(line, style));
            size.y += style.size * TextStyle::LINE_HEIGHT;
            text = rest;
        }
        size
    }

    /// Wrapped lines, from the top of `area`. Those whose middle would be below it are left out.
    pub fn paragraph(&mut self, mut text: &str, area: Rect, style: TextStyle) {
        let line_height = style.size * TextStyle::LINE_HEIGHT;
        let mut at = area.at(style.align, 0.0) + Vec2::Y * line_height / 2.0;
        while !text.is_empty() && at.y <= area.max.y {
            let (line, rest) = self.break_line(text, area.size().x, style);
            self.text(line, at, style);
            at.y += line_height;
            text = rest;
        }
    }

    /// In ems.
    fn tracked_advance(&self, letter: char, style: TextStyle) -> f32 {
        self.fonts[style.typeface as usize].advance(letter) + style.tracking
    }
}
