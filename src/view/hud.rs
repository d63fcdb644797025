//! The shards, the title and the timer along the top of the screen.

use std::fmt::{self, Display};
use std::io::{Cursor, Write};

use glam::{Vec2, vec2};

use super::palette::INK;
use crate::draw::{Canvas, Color, Sprite, TextStyle};
use crate::geometry::Rect;

/// More shards than this are shown as a count.
const MOST_ICONS: usize = 5;
const POP_SECONDS: f32 = 0.5;
/// The limits of the text's size, in points.
const TEXT_SIZES: (f32, f32) = (15.0, 36.0);
const TITLE_TRACKING: f32 = 0.3;

pub struct Hud<'a> {
    pub title: &'a str,
    pub shards: usize,
    pub total_shards: usize,
    pub seconds: Option<f32>,
    /// Seconds since a shard was taken.
    pub since_shard: f32,
    /// Points to leave free for a pause button.
    pub right_margin: f32,
}

/// A time as minutes, seconds and hundredths: `0:12.40`.
pub fn clock(seconds: f32) -> impl Display {
    let hundredths = (f64::from(seconds) * 100.0).round() as u64;
    fmt::from_fn(move |out| {
        write!(
            out,
            "{}:{:02}.{:02}",
            hundredths / 6000,
            hundredths / 100 % 60,
            hundredths % 100
        )
    })
}

/// Formats into a buffer, so that it allocates nothing. What does not fit is left out.
pub(super) fn formatted(buffer: &mut [u8], text: impl Display) -> &str {
    let mut cursor = Cursor::new(&mut *buffer);
    _ = write!(cursor, "{text}");
    let length = cursor.position() as usize;
    buffer[..length].utf8_chunks().next().map_or("", |chunk| chunk.valid())
}

/// `safe` is in the canvas's current units, which are points.
pub fn draw(canvas: &mut Canvas, safe: Rect, hud: &Hud) {
    let em = (safe.size().x / 52.0)
        .min(safe.size().y / 30.0)
        .clamp(TEXT_SIZES.0, TEXT_SIZES.1);
    let middle = safe.min.y + em * 1.6;
    let left = draw_shards(canvas, vec2(safe.min.x + em * 1.5, middle), em, hud);
    let right = vec2(safe.max.x - em * 1.1 - hud.right_margin, middle);
    let right = hud
        .seconds
        .map_or(right.x, |seconds| draw_timer(canvas, right, em, seconds));

    let mut buffer = [0; 96];
    let capitals = fmt::from_fn(|out| hud.title.chars().try_for_each(|letter| letter.to_uppercase().fmt(out)));
    let title = formatted(&mut buffer, capitals);
    let style = TextStyle::centered(em * 0.9, Color::WHITE).tracked(TITLE_TRACKING);
    let room = 2.0 * ((safe.center().x - left).min(right - safe.center().x) - em);
    // On a narrow screen the title takes a line of its own.
    let fits = canvas.text_width(title, style) <= room;
    let (at, size) = if fits {
        (middle, style.size)
    } else {
        (middle + em * 2.2, em * 0.8)
    };
    shadowed(
        canvas,
        title,
        vec2(safe.center().x, at),
        safe.size().x - 2.0 * em,
        TextStyle { size, ..style },
    );
}

/// Returns where they end.
fn draw_shards(canvas: &mut Canvas, first: Vec2, em: f32, hud: &Hud) -> f32 {
    let counted = hud.total_shards > MOST_ICONS;
    let (icons, filled) = if counted {
        (1, hud.shards.min(1))
    } else {
        (hud.total_shards, hud.shards)
    };
    let place = |index: usize| first + Vec2::X * em * 1.45 * index as f32;
    for index in 0..icons {
        let pop = if index + 1 == filled {
            (1.0 - hud.since_shard / POP_SECONDS).clamp(0.0, 1.0)
        } else {
            0.0
        };
        let (name, size) = (
            if index < filled {
                Sprite::Shard
            } else {
                Sprite::ShardOutline
            },
            em * 2.0 * (1.0 + 0.8 * pop * pop),
        );
        canvas.sprite_at(name, place(index) + em * 0.06, size, INK.faded(0.45));
        if index < filled {
            canvas.glow(place(index), em * (1.4 + 2.0 * pop), Color::GOLD.faded(0.3 + 0.7 * pop));
        }
        canvas.sprite_at(name, place(index), size, Color::WHITE);
    }
    if !counted {
        return place(icons).x - em;
    }
    let (mut buffer, at) = ([0; 48], first + Vec2::X * em);
    let count = formatted(&mut buffer, format_args!("{} / {}", hud.shards, hud.total_shards));
    let style = TextStyle::centered(em, Color::GOLD).aligned(0.0);
    shadowed(canvas, count, at, f32::INFINITY, style);
    at.x + canvas.text_width(count, style)
}

/// Returns where it starts.
fn draw_timer(canvas: &mut Canvas, end: Vec2, em: f32, seconds: f32) -> f32 {
    let (mut buffer, style) = ([0; 32], TextStyle::centered(em, Color::WHITE).aligned(1.0));
    let time = formatted(&mut buffer, clock(seconds));
    shadowed(canvas, time, end, f32::INFINITY, style);
    end.x - canvas.text_width(time, style)
}

/// The shadow keeps white text readable on a pale sky.
fn shadowed(canvas: &mut Canvas, text: &str, at: Vec2, width: f32, style: TextStyle) {
    canvas.fitted_text(
        text,
        at + style.size * 0.06,
        width,
        TextStyle {
            color: INK.faded(0.5),
            ..style
        },
    );
    canvas.fitted_text(text, at, width, style);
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
