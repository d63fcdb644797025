//! Small pieces of maths for things that move smoothly.

use std::f32::consts::TAU;

use crate::sim::TICK;

/// 0 at `from`, 1 at `to`, and level at both. `from` may be the larger.
pub fn ramp(from: f32, to: f32, value: f32) -> f32 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// From 0 to 1, and always the same for the same numbers.
pub fn scatter(seed: i32, index: i32) -> f32 {
    fastrand::Rng::with_seed(
        (u64::from(seed as u32) << 32 | u64::from(index as u32)).wrapping_mul(0x9e37_79b9_7f4a_7c15),
    )
    .f32()
}

/// From -1 to 1.
pub fn wave(seconds: f32, hertz: f32) -> f32 {
    (seconds * hertz * TAU).sin()
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Spring {
    pub value: f32,
    pub speed: f32,
}

impl Spring {
    pub fn at(value: f32) -> Self {
        Self { value, speed: 0.0 }
    }

    /// One tick. With a `damping` of 1 it arrives without overshooting, and with less it rings.
    pub fn pull(&mut self, target: f32, hertz: f32, damping: f32) {
        let rate = hertz * TAU;
        self.speed += (rate * rate * (target - self.value) - 2.0 * damping * rate * self.speed) * TICK;
        self.value += self.speed * TICK;
    }
}
