//! The settings that a layer inherits from the groups that hold it.

use glam::{Vec2, vec2};

use super::color::{Rgba, to_rgba};

/// A layer's own settings, combined with those of its groups.
pub struct LayerSettings<'map> {
    /// In tiles.
    pub offset: Vec2,
    pub parallax: Vec2,
    pub visible: bool,
    /// Its alpha includes the opacity.
    pub tint: Rgba,
    /// The custom properties of each group, outermost first, and then of the layer.
    pub properties: Vec<&'map tiled::Properties>,
}

impl<'map> LayerSettings<'map> {
    /// What a layer inherits when it is in no group.
    pub fn root() -> Self {
        Self {
            offset: Vec2::ZERO,
            parallax: Vec2::ONE,
            visible: true,
            tint: Rgba::ONE,
            properties: Vec::new(),
        }
    }

    /// The settings of a layer inside the group that has these settings.
    pub fn for_child(&self, layer: &'map tiled::LayerData, pixels_per_tile: f32) -> Self {
        let tint = layer.tint_color.map_or(Rgba::ONE, to_rgba);
        let opacity = Rgba::ONE.with_w(layer.opacity.clamp(0.0, 1.0));
        let mut properties = self.properties.clone();
        properties.push(&layer.properties);
        Self {
            offset: self.offset + vec2(layer.offset_x, layer.offset_y) / pixels_per_tile,
            parallax: self.parallax * vec2(layer.parallax_x, layer.parallax_y),
            visible: self.visible && layer.visible,
            tint: self.tint * tint * opacity,
            properties,
        }
    }
}
