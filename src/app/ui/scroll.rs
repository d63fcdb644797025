//! A list that scrolls: by a finger, which can fling it, by the wheel, and after the focus. Lengths are in UI units.

use glam::{Vec2, vec2};

use super::Ui;
use super::layout::height_of_rows;
use super::style::{DIM_COLOR, GAP, ROW_HEIGHT, ROW_SPACING};
use crate::draw::Border;
use crate::geometry::Rect;

/// The list closes in on where it is going at this rate, in each second.
const GLIDE_RATE: f32 = 12.0;
/// A fling carries the list as far as the finger would have gone in this long.
const FLING_SECONDS: f32 = 0.25;
/// The share of the finger's speed that one frame's movement makes up.
const SPEED_SMOOTHING: f32 = 0.4;
/// A row has faded away when this much of it is outside the list.
const FADE_DISTANCE: f32 = ROW_HEIGHT * 0.6;
const BAR_WIDTH: f32 = 4.0;
const BAR_OPACITY: f32 = 0.6;

#[derive(Default)]
pub struct Scroll {
    /// How far the list has moved up.
    offset: f32,
    /// The offset that it is gliding to.
    target: f32,
    /// The speed of the finger that is dragging it, in units a second.
    drag_speed: f32,
    /// The row that had the focus in the last frame.
    focused_row: Option<usize>,
}

impl Scroll {
    pub fn first_row_in_view(&self) -> usize {
        (self.offset / ROW_SPACING) as usize
    }

    /// Calls `show_row` with each row's index and area. Rows that are out of view are widgets too, for keys to reach.
    pub fn show(&mut self, ui: &mut Ui, area: Rect, count: usize, mut show_row: impl FnMut(&mut Ui, usize, Rect)) {
        let max_offset = (height_of_rows(count) - area.size().y).max(0.0);
        self.follow_pointers(ui);
        self.target = self.target.clamp(0.0, max_offset);
        self.offset += (self.target - self.offset) * (GLIDE_RATE * ui.frame_seconds).min(1.0);
        self.offset = self.offset.clamp(0.0, max_offset);

        let tint = ui.canvas.tint;
        ui.input.pointer_window = Some(area);
        let mut focused_row = None;
        for index in 0..count {
            let top_left = area.min + Vec2::Y * (index as f32 * ROW_SPACING - self.offset);
            let row = Rect::sized(top_left, area.size().with_y(ROW_HEIGHT));
            let overhang = (area.min.y - row.min.y).max(row.max.y - area.max.y).max(0.0);
            ui.canvas.tint = tint.faded(1.0 - overhang / FADE_DISTANCE);
            let first_widget = ui.input.widget_count();
            show_row(ui, index, row);
            if (first_widget..ui.input.widget_count()).contains(&ui.input.focused_index()) {
                focused_row = Some(index);
            }
        }
        ui.input.pointer_window = None;
        ui.canvas.tint = tint;

        if focused_row != self.focused_row
            && let Some(index) = focused_row
        {
            let top = index as f32 * ROW_SPACING;
            self.target = self.target.min(top).max(top + ROW_HEIGHT - area.size().y);
        }
        self.focused_row = focused_row;
        self.draw_bar(ui, area, max_offset);
    }

    fn follow_pointers(&mut self, ui: &Ui) {
        self.target += ui.input.wheel_steps as f32 * ROW_SPACING;
        let Some(drag) = ui.input.drag else {
            self.drag_speed = 0.0;
            return;
        };
        self.offset -= drag.delta.y;
        self.target = self.offset;
        if drag.just_ended {
            self.target -= self.drag_speed * FLING_SECONDS;
        } else if ui.frame_seconds > 0.0 {
            self.drag_speed += (drag.delta.y / ui.frame_seconds - self.drag_speed) * SPEED_SMOOTHING;
        }
    }

    fn draw_bar(&self, ui: &mut Ui, area: Rect, max_offset: f32) {
        if max_offset == 0.0 {
            return;
        }
        let height = area.size().y;
        let share_in_view = height / (height + max_offset);
        let top_left = area.at(1.0, 0.0) + vec2(GAP / 2.0, self.offset * share_in_view);
        let bar = Rect::sized(top_left, vec2(BAR_WIDTH, height * share_in_view));
        let color = DIM_COLOR.faded(BAR_OPACITY);
        ui.canvas.panel(bar, BAR_WIDTH / 2.0, color, Border::NONE);
    }
}
