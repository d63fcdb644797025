//! The results of a run: its time against par and the best, its medal, its shards and its deaths.

use glam::{Vec2, vec2};

use super::transition::{Destination, Transition};
use crate::app::campaign::{Campaign, LevelInfo};
use crate::app::context::Context;
use crate::app::saves::{LevelRecord, Medal, RunResult};
use crate::app::session::Session;
use crate::app::ui::style::{
    DIM_COLOR, MARGIN, MEDIUM_TEXT_SIZE, ROW_HEIGHT, SMALL_TEXT_SIZE, TEXT_SIZE, left_aligned,
};
use crate::app::ui::{Grid, Ui};
use crate::audio::Cue;
use crate::draw::{Color, Sprite, TextStyle};
use crate::geometry::Rect;
use crate::sim::TICK;
use crate::view::hud::clock;

/// The time counts up for this long, and then the medal appears. Until then presses are ignored, as they were
/// probably meant for the level.
const COUNT_UP_SECONDS: f32 = 0.45;
const MEDAL_POP_SECONDS: f32 = 0.3;
const BACKGROUND_DIMMING: f32 = 0.3;
const CARD_MAX_SIZE: Vec2 = vec2(420.0, 300.0);

// As shares of the height of the card's content.
const TITLE_Y: f32 = 0.06;
const TIME_Y: f32 = 0.27;
const REMARKS_Y: f32 = 0.43;
const STATS_TOP: f32 = 0.55;
const STATS_BOTTOM: f32 = 0.72;

const TIME_TEXT_SIZE: f32 = 42.0;
// From the middle of the card, to the left edge of the time and to the middle of the medal.
const TIME_OFFSET: Vec2 = vec2(-52.0, 0.0);
const MEDAL_OFFSET: Vec2 = vec2(-90.0, 0.0);
const MEDAL_SIZE: f32 = 64.0;
const MEDAL_GLOW_OPACITY: f32 = 0.5;

const STAT_COLUMNS: f32 = 4.0;
/// The share of a column's width that is left clear beside a long value.
const STAT_GAP: f32 = 0.05;
// As shares of the height of the row of stats.
const STAT_LABEL_Y: f32 = 0.15;
const STAT_VALUE_Y: f32 = 0.7;
const SHARD_ICON_HEIGHT: f32 = 22.0;

pub fn show(ui: &mut Ui, context: &mut Context, session: &Session, result: RunResult) -> Option<Transition> {
    ui.dim_background(BACKGROUND_DIMMING);
    let card = Rect::centered(ui.page().center(), CARD_MAX_SIZE.min(ui.page().size()));
    ui.card(card);
    let content = card.grown(-MARGIN);
    ui.heading(&session.info.title, content.at(0.5, TITLE_Y), content.size().x);

    draw_time(ui, result, content.at(0.5, TIME_Y) + TIME_OFFSET);
    if ui.seconds_on_screen >= COUNT_UP_SECONDS {
        draw_medal(ui, result.medal, content.at(0.5, TIME_Y) + MEDAL_OFFSET);
        let has_just_appeared = ui.seconds_on_screen - ui.frame_seconds < COUNT_UP_SECONDS;
        if has_just_appeared {
            context.play_sound(Cue::MEDAL);
        }
    }

    let color = if result.is_assisted { Color::AMBER } else { Color::MINT };
    let style = TextStyle::centered(MEDIUM_TEXT_SIZE, color);
    ui.canvas.fitted_text(
        &remarks(result, session.counts_for_progress(), session.info.par_seconds),
        content.at(0.5, REMARKS_Y),
        content.size().x,
        style,
    );
    let stats_area = Rect::new(content.at(0.0, STATS_TOP), content.at(1.0, STATS_BOTTOM));
    draw_stats(ui, session, context.progress.record(&session.info.save_key), stats_area);

    let choices = choices(&context.campaign, &session.info);
    let bottom_row = Rect::new(content.at(0.0, 1.0) - Vec2::Y * ROW_HEIGHT, content.max);
    let chosen = ui.buttons(Grid::new(bottom_row, choices.len()), choices);
    if ui.seconds_on_screen <= COUNT_UP_SECONDS {
        return None;
    }
    let back = ui.input.back_pressed.then(|| Transition::leave_level(&session.info));
    chosen.or(back)
}

/// The label of each button, and where it leads.
fn choices(campaign: &Campaign, level: &LevelInfo) -> Vec<(&'static str, Transition)> {
    let leave = Transition::leave_level(level);
    let Some(index) = level.campaign_index else {
        return vec![("Retry", Transition::Restart), ("Title", leave)];
    };
    let next = match campaign.levels.get(index + 1) {
        Some(next_level) => Transition::start_level(next_level),
        None => Transition::FadeTo(Destination::Ending),
    };
    vec![("Next", next), ("Retry", Transition::Restart), ("Map", leave)]
}

fn draw_time(ui: &mut Ui, result: RunResult, left: Vec2) {
    let counted_share = (ui.seconds_on_screen / COUNT_UP_SECONDS).min(1.0);
    let text = clock(result.seconds() * counted_share).to_string();
    ui.canvas.text(&text, left, left_aligned(TIME_TEXT_SIZE, Color::WHITE));
}

fn draw_medal(ui: &mut Ui, medal: Medal, center: Vec2) {
    let pop_share = ((ui.seconds_on_screen - COUNT_UP_SECONDS) / MEDAL_POP_SECONDS).min(1.0);
    let size = MEDAL_SIZE * simple_easing::back_out(pop_share);
    ui.canvas.glow(center, size, medal.color().faded(MEDAL_GLOW_OPACITY));
    ui.canvas.sprite_at(Sprite::IconMedal, center, size, medal.color());
}

/// The line under the time, such as "New best!   1.20 s under par".
fn remarks(result: RunResult, is_recorded: bool, par_seconds: f32) -> String {
    let mut remarks: Vec<String> = Vec::new();
    if !is_recorded {
        remarks.push("Not recorded".into());
    }
    let beat_previous_best = is_recorded && result.previous_best_ticks.is_some() && result.is_best();
    if result.is_assisted {
        // It is compared only with other assisted runs, and not with par.
        let remark = match result.previous_best_ticks {
            Some(_) if beat_previous_best => "Assisted: your quickest with assists".into(),
            Some(ticks) => format!("Assisted: your quickest with assists is {}", clock(ticks as f32 * TICK)),
            None => "Assisted".into(),
        };
        remarks.push(remark);
        return remarks.join("   ");
    }
    if beat_previous_best {
        remarks.push("New best!".into());
    }
    if par_seconds > 0.0 {
        let over_par = result.seconds() - par_seconds;
        let side = if over_par > 0.0 { "over" } else { "under" };
        remarks.push(format!("{:.2} s {side} par", over_par.abs()));
    }
    remarks.join("   ")
}

/// It comes from the record, so a run that was assisted or not recorded never shows here.
fn best_time(record: &LevelRecord) -> String {
    match record.best_ticks {
        Some(ticks) => clock(ticks as f32 * TICK).to_string(),
        None => "none".into(),
    }
}

/// Four columns, each with a label over a value.
fn draw_stats(ui: &mut Ui, session: &Session, record: &LevelRecord, area: Rect) {
    let sim = &session.sim;
    let par_seconds = session.info.par_seconds;
    let par = if par_seconds > 0.0 {
        clock(par_seconds).to_string()
    } else {
        "none".into()
    };
    let best = best_time(record);
    let text_stats = [("Par", par), ("Best", best), ("Deaths", sim.deaths().to_string())];

    let column_x = |column: usize| (column as f32 + 0.5) / STAT_COLUMNS;
    let value_width = area.size().x / (STAT_COLUMNS * (1.0 + STAT_GAP));
    let label_style = TextStyle::centered(SMALL_TEXT_SIZE, DIM_COLOR);
    let value_style = TextStyle::centered(TEXT_SIZE, Color::WHITE);
    for (column, (label, value)) in text_stats.iter().enumerate() {
        let x = column_x(column);
        ui.canvas.text(label, area.at(x, STAT_LABEL_Y), label_style);
        ui.canvas
            .fitted_text(value, area.at(x, STAT_VALUE_Y), value_width, value_style);
    }

    let x = column_x(text_stats.len());
    let total_shards = sim.level().shards().count();
    ui.canvas.text("Shards", area.at(x, STAT_LABEL_Y), label_style);
    ui.shards(
        area.at(x, STAT_VALUE_Y),
        sim.shards().len(),
        total_shards,
        SHARD_ICON_HEIGHT,
    );
}

#[cfg(test)]
mod tests {
    use super::*;

    const PAR_SECONDS: f32 = 10.0;

    /// Adds a run to the record, and returns the remarks on it.
    fn finish(record: &mut LevelRecord, ticks: u32, is_assisted: bool) -> String {
        let result = record.rate_run(ticks, PAR_SECONDS, is_assisted);
        record.add_run(result);
        remarks(result, true, PAR_SECONDS)
    }

    #[test]
    fn an_assisted_time_is_never_called_the_best_or_set_against_par() {
        let mut record = LevelRecord::default();
        assert_eq!(finish(&mut record, 720, true), "Assisted");
        assert_eq!(finish(&mut record, 600, true), "Assisted: your quickest with assists");
        assert_eq!(best_time(&record), "none");

        assert_eq!(finish(&mut record, 1440, false), "2.00 s over par");
        assert_eq!(finish(&mut record, 1080, false), "New best!   1.00 s under par");
        let slower = finish(&mut record, 720, true);
        assert_eq!(
            slower,
            format!("Assisted: your quickest with assists is {}", clock(5.0))
        );
        assert_eq!(best_time(&record), clock(1080.0 * TICK).to_string());
    }

    #[test]
    fn a_run_that_is_not_recorded_is_no_new_best() {
        let mut record = LevelRecord::default();
        finish(&mut record, 1440, false);
        let replay = record.rate_run(600, PAR_SECONDS, false);
        assert_eq!(remarks(replay, false, PAR_SECONDS), "Not recorded   5.00 s under par");
    }
}
