//! Premultiplied colour. Light that adds is colour with no alpha, so it shares a batch with paint that covers.

use bytemuck::{Pod, Zeroable};
use glam::Vec4;

/// Red, green, blue and alpha. The first three are already multiplied by the alpha.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct Color(pub [u8; 4]);

impl Color {
    pub const CLEAR: Self = Self([0; 4]);
    pub const BLACK: Self = Self::hex(0x000000);
    pub const WHITE: Self = Self::hex(0xffffff);
    /// The hero.
    pub const MINT: Self = Self::hex(0x5ff5c8);
    /// A thing to use.
    pub const AMBER: Self = Self::hex(0xffb454);
    /// A thing that kills.
    pub const MAGENTA: Self = Self::hex(0xff3d94);
    /// A shard.
    pub const GOLD: Self = Self::hex(0xffd95e);

    /// An opaque colour, from `0xrrggbb`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue, u8::MAX])
    }

    /// From red, green, blue and straight alpha, each from 0 to 1.
    pub fn from_straight(rgba: Vec4) -> Self {
        Self::from_vec4((rgba * rgba.w).with_w(rgba.w))
    }

    /// From channels that are each from 0 to 1.
    pub fn from_vec4(premultiplied: Vec4) -> Self {
        Self(premultiplied.to_array().map(|channel| (channel * 255.0 + 0.5) as u8))
    }

    pub fn to_vec4(self) -> Vec4 {
        Vec4::from_array(self.0.map(f32::from)) / 255.0
    }

    pub fn is_opaque(self) -> bool {
        let Self([.., alpha]) = self;
        alpha == u8::MAX
    }

    /// Multiplies its opacity.
    pub fn faded(self, opacity: f32) -> Self {
        Self::from_vec4(self.to_vec4() * opacity.clamp(0.0, 1.0))
    }

    /// The same colour as light, which adds to what is behind it and covers nothing.
    pub const fn additive(self) -> Self {
        let Self([red, green, blue, _]) = self;
        Self([red, green, blue, 0])
    }

    /// Goes a `share` of the way to `other`, from 0 to 1.
    pub fn mix(self, other: Self, share: f32) -> Self {
        Self::from_vec4(self.to_vec4().lerp(other.to_vec4(), share.clamp(0.0, 1.0)))
    }
}
