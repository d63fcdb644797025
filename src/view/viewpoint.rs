//! The view transform: from positions in the level, or in one of its layers, to a render target's pixels.

use glam::{Affine2, FloatExt, Vec2};

use crate::geometry::Rect;
use crate::level::Layer;

#[derive(Clone, Copy, Debug)]
pub struct Viewpoint {
    /// The point looked at, in tiles.
    pub center: Vec2,
    /// The pixel at which `center` is drawn.
    pub anchor: Vec2,
    /// Pixels a tile.
    pub scale: f32,
    /// Pixels a tile for a layer with a parallax of 0, which does not shrink as the camera zooms out.
    pub far_scale: f32,
    /// The size of the target.
    pub pixels: Vec2,
    /// The level's parallax origin; `None` shows every layer where it lies in the map, with no shift or drift.
    pub parallax_origin: Option<Vec2>,
}

impl Viewpoint {
    /// Shows `area` of the map, filling the target, with no parallax.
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

    /// From the level's tiles to pixels.
    pub fn to_pixels(self) -> Affine2 {
        self.transform(self.scale, Vec2::ZERO)
    }

    /// From a layer's tiles to pixels, with its offset and its parallax.
    pub fn layer_to_pixels(self, layer: &Layer) -> Affine2 {
        let from_origin = self.parallax_origin.map_or(Vec2::ZERO, |origin| self.center - origin);
        let parallax_shift = (1.0 - layer.parallax) * from_origin;
        let nearness = layer.parallax.max_element().clamp(0.0, 1.0);
        let scale = self.far_scale.lerp(self.scale, nearness);
        self.transform(scale, layer.offset + parallax_shift)
    }

    /// The whole target, in pixels.
    pub fn screen(self) -> Rect {
        Rect::sized(Vec2::ZERO, self.pixels)
    }

    /// What is in sight, in tiles.
    pub fn area(self) -> Rect {
        Rect::new(self.world_at(Vec2::ZERO), self.world_at(self.pixels))
    }

    /// The point of the level that is drawn at `pixel`.
    pub fn world_at(self, pixel: Vec2) -> Vec2 {
        self.center + (pixel - self.anchor) / self.scale
    }

    /// `shift` is in tiles.
    fn transform(self, scale: f32, shift: Vec2) -> Affine2 {
        let translation = self.anchor + (shift - self.center) * scale;
        Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, translation)
    }
}
