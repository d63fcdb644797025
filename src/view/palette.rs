//! The colours of each world, for what the game draws by itself.

use crate::draw::Color;
use crate::level::vocabulary::Theme;

/// The dark inside of things that have an amber border.
pub const TOY_FILL: Color = Color::hex(0x3a2233);
/// Behind text, and below the map.
pub const INK: Color = Color::hex(0x080616);
pub const ICE: Color = Color::hex(0xbfefff);
/// Screens and zones, which only show things.
pub const CYAN: Color = Color::hex(0x4fe3f5);

#[derive(Clone, Copy, Debug)]
pub struct Palette {
    pub name: &'static str,
    pub sky_top: Color,
    pub sky_middle: Color,
    pub sky_bottom: Color,
    pub sun: Color,
    /// Hills in the middle distance.
    pub land: Color,
    pub ground: Color,
    pub rim: Color,
}

impl Palette {
    pub fn of(theme: Theme) -> Self {
        let (name, colors) = match theme {
            Theme::Dawn => (
                "Dawn Works",
                [0x34408a, 0xc86f98, 0xffbf98, 0xfff0cc, 0x74529c, 0x1e1633, 0xffd98a],
            ),
            Theme::Ember => (
                "Ember Quarry",
                [0x220d22, 0x8c2a34, 0xf58a44, 0xffd69c, 0x8a3434, 0x170b16, 0xffa34d],
            ),
            Theme::Neon => (
                "Neon Grid",
                [0x030822, 0x0b3468, 0x2a9cbc, 0xc8f4f8, 0x0f4470, 0x040b1c, 0x4fe3f5],
            ),
            Theme::Gyre => (
                "The Gyre",
                [0x05030f, 0x2a1460, 0x8a4cc8, 0xf0d8ff, 0x3e2484, 0x0a061c, 0xb9a0ff],
            ),
        };
        let [sky_top, sky_middle, sky_bottom, sun, land, ground, rim] = colors.map(Color::hex);
        Self {
            name,
            sky_top,
            sky_middle,
            sky_bottom,
            sun,
            land,
            ground,
            rim,
        }
    }

    pub fn mix(self, other: Self, share: f32) -> Self {
        Self {
            name: if share < 0.5 { self.name } else { other.name },
            sky_top: self.sky_top.mix(other.sky_top, share),
            sky_middle: self.sky_middle.mix(other.sky_middle, share),
            sky_bottom: self.sky_bottom.mix(other.sky_bottom, share),
            sun: self.sun.mix(other.sun, share),
            land: self.land.mix(other.land, share),
            ground: self.ground.mix(other.ground, share),
            rim: self.rim.mix(other.rim, share),
        }
    }
}
