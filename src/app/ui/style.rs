//! The sizes and the colours that all menus share. Lengths are in UI units.

use crate::draw::{Color, TextStyle};

/// The height of a button, which is the least that a thumb needs.
pub const ROW_HEIGHT: f32 = 48.0;
/// Between two rows, or two columns.
pub const GAP: f32 = 8.0;
/// From the top of one row to the top of the next.
pub const ROW_SPACING: f32 = ROW_HEIGHT + GAP;
/// Round the page, and inside a widget.
pub const MARGIN: f32 = 14.0;
pub const CORNER_RADIUS: f32 = 12.0;

pub const TEXT_SIZE: f32 = 17.0;
pub const MEDIUM_TEXT_SIZE: f32 = 15.0;
pub const SMALL_TEXT_SIZE: f32 = 14.0;

/// The dark violet of panels, and of text on a bright button.
pub const PANEL_COLOR: Color = Color::hex(0x0c0820);
/// For text and icons that matter less.
pub const DIM_COLOR: Color = Color::hex(0xc3bbdd);

pub fn left_aligned(size: f32, color: Color) -> TextStyle {
    TextStyle::centered(size, color).aligned(0.0)
}

pub fn right_aligned(size: f32, color: Color) -> TextStyle {
    TextStyle::centered(size, color).aligned(1.0)
}
