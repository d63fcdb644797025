//! The font, and its glyph sheets. There is a sheet for each of a few sizes, made on first use.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::sync::Arc;

use ab_glyph::{Font as Face, FontRef, FontVec, GlyphId, OutlinedGlyph, ScaleFont};
use glam::{UVec2, uvec2, vec2};
use image::{Rgba, RgbaImage};

use super::frame::Paint;
use super::texture::{Filter, Texture};
use crate::geometry::Rect;

/// Pixels to the em.
const SHEET_SIZES: [f32; 9] = [12.0, 15.0, 19.0, 24.0, 32.0, 44.0, 60.0, 84.0, 116.0];
const SHEET_WIDTH_EMS: f32 = 12.0;
/// Clear pixels between glyphs.
const GUTTER: u32 = 2;
/// Pixels of the gutter that a glyph's quad takes in, so that filtering can soften its edges.
const QUAD_MARGIN: f32 = 1.0;
/// Every sheet has these, so that most text never makes a new one.
const PRINTABLE_ASCII: RangeInclusive<char> = ' '..='~';
const PRIVATE_USE: RangeInclusive<char> = '\u{e000}'..='\u{f8ff}';
/// A sheet that holds this many characters starts again, so that no text can make it grow without end.
const MAX_CHARACTERS: usize = 400;
/// A glyph that is wider or taller than this many ems is left out. Only a broken font has one.
const MAX_GLYPH_EMS: f32 = 4.0;
/// In pixels. Glyphs that would make a sheet taller are left out.
const MAX_SHEET_HEIGHT: u32 = 8192;

/// Which font a text would like. A letter that it lacks comes from the other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Typeface {
    Game,
    /// The font of the level in play, if it has its own.
    Level,
}

pub struct Font {
    game_face: FontRef<'static>,
    level_face: Option<Arc<FontVec>>,
    preferred: Typeface,
    /// One for each of `SHEET_SIZES`.
    sheets: [Option<Arc<Sheet>>; SHEET_SIZES.len()],
}

pub struct Sheet {
    pub paint: Paint,
    /// `None` for a character with nothing to draw, such as a space.
    glyphs: BTreeMap<char, Option<Glyph>>,
}

#[derive(Clone, Copy)]
pub struct Glyph {
    pub uv: Rect,
    /// In ems from the pen, which is on the baseline.
    pub bounds: Rect,
}

/// A glyph that has been given its place on a sheet, in pixels.
struct PlacedOutline {
    letter: char,
    outline: OutlinedGlyph,
    corner: UVec2,
    size: UVec2,
}

impl Font {
    pub fn new(preferred: Typeface, level_face: Option<Arc<FontVec>>) -> Self {
        Self {
            game_face: FontRef::try_from_slice(notosans::REGULAR_TTF).expect("a valid font"),
            level_face,
            preferred,
            sheets: Default::default(),
        }
    }

    pub(super) fn level_face(&self) -> Option<&Arc<FontVec>> {
        self.level_face.as_ref()
    }

    /// Whether the letter is drawn as itself, and not as an empty box or nothing.
    pub fn can_show(&self, letter: char) -> bool {
        self.level_face_for(letter).is_some() || has_glyph(&self.game_face, letter)
    }

    /// How far a letter moves the pen, in ems.
    pub fn advance(&self, letter: char) -> f32 {
        match self.level_face_for(letter) {
            Some(face) => advance(face, letter),
            None => advance(&self.game_face, letter),
        }
    }

    /// The smallest sheet that is sharp at `em_pixels`. It is remade if it lacks a letter of `text`.
    pub fn sheet_for(&mut self, em_pixels: f32, text: &str) -> Arc<Sheet> {
        let large_enough = SHEET_SIZES.iter().position(|&size| size >= em_pixels);
        let index = large_enough.unwrap_or(SHEET_SIZES.len() - 1);
        let needed = text.chars().take(MAX_CHARACTERS);

        let mut letters = BTreeSet::new();
        if let Some(sheet) = &self.sheets[index] {
            if needed.clone().all(|letter| sheet.glyphs.contains_key(&letter)) {
                return sheet.clone();
            }
            if sheet.glyphs.len() < MAX_CHARACTERS {
                letters.extend(sheet.glyphs.keys());
            }
        }
        letters.extend(PRINTABLE_ASCII);
        letters.extend(needed);
        let sheet = Arc::new(self.rasterise(SHEET_SIZES[index], &letters));
        self.sheets[index] = Some(sheet.clone());
        sheet
    }

    /// `None` for a letter that comes from the game's face.
    fn level_face_for(&self, letter: char) -> Option<&FontVec> {
        let face = self.level_face.as_deref()?;
        let is_wanted = self.preferred == Typeface::Level || !has_glyph(&self.game_face, letter);
        // The game uses private characters to keep room for its icons.
        let is_usable = has_glyph(face, letter) && !PRIVATE_USE.contains(&letter);
        (is_wanted && is_usable).then_some(face)
    }

    fn outline(&self, letter: char, em_pixels: f32) -> Option<OutlinedGlyph> {
        match self.level_face_for(letter) {
            Some(face) => outline(face, letter, em_pixels),
            None => outline(&self.game_face, letter, em_pixels),
        }
    }

    fn rasterise(&self, em_pixels: f32, letters: &BTreeSet<char>) -> Sheet {
        let width = (em_pixels * SHEET_WIDTH_EMS) as u32;
        let outlines = self.lay_out(em_pixels, letters, width);
        let height = outlines.iter().map(PlacedOutline::bottom).fold(GUTTER, u32::max);

        let mut image = RgbaImage::new(width, height);
        let mut glyphs: BTreeMap<_, _> = letters.iter().map(|&letter| (letter, None)).collect();
        for placed in outlines {
            placed.draw(&mut image);
            glyphs.insert(placed.letter, Some(placed.glyph(uvec2(width, height), em_pixels)));
        }
        Sheet {
            paint: Paint::Texture(Texture::new(Arc::new(image), Filter::Smooth)),
            glyphs,
        }
    }

    /// Packs the letters' outlines in rows that are `width` pixels long.
    fn lay_out(&self, em_pixels: f32, letters: &BTreeSet<char>, width: u32) -> Vec<PlacedOutline> {
        let mut outlines = Vec::new();
        let mut corner = UVec2::splat(GUTTER);
        let mut next_row_y = GUTTER;
        for &letter in letters {
            let Some(outline) = self.outline(letter, em_pixels) else {
                continue;
            };
            let bounds = outline.px_bounds();
            let size = uvec2(bounds.width() as u32, bounds.height() as u32);
            if corner.x + size.x + GUTTER > width {
                corner = uvec2(GUTTER, next_row_y);
            }
            let placed = PlacedOutline {
                letter,
                outline,
                corner,
                size,
            };
            if placed.bottom() > MAX_SHEET_HEIGHT {
                break;
            }
            corner.x += size.x + GUTTER;
            next_row_y = next_row_y.max(placed.bottom());
            outlines.push(placed);
        }
        outlines
    }
}

/// A glyph that is only a bitmap, as in most fonts of emoji, does not count.
fn has_glyph(face: &impl Face, letter: char) -> bool {
    let missing = GlyphId(0);
    let id = face.glyph_id(letter);
    id != missing && face.glyph_raster_image2(id, u16::MAX).is_none()
}

fn units_per_em(face: &impl Face) -> f32 {
    face.units_per_em().unwrap_or(1.0)
}

fn advance(face: &impl Face, letter: char) -> f32 {
    face.h_advance_unscaled(face.glyph_id(letter)) / units_per_em(face)
}

fn outline(face: &impl Face, letter: char, em_pixels: f32) -> Option<OutlinedGlyph> {
    // ab_glyph scales a font by its line's height, and not by its em.
    let line_pixels = em_pixels * face.height_unscaled() / units_per_em(face);
    let scaled = face.as_scaled(line_pixels);
    let outline = scaled.outline_glyph(scaled.scaled_glyph(letter))?;
    let bounds = outline.px_bounds();
    let usable_sides = 1.0..=MAX_GLYPH_EMS * em_pixels;
    let is_usable = usable_sides.contains(&bounds.width()) && usable_sides.contains(&bounds.height());
    is_usable.then_some(outline)
}

impl Sheet {
    pub fn glyph(&self, letter: char) -> Option<Glyph> {
        *self.glyphs.get(&letter)?
    }
}

impl PlacedOutline {
    /// With the gutter below it.
    fn bottom(&self) -> u32 {
        self.corner.y + self.size.y + GUTTER
    }

    /// In premultiplied white.
    fn draw(&self, sheet: &mut RgbaImage) {
        self.outline.draw(|x, y, coverage| {
            let alpha = (coverage * 255.0) as u8;
            sheet.put_pixel(self.corner.x + x, self.corner.y + y, Rgba([alpha; 4]));
        });
    }

    fn glyph(&self, sheet_size: UVec2, em_pixels: f32) -> Glyph {
        let sheet_size = sheet_size.as_vec2();
        let corner = self.corner.as_vec2();
        let on_sheet = Rect::sized(corner, self.size.as_vec2()).grown(QUAD_MARGIN);
        let corner_from_pen = self.outline.px_bounds().min;
        let from_pen = on_sheet.moved(vec2(corner_from_pen.x, corner_from_pen.y) - corner);
        Glyph {
            uv: Rect::new(on_sheet.min / sheet_size, on_sheet.max / sheet_size),
            bounds: Rect::new(from_pen.min / em_pixels, from_pen.max / em_pixels),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_levels_typeface_prefers_the_levels_face() {
        let bold = Arc::new(FontVec::try_from_vec(notosans::BOLD_TTF.into()).unwrap());
        let width = |typeface, face| Font::new(typeface, face).advance('m');
        let regular = width(Typeface::Game, None);
        assert_eq!(width(Typeface::Level, None), regular);
        assert_eq!(width(Typeface::Game, Some(bold.clone())), regular);
        assert!(width(Typeface::Level, Some(bold)) > regular);
    }
}
