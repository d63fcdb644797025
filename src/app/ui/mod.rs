//! Menus, in immediate mode: each frame a screen calls a method of [`Ui`] for each widget, which draws it and returns
//! whether it was used. Keys, pads and pointers arrive between frames, and are matched against the last frame's widgets.
//!
//! Lengths are in UI units. A unit is one point on a phone, and more on a large screen.

mod buttons;
mod focus_history;
mod input;
mod layout;
mod panels;
mod pointers;
mod qr_code;
mod rows;
mod scroll;
pub mod style;

use glam::{Affine2, Vec2, vec2};

pub use focus_history::FocusHistory;
pub use input::MenuInput;
pub use layout::{Grid, height_of_rows, points_per_unit, rect_above, rect_below};
pub use pointers::Drag;
pub use scroll::Scroll;

use super::host_events::Display;
use crate::draw::{Canvas, Color, Target};
use crate::geometry::Rect;
use style::{MARGIN, ROW_HEIGHT};

/// The second tap of a double tap comes within this long. A new screen on which it would do harm ignores it.
pub const DOUBLE_TAP_SECONDS: f32 = 0.4;
/// From the top of the page to the first row under its title.
const FIRST_ROW_TOP: f32 = ROW_HEIGHT - 4.0;

/// What a screen draws with, for one frame. The widgets are its methods, in `buttons`, `rows` and `panels`.
pub struct Ui<'a> {
    pub canvas: &'a mut Canvas,
    pub input: &'a mut MenuInput,
    pub display: Display,
    /// The whole screen.
    pub screen: Rect,
    /// The part of the screen that no notch covers.
    safe_area: Rect,
    /// The time since the last frame.
    pub frame_seconds: f32,
    /// The time since this screen appeared.
    pub seconds_on_screen: f32,
}

impl<'a> Ui<'a> {
    pub fn new(
        canvas: &'a mut Canvas,
        input: &'a mut MenuInput,
        display: Display,
        frame_seconds: f32,
        seconds_on_screen: f32,
    ) -> Self {
        let scale = points_per_unit(&display);
        Self {
            canvas,
            input,
            display,
            screen: Rect::sized(Vec2::ZERO, display.size / scale),
            safe_area: Rect::new(display.safe.min / scale, display.safe.max / scale),
            frame_seconds,
            seconds_on_screen,
        }
    }

    /// Begins the pass that draws to the screen, in UI units. Not needed where a level or the gallery has begun it.
    pub fn clear_screen(&mut self, color: Color) {
        self.canvas.begin_pass(Target::SCREEN, self.display.pixels, color);
        self.draw_in_units();
    }

    /// Sets the canvas to UI units, and removes its tint.
    pub fn draw_in_units(&mut self) {
        self.canvas.transform = Affine2::from_scale(self.display.pixels.as_vec2() / self.screen.size());
        self.canvas.tint = Color::WHITE;
    }

    /// Sets the canvas to points, which the HUD and the touch controls are laid out in.
    pub fn draw_in_points(&mut self) {
        self.canvas.transform = Affine2::from_scale(self.display.pixels.as_vec2() / self.display.size);
    }

    pub fn is_portrait(&self) -> bool {
        self.screen.size().y > self.screen.size().x
    }

    /// The area that menus are laid out in: the safe area, less a margin.
    pub fn page(&self) -> Rect {
        self.safe_area.grown(-MARGIN)
    }

    /// The row just under the page's title. It is centred, and no wider than the page.
    pub fn first_row(&self, max_width: f32) -> Rect {
        let page = self.page();
        let size = vec2(page.size().x.min(max_width), ROW_HEIGHT);
        rect_below(page.at(0.5, 0.0) + Vec2::Y * FIRST_ROW_TOP, size)
    }
}
