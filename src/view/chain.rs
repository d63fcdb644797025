//! How a chain shows as it grows: the hero's ribbon widens, lengthens and brightens.

use glam::FloatExt;

use crate::draw::Color;
use crate::fx::RibbonStyle;

/// A chain looks no stronger after this many links.
const FULL_LINKS: u32 = 8;
/// The ribbon with no chain, and with a full one: its width in tiles and its length in seconds.
const PLAIN_WIDTH: f32 = 0.3;
const FULL_WIDTH: f32 = 0.62;
const PLAIN_SECONDS: f32 = 0.5;
const FULL_SECONDS: f32 = 0.95;
/// The share of white in a full chain's mint.
const FULL_WHITENESS: f32 = 0.15;
/// The strength of its glow and of its white core. At 1 it would be white, and no longer the hero's colour.
const FULL_LIGHT: f32 = 0.75;

/// From 0 with no chain to 1 with a long one. One link alone is not a chain.
pub fn chain_strength(links: u32) -> f32 {
    (links.clamp(1, FULL_LINKS) - 1) as f32 / (FULL_LINKS - 1) as f32
}

pub fn chain_color(strength: f32) -> Color {
    Color::MINT.mix(Color::WHITE, FULL_WHITENESS * strength)
}

pub fn ribbon_style(strength: f32) -> RibbonStyle {
    let width = PLAIN_WIDTH.lerp(FULL_WIDTH, strength);
    let seconds = PLAIN_SECONDS.lerp(FULL_SECONDS, strength);
    let plain = RibbonStyle::comet(chain_color(strength), width, seconds);
    RibbonStyle {
        glow: plain.glow.lerp(FULL_LIGHT, strength),
        core: plain.core.lerp(FULL_LIGHT, strength),
        ..plain
    }
}
