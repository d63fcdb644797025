//! The shards, the title and the timer along the top of the screen.
//!
//! The layout is in ems: multiples of the text's size, which depends on the size of the screen.

use std::fmt::{self, Display};
use std::io::{Cursor, Write};

use glam::{Vec2, vec2};

use super::palette::INK;
use crate::draw::{Canvas, Color, Sprite, TextStyle};
use crate::geometry::Rect;

/// The em is the largest at which the screen holds this many, within limits that are in points.
const SCREEN_EMS: Vec2 = vec2(52.0, 30.0);
const MIN_EM: f32 = 15.0;
const MAX_EM: f32 = 36.0;
/// In ems: down to the middle of the row, across to the middle of the first shard, and after the timer.
const TOP_MARGIN: f32 = 1.6;
const LEFT_MARGIN: f32 = 1.5;
const RIGHT_MARGIN: f32 = 1.1;

/// In ems.
const TITLE_SIZE: f32 = 0.9;
const TITLE_TRACKING: f32 = 0.3;
/// In ems, for a title on a line of its own: its size, and how far below the row it is.
const SECOND_LINE_SIZE: f32 = 0.8;
const SECOND_LINE_DROP: f32 = 2.2;

/// More shards than this are shown as a count.
const MAX_ICONS: usize = 5;
/// In ems.
const ICON_SIZE: f32 = 2.0;
const ICON_SPACING: f32 = 1.45;
const ICON_GLOW_RADIUS: f32 = 1.4;
const ICON_GLOW_OPACITY: f32 = 0.3;
/// The icon of a shard that has just been taken pops: it starts larger and brighter by these amounts, and settles.
const POP_SECONDS: f32 = 0.5;
const POP_GROWTH: f32 = 0.8;
const POP_GLOW_RADIUS: f32 = 2.0;
const POP_GLOW_OPACITY: f32 = 0.7;

/// In ems, down and to the right.
const SHADOW_OFFSET: f32 = 0.06;
const ICON_SHADOW_OPACITY: f32 = 0.45;
const TEXT_SHADOW_OPACITY: f32 = 0.5;
/// Longer text is cut short.
const MAX_TEXT_BYTES: usize = 96;

pub struct Hud<'a> {
    pub title: &'a str,
    pub shards: usize,
    pub total_shards: usize,
    /// What the timer shows, or `None` to hide it.
    pub seconds: Option<f32>,
    /// Seconds since a shard was taken.
    pub since_shard: f32,
    /// Points to leave free for a pause button.
    pub right_margin: f32,
}

/// A time as minutes, seconds and hundredths: `0:12.40`.
pub fn clock(seconds: f32) -> impl Display {
    let total_hundredths = (f64::from(seconds) * 100.0).round() as u64;
    let minutes = total_hundredths / 6000;
    let seconds = total_hundredths / 100 % 60;
    let hundredths = total_hundredths % 100;
    fmt::from_fn(move |out| write!(out, "{minutes}:{seconds:02}.{hundredths:02}"))
}

/// Formats into a buffer, so that it allocates nothing. What does not fit is left out.
pub(super) fn formatted(buffer: &mut [u8], text: impl Display) -> &str {
    let mut cursor = Cursor::new(&mut *buffer);
    // The only error is a full buffer.
    _ = write!(cursor, "{text}");
    let length = cursor.position() as usize;
    // A full buffer can end in the middle of a character.
    let whole_characters = buffer[..length].utf8_chunks().next();
    whole_characters.map_or("", |chunk| chunk.valid())
}

/// `safe` is the part of the screen that no notch covers, in the canvas's current units, which are points.
pub fn draw(canvas: &mut Canvas, safe: Rect, hud: &Hud) {
    let em = (safe.size() / SCREEN_EMS).min_element().clamp(MIN_EM, MAX_EM);
    let row_y = safe.min.y + em * TOP_MARGIN;

    let first_shard = vec2(safe.min.x + em * LEFT_MARGIN, row_y);
    let shards_end = draw_shards(canvas, first_shard, em, hud);

    let timer_end = vec2(safe.max.x - em * RIGHT_MARGIN - hud.right_margin, row_y);
    let timer_start = match hud.seconds {
        Some(seconds) => draw_timer(canvas, timer_end, em, seconds),
        None => timer_end.x,
    };

    let middle = safe.center().x;
    let half_gap = (middle - shards_end).min(timer_start - middle);
    let room_in_row = 2.0 * (half_gap - em);
    let mut buffer = [0; MAX_TEXT_BYTES];
    let title = formatted(&mut buffer, uppercase(hud.title));
    let mut style = TextStyle::centered(em * TITLE_SIZE, Color::WHITE).tracked(TITLE_TRACKING);
    let mut position = vec2(middle, row_y);
    // On a narrow screen the title takes a line of its own.
    if canvas.text_width(title, style) > room_in_row {
        position.y += em * SECOND_LINE_DROP;
        style.size = em * SECOND_LINE_SIZE;
    }
    draw_shadowed_text(canvas, title, position, safe.size().x - 2.0 * em, style);
}

/// Like `str::to_uppercase`, but it allocates nothing.
fn uppercase(text: &str) -> impl Display {
    fmt::from_fn(move |out| text.chars().try_for_each(|letter| letter.to_uppercase().fmt(out)))
}

/// Returns the x at which they end.
fn draw_shards(canvas: &mut Canvas, first: Vec2, em: f32, hud: &Hud) -> f32 {
    let pop = (1.0 - hud.since_shard / POP_SECONDS).clamp(0.0, 1.0);
    if hud.total_shards > MAX_ICONS {
        let any_taken = hud.shards > 0;
        let pop = if any_taken { pop } else { 0.0 };
        draw_shard_icon(canvas, first, em, any_taken, pop);
        return draw_shard_count(canvas, first + Vec2::X * em, em, hud);
    }
    let icon_center = |index: usize| first + Vec2::X * em * ICON_SPACING * index as f32;
    for index in 0..hud.total_shards {
        let is_newest = index + 1 == hud.shards;
        let pop = if is_newest { pop } else { 0.0 };
        draw_shard_icon(canvas, icon_center(index), em, index < hud.shards, pop);
    }
    icon_center(hud.total_shards).x - em
}

/// `pop` is from 1 when the shard has just been taken to 0 when its icon has settled.
fn draw_shard_icon(canvas: &mut Canvas, center: Vec2, em: f32, taken: bool, pop: f32) {
    let sprite = if taken { Sprite::Shard } else { Sprite::ShardOutline };
    let size = em * ICON_SIZE * (1.0 + POP_GROWTH * pop * pop);
    let shadow = INK.faded(ICON_SHADOW_OPACITY);
    canvas.sprite_at(sprite, center + em * SHADOW_OFFSET, size, shadow);
    if taken {
        let radius = em * (ICON_GLOW_RADIUS + POP_GLOW_RADIUS * pop);
        let opacity = ICON_GLOW_OPACITY + POP_GLOW_OPACITY * pop;
        canvas.glow(center, radius, Color::GOLD.faded(opacity));
    }
    canvas.sprite_at(sprite, center, size, Color::WHITE);
}

/// Returns the x at which it ends.
fn draw_shard_count(canvas: &mut Canvas, start: Vec2, em: f32, hud: &Hud) -> f32 {
    let mut buffer = [0; MAX_TEXT_BYTES];
    let count = formatted(&mut buffer, format_args!("{} / {}", hud.shards, hud.total_shards));
    let style = TextStyle::centered(em, Color::GOLD).aligned(0.0);
    draw_shadowed_text(canvas, count, start, f32::INFINITY, style);
    start.x + canvas.text_width(count, style)
}

/// Returns the x at which it starts.
fn draw_timer(canvas: &mut Canvas, end: Vec2, em: f32, seconds: f32) -> f32 {
    let mut buffer = [0; MAX_TEXT_BYTES];
    let time = formatted(&mut buffer, clock(seconds));
    let style = TextStyle::centered(em, Color::WHITE).aligned(1.0);
    draw_shadowed_text(canvas, time, end, f32::INFINITY, style);
    end.x - canvas.text_width(time, style)
}

/// The shadow keeps white text readable on a pale sky.
fn draw_shadowed_text(canvas: &mut Canvas, text: &str, at: Vec2, max_width: f32, style: TextStyle) {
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
