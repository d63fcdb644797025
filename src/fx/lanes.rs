//! Arithmetic on four numbers at once, which SSE2, NEON and wasm can all do.

use std::ops::{Add, Mul, Sub};

use glam::Vec2;

/// Four numbers, one in each SIMD lane.
pub type Lanes = wide::f32x4;

pub const LANES: usize = 4;
pub const LANE_INDICES: Lanes = Lanes::from_array([0.0, 1.0, 2.0, 3.0]);

/// Four points.
#[derive(Clone, Copy, Debug, Default)]
pub struct Points {
    pub x: Lanes,
    pub y: Lanes,
}

impl Points {
    /// The same point four times.
    #[inline(always)]
    pub fn splat(point: Vec2) -> Self {
        Self {
            x: point.x.into(),
            y: point.y.into(),
        }
    }

    pub fn from_array(points: [Vec2; LANES]) -> Self {
        Self {
            x: points.map(|point| point.x).into(),
            y: points.map(|point| point.y).into(),
        }
    }

    /// The unit vector that is a number of turns clockwise from the x axis.
    #[inline(always)]
    pub fn from_turns(turns: Lanes) -> Self {
        Self {
            x: sine(turns + 0.25),
            y: sine(turns),
        }
    }

    #[inline(always)]
    pub fn length_squared(self) -> Lanes {
        self.dot(self)
    }

    /// A quarter of a turn clockwise.
    #[inline(always)]
    pub fn perp(self) -> Self {
        Self { x: -self.y, y: self.x }
    }

    /// Turned clockwise about the origin.
    #[inline(always)]
    pub fn rotated(self, turns: Lanes) -> Self {
        let rotation = Self::from_turns(turns);
        self * rotation.x + self.perp() * rotation.y
    }

    /// Zero in the lanes where `mask` is false.
    #[inline(always)]
    pub fn masked(self, mask: Lanes) -> Self {
        Self {
            x: self.x & mask,
            y: self.y & mask,
        }
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> Lanes {
        self.x * other.x + self.y * other.y
    }

    pub fn lane(&self, lane: usize) -> Vec2 {
        Vec2::new(self.x.as_array()[lane], self.y.as_array()[lane])
    }
}

impl Add for Points {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self {
            x: self.x + other.x,
            y: self.y + other.y,
        }
    }
}

impl Sub for Points {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self {
            x: self.x - other.x,
            y: self.y - other.y,
        }
    }
}

impl Mul<Lanes> for Points {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: Lanes) -> Self {
        Self {
            x: self.x * factor,
            y: self.y * factor,
        }
    }
}

/// The sine of an angle in turns, to about a thousandth: a parabola, corrected by its own square.
#[inline(always)]
pub fn sine(turns: Lanes) -> Lanes {
    // A float this large has no fraction, so adding it rounds. SSE2 has no instruction for that.
    const ROUNDER: f32 = 12_582_912.0;
    let whole_turns = (turns + ROUNDER) - ROUNDER;
    let fraction = turns - whole_turns;
    // It is 0 at no turn and at half a turn, and 1 at a quarter.
    let parabola = fraction * (8.0 - 16.0 * fraction.abs());
    parabola * (0.776 + 0.224 * parabola.abs())
}

/// Clamped between 0 and 1.
#[inline(always)]
pub fn saturate(value: Lanes) -> Lanes {
    value.fast_max(Lanes::ZERO).fast_min(Lanes::ONE)
}

/// Rises from 0 to 1 with no corner at either end.
#[inline(always)]
pub fn smoothstep(value: Lanes) -> Lanes {
    let value = saturate(value);
    value * value * (3.0 - 2.0 * value)
}

/// A `share` of the way from the first number to the second.
#[inline(always)]
pub fn lerp([from, to]: [f32; 2], share: Lanes) -> Lanes {
    from + (to - from) * share
}
