//! Arithmetic on four numbers at once, which SSE2, NEON and wasm can all do.

use std::ops::{Add, Mul, Sub};

use glam::Vec2;

pub type Lanes = wide::f32x4;

pub const WIDTH: usize = 4;
pub const INDICES: Lanes = Lanes::from_array([0.0, 1.0, 2.0, 3.0]);

/// Four points.
#[derive(Clone, Copy, Debug, Default)]
pub struct Points {
    pub x: Lanes,
    pub y: Lanes,
}

impl Points {
    #[inline(always)]
    pub fn splat(point: Vec2) -> Self {
        Self {
            x: point.x.into(),
            y: point.y.into(),
        }
    }

    /// Of length 1, a number of turns clockwise from the x axis.
    #[inline(always)]
    pub fn from_turns(turns: Lanes) -> Self {
        Self {
            x: sine(turns + 0.25),
            y: sine(turns),
        }
    }

    #[inline(always)]
    pub fn length_squared(self) -> Lanes {
        self.x * self.x + self.y * self.y
    }

    /// A quarter of a turn clockwise.
    #[inline(always)]
    pub fn perp(self) -> Self {
        Self { x: -self.y, y: self.x }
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
    let turns = turns - ((turns + ROUNDER) - ROUNDER);
    let parabola = turns * (8.0 - 16.0 * turns.abs());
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

#[inline(always)]
pub fn lerp([from, to]: [f32; 2], share: Lanes) -> Lanes {
    from + (to - from) * share
}
