//! The colours of each world, for what the game draws by itself.

use crate::draw::Color;
use crate::level::vocabulary::Theme;

/// The dark inside of things that have an amber border.
pub const TOY_FILL: Color = Color::hex(0x3a2233);
/// Behind text, and below the map.
pub const INK: Color = Color::hex(0x080616);
pub const ICE: Color = Color::hex(0xbfefff);
/// Braces, arms and knots.
pub const COPPER: Color = Color::hex(0xb8733d);
/// Metal that is of no use to the hero.
pub const STEEL: Color = Color::hex(0x8e97c2);
/// Screens and zones, which only show things.
pub const CYAN: Color = Color::hex(0x4fe3f5);
/// Secrets, and the Gyre from afar.
pub const VIOLET: Color = Color::hex(0xa070ff);

#[derive(Clone, Copy, Debug)]
pub struct Palette {
    /// The world's name, as the player sees it.
    pub name: &'static str,
    pub sky_top: Color,
    pub sky_middle: Color,
    pub sky_bottom: Color,
    pub sun: Color,
    /// Hills in the middle distance.
    pub land: Color,
    pub ground: Color,
    /// The bright edge of the ground.
    pub rim: Color,
}

impl Palette {
    pub fn of(theme: Theme) -> Self {
        match theme {
            Theme::Dawn => Self {
                name: "Dawn Works",
                sky_top: Color::hex(0x34408a),
                sky_middle: Color::hex(0xc86f98),
                sky_bottom: Color::hex(0xffbf98),
                sun: Color::hex(0xfff0cc),
                land: Color::hex(0x74529c),
                ground: Color::hex(0x1e1633),
                rim: Color::hex(0xffd98a),
            },
            Theme::Ember => Self {
                name: "Ember Quarry",
                sky_top: Color::hex(0x220d22),
                sky_middle: Color::hex(0x8c2a34),
                sky_bottom: Color::hex(0xf58a44),
                sun: Color::hex(0xffd69c),
                land: Color::hex(0x8a3434),
                ground: Color::hex(0x170b16),
                rim: Color::hex(0xffa34d),
            },
            Theme::Neon => Self {
                name: "Neon Grid",
                sky_top: Color::hex(0x030822),
                sky_middle: Color::hex(0x0b3468),
                sky_bottom: Color::hex(0x2a9cbc),
                sun: Color::hex(0xc8f4f8),
                land: Color::hex(0x0f4470),
                ground: Color::hex(0x040b1c),
                rim: Color::hex(0x4fe3f5),
            },
            Theme::Gyre => Self {
                name: "The Gyre",
                sky_top: Color::hex(0x05030f),
                sky_middle: Color::hex(0x2a1460),
                sky_bottom: Color::hex(0x8a4cc8),
                sun: Color::hex(0xf0d8ff),
                land: Color::hex(0x3e2484),
                ground: Color::hex(0x0a061c),
                rim: Color::hex(0xb9a0ff),
            },
            Theme::Beyond => Self {
                name: "The Far Side",
                sky_top: Color::hex(0x3f86d0),
                sky_middle: Color::hex(0x8fc8e8),
                sky_bottom: Color::hex(0xf4f0d8),
                sun: Color::hex(0xffffff),
                land: Color::hex(0x5f9a8c),
                ground: Color::hex(0x0f2024),
                rim: Color::hex(0xc8f07a),
            },
        }
    }

    /// Blends towards `other`, and takes the name of whichever is nearer.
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
