//! The HUD's text, which is formatted without allocating.

use std::fmt::{self, Display};
use std::io::{Cursor, Write};

use glam::{Affine2, Vec2, vec2};

use crate::draw::{Canvas, TextStyle};
use crate::view::palette::INK;

/// In ems, down and to the right.
pub const SHADOW_OFFSET: f32 = 0.06;
const TEXT_SHADOW_OPACITY: f32 = 0.5;
/// The shade behind text, as multiples of its width and its height.
const SHADE_SCALE: Vec2 = vec2(2.8, 4.0);
const SHADE_OPACITY: f32 = 0.5;
/// Longer text is cut short.
pub const MAX_TEXT_BYTES: usize = 96;

/// A time as minutes, seconds and hundredths: `0:12.40`.
pub fn clock(seconds: f32) -> impl Display {
    let total_hundredths = (f64::from(seconds) * 100.0).round() as u64;
    let minutes = total_hundredths / 6000;
    let seconds = total_hundredths / 100 % 60;
    let hundredths = total_hundredths % 100;
    fmt::from_fn(move |out| write!(out, "{minutes}:{seconds:02}.{hundredths:02}"))
}

/// Formats into a buffer, so that it allocates nothing. What does not fit is left out.
pub fn formatted(buffer: &mut [u8], text: impl Display) -> &str {
    let mut cursor = Cursor::new(&mut *buffer);
    // The only error is a full buffer.
    _ = write!(cursor, "{text}");
    let length = cursor.position() as usize;
    // A full buffer can end in the middle of a character.
    let whole_characters = buffer[..length].utf8_chunks().next();
    whole_characters.map_or("", |chunk| chunk.valid())
}

/// Like `str::to_uppercase`, but it allocates nothing.
pub fn uppercase(text: &str) -> impl Display {
    fmt::from_fn(move |out| text.chars().try_for_each(|letter| letter.to_uppercase().fmt(out)))
}

/// The shadow and a soft shade keep white text readable on a pale sky, and even on the sun.
pub fn draw_shadowed_text(canvas: &mut Canvas, text: &str, at: Vec2, max_width: f32, style: TextStyle) {
    let width = canvas.text_width(text, style).min(max_width);
    let center = at + Vec2::X * width * (0.5 - style.align);
    let shade = Affine2::from_scale_angle_translation(vec2(width, style.size) * SHADE_SCALE, 0.0, center);
    canvas.soft_disc(shade, INK.faded(SHADE_OPACITY));

    let shadow_style = TextStyle {
        color: INK.faded(TEXT_SHADOW_OPACITY),
        ..style
    };
    canvas.fitted_text(text, at + style.size * SHADOW_OFFSET, max_width, shadow_style);
    canvas.fitted_text(text, at, max_width, style);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_clock_carries_into_minutes() {
        assert_eq!(clock(12.4).to_string(), "0:12.40");
        assert_eq!(clock(59.999).to_string(), "1:00.00");
    }
}
