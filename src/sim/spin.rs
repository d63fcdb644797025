//! Turning at a steady rate. As on a path, the angle is a function of time, so it never drifts.

use hecs::World;

use super::clock::TICKS_PER_SECOND;
use super::signal::Signal;
use super::transform::Transform;

const FULL_TURN_DEGREES: f64 = 360.0;

#[derive(Clone, Copy)]
pub struct Spins {
    /// Positive is clockwise.
    pub degrees_per_second: f32,
    /// Ticks for which it has been running.
    pub ticks: u32,
    /// Radians.
    start_angle: f32,
}

impl Spins {
    pub fn new(degrees_per_second: f32, start_angle: f32) -> Self {
        Self {
            degrees_per_second,
            ticks: 0,
            start_angle,
        }
    }

    /// Radians. For something that is attached, this is before its carrier turns it.
    pub fn angle(&self) -> f32 {
        // In 64 bits, so that it is as smooth after an hour as at the start.
        let seconds = f64::from(self.ticks) / f64::from(TICKS_PER_SECOND);
        let degrees = f64::from(self.degrees_per_second) * seconds % FULL_TURN_DEGREES;
        self.start_angle + (degrees as f32).to_radians()
    }
}

pub fn turn(world: &mut World) {
    for (spins, transform, signal) in world.query_mut::<(&mut Spins, &mut Transform, &Signal)>() {
        if !signal.is_waiting() {
            spins.ticks += 1;
            transform.angle = spins.angle();
        }
    }
}
