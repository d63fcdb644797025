//! The colours of a map.

use glam::Vec4;

/// Red, green, blue and straight alpha, from 0 to 1.
pub type Rgba = Vec4;

pub fn to_rgba(color: tiled::Color) -> Rgba {
    let channels = [color.red, color.green, color.blue, color.alpha];
    Vec4::from_array(channels.map(f32::from)) / 255.0
}
