//! The things that distort the picture, as data.

use glam::Vec2;

use crate::fx::noise::{hash, random};
use crate::fx::pool::Timed;
use crate::fx::spiral::Vortex;
use crate::geometry::Rect;

pub const ELASTIC_SECONDS: f32 = 3.0;
pub const SHOCK_SECONDS: f32 = 0.75;
pub const RIPPLE_SECONDS: f32 = 3.0;
/// How many of an area's own drips are spreading at any time.
const DRIPS: i32 = 3;
/// In radians.
const HOLE_SWIRL: f32 = 0.9;

/// One source of distortion.
#[derive(Clone, Copy, Debug)]
pub struct Distortion {
    pub kind: DistortionKind,
    pub center: Vec2,
    /// In seconds.
    pub start: f32,
    /// 1 is the usual amount. Below 0 it works the other way: a lens pinches.
    pub strength: f32,
}

/// A kind of distortion, with its settings.
#[derive(Clone, Copy, Debug)]
pub enum DistortionKind {
    /// Magnifies, and never ends. `swirl` is the radians that it turns its middle by, clockwise.
    Lens { radius: f32, swirl: f32 },
    /// Wobbles like jelly that is knocked `push` tiles one way and `bulge` tiles outwards.
    Elastic { radius: f32, push: Vec2, bulge: f32 },
    /// A ring that spreads as far as `radius`.
    ShockWave { radius: f32 },
    /// The waves of one drop, which reflect off the sides of `area`.
    Ripple { area: Rect },
    /// A slow sway that never ends.
    Daze { area: Rect },
    /// A twist into the centre, which is tightest after half of its `seconds`.
    Warp { radius: f32, seconds: f32 },
}

impl Distortion {
    pub fn new(kind: DistortionKind, center: Vec2, start: f32) -> Self {
        Self {
            kind,
            center,
            start,
            strength: 1.0,
        }
    }

    pub fn lens(center: Vec2, radius: f32, swirl: f32) -> Self {
        Self::new(DistortionKind::Lens { radius, swirl }, center, 0.0)
    }

    /// The lens of a black hole, which twists the way that its arms do.
    pub fn around(hole: &Vortex) -> Self {
        let swirl = HOLE_SWIRL * hole.spin_sign();
        let radius = hole.reach.size.min_element() / 2.0;
        Self::lens(hole.reach.center, radius, swirl)
    }

    pub fn daze(area: Rect) -> Self {
        Self::new(DistortionKind::Daze { area }, area.center(), 0.0)
    }

    pub fn with_strength(self, strength: f32) -> Self {
        Self { strength, ..self }
    }

    /// The ripples that keep `area` moving when nothing touches it.
    pub fn drips(area: Rect, now: f32) -> impl Iterator<Item = Self> {
        let interval = RIPPLE_SECONDS / DRIPS as f32;
        let latest = (now / interval).floor() as i32;
        (0..DRIPS).map(move |earlier| {
            let drip = latest - earlier;
            let seed = hash(area.min.x.to_bits(), drip as u32);
            let center = area.at(random(seed, 0), random(seed, 1));
            Self::new(DistortionKind::Ripple { area }, center, drip as f32 * interval)
        })
    }
}

impl Timed for Distortion {
    fn start(&self) -> f32 {
        self.start
    }

    fn duration(&self) -> f32 {
        match self.kind {
            DistortionKind::Lens { .. } | DistortionKind::Daze { .. } => f32::INFINITY,
            DistortionKind::Elastic { .. } => ELASTIC_SECONDS,
            DistortionKind::ShockWave { .. } => SHOCK_SECONDS,
            DistortionKind::Ripple { .. } => RIPPLE_SECONDS,
            DistortionKind::Warp { seconds, .. } => seconds,
        }
    }
}
