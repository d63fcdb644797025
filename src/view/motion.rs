//! Small pieces of maths for things that move smoothly.

use std::f32::consts::{PI, TAU};
use std::ops::Range;

use glam::Vec2;

use crate::sim::TICK;

/// Smoothstep: 0 when `value` is at `from`, 1 when it is at `to`, and eased at both ends. `from` may be the larger.
pub fn smoothstep(from: f32, to: f32, value: f32) -> f32 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// [`smoothstep`] from the start of `range` to its end.
pub fn smoothstep_over(range: Range<f32>, value: f32) -> f32 {
    smoothstep(range.start, range.end, value)
}

/// The unit vector that is `radians` clockwise from straight up.
pub fn clockwise_from_up(radians: f32) -> Vec2 {
    Vec2::from_angle(radians).rotate(Vec2::NEG_Y)
}

/// A random number from 0 to 1, which is always the same for the same `seed` and `index`.
pub fn random_at(seed: i32, index: i32) -> f32 {
    /// 2⁶⁴ over the golden ratio. Multiplying by it spreads neighbouring keys far apart.
    const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;
    let key = u64::from(seed as u32) << 32 | u64::from(index as u32);
    fastrand::Rng::with_seed(key.wrapping_mul(SPREAD)).f32()
}

/// A sine wave, from -1 to 1.
pub fn wave(seconds: f32, hertz: f32) -> f32 {
    (seconds * hertz * TAU).sin()
}

/// A value on a damped spring.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spring {
    pub value: f32,
    pub speed: f32,
}

impl Spring {
    /// The least damping at which a spring does not overshoot.
    pub const CRITICAL_DAMPING: f32 = 1.0;

    /// At rest at `value`.
    pub fn at(value: f32) -> Self {
        Self { value, speed: 0.0 }
    }

    /// Moves one tick towards `target`. With less `damping` than [`Self::CRITICAL_DAMPING`] it oscillates.
    pub fn pull(&mut self, target: f32, hertz: f32, damping: f32) {
        let rate = hertz * TAU;
        let spring_force = rate * rate * (target - self.value);
        let damping_force = 2.0 * damping * rate * self.speed;
        self.speed += (spring_force - damping_force) * TICK;
        self.value += self.speed * TICK;
    }

    /// Moves one tick towards `target`, without overshooting.
    pub fn approach(&mut self, target: f32, hertz: f32) {
        self.pull(target, hertz, Self::CRITICAL_DAMPING);
    }
}

/// The shortest turn from one angle to another, in radians.
pub fn angle_between(from: f32, to: f32) -> f32 {
    (to - from + PI).rem_euclid(TAU) - PI
}
