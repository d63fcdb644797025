//! The row of shards. A new one is gold, one that the player already had is pale, and a missing one is an outline.

use glam::Vec2;

use super::text::{MAX_TEXT_BYTES, SHADOW_OFFSET, draw_shadowed_text, formatted};
use crate::draw::{Canvas, Color, Sprite, TextStyle};
use crate::view::palette::INK;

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
const ICON_SHADOW_OPACITY: f32 = 0.45;
/// The opacity of a shard that the player owns, and has not taken in this run.
const UNTAKEN_OPACITY: f32 = 0.6;

/// A level's shards, as one run stands.
#[derive(Clone, Copy, Debug, Default)]
pub struct ShardTally {
    /// How many the player had before the run.
    pub owned: usize,
    /// How many of those the run has taken again.
    pub retaken: usize,
    /// How many others it has taken.
    pub new: usize,
    pub total: usize,
    /// The last one taken was one of the owned.
    pub is_newest_owned: bool,
}

/// One place in the row.
#[derive(Clone, Copy, PartialEq)]
pub enum ShardIcon {
    Retaken,
    Owned,
    New,
    Missing,
}

impl ShardTally {
    /// With every collected shard in gold.
    pub fn plain(collected: usize, total: usize) -> Self {
        Self {
            new: collected,
            total,
            ..Self::default()
        }
    }

    /// In this run or before it.
    pub fn collected(self) -> usize {
        self.owned + self.new
    }

    pub fn icon(self, index: usize) -> ShardIcon {
        if index < self.retaken {
            ShardIcon::Retaken
        } else if index < self.owned {
            ShardIcon::Owned
        } else if index < self.collected() {
            ShardIcon::New
        } else {
            ShardIcon::Missing
        }
    }

    /// The place of the last one taken.
    fn newest_index(self) -> Option<usize> {
        if self.is_newest_owned {
            self.retaken.checked_sub(1)
        } else {
            self.new.checked_sub(1).map(|index| self.owned + index)
        }
    }
}

impl ShardIcon {
    pub fn sprite(self) -> Sprite {
        match self {
            Self::Retaken | Self::Owned => Sprite::ShardOwned,
            Self::New => Sprite::Shard,
            Self::Missing => Sprite::ShardOutline,
        }
    }

    pub fn tint(self) -> Color {
        match self {
            Self::Owned => Color::WHITE.faded(UNTAKEN_OPACITY),
            Self::Retaken | Self::New | Self::Missing => Color::WHITE,
        }
    }

    fn glow_color(self) -> Option<Color> {
        match self {
            Self::Retaken => Some(Color::WHITE),
            Self::New => Some(Color::GOLD),
            Self::Owned | Self::Missing => None,
        }
    }
}

/// `first` is the middle of the first icon. Returns the x at which they end.
pub fn draw(canvas: &mut Canvas, first: Vec2, em: f32, tally: ShardTally, seconds_since_shard: f32) -> f32 {
    let pop = (1.0 - seconds_since_shard / POP_SECONDS).clamp(0.0, 1.0);
    if tally.total > MAX_ICONS {
        let icon = tally.icon(tally.newest_index().unwrap_or(0));
        draw_icon(canvas, first, em, icon, pop);
        return draw_count(canvas, first + Vec2::X * em, em, tally);
    }
    let icon_center = |index: usize| first + Vec2::X * em * ICON_SPACING * index as f32;
    for index in 0..tally.total {
        let pop = if tally.newest_index() == Some(index) { pop } else { 0.0 };
        draw_icon(canvas, icon_center(index), em, tally.icon(index), pop);
    }
    icon_center(tally.total).x - em
}

/// `pop` is from 1 when the shard has just been taken to 0 when its icon has settled.
fn draw_icon(canvas: &mut Canvas, center: Vec2, em: f32, icon: ShardIcon, pop: f32) {
    let size = em * ICON_SIZE * (1.0 + POP_GROWTH * pop * pop);
    let shadow = INK.faded(ICON_SHADOW_OPACITY);
    canvas.sprite_at(icon.sprite(), center + em * SHADOW_OFFSET, size, shadow);
    if let Some(color) = icon.glow_color() {
        let radius = em * (ICON_GLOW_RADIUS + POP_GLOW_RADIUS * pop);
        let opacity = ICON_GLOW_OPACITY + POP_GLOW_OPACITY * pop;
        canvas.glow(center, radius, color.faded(opacity));
    }
    canvas.sprite_at(icon.sprite(), center, size, icon.tint());
}

/// Returns the x at which it ends.
fn draw_count(canvas: &mut Canvas, start: Vec2, em: f32, tally: ShardTally) -> f32 {
    let mut buffer = [0; MAX_TEXT_BYTES];
    let count = formatted(&mut buffer, format_args!("{} / {}", tally.collected(), tally.total));
    let style = TextStyle::centered(em, Color::GOLD).aligned(0.0);
    draw_shadowed_text(canvas, count, start, f32::INFINITY, style);
    start.x + canvas.text_width(count, style)
}
