//! The widgets and the gestures that control the effects gallery. The effects themselves are in `view::gallery`.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::transition::{Destination, Transition};
use crate::app::context::Context;
use crate::app::controls::Device;
use crate::app::ui::style::{DIM_COLOR, GAP, MARGIN, ROW_HEIGHT, ROW_SPACING, SMALL_TEXT_SIZE, TEXT_SIZE};
use crate::app::ui::{self, Grid, Ui};
use crate::draw::{Color, TextStyle};
use crate::geometry::Rect;
use crate::view::gallery::{EXHIBITS, Gallery};

const MAX_WIDTH: f32 = 620.0;
const LANDSCAPE_SELECTOR_MAX_WIDTH: f32 = 300.0;
const CAPTION_PADDING: Vec2 = vec2(14.0, 6.0);
/// Stir, Wireframe and Time.
const TOOL_COUNT: usize = 3;
const PORTRAIT_TOOL_COLUMNS: usize = 2;

/// How far the Time slider moves the effect, for a press of a key.
const SCRUB_SECONDS_PER_STEP: f32 = 0.06;

/// The Stir button stirs once round a circle, in this time.
const STIR_SECONDS: f32 = 0.7;
// As shares of the screen.
const STIR_RADIUS: f32 = 0.2;
const SCREEN_CENTER: Vec2 = Vec2::splat(0.5);

#[derive(Default)]
pub struct GalleryScreen {
    pub gallery: Gallery,
    stir_seconds_left: f32,
}

impl GalleryScreen {
    pub fn show(&mut self, ui: &mut Ui, context: &Context) -> Option<Transition> {
        self.gallery.comfort = context.settings.comfort();
        self.follow_drag(ui);
        self.continue_stirring(ui.frame_seconds);
        self.gallery.advance(ui.frame_seconds);
        self.gallery.draw(ui.canvas, ui.display.pixels);
        ui.draw_in_units();

        let layout = Layout::new(ui);
        self.show_selector(ui, layout.selector);
        self.draw_caption(ui, &layout, context.controls.last_device);
        self.show_tools(ui, &layout);

        let back_pressed = ui.close_button();
        back_pressed.then_some(Transition::FadeTo(Destination::Extras))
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

    /// What the effect is and how to play with it, on a card that keeps it readable over any picture.
    fn draw_caption(&self, ui: &mut Ui, layout: &Layout, device: Device) {
        let about = EXHIBITS[self.gallery.exhibit].about;
        let hint = match device {
            Device::Touch => "Tap to set it off, drag to stir",
            Device::Keyboard | Device::Pad => "Click to set it off, drag to stir",
        };
        let about_style = TextStyle::centered(SMALL_TEXT_SIZE, Color::WHITE);
        let hint_style = TextStyle::centered(SMALL_TEXT_SIZE, DIM_COLOR);
        let wrap_width = layout.caption_width - 2.0 * CAPTION_PADDING.x;
        let about_size = ui.canvas.paragraph_size(about, wrap_width, about_style);
        let hint_size = ui.canvas.paragraph_size(hint, wrap_width, hint_style);

        let text_size = vec2(about_size.x.max(hint_size.x), about_size.y + hint_size.y);
        ui.card(ui::rect_below(layout.caption_top, text_size + 2.0 * CAPTION_PADDING));
        let text_top = layout.caption_top + Vec2::Y * CAPTION_PADDING.y;
        let about_area = ui::rect_below(text_top, about_size.with_x(wrap_width));
        let hint_area = ui::rect_below(about_area.at(0.5, 1.0), hint_size.with_x(wrap_width));
        ui.canvas.paragraph(about, about_area, about_style);
        ui.canvas.paragraph(hint, hint_area, hint_style);
    }

    fn show_tools(&mut self, ui: &mut Ui, layout: &Layout) {
        let mut grid = Grid::new(layout.tools, layout.tool_columns);
        if ui.button(grid.next_cell(), "Stir the jelly") {
            self.stir_seconds_left = STIR_SECONDS;
        }
        ui.toggle(grid.next_cell(), "Wireframe", &mut self.gallery.wireframe);

        let mut time_area = grid.next_cell();
        time_area.max.x = layout.tools.max.x;
        let time = ui.scrubber(time_area, "Time", self.gallery.age_share());
        if let Some(share) = time.pointed_share {
            self.gallery.scrub_to(share);
        } else if time.steps != 0 {
            self.gallery.scrub(time.steps as f32 * SCRUB_SECONDS_PER_STEP);
        }
    }
}

struct Layout {
    /// Between its two arrows.
    selector: Rect,
    /// The middle of the caption's top edge.
    caption_top: Vec2,
    caption_width: f32,
    tools: Rect,
    tool_columns: usize,
}

impl Layout {
    /// The tools are along the bottom. The selector is at the top in landscape, and in a thumb's reach in portrait.
    fn new(ui: &Ui) -> Self {
        let page = ui.page();
        let width = page.size().x.min(MAX_WIDTH);
        let tool_columns = if ui.is_portrait() {
            PORTRAIT_TOOL_COLUMNS
        } else {
            TOOL_COUNT
        };
        let tools_size = vec2(width, ui::height_of_rows(TOOL_COUNT.div_ceil(tool_columns)));
        let tools = ui::rect_above(page.at(0.5, 1.0), tools_size);

        let between_arrows = vec2(width - 2.0 * ROW_HEIGHT, ROW_HEIGHT);
        let selector = if ui.is_portrait() {
            ui::rect_above(tools.at(0.5, 0.0) - Vec2::Y * GAP, between_arrows)
        } else {
            let size = between_arrows.min(vec2(LANDSCAPE_SELECTOR_MAX_WIDTH, ROW_HEIGHT));
            ui::rect_below(page.at(0.5, 0.0), size)
        };
        Self {
            selector,
            caption_top: page.at(0.5, 0.0) + Vec2::Y * ROW_SPACING,
            caption_width: width,
            tools,
            tool_columns,
        }
    }
}

/// In shares of the screen.
fn stir_position(seconds_left: f32) -> Vec2 {
    let angle = seconds_left / STIR_SECONDS * TAU;
    SCREEN_CENTER + Vec2::from_angle(angle) * STIR_RADIUS
}
