//! Widgets with a label on the left and a value on the right: toggles, sliders and the like. Lengths are in UI units.

use std::ops::RangeInclusive;

use glam::{Vec2, vec2};

use super::Ui;
use super::input::{Response, WidgetKind};
use super::style::{DIM_COLOR, MARGIN, PANEL_COLOR, SMALL_TEXT_SIZE, left_aligned, right_aligned};
use crate::draw::{Border, Color};
use crate::geometry::Rect;

const LABEL_TEXT_SIZE: f32 = 16.0;

// As shares of the row's width, from its left edge.
const VALUE_LABEL_END: f32 = 0.45;
const TOGGLE_LABEL_END: f32 = 0.76;
const SLIDER_LABEL_END: f32 = SLIDER_TRACK_START - 0.03;
const SLIDER_TRACK_START: f32 = 0.44;
const SLIDER_TRACK_END: f32 = 0.8;
const SCRUBBER_LABEL_END: f32 = 0.35;
const SCRUBBER_TRACK_START: f32 = 0.38;
/// As a share of the row's width.
const MAX_VALUE_WIDTH: f32 = 0.62;

const TOGGLE_SIZE: Vec2 = vec2(44.0, 24.0);
const TOGGLE_KNOB_RADIUS: f32 = 8.5;
/// From the middle of the toggle to the knob.
const TOGGLE_KNOB_OFFSET: f32 = 10.0;

const TRACK_RADIUS: f32 = 2.5;
const TRACK_KNOB_RADIUS: f32 = 9.0;
/// The opacity of the empty part of a track, and of a toggle that is off.
const EMPTY_OPACITY: f32 = 0.2;

/// A slider's value is a whole number of these.
const SLIDER_STEP: f32 = 0.1;
/// A pointer that comes down further than this from a track's ends is on the label or the number, and moves nothing.
const TRACK_GRAB_MARGIN: f32 = 14.0;
const PERCENTAGE_RIGHT_MARGIN: f32 = 10.0;
const SCRUBBER_RIGHT_MARGIN: f32 = 1.5 * MARGIN;

pub struct ScrubberResponse {
    /// Presses of Right, less presses of Left.
    pub steps: i32,
    /// Where a pointer holds the track, from 0 to 1.
    pub pointed_share: Option<f32>,
}

impl Ui<'_> {
    /// A button with a value beside its label. Returns whether it was pressed.
    pub fn value_button(&mut self, area: Rect, label: &str, value: &str) -> bool {
        let response = self.labelled_row(area, label, WidgetKind::Button, VALUE_LABEL_END);
        let right = area.at(1.0, 0.5) - Vec2::X * MARGIN;
        let style = right_aligned(SMALL_TEXT_SIZE, DIM_COLOR);
        self.canvas
            .fitted_text(value, right, area.size().x * MAX_VALUE_WIDTH, style);
        response.was_activated
    }

    pub fn toggle(&mut self, area: Rect, label: &str, is_on: &mut bool) {
        let response = self.labelled_row(area, label, WidgetKind::Button, TOGGLE_LABEL_END);
        if response.was_activated {
            *is_on = !*is_on;
        }

        let center = area.at(1.0, 0.5) - Vec2::X * (MARGIN + TOGGLE_SIZE.x / 2.0);
        let track = Rect::centered(center, TOGGLE_SIZE);
        let track_color = if *is_on {
            Color::MINT
        } else {
            Color::WHITE.faded(EMPTY_OPACITY)
        };
        self.canvas.panel(track, TOGGLE_SIZE.y / 2.0, track_color, Border::NONE);

        let knob_side = if *is_on { Vec2::X } else { Vec2::NEG_X };
        let knob = track.center() + knob_side * TOGGLE_KNOB_OFFSET;
        let knob_color = if *is_on { PANEL_COLOR } else { DIM_COLOR };
        self.canvas.circle(knob, TOGGLE_KNOB_RADIUS, knob_color, Border::NONE);
    }

    /// Its value is shown as a percentage.
    pub fn slider(&mut self, area: Rect, label: &str, value: &mut f32, range: RangeInclusive<f32>) {
        let response = self.labelled_row(area, label, WidgetKind::Adjustable, SLIDER_LABEL_END);
        let start = area.at(SLIDER_TRACK_START, 0.5);
        let end = area.at(SLIDER_TRACK_END, 0.5);
        let (min, max) = range.into_inner();

        if let Some(share) = pointed_share(response, start, end) {
            *value = snap_to_step(min + share * (max - min)).clamp(min, max);
        } else if response.steps != 0 {
            *value = snap_to_step(*value + response.steps as f32 * SLIDER_STEP).clamp(min, max);
        }

        self.draw_track(start, end, (*value - min) / (max - min));
        let percentage = format!("{:.0}%", *value * 100.0);
        let right = area.at(1.0, 0.5) - Vec2::X * PERCENTAGE_RIGHT_MARGIN;
        self.canvas
            .text(&percentage, right, right_aligned(SMALL_TEXT_SIZE, DIM_COLOR));
    }

    /// A slider that only shows `share`, from 0 to 1. The caller decides what the response does to it.
    pub fn scrubber(&mut self, area: Rect, label: &str, share: f32) -> ScrubberResponse {
        let response = self.labelled_row(area, label, WidgetKind::Adjustable, SCRUBBER_LABEL_END);
        let start = area.at(SCRUBBER_TRACK_START, 0.5);
        let end = area.at(1.0, 0.5) - Vec2::X * SCRUBBER_RIGHT_MARGIN;
        let pointed_share = pointed_share(response, start, end);
        self.draw_track(start, end, pointed_share.unwrap_or(share));
        ScrubberResponse {
            steps: response.steps,
            pointed_share,
        }
    }

    /// Adds the widget, and draws its background and its label. `label_end` is a share of the row's width.
    fn labelled_row(&mut self, area: Rect, label: &str, kind: WidgetKind, label_end: f32) -> Response {
        let response = self.input.add_widget(area, kind);
        self.widget_background(area, response.is_focused);
        let left = area.at(0.0, 0.5) + Vec2::X * MARGIN;
        let width = area.size().x * label_end - MARGIN;
        self.canvas
            .fitted_text(label, left, width, left_aligned(LABEL_TEXT_SIZE, Color::WHITE));
        response
    }

    fn draw_track(&mut self, start: Vec2, end: Vec2, filled_share: f32) {
        let knob = start.lerp(end, filled_share);
        let whole = Rect::new(start, end).grown(TRACK_RADIUS);
        let filled = Rect::new(start, knob).grown(TRACK_RADIUS);
        self.canvas
            .panel(whole, TRACK_RADIUS, Color::WHITE.faded(EMPTY_OPACITY), Border::NONE);
        self.canvas.panel(filled, TRACK_RADIUS, Color::MINT, Border::NONE);
        self.canvas.circle(knob, TRACK_KNOB_RADIUS, Color::WHITE, Border::NONE);
    }
}

/// How far along a track the pointer is, from 0 to 1. `None` unless one came down on the track.
fn pointed_share(response: Response, start: Vec2, end: Vec2) -> Option<f32> {
    let press = response.press?;
    let grab_range = start.x - TRACK_GRAB_MARGIN..=end.x + TRACK_GRAB_MARGIN;
    if !grab_range.contains(&press.start.x) {
        return None;
    }
    let length = (end.x - start.x).max(1.0);
    Some(((press.position.x - start.x) / length).clamp(0.0, 1.0))
}

fn snap_to_step(value: f32) -> f32 {
    let steps = (value / SLIDER_STEP).round();
    // In floating point, 9.0 / 10.0 is 0.9, but 9.0 * 0.1 is 0.90000004.
    steps / SLIDER_STEP.recip()
}
