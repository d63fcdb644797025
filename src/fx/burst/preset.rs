//! What a kind of burst looks like, as data. Lengths are in tiles, for an emitter of scale 1, and angles in turns.

use super::curve::Curve;
use super::halo::{Flash, Ring};
use crate::draw::{Color, Sprite};

#[derive(Debug)]
pub struct Preset {
    pub(super) flash: Option<Flash>,
    pub(super) rings: &'static [Ring],
    /// From back to front.
    pub(super) sprays: &'static [Spray],
}

/// Particles of one kind. A pair of numbers is a range, from which each particle has its own value.
#[derive(Debug)]
pub struct Spray {
    /// One, two or four sprites, which the particles take in turn.
    pub frames: &'static [Sprite],
    pub count: u16,
    /// The share of `count` that there is, over the spray's whole time.
    pub population: Curve,
    /// Seconds from the first birth to the last.
    pub births: f32,
    pub life: [f32; 2],
    pub fan: Fan,
    /// How far from the emitter a particle starts and ends, and how it goes from one to the other.
    pub from: [f32; 2],
    pub to: [f32; 2],
    pub travel: Curve,
    /// How far it goes round the emitter, and how.
    pub orbit: ([f32; 2], Curve),
    /// Scales the spray along the emitter's direction.
    pub squash: f32,
    /// Downwards, in tiles a second squared.
    pub gravity: f32,
    pub pose: Pose,
    pub size: [f32; 2],
    pub growth: Curve,
    /// At birth, in mid life and at death.
    pub colors: [Color; 3],
    /// How much the colour goes by how far the particle flies, and not by its age.
    pub variety: f32,
    pub alpha: (f32, Curve),
    /// 0 for light that adds and 1 for paint that covers. In between, it glows and still shows against a bright sky.
    pub cover: f32,
}

#[derive(Clone, Copy, Debug)]
pub enum Fan {
    /// Particle i sits at i/count of a full turn.
    Even,
    /// At random, in a fan this wide about the emitter's direction.
    Spread(f32),
}

#[derive(Clone, Copy, Debug)]
pub enum Pose {
    /// Stretched over the way that it came in this many seconds.
    Streak(f32),
    /// Spins by up to this much in either direction, ever slower.
    Spin(f32),
    /// Spins, and turns over like paper.
    Flutter(f32),
}

impl Spray {
    /// What presets leave unsaid.
    pub const PLAIN: Self = Self {
        frames: &[Sprite::Dot],
        count: 0,
        population: Curve::Full,
        births: 0.0,
        life: [0.5, 1.0],
        fan: Fan::Spread(1.0),
        from: [0.0, 0.0],
        to: [0.0, 1.0],
        travel: Curve::Out,
        orbit: ([0.0, 0.0], Curve::Full),
        squash: 1.0,
        gravity: 0.0,
        pose: Pose::Spin(0.3),
        size: [0.1, 0.2],
        growth: Curve::Fade,
        colors: [Color::WHITE; 3],
        variety: 0.0,
        alpha: (1.0, Curve::Fade),
        cover: 0.4,
    };

    pub fn duration(&self) -> f32 {
        self.births + self.life[1]
    }

    fn reach(&self) -> f32 {
        let flight = self.from[1].max(self.to[1] * Curve::PEAK) * self.squash.max(1.0);
        flight + self.gravity.abs() * self.life[1].powi(2) / 2.0 + self.size[1]
    }
}

impl Preset {
    /// Seconds until the last of it is gone.
    pub fn duration(&self) -> f32 {
        let halos = self
            .rings
            .iter()
            .map(|ring| ring.life)
            .chain(self.flash.iter().map(|flash| flash.life));
        self.sprays.iter().map(Spray::duration).chain(halos).fold(0.0, f32::max)
    }

    /// Nothing is drawn farther from the emitter.
    pub(super) fn reach(&self) -> f32 {
        let halos = self
            .rings
            .iter()
            .map(Ring::reach)
            .chain(self.flash.iter().map(|flash| flash.radius));
        self.sprays.iter().map(Spray::reach).chain(halos).fold(0.0, f32::max)
    }
}
