//! One way of looking at the level: how its tiles, and those of each layer, land on a target's pixels.

use glam::{Affine2, FloatExt, Vec2};

use crate::geometry::Rect;
use crate::level::Layer;

#[derive(Clone, Copy, Debug)]
pub struct Eye {
    /// The point looked at, in tiles.
    pub center: Vec2,
    /// The pixel on which it lands.
    pub anchor: Vec2,
    /// Pixels a tile.
    pub scale: f32,
    /// The same for what is endlessly far away, which does not shrink as the camera pulls back.
    pub far_scale: f32,
    /// The size of the target.
    pub pixels: Vec2,
    /// The level's parallax origin; `None` shows every layer where it lies in the map, with no shift or drift.
    pub parallax_origin: Option<Vec2>,
}

impl Eye {
    /// The given part of the map, filling the target.
    pub fn flat(area: Rect, pixels: Vec2) -> Self {
        let scale = pixels.y / area.size().y;
        Self {
            center: area.min,
            anchor: Vec2::ZERO,
            scale,
            far_scale: scale,
            pixels,
            parallax_origin: None,
        }
    }

    pub fn to_pixels(self) -> Affine2 {
        self.scaled(self.scale, Vec2::ZERO)
    }

    pub fn layer_to_pixels(self, layer: &Layer) -> Affine2 {
        let from_origin = self.parallax_origin.map_or(Vec2::ZERO, |origin| self.center - origin);
        let nearness = layer.parallax.max_element().clamp(0.0, 1.0);
        self.scaled(
            self.far_scale.lerp(self.scale, nearness),
            layer.offset + (1.0 - layer.parallax) * from_origin,
        )
    }

    pub fn screen(self) -> Rect {
        Rect::sized(Vec2::ZERO, self.pixels)
    }

    /// What is in sight, in tiles.
    pub fn area(self) -> Rect {
        Rect::new(self.world_at(Vec2::ZERO), self.world_at(self.pixels))
    }

    pub fn world_at(self, pixel: Vec2) -> Vec2 {
        self.center + (pixel - self.anchor) / self.scale
    }

    fn scaled(self, scale: f32, shift: Vec2) -> Affine2 {
        Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, self.anchor + (shift - self.center) * scale)
    }
}
