//! Buttons, switches and sliders.

use std::ops::RangeInclusive;

use glam::{Vec2, vec2};

use super::focus::{Reach, Response};
use super::{DIM, INK, MARGIN, ROW, SMALL_TEXT, TEXT, Ui};
use crate::draw::{Border, Color, Sprite, TextStyle};
use crate::geometry::Rect;

const RADIUS: f32 = 12.0;
/// Sliders move in steps of this much.
const SLIDER_STEP: f32 = 0.1;
/// The shares of a slider's row at which its track begins and ends.
const TRACK: (f32, f32) = (0.44, 0.8);

impl Ui<'_> {
    pub fn button(&mut self, rect: Rect, label: &str) -> bool {
        let response = self.focus.widget(rect, Reach::Any);
        if response.focused {
            let press = if response.held_at.is_some() { -2.0 } else { 0.0 };
            self.canvas.panel(
                rect.grown(4.0 + press),
                RADIUS + 4.0,
                Color::MINT.faded(0.18), Border::NONE,
            );
            self.canvas
                .panel(rect.grown(press), RADIUS, Color::MINT, Border::NONE);
        } else {
            self.plate(rect, response);
        }
        let style = TextStyle::centered(TEXT, if response.focused { INK } else { Color::WHITE }).tracked(0.04);
        self.canvas
            .fitted_text(label, rect.center(), rect.size().x - MARGIN, style);
        response.fired
    }

    /// A round button for pointers alone.
    pub fn icon_button(&mut self, rect: Rect, icon: Sprite, opacity: f32) -> bool {
        let response = self.focus.widget(rect, Reach::PointerOnly);
        let ink = if response.held_at.is_some() {
            Color::MINT
        } else {
            Color::WHITE
        };
        let radius = rect.size().min_element() * 0.41;
        self.canvas.circle(
            rect.center(),
            radius,
            INK.faded(0.5 * opacity), Border::new(1.2, ink.faded(0.45 * opacity)),
        );
        self.canvas
            .sprite_at(icon, rect.center(), radius * 1.15, ink.faded(opacity));
        response.fired
    }

    /// In the top left corner. Returns whether it, or the back key, was pressed.
    pub fn back_button(&mut self) -> bool {
        self.icon_button(
            Rect::sized(self.page().min - 6.0, Vec2::splat(ROW)),
            Sprite::IconLeft,
            1.0,
        ) || self.focus.back
    }

    /// One widget that left and right step through. Returns the chosen tab.
    pub fn tabs(&mut self, rect: Rect, names: &[&str], current: usize) -> usize {
        let response = self.focus.widget(rect, Reach::Adjustable);
        self.plate(rect, response);
        let width = rect.size().x / names.len() as f32;
        let chosen = match response.held_at.filter(|_| response.fired) {
            Some(at) => (((at.x - rect.min.x) / width) as usize).min(names.len() - 1),
            None => {
                (current as i32 + response.nudge + i32::from(response.fired)).rem_euclid(names.len() as i32) as usize
            }
        };
        for (index, name) in names.iter().enumerate() {
            let cell = Rect::sized(rect.min + Vec2::X * width * index as f32, vec2(width, rect.size().y));
            if index == current {
                self.canvas.panel(
                    cell.grown(-4.0),
                    RADIUS - 3.0,
                    Color::WHITE.faded(0.92), Border::NONE,
                );
            }
            let style = TextStyle::centered(SMALL_TEXT + 1.0, if index == current { INK } else { DIM });
            self.canvas.fitted_text(name, cell.center(), width - 12.0, style);
        }
        chosen
    }

    /// A label with a value beside it. Returns whether it was pressed.
    pub fn entry(&mut self, rect: Rect, label: &str, value: &str) -> bool {
        let response = self.labelled(rect, label, Reach::Any, if value.is_empty() { 0.95 } else { 0.45 });
        let style = TextStyle::centered(SMALL_TEXT, DIM).aligned(1.0);
        self.canvas
            .fitted_text(value, rect.at(1.0, 0.5) - Vec2::X * MARGIN, rect.size().x * 0.62, style);
        response.fired
    }

    pub fn toggle(&mut self, rect: Rect, label: &str, value: &mut bool) {
        *value ^= self.labelled(rect, label, Reach::Any, 0.76).fired;
        let track = Rect::centered(rect.at(1.0, 0.5) - Vec2::X * (MARGIN + 22.0), vec2(44.0, 24.0));
        let (fill, knob, side) = if *value {
            (Color::MINT, INK, 1.0)
        } else {
            (Color::WHITE.faded(0.2), DIM, -1.0)
        };
        self.canvas.panel(track, 12.0, fill, Border::NONE);
        self.canvas
            .circle(track.center() + Vec2::X * 10.0 * side, 8.5, knob, Border::NONE);
    }

    /// Its value is shown as a percentage.
    pub fn slider(&mut self, rect: Rect, label: &str, value: &mut f32, range: RangeInclusive<f32>) {
        let response = self.labelled(rect, label, Reach::Adjustable, TRACK.0 - 0.03);
        let (from, to, (least, most)) = (rect.at(TRACK.0, 0.5), rect.at(TRACK.1, 0.5), range.into_inner());
        let pointed = response.held_at.filter(|at| at.x > from.x - 2.0 * MARGIN);
        if pointed.is_some() || response.nudge != 0 {
            let along = |at: Vec2| least + (at.x - from.x) / (to.x - from.x) * (most - least);
            let wanted = pointed.map_or(*value + response.nudge as f32 * SLIDER_STEP, along);
            *value = ((wanted / SLIDER_STEP).round() / SLIDER_STEP.recip()).clamp(least, most);
        }
        self.track(from, to, (*value - least) / (most - least));
        let style = TextStyle::centered(SMALL_TEXT, DIM).aligned(1.0);
        self.canvas.text(
            &format!("{:.0}%", *value * 100.0),
            rect.at(1.0, 0.5) - Vec2::X * 10.0,
            style,
        );
    }

    /// A track that shows `share` and leaves the moving to the caller. Returns the steps, and a held pointer's x.
    pub fn scrubber(&mut self, rect: Rect, label: &str, share: f32) -> (i32, Option<f32>) {
        let response = self.labelled(rect, label, Reach::Adjustable, 0.35);
        self.track(rect.at(0.38, 0.5), rect.at(1.0, 0.5) - Vec2::X * 1.5 * MARGIN, share);
        (response.nudge, response.held_at.map(|at| at.x))
    }

    pub fn note(&mut self, rect: Rect, text: &str) {
        let style = TextStyle::centered(SMALL_TEXT, DIM);
        let height = self.canvas.paragraph_size(text, rect.size().x, style).y;
        self.canvas
            .paragraph(text, Rect::centered(rect.center(), rect.size().with_y(height)), style);
    }

    /// A plain plate that left and right step through, with arrows at its sides for pointers.
    /// Returns the steps, and whether the plate itself was pressed.
    pub fn stepper(&mut self, rect: Rect) -> (i32, bool) {
        let response = self.focus.widget(rect, Reach::Adjustable);
        self.plate(rect, response);
        let arrow = |at: Vec2| Rect::centered(at, Vec2::splat(ROW));
        let left = self.icon_button(arrow(rect.at(0.0, 0.5) - Vec2::X * ROW / 2.0), Sprite::IconLeft, 1.0);
        let right = self.icon_button(arrow(rect.at(1.0, 0.5) + Vec2::X * ROW / 2.0), Sprite::IconRight, 1.0);
        (response.nudge + i32::from(right) - i32::from(left), response.fired)
    }

    /// A row of shards, centred, with those collected filled in.
    pub fn shards(&mut self, center: Vec2, collected: usize, total: usize, height: f32) {
        if total > 5 {
            self.canvas
                .sprite_at(Sprite::Shard, center - Vec2::X * height, height / 0.8, Color::WHITE);
            let style = TextStyle::centered(height * 0.7, Color::GOLD).aligned(0.0);
            return self
                .canvas
                .text(&format!("{collected}/{total}"), center - Vec2::X * height * 0.4, style);
        }
        for index in 0..total {
            let at = center + Vec2::X * (index as f32 - (total - 1) as f32 / 2.0) * height * 0.85;
            self.canvas.sprite_at(
                if index < collected {
                    Sprite::Shard
                } else {
                    Sprite::ShardOutline
                },
                at,
                height / 0.8,
                Color::WHITE,
            );
        }
    }

    fn track(&mut self, from: Vec2, to: Vec2, share: f32) {
        let knob = from.lerp(to, share);
        self.canvas.panel(
            Rect::new(from, to).grown(2.5),
            2.5,
            Color::WHITE.faded(0.2), Border::NONE,
        );
        self.canvas
            .panel(Rect::new(from, knob).grown(2.5), 2.5, Color::MINT, Border::NONE);
        self.canvas.circle(knob, 9.0, Color::WHITE, Border::NONE);
    }

    fn labelled(&mut self, rect: Rect, label: &str, reach: Reach, share: f32) -> Response {
        let response = self.focus.widget(rect, reach);
        self.plate(rect, response);
        let style = TextStyle::centered(TEXT - 1.0, Color::WHITE).aligned(0.0);
        self.canvas.fitted_text(
            label,
            rect.at(0.0, 0.5) + Vec2::X * MARGIN,
            rect.size().x * share - MARGIN,
            style,
        );
        response
    }

    fn plate(&mut self, rect: Rect, response: Response) {
        let border = if response.focused {
            (2.0, Color::MINT)
        } else {
            (1.0, Color::WHITE.faded(0.2))
        };
        let fill = INK
            .faded(0.72)
            .mix(Color::WHITE, if response.focused { 0.1 } else { 0.04 });
        self.canvas.panel(rect, RADIUS, fill, border);
    }
}
