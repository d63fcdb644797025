//! Draws a QR code.

use glam::{Vec2, vec2};
use qrcodegen::QrCode;

use super::Ui;
use crate::draw::Color;
use crate::geometry::Rect;

/// The white margin that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

impl Ui<'_> {
    /// In the middle of a square area. Each module is a whole number of pixels, so that none is wider than another.
    pub fn qr_code(&mut self, area: Rect, code: &QrCode) {
        let pixel = self.canvas.pixel();
        let modules = (code.size() + 2 * QUIET_ZONE) as f32;
        let module = (area.size().x / modules / pixel).floor().max(1.0) * pixel;
        let corner = ((area.center() - modules * module / 2.0) / pixel).round() * pixel;
        self.canvas
            .rect(Rect::sized(corner, Vec2::splat(modules * module)), Color::WHITE);
        for y in 0..code.size() {
            for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
                let position = corner + (vec2(x as f32, y as f32) + QUIET_ZONE as f32) * module;
                self.canvas
                    .rect(Rect::sized(position, Vec2::splat(module)), Color::BLACK);
            }
        }
    }
}
