//! What layers are given to draw with.

use glam::Affine2;

use super::occlusion::Occlusion;
use super::picture::Picture;
use crate::draw::Blend;
use crate::geometry::Rect;
use crate::level::Level;
use crate::sim::Sim;
use crate::view::viewpoint::Viewpoint;

/// What stays the same for all the layers of one view of the level.
#[derive(Clone, Copy)]
pub struct StackContext<'a> {
    pub level: &'a Level,
    /// For the scenery that it moves.
    pub sim: &'a Sim,
    /// From 0 at the tick before to 1 at this one.
    pub blend: f32,
    /// One for each of the level's tiles.
    pub pictures: &'a [Picture],
    pub viewpoint: Viewpoint,
    pub seconds: f64,
    /// Multiplies the colours of the layers that lie behind the level.
    pub backdrop_light: f32,
}

impl StackContext<'_> {
    /// The picture that a tile shows now, if it is animated, or else its only one.
    pub(super) fn picture(&self, tile: usize) -> &Picture {
        &self.pictures[self.level.frame_of(tile, self.seconds)]
    }

    /// False for a flat picture of the map, which has no parallax, drift or skirt.
    pub(super) fn has_camera(&self) -> bool {
        self.viewpoint.parallax_origin.is_some()
    }
}

/// What one layer needs to draw itself once.
pub struct LayerContext<'a> {
    pub stack: StackContext<'a>,
    /// From the layer's own tiles.
    pub to_pixels: Affine2,
    /// What is on the screen, in the layer's own tiles.
    pub visible: Rect,
    /// What the layers in front of it hide.
    pub occlusion: &'a Occlusion,
    /// For opaque paint: `Replace`, unless the layer's tint lets something through.
    pub opaque_blend: Blend,
}
