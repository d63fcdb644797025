//! Text. Glyphs are drawn from sheets of a few sizes, made on first use, so text is sharp at any scale.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use ab_glyph::{Font as _, FontRef, ScaleFont};
use glam::{Vec2, uvec2, vec2};
use image::{Rgba, RgbaImage};

use super::{Blend, Canvas, Color, Filter, Paint, Texture, quad};
use crate::geometry::Rect;

/// Pixels to the em.
const SHEET_SIZES: [f32; 9] = [12.0, 15.0, 19.0, 24.0, 32.0, 44.0, 60.0, 84.0, 116.0];
const SHEET_WIDTH_EMS: f32 = 12.0;
/// A sheet that holds this many characters starts again, so that no text can make it grow without end.
const MOST_CHARACTERS: usize = 400;
/// In ems.
const CAPITAL_HEIGHT: f32 = 0.714;

#[derive(Clone, Copy, Debug)]
pub struct TextStyle {
    /// The em, in the units being drawn.
    pub size: f32,
    pub color: Color,
    /// The share of the line's width that lies left of its position: 0.5 centres it.
    pub align: f32,
    /// Extra room between letters, in ems.
    pub tracking: f32,
}

impl TextStyle {
    pub const LINE_HEIGHT: f32 = 1.36;

    pub fn centered(size: f32, color: Color) -> Self {
        Self {
            size,
            color,
            align: 0.5,
            tracking: 0.0,
        }
    }

    pub fn aligned(self, align: f32) -> Self {
        Self { align, ..self }
    }

    pub fn tracked(self, tracking: f32) -> Self {
        Self { tracking, ..self }
    }
}

pub(super) struct Font {
    face: FontRef<'static>,
    sheets: [Option<Sheet>; SHEET_SIZES.len()],
}

struct Sheet {
    paint: Paint,
    /// Each character's place on the sheet, and its box in ems from the pen.
    glyphs: BTreeMap<char, (Rect, Rect)>,
}

impl Default for Font {
    fn default() -> Self {
        Self {
            face: FontRef::try_from_slice(notosans::REGULAR_TTF).expect("a valid font"),
            sheets: Default::default(),
        }
    }
}

impl Font {
    /// In ems.
    fn advance(&self, letter: char) -> f32 {
        self.face.h_advance_unscaled(self.face.glyph_id(letter)) / self.face.units_per_em().unwrap_or(1.0)
    }

    /// Makes sure that there is a sheet for this size with all of `text` on it, and returns its index.
    fn prepare(&mut self, pixels: f32, text: &str) -> usize {
        let index = SHEET_SIZES
            .iter()
            .position(|&size| size >= pixels)
            .unwrap_or(SHEET_SIZES.len() - 1);
        let letters = || text.chars().take(MOST_CHARACTERS);
        let known = self.sheets[index].as_ref().map(|sheet| &sheet.glyphs);
        if !known.is_some_and(|known| letters().all(|letter| known.contains_key(&letter))) {
            let kept = known
                .filter(|known| known.len() < MOST_CHARACTERS)
                .into_iter()
                .flat_map(BTreeMap::keys);
            let wanted = (' '..='~').chain(kept.copied()).chain(letters()).collect();
            self.sheets[index] = Some(self.rasterise(SHEET_SIZES[index], wanted));
        }
        index
    }

    fn rasterise(&self, em: f32, letters: BTreeSet<char>) -> Sheet {
        let font = self
            .face
            .as_scaled(em * self.face.height_unscaled() / self.face.units_per_em().unwrap_or(1.0));
        let width = (em * SHEET_WIDTH_EMS) as u32;
        let (mut pen, mut bottom, mut placed) = (uvec2(2, 2), 2, Vec::new());
        let mut glyphs: BTreeMap<_, _> = letters.iter().map(|&letter| (letter, Default::default())).collect();
        for letter in letters {
            let Some(outline) = font.outline_glyph(font.scaled_glyph(letter)) else {
                continue;
            };
            let size = uvec2(outline.px_bounds().width() as u32, outline.px_bounds().height() as u32);
            if pen.x + size.x + 2 > width {
                pen = uvec2(2, bottom);
            }
            placed.push((letter, pen, size, outline));
            (pen.x, bottom) = (pen.x + size.x + 2, bottom.max(pen.y + size.y + 2));
        }
        let mut image = RgbaImage::new(width, bottom);
        let sheet = uvec2(width, bottom).as_vec2();
        for (letter, corner, size, outline) in placed {
            outline.draw(|x, y, cover| image.put_pixel(corner.x + x, corner.y + y, Rgba([(cover * 255.0) as u8; 4])));
            let on_sheet = Rect::sized(corner.as_vec2(), size.as_vec2()).grown(1.0);
            let from_pen =
                on_sheet.moved(vec2(outline.px_bounds().min.x, outline.px_bounds().min.y) - corner.as_vec2());
            let uv = Rect::new(on_sheet.min / sheet, on_sheet.max / sheet);
            glyphs.insert(letter, (uv, Rect::new(from_pen.min / em, from_pen.max / em)));
        }
        Sheet {
            paint: Paint::Texture(Texture::new(Arc::new(image), Filter::Smooth)),
            glyphs,
        }
    }
}

impl Canvas {
    pub fn text_width(&self, text: &str, style: TextStyle) -> f32 {
        let ems: f32 = text
            .chars()
            .map(|letter| self.font.advance(letter) + style.tracking)
            .sum();
        (ems - style.tracking).max(0.0) * style.size
    }

    /// One line, with the middle of its capitals at the height of `at`.
    pub fn text(&mut self, text: &str, at: Vec2, style: TextStyle) {
        let index = self.font.prepare(style.size / self.pixel(), text);
        let mut pen = at
            + vec2(
                -self.text_width(text, style) * style.align,
                CAPITAL_HEIGHT * style.size / 2.0,
            );
        // The sheet is lent out for the loop, which needs the rest of the canvas.
        let Some(sheet) = self.font.sheets[index].take() else {
            return;
        };
        for letter in text.chars() {
            if let Some(&(uv, ems)) = sheet.glyphs.get(&letter).filter(|(_, ems)| !ems.is_empty()) {
                let corners = ems.corners().map(|corner| pen + corner * style.size);
                self.quads(&sheet.paint, Blend::Over)
                    .push(quad(corners, uv, style.color));
            }
            pen.x += (self.font.advance(letter) + style.tracking) * style.size;
        }
        self.font.sheets[index] = Some(sheet);
    }

    /// One line, made smaller if that is what it takes to fit `width`.
    pub fn fitted_text(&mut self, text: &str, at: Vec2, width: f32, style: TextStyle) {
        let shrink = (width / self.text_width(text, style)).clamp(0.01, 1.0);
        self.text(
            text,
            at,
            TextStyle {
                size: style.size * shrink,
                ..style
            },
        );
    }

    /// Splits off the first line of a paragraph `width` wide, and returns it with the rest.
    pub fn break_line<'a>(&self, text: &'a str, width: f32, style: TextStyle) -> (&'a str, &'a str) {
        let (mut used, mut last_space) = (0.0, None);
        for (index, letter) in text.char_indices() {
            used += (self.font.advance(letter) + style.tracking) * style.size;
            match (letter, last_space) {
                ('\n', _) => return (&text[..index], &text[index + 1..]),
                (' ', _) => last_space = Some(index),
                (_, Some(space)) if used > width => return (&text[..space], &text[space + 1..]),
                _ if used > width && index > 0 => return text.split_at(index),
                _ => {}
            }
        }
        (text, "")
    }

    /// The size that [`Self::paragraph`] would take.
    pub fn paragraph_size(&self, mut text: &str, width: f32, style: TextStyle) -> Vec2 {
        let mut size = Vec2::ZERO;
        while !text.is_empty() {
            let line;
            (line, text) = self.break_line(text, width, style);
            size = vec2(
                size.x.max(self.text_width(line, style)),
                size.y + style.size * TextStyle::LINE_HEIGHT,
            );
        }
        size
    }

    /// Wrapped lines, from the top of `area`. Those that would start below it are left out.
    pub fn paragraph(&mut self, mut text: &str, area: Rect, style: TextStyle) {
        let mut at = area.at(style.align, 0.0) + Vec2::Y * style.size * TextStyle::LINE_HEIGHT / 2.0;
        while !text.is_empty() && at.y <= area.max.y {
            let line;
            (line, text) = self.break_line(text, area.size().x, style);
            self.text(line, at, style);
            at.y += style.size * TextStyle::LINE_HEIGHT;
        }
    }
}
