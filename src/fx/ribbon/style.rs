//! How a ribbon looks.

use crate::draw::Color;

#[derive(Clone, Copy, Debug)]
pub struct RibbonStyle {
    pub color: Color,
    /// At the head, in tiles.
    pub width: f32,
    /// Seconds from the head to the tail.
    pub life: f32,
    /// The shares of its width and of its opacity that are left at the tail.
    pub tail_width: f32,
    pub tail_opacity: f32,
    /// From 0 to 1: the light round it, and the white-hot line along it.
    pub glow: f32,
    pub core: f32,
    /// Breaks the white-hot line into pulses this many tiles long.
    pub pulse: Option<f32>,
}

impl RibbonStyle {
    /// Tapers and fades to nothing.
    pub const fn comet(color: Color, width: f32, life: f32) -> Self {
        Self {
            color,
            width,
            life,
            tail_width: 0.2,
            tail_opacity: 0.0,
            glow: 0.45,
            core: 0.55,
            pulse: None,
        }
    }

    /// Stays clearly visible right to its end, for a trail that kills.
    pub const fn wall(color: Color, width: f32, life: f32) -> Self {
        Self {
            color,
            width,
            life,
            tail_width: 0.7,
            tail_opacity: 0.45,
            glow: 0.6,
            core: 1.0,
            pulse: Some(1.2),
        }
    }
}
