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

/// Particles of one kind. Where a field is a pair of numbers, each particle has its own value between them.
#[derive(Debug)]
pub struct Spray {
    /// One, two or four sprites, which the particles take in turn.
    pub sprites: &'static [Sprite],
    pub count: u16,
    /// The share of `count` that there is, over the spray's whole time.
    pub population: Curve,
    /// Seconds from the first birth to the last.
    pub emission_seconds: f32,
    /// In seconds.
    pub life: [f32; 2],
    pub fan: Fan,
    /// How far from the emitter a particle starts and ends, and how it goes from one to the other.
    pub start_radius: [f32; 2],
    pub end_radius: [f32; 2],
    pub travel: Curve,
    /// How many turns it goes round the emitter, and how they are spread over its life.
    pub orbit: [f32; 2],
    pub orbit_curve: Curve,
    /// Scales the spray along the emitter's direction.
    pub squash: f32,
    /// Downwards, in tiles a second squared.
    pub gravity: f32,
    pub orientation: Orientation,
    pub size: [f32; 2],
    /// Multiplies the size over its life.
    pub growth: Curve,
    /// At birth, in mid life and at death.
    pub colors: [Color; 3],
    /// From 0 to 1: how much a particle's colour depends on how far it flies, in place of its age.
    pub color_by_distance: f32,
    pub opacity: f32,
    /// Multiplies the opacity over its life.
    pub fade: Curve,
    /// 0 for light that adds and 1 for paint that covers. In between, it glows and still shows against a bright sky.
    pub cover: f32,
}

/// The directions in which particles set out.
#[derive(Clone, Copy, Debug)]
pub enum Fan {
    /// Particle i sits at i/count of a full turn.
    Even,
    /// At random, in a fan this wide about the emitter's direction.
    Spread(f32),
}

/// How a particle's sprite is turned and stretched.
#[derive(Clone, Copy, Debug)]
pub enum Orientation {
    /// Stretched along its path, back to where it was this many seconds ago.
    Streak(f32),
    /// Spins by up to this much in either direction, ever slower.
    Spin(f32),
    /// Spins, and turns over like paper.
    Flutter(f32),
}

impl Spray {
    /// The values of the fields that a preset does not set.
    pub const DEFAULT: Self = Self {
        sprites: &[Sprite::Dot],
        count: 0,
        population: Curve::Full,
        emission_seconds: 0.0,
        life: [0.5, 1.0],
        fan: Fan::Spread(1.0),
        start_radius: [0.0, 0.0],
        end_radius: [0.0, 1.0],
        travel: Curve::Out,
        orbit: [0.0, 0.0],
        orbit_curve: Curve::Full,
        squash: 1.0,
        gravity: 0.0,
        orientation: Orientation::Spin(0.3),
        size: [0.1, 0.2],
        growth: Curve::Fade,
        colors: [Color::WHITE; 3],
        color_by_distance: 0.0,
        opacity: 1.0,
        fade: Curve::Fade,
        cover: 0.4,
    };

    /// Seconds until its last particle is gone.
    pub fn duration(&self) -> f32 {
        let [_, longest_life] = self.life;
        self.emission_seconds + longest_life
    }

    /// No particle is drawn farther from the emitter.
    fn reach(&self) -> f32 {
        let [_, farthest_start] = self.start_radius;
        let [_, farthest_end] = self.end_radius;
        let [_, longest_life] = self.life;
        let [_, largest_size] = self.size;
        let flight = farthest_start.max(farthest_end * Curve::PEAK) * self.squash.max(1.0);
        let fall = self.gravity.abs() * longest_life.powi(2) / 2.0;
        flight + fall + largest_size
    }
}

impl Preset {
    /// Seconds until the last of it is gone.
    pub fn duration(&self) -> f32 {
        let flash = self.flash.iter().map(|flash| flash.life);
        let rings = self.rings.iter().map(|ring| ring.life);
        let sprays = self.sprays.iter().map(Spray::duration);
        flash.chain(rings).chain(sprays).fold(0.0, f32::max)
    }

    /// Nothing is drawn farther from the emitter.
    pub(super) fn reach(&self) -> f32 {
        let flash = self.flash.iter().map(|flash| flash.radius);
        let rings = self.rings.iter().map(Ring::reach);
        let sprays = self.sprays.iter().map(Spray::reach);
        flash.chain(rings).chain(sprays).fold(0.0, f32::max)
    }
}
