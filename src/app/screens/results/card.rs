//! The card that results are shown on. From the top it has a heading, a time, a remark, stats, a hint and buttons.

use glam::{Vec2, vec2};

use crate::app::screens::Transition;
use crate::app::screens::times::format_ticks;
use crate::app::ui::style::{DIM_COLOR, GAP, MARGIN, MEDIUM_TEXT_SIZE, SMALL_TEXT_SIZE, TEXT_SIZE, left_aligned};
use crate::app::ui::{self, Grid, Ui};
use crate::audio::Cue;
use crate::draw::{Color, Sprite, TextStyle};
use crate::geometry::Rect;
use crate::sim::TICK;
use crate::view::hud::{ShardTally, clock};

/// The time counts up for this long, and then the badge appears. Until then presses are ignored, as they were
/// probably meant for the level.
const COUNT_UP_SECONDS: f32 = 0.45;
const BADGE_POP_SECONDS: f32 = 0.3;
const BACKGROUND_DIMMING: f32 = 0.3;
const MAX_WIDTH: f32 = 620.0;
const PORTRAIT_BUTTON_COLUMNS: usize = 2;

// The height of each line.
const HEADING_HEIGHT: f32 = 32.0;
const TIME_HEIGHT: f32 = 66.0;
const REMARK_HEIGHT: f32 = 26.0;
const STATS_HEIGHT: f32 = 54.0;
const HINT_HEIGHT: f32 = 38.0;

const TIME_TEXT_SIZE: f32 = 42.0;
// From the middle of the card, to the left edge of the time and to the middle of the badge.
const TIME_OFFSET: Vec2 = vec2(-52.0, 0.0);
const BADGE_OFFSET: Vec2 = vec2(-90.0, 0.0);
const BADGE_SIZE: f32 = 64.0;
const BADGE_GLOW_OPACITY: f32 = 0.5;

/// The share of a column's width that a long value may fill.
const STAT_WIDTH: f32 = 0.95;
// As shares of the height of the row of stats.
const STAT_LABEL_Y: f32 = 0.27;
const STAT_VALUE_Y: f32 = 0.7;
const SHARD_ICON_HEIGHT: f32 = 22.0;
const STAT_ICON_SIZE: f32 = 28.0;

pub struct Card<'a> {
    pub heading: &'a str,
    pub ticks: u32,
    pub badge: Badge,
    pub remark: String,
    /// The remark is then in amber.
    pub is_assisted: bool,
    pub stats: Vec<Stat>,
    pub hint: Option<&'a str>,
    /// The label of each button, and where it leads.
    pub choices: Vec<(&'static str, Transition)>,
    /// Where Back leads.
    pub way_out: Transition,
}

/// The medal or the icon beside the time.
pub struct Badge {
    pub sprite: Sprite,
    pub color: Color,
    /// It plays as the badge appears.
    pub sound: Cue,
}

pub struct Stat {
    pub label: &'static str,
    pub value: StatValue,
}

pub enum StatValue {
    Text(String),
    Icon(Sprite),
    Shards(ShardTally),
}

impl Stat {
    pub fn seconds(label: &'static str, seconds: f32) -> Self {
        Self {
            label,
            value: StatValue::Text(clock(seconds).to_string()),
        }
    }

    /// It reads "none" where there is no time.
    pub fn ticks(label: &'static str, ticks: Option<u32>) -> Self {
        let text = ticks.map_or("none".into(), format_ticks);
        Self {
            label,
            value: StatValue::Text(text),
        }
    }

    /// With `is_deathless`, it is the mark for a run with no death.
    pub fn deaths(deaths: u32, is_deathless: bool) -> Self {
        if is_deathless {
            return Self {
                label: "No deaths",
                value: StatValue::Icon(Sprite::IconDeathless),
            };
        }
        Self {
            label: "Deaths",
            value: StatValue::Text(deaths.to_string()),
        }
    }
}

impl Card<'_> {
    pub fn show(self, ui: &mut Ui) -> Option<Transition> {
        let columns = if ui.is_portrait() {
            PORTRAIT_BUTTON_COLUMNS
        } else {
            self.choices.len()
        };
        let buttons_height = ui::height_of_rows(self.choices.len().div_ceil(columns));
        let hint_height = if self.hint.is_some() { HINT_HEIGHT } else { 0.0 };
        let text_height = HEADING_HEIGHT + TIME_HEIGHT + REMARK_HEIGHT + STATS_HEIGHT + hint_height;
        let size = vec2(
            MAX_WIDTH.min(ui.page().size().x),
            text_height + GAP + buttons_height + 2.0 * MARGIN,
        );
        let card = Rect::centered(ui.page().center(), size);
        ui.dim_background(BACKGROUND_DIMMING);
        ui.card(card);

        let mut rest = card.grown(-MARGIN);
        let width = rest.size().x;
        ui.heading(self.heading, take_line(&mut rest, HEADING_HEIGHT).center(), width);
        let time_center = take_line(&mut rest, TIME_HEIGHT).center();
        draw_time(ui, self.ticks, time_center + TIME_OFFSET);
        show_badge(ui, &self.badge, time_center + BADGE_OFFSET);

        let color = if self.is_assisted { Color::AMBER } else { Color::MINT };
        let remark_center = take_line(&mut rest, REMARK_HEIGHT).center();
        ui.canvas.fitted_text(
            &self.remark,
            remark_center,
            width,
            TextStyle::centered(MEDIUM_TEXT_SIZE, color),
        );
        draw_stats(ui, &self.stats, take_line(&mut rest, STATS_HEIGHT));
        if let Some(hint) = self.hint {
            ui.note(take_line(&mut rest, HINT_HEIGHT), hint);
        }

        let chosen = ui.buttons(Grid::new(rest.moved(Vec2::Y * GAP), columns), self.choices);
        if ui.seconds_on_screen <= COUNT_UP_SECONDS {
            return None;
        }
        chosen.or(ui.input.back_pressed.then_some(self.way_out))
    }
}

/// Cuts a line from the top of the area.
fn take_line(area: &mut Rect, height: f32) -> Rect {
    let line = Rect::sized(area.min, area.size().with_y(height));
    area.min.y += height;
    line
}

fn draw_time(ui: &mut Ui, ticks: u32, left: Vec2) {
    let counted_share = (ui.seconds_on_screen / COUNT_UP_SECONDS).min(1.0);
    let text = clock(ticks as f32 * TICK * counted_share).to_string();
    ui.canvas.text(&text, left, left_aligned(TIME_TEXT_SIZE, Color::WHITE));
}

fn show_badge(ui: &mut Ui, badge: &Badge, center: Vec2) {
    let seconds_shown = ui.seconds_on_screen - COUNT_UP_SECONDS;
    if seconds_shown < 0.0 {
        return;
    }
    let has_just_appeared = ui.seconds_on_screen - ui.frame_seconds < COUNT_UP_SECONDS;
    if has_just_appeared {
        ui.input.sound = Some(badge.sound);
    }
    let size = BADGE_SIZE * simple_easing::back_out((seconds_shown / BADGE_POP_SECONDS).min(1.0));
    ui.canvas.glow(center, size, badge.color.faded(BADGE_GLOW_OPACITY));
    ui.canvas.sprite_at(badge.sprite, center, size, badge.color);
}

/// A column for each, with a label over a value.
fn draw_stats(ui: &mut Ui, stats: &[Stat], area: Rect) {
    let columns = stats.len() as f32;
    let max_width = area.size().x / columns * STAT_WIDTH;
    let label_style = TextStyle::centered(SMALL_TEXT_SIZE, DIM_COLOR);
    let value_style = TextStyle::centered(TEXT_SIZE, Color::WHITE);
    for (column, stat) in stats.iter().enumerate() {
        let x = (column as f32 + 0.5) / columns;
        ui.canvas
            .fitted_text(stat.label, area.at(x, STAT_LABEL_Y), max_width, label_style);
        let center = area.at(x, STAT_VALUE_Y);
        match &stat.value {
            StatValue::Text(text) => ui.canvas.fitted_text(text, center, max_width, value_style),
            StatValue::Icon(sprite) => ui.canvas.sprite_at(*sprite, center, STAT_ICON_SIZE, Color::MINT),
            StatValue::Shards(tally) => ui.shards(center, *tally, SHARD_ICON_HEIGHT),
        }
    }
}
