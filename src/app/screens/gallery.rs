//! The widgets and the gestures that control the effects gallery. The effects themselves are in `view::gallery`.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::transition::{Destination, Transition};
use crate::app::context::Context;
use crate::app::controls::Device;
use crate::app::ui::style::{DIM_COLOR, MARGIN, ROW_HEIGHT, SMALL_TEXT_SIZE, TEXT_SIZE};
use crate::app::ui::{self, Grid, Ui};
use crate::draw::{Color, TextStyle};
use crate::geometry::Rect;
use crate::view::gallery::{EXHIBITS, Gallery};

const MAX_WIDTH: f32 = 620.0;
const LANDSCAPE_SELECTOR_MAX_WIDTH: f32 = 300.0;
const DESCRIPTION_GAP: f32 = 6.0;
const DESCRIPTION_HEIGHT: f32 = 3.0 * ROW_HEIGHT;
/// Stir, Wireframe and Time.
const TOOL_COUNT: usize = 3;

// How far the Time slider moves the effect, for a press of a key and for a drag.
const SCRUB_SECONDS_PER_STEP: f32 = 0.06;
const SCRUB_SECONDS_PER_UNIT: f32 = 0.008;

/// The Stir button stirs once round a circle, in this time.
const STIR_SECONDS: f32 = 0.7;
// As shares of the screen.
const STIR_RADIUS: f32 = 0.2;
const SCREEN_CENTER: Vec2 = Vec2::splat(0.5);

pub struct GalleryScreen {
    gallery: Gallery,
    /// Where a pointer held the Time slider in the last frame.
    last_scrub_x: Option<f32>,
    stir_seconds_left: f32,
}

impl Default for GalleryScreen {
    fn default() -> Self {
        let mut gallery = Gallery::default();
        gallery.select(0);
        Self {
            gallery,
            last_scrub_x: None,
            stir_seconds_left: 0.0,
        }
    }
}

impl GalleryScreen {
    pub fn show(&mut self, ui: &mut Ui, context: &Context) -> Option<Transition> {
        self.follow_drag(ui);
        self.continue_stirring(ui.frame_seconds);
        self.gallery.advance(ui.frame_seconds);
        self.gallery.draw(ui.canvas, ui.display.pixels);
        ui.draw_in_units();

        let width = ui.page().size().x.min(MAX_WIDTH);
        let selector = selector_area(ui, width);
        self.show_selector(ui, selector);
        self.draw_description(ui, selector.max.y + DESCRIPTION_GAP, width);
        self.show_tools(ui, width, context.controls.last_device);

        let back_pressed = ui.back_button();
        back_pressed.then_some(Transition::FadeTo(Destination::Title))
    }

    /// A tap sets the effect off, and a drag stirs the picture.
    fn follow_drag(&mut self, ui: &Ui) {
        let Some(drag) = ui.input.drag else { return };
        let position = drag.position / ui.screen.size();
        if drag.is_tap() {
            self.gallery.set_off(position);
        } else if drag.delta != Vec2::ZERO {
            let last_position = (drag.position - drag.delta) / ui.screen.size();
            self.gallery.stir(last_position, position);
        }
    }

    fn continue_stirring(&mut self, seconds: f32) {
        if self.stir_seconds_left > 0.0 {
            let from = stir_position(self.stir_seconds_left);
            self.stir_seconds_left -= seconds;
            self.gallery.stir(from, stir_position(self.stir_seconds_left));
        }
    }

    /// The stepper that names the effect, and chooses another.
    fn show_selector(&mut self, ui: &mut Ui, area: Rect) {
        let response = ui.stepper(area);
        let steps = response.steps + ui.input.wheel_steps;
        if steps != 0 {
            let index = (self.gallery.exhibit as i32 + steps).rem_euclid(EXHIBITS.len() as i32);
            self.gallery.select(index as usize);
        } else if response.was_activated {
            self.gallery.set_off(SCREEN_CENTER);
        }

        let index = self.gallery.exhibit;
        let label = format!("{}  {}/{}", EXHIBITS[index].name, index + 1, EXHIBITS.len());
        let style = TextStyle::centered(TEXT_SIZE, Color::WHITE);
        ui.canvas
            .fitted_text(&label, area.center(), area.size().x - MARGIN, style);
    }

    fn draw_description(&self, ui: &mut Ui, top: f32, width: f32) {
        let area = ui::rect_below(vec2(ui.page().center().x, top), vec2(width, DESCRIPTION_HEIGHT));
        let style = TextStyle::centered(SMALL_TEXT_SIZE, Color::WHITE);
        ui.canvas.paragraph(EXHIBITS[self.gallery.exhibit].about, area, style);
    }

    /// The widgets along the bottom, with a hint above them.
    fn show_tools(&mut self, ui: &mut Ui, width: f32, device: Device) {
        let columns = if ui.is_portrait() { 1 } else { TOOL_COUNT };
        let size = vec2(width, ui::height_of_rows(TOOL_COUNT / columns));
        let area = ui::rect_above(ui.page().at(0.5, 1.0), size);

        let hint = match device {
            Device::Touch => "Tap to set it off, drag to stir",
            Device::Keyboard | Device::Pad => "Click to set it off, drag to stir",
        };
        let hint_center = area.at(0.5, 0.0) - Vec2::Y * MARGIN;
        ui.canvas
            .text(hint, hint_center, TextStyle::centered(SMALL_TEXT_SIZE, DIM_COLOR));

        let mut grid = Grid::new(area, columns);
        if ui.button(grid.next_cell(), "Stir the jelly") {
            self.stir_seconds_left = STIR_SECONDS;
        }
        ui.toggle(grid.next_cell(), "Wireframe", &mut self.gallery.wireframe);
        self.show_time_slider(ui, grid.next_cell());
    }

    fn show_time_slider(&mut self, ui: &mut Ui, area: Rect) {
        let response = ui.scrubber(area, "Time", self.gallery.age_share());
        let scrub_x = response.pointer_position.map(|position| position.x);
        let dragged = match (self.last_scrub_x, scrub_x) {
            (Some(before), Some(now)) => Some(now - before),
            _ => None,
        };
        self.last_scrub_x = scrub_x;

        // A pointer that holds still scrubs by nothing, which pauses the effect.
        if response.steps != 0 || dragged.is_some() {
            let by_keys = response.steps as f32 * SCRUB_SECONDS_PER_STEP;
            let by_pointer = dragged.unwrap_or(0.0) * SCRUB_SECONDS_PER_UNIT;
            self.gallery.scrub(by_keys + by_pointer);
        }
    }
}

/// It leaves room for an arrow at each side. In portrait, it also goes under the back button.
fn selector_area(ui: &Ui, width: f32) -> Rect {
    let top = if ui.is_portrait() { ROW_HEIGHT } else { 0.0 };
    let corner = ui.page().at(0.5, 0.0) + vec2(ROW_HEIGHT - width / 2.0, top);
    let between_arrows = Rect::sized(corner, vec2(width - 2.0 * ROW_HEIGHT, ROW_HEIGHT));
    if ui.is_portrait() {
        return between_arrows;
    }
    let width = between_arrows.size().x.min(LANDSCAPE_SELECTOR_MAX_WIDTH);
    Rect::centered(between_arrows.center(), vec2(width, ROW_HEIGHT))
}

/// In shares of the screen.
fn stir_position(seconds_left: f32) -> Vec2 {
    let angle = seconds_left / STIR_SECONDS * TAU;
    SCREEN_CENTER + Vec2::from_angle(angle) * STIR_RADIUS
}
