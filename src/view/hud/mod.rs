//! The shards, the title and the timer along the top of the screen, and the labels that come and go under them.
//!
//! The layout is in ems: multiples of the text's size, which depends on the size of the screen.

mod callouts;
mod shards;
mod text;

use glam::{Vec2, vec2};

pub use callouts::Split;
pub use shards::ShardTally;
pub use text::clock;
pub(super) use text::formatted;

use crate::draw::{Canvas, Color, TextStyle};
use crate::geometry::Rect;
use text::{MAX_TEXT_BYTES, draw_shadowed_text, uppercase};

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
/// In ems: from the title down to the labels, and from the left edge to the chain's.
const CALLOUT_DROP: f32 = 2.1;
const CHAIN_MARGIN: f32 = 0.8;

pub struct Hud<'a> {
    pub title: &'a str,
    pub shards: ShardTally,
    /// What the timer shows, or `None` to hide it.
    pub seconds: Option<f32>,
    /// Seconds since a shard was taken.
    pub since_shard: f32,
    pub chain_links: u32,
    /// Seconds since the chain grew.
    pub since_link: f32,
    pub split: Option<Split>,
    /// A few words such as "Replay", or none.
    pub status: &'a str,
    /// Points to leave free for buttons.
    pub right_margin: f32,
}

/// `safe` is the part of the screen that no notch covers, in the canvas's current units, which are points.
pub fn draw(canvas: &mut Canvas, safe: Rect, hud: &Hud) {
    let em = (safe.size() / SCREEN_EMS).min_element().clamp(MIN_EM, MAX_EM);
    let row_y = safe.min.y + em * TOP_MARGIN;

    let first_shard = vec2(safe.min.x + em * LEFT_MARGIN, row_y);
    let shards_end = shards::draw(canvas, first_shard, em, hud.shards, hud.since_shard);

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

    let callout_y = position.y + em * CALLOUT_DROP;
    let chain_left = vec2(safe.min.x + em * CHAIN_MARGIN, callout_y);
    callouts::draw_chain(canvas, chain_left, em, hud.chain_links, hud.since_link);
    callouts::draw_status(canvas, vec2(middle, callout_y), em, hud.status);
    if let Some(split) = hud.split {
        let split_right = vec2(safe.max.x - em * RIGHT_MARGIN, callout_y);
        callouts::draw_split(canvas, split_right, em, split);
    }
}

/// Returns the x at which it starts.
fn draw_timer(canvas: &mut Canvas, end: Vec2, em: f32, seconds: f32) -> f32 {
    let mut buffer = [0; MAX_TEXT_BYTES];
    let time = formatted(&mut buffer, clock(seconds));
    let style = TextStyle::centered(em, Color::WHITE).aligned(1.0);
    draw_shadowed_text(canvas, time, end, f32::INFINITY, style);
    end.x - canvas.text_width(time, style)
}
