//! One picture, as plain data for a host to draw.

use std::ops::Range;
use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use glam::{Affine2, UVec2, Vec2};

use super::color::Color;
use super::texture::Texture;
use crate::geometry::Rect;

#[derive(Debug, Default)]
pub struct Frame {
    /// In order. The last one draws to [`Target::SCREEN`].
    pub passes: Vec<Pass>,
    pub draws: Vec<Draw>,
    /// The geometry that changes from frame to frame.
    pub quads: Vec<Quad>,
}

/// Clears one target, and draws into it.
#[derive(Clone, Debug)]
pub struct Pass {
    pub target: Target,
    /// In pixels. A host remakes a target whose size has changed.
    pub size: UVec2,
    pub clear: Color,
    /// Into [`Frame::draws`].
    pub draws: Range<usize>,
}

/// A render target. Later passes can paint with any but the screen; (0, 0) is its top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Target(pub u8);

impl Target {
    pub const SCREEN: Self = Self(0);
}

/// One draw call.
#[derive(Clone, Debug)]
pub struct Draw {
    pub paint: Paint,
    pub blend: Blend,
    /// `None` for the frame's own quads.
    pub mesh: Option<Arc<Mesh>>,
    /// Into the mesh, or into [`Frame::quads`].
    pub quads: Range<usize>,
    /// From vertex positions to the target's pixels, from its top left corner.
    pub transform: Affine2,
    pub tint: Color,
}

/// What a draw samples. Sampling is always clamped at the edges. A target is sampled smoothly.
#[derive(Clone, Debug)]
pub enum Paint {
    Texture(Arc<Texture>),
    Target(Target),
}

impl PartialEq for Paint {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Texture(one), Self::Texture(other)) => Arc::ptr_eq(one, other),
            (Self::Target(one), Self::Target(other)) => one == other,
            _ => false,
        }
    }
}

/// A blend mode, with its source and destination factors.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Blend {
    /// `One`, `OneMinusSrcAlpha`.
    Over,
    /// `Zero`, `SrcAlpha`: keeps what is already there only where the paint is opaque.
    Mask,
    /// No blending, which is cheaper, for paint known to be opaque.
    Replace,
}

/// Geometry that never changes, kept by a host in the same way as a [`Texture`].
#[derive(Debug)]
pub struct Mesh {
    pub quads: Vec<Quad>,
}

/// Two triangles: corners 0, 1, 2 and 0, 2, 3. All geometry is quads, so one index buffer serves every draw; a lone
/// triangle repeats its last corner.
pub type Quad = [Vertex; 4];

#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct Vertex {
    pub position: Vec2,
    pub uv: Vec2,
    pub color: Color,
}

impl Vertex {
    #[inline]
    pub const fn new(position: Vec2, uv: Vec2, color: Color) -> Self {
        Self { position, uv, color }
    }
}

/// `corners` run clockwise from the one that shows the top left of `uv`.
pub fn quad(corners: [Vec2; 4], uv: Rect, color: Color) -> Quad {
    let uvs = uv.corners();
    [0, 1, 2, 3].map(|corner| Vertex::new(corners[corner], uvs[corner], color))
}
