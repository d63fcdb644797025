//! Menus, in immediate mode: a screen lists its widgets each frame, and each one draws itself and says whether it was
//! used. Keys, pads and pointers arrive between frames, and are matched against the widgets of the last one.
//!
//! Lengths are in units: points on a phone, and larger on a large screen.

mod focus;
mod notices;
mod widgets;

use glam::{Affine2, Vec2, vec2};

pub use focus::Focus;
pub use notices::{Notices, message};

use super::Display;
use crate::draw::{Canvas, Color, TextStyle};
use crate::geometry::Rect;

/// The height of a button, which is the least that a thumb needs.
pub const ROW: f32 = 48.0;
pub const GAP: f32 = 8.0;
pub const MARGIN: f32 = 14.0;
pub const TEXT: f32 = 17.0;
pub const SMALL_TEXT: f32 = 14.0;
pub const INK: Color = Color::hex(0x0c0820);
pub const DIM: Color = Color::hex(0xc3bbdd);

/// The short and long sides, in units, of the smallest screen that the menus fit, and of the largest.
const SMALLEST: Vec2 = vec2(330.0, 568.0);
const LARGEST: Vec2 = vec2(520.0, 860.0);

pub struct Ui<'a> {
    pub canvas: &'a mut Canvas,
    pub focus: &'a mut Focus,
    pub screen: Rect,
    /// Clear of notches.
    pub safe: Rect,
    /// Since the last frame.
    pub seconds: f32,
    /// Since this screen appeared.
    pub age: f32,
    pub display: Display,
}

pub fn points_per_unit(display: &Display) -> f32 {
    let size = display.safe.size();
    let sides = vec2(size.min_element(), size.max_element());
    (sides / LARGEST)
        .min_element()
        .max((sides / SMALLEST).min_element().min(1.0))
}

impl<'a> Ui<'a> {
    pub fn new(canvas: &'a mut Canvas, focus: &'a mut Focus, display: Display, seconds: f32, age: f32) -> Self {
        let scale = points_per_unit(&display);
        let (screen, safe) = (
            Rect::sized(Vec2::ZERO, display.size / scale),
            Rect::new(display.safe.min / scale, display.safe.max / scale),
        );
        Self {
            canvas,
            focus,
            screen,
            safe,
            seconds,
            age,
            display,
        }
    }

    /// Call it once the screen's pass is open.
    pub fn draw_in_units(&mut self) {
        self.canvas.transform = Affine2::from_scale(self.display.pixels.as_vec2() / self.screen.size());
        self.canvas.tint = Color::WHITE;
    }

    pub fn draw_in_points(&mut self) {
        self.canvas.transform = Affine2::from_scale(self.display.pixels.as_vec2() / self.display.size);
    }

    pub fn is_portrait(&self) -> bool {
        self.screen.size().y > self.screen.size().x
    }

    /// The safe area, less a margin.
    pub fn page(&self) -> Rect {
        self.safe.grown(-MARGIN)
    }

    /// Darkens what is behind a menu, and fades in what is drawn next.
    pub fn veil(&mut self, opacity: f32) {
        self.canvas.rect(self.screen, INK.faded(opacity));
        self.canvas.tint = Color::WHITE.faded(self.age / 0.15);
    }

    pub fn heading(&mut self, text: &str, at: Vec2, width: f32) {
        self.canvas.fitted_text(
            &text.to_uppercase(),
            at,
            width,
            TextStyle::centered(22.0, Color::WHITE).tracked(0.28),
        );
    }

    pub fn card(&mut self, rect: Rect) {
        self.canvas
            .panel(rect, 16.0, INK.faded(0.82), (1.0, Color::WHITE.faded(0.16)));
    }
}

/// Rows of equal cells, from the top of `area`.
pub fn grid(area: Rect, columns: usize) -> impl Iterator<Item = Rect> {
    let width = (area.size().x + GAP) / columns as f32 - GAP;
    (0..).map(move |index| {
        let slot = vec2((index % columns) as f32, (index / columns) as f32);
        Rect::sized(area.min + slot * (vec2(width, ROW) + GAP), vec2(width, ROW))
    })
}

/// The height of this many rows.
pub fn rows(count: usize) -> f32 {
    count as f32 * (ROW + GAP) - GAP
}
