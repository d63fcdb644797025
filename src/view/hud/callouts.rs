//! The labels that come and go under the HUD's top row: the chain's count, a split, and a line of status.
//! Lengths are in ems.

use std::fmt::Display;

use glam::{Vec2, vec2};

use super::text::{MAX_TEXT_BYTES, formatted};
use crate::draw::{Border, Canvas, Color, TextStyle};
use crate::geometry::Rect;
use crate::view::palette::INK;

/// Each label is on a dark backing, so that its colour can be read on any sky.
const BACKING_OPACITY: f32 = 0.62;
const BACKING_PADDING: f32 = 0.55;
const BACKING_HEIGHT: f32 = 1.6;

/// One link alone is not a chain.
const MIN_CHAIN_LINKS: u32 = 2;
/// The count starts this much larger at each link, and settles.
const LINK_POP_GROWTH: f32 = 0.3;
const LINK_POP_SECONDS: f32 = 0.25;

const SPLIT_SECONDS: f32 = 2.5;
const SPLIT_FADE_SECONDS: f32 = 0.4;
const STATUS_SIZE: f32 = 0.85;

/// How a run compared with the one to beat, at its last checkpoint.
#[derive(Clone, Copy)]
pub struct Split {
    /// It is negative for a run that is ahead.
    pub seconds_behind: f32,
    /// The time since that checkpoint.
    pub age_seconds: f32,
}

pub fn draw_chain(canvas: &mut Canvas, left: Vec2, em: f32, links: u32, seconds_since_link: f32) {
    if links < MIN_CHAIN_LINKS {
        return;
    }
    let pop = (1.0 - seconds_since_link / LINK_POP_SECONDS).clamp(0.0, 1.0);
    let style = TextStyle::centered(em * (1.0 + LINK_POP_GROWTH * pop), Color::MINT).aligned(0.0);
    draw_label(canvas, format_args!("Chain ×{links}"), left, style, 1.0);
}

pub fn draw_split(canvas: &mut Canvas, right: Vec2, em: f32, split: Split) {
    let opacity = ((SPLIT_SECONDS - split.age_seconds) / SPLIT_FADE_SECONDS).min(1.0);
    if opacity <= 0.0 {
        return;
    }
    let color = if split.seconds_behind > 0.0 {
        Color::AMBER
    } else {
        Color::MINT
    };
    let style = TextStyle::centered(em, color).aligned(1.0);
    draw_label(
        canvas,
        format_args!("{:+.2}", split.seconds_behind),
        right,
        style,
        opacity,
    );
}

pub fn draw_status(canvas: &mut Canvas, center: Vec2, em: f32, status: &str) {
    if !status.is_empty() {
        draw_label(
            canvas,
            status,
            center,
            TextStyle::centered(em * STATUS_SIZE, Color::WHITE),
            1.0,
        );
    }
}

/// `anchor` is the point of the backing that the style aligns to.
fn draw_label(canvas: &mut Canvas, text: impl Display, anchor: Vec2, style: TextStyle, opacity: f32) {
    let mut buffer = [0; MAX_TEXT_BYTES];
    let text = formatted(&mut buffer, text);
    let width = canvas.text_width(text, style) + 2.0 * BACKING_PADDING * style.size;
    let size = vec2(width, BACKING_HEIGHT * style.size);
    let backing = Rect::sized(anchor - size * vec2(style.align, 0.5), size);
    canvas.panel(
        backing,
        size.y / 2.0,
        INK.faded(BACKING_OPACITY * opacity),
        Border::NONE,
    );
    canvas.text(
        text,
        backing.center(),
        TextStyle::centered(style.size, style.color.faded(opacity)),
    );
}
