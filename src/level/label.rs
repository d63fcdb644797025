//! Makes a label from a text object.

use glam::vec2;
use tiled::{HorizontalAlignment, ObjectShape, VerticalAlignment};

use super::color::to_rgba;
use super::data::Label;
use crate::geometry::Place;

/// `None` unless it is a text object.
pub fn read_label(shape: &ObjectShape, place: Place, pixels_per_tile: f32) -> Option<Label> {
    let ObjectShape::Text {
        text,
        pixel_size,
        color,
        wrap,
        halign,
        valign,
        ..
    } = shape
    else {
        return None;
    };
    let align_x = match halign {
        HorizontalAlignment::Left | HorizontalAlignment::Justify => 0.0,
        HorizontalAlignment::Center => 0.5,
        HorizontalAlignment::Right => 1.0,
    };
    let align_y = match valign {
        VerticalAlignment::Top => 0.0,
        VerticalAlignment::Center => 0.5,
        VerticalAlignment::Bottom => 1.0,
    };
    Some(Label {
        place,
        text: text.clone(),
        size: *pixel_size as f32 / pixels_per_tile,
        color: to_rgba(*color),
        wrap: *wrap,
        align: vec2(align_x, align_y),
    })
}
