//! Time in the simulation, which is counted in ticks.

pub const TICKS_PER_SECOND: u32 = 120;
/// Seconds.
pub const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// Rounds to the nearest whole tick.
pub fn seconds_to_ticks(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32 + 0.5) as u32
}
