//! One row of "My levels": the title and the maker, the best time and the medal, and a button to remove it.

use glam::{Vec2, vec2};

use super::entries::Entry;
use crate::app::saves::LevelRecord;
use crate::app::screens::Transition;
use crate::app::screens::times::format_ticks;
use crate::app::ui::Ui;
use crate::app::ui::style::{
    DIM_COLOR, GAP, MARGIN, MEDIUM_TEXT_SIZE, ROW_HEIGHT, TEXT_SIZE, left_aligned, right_aligned,
};
use crate::draw::Color;
use crate::geometry::Rect;

const REMARK_TEXT_SIZE: f32 = 12.5;
/// From the middle of the row to the middle of each line, where there are two.
const TITLE_RISE: f32 = 8.0;
const REMARK_DROP: f32 = 11.0;
const MEDAL_SIZE: f32 = 28.0;
const TIME_WIDTH: f32 = 66.0;

pub fn show(ui: &mut Ui, area: Rect, entry: &Entry, record: &LevelRecord) -> Option<Transition> {
    let remove_area = Rect::sized(area.at(1.0, 0.0) - Vec2::X * ROW_HEIGHT, Vec2::splat(ROW_HEIGHT));
    let removal = entry.removal();
    let mut main_area = area;
    if removal.is_some() {
        main_area.max.x = remove_area.min.x - GAP;
    }

    let was_opened = ui.list_item(main_area);
    draw_details(ui, main_area, entry, record);
    if let Some(removal) = removal
        && ui.list_item_action(remove_area, "×")
    {
        return Some(Transition::RemoveLevel(removal));
    }
    let request = entry.request.as_ref().filter(|_| was_opened)?;
    Some(Transition::FadeTo(request.clone().into()))
}

fn draw_details(ui: &mut Ui, area: Rect, entry: &Entry, record: &LevelRecord) {
    let left = area.at(0.0, 0.5) + Vec2::X * MARGIN;
    let mut right = area.at(1.0, 0.5) - Vec2::X * GAP;
    if let Some(medal) = record.best_medal() {
        let center = right - Vec2::X * MEDAL_SIZE / 2.0;
        ui.canvas.sprite_at(medal.sprite(), center, MEDAL_SIZE, medal.color());
        right.x -= MEDAL_SIZE + GAP / 2.0;
    }
    if let Some(time) = best_time(record) {
        let style = right_aligned(MEDIUM_TEXT_SIZE, Color::WHITE);
        ui.canvas.text(&time, right, style);
        right.x -= TIME_WIDTH;
    }

    let width = right.x - left.x;
    let rise = if entry.remarks.is_empty() { 0.0 } else { TITLE_RISE };
    let title_style = left_aligned(TEXT_SIZE, Color::WHITE);
    ui.canvas
        .shortened_text(&entry.title, left - vec2(0.0, rise), width, title_style);
    let remark_style = left_aligned(REMARK_TEXT_SIZE, DIM_COLOR);
    let remarks = entry.remarks.join("  ·  ");
    ui.canvas
        .shortened_text(&remarks, left + vec2(0.0, REMARK_DROP), width, remark_style);
}

pub fn best_time(record: &LevelRecord) -> Option<String> {
    record.best_ticks.map(format_ticks)
}
