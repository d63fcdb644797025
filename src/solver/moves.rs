//! Random inputs of the kind that a person gives.

use fastrand::Rng;

use crate::sim::{Input, Sim};

/// No input is held for fewer ticks than this.
pub const LEAST_HOLD: u32 = 6;

/// Ticks charged for each change of input and each press, so that of two routes the calmer one wins.
const CHANGE_COST: f32 = 1.5;
const PRESS_COST: f32 = 4.0;

pub fn cost_of_change(last: Input, next: Input) -> f32 {
    let presses = u8::from(next.jump && !last.jump) + u8::from(next.slam && !last.slam);
    CHANGE_COST * f32::from(u8::from(last != next)) + PRESS_COST * f32::from(presses)
}

/// The next input and how long to hold it. `onwards` is the direction that the guide likes: -1, 0 or 1.
pub fn choose(rng: &mut Rng, sim: &Sim, last: Input, onwards: f32) -> (u32, Input) {
    let grounded = sim.hero().grounded;
    let direction = match rng.u32(..100) {
        0..40 => last.direction(),
        40..76 => onwards,
        76..84 => 0.0,
        84..92 => -1.0,
        _ => 1.0,
    };
    let jump = match (grounded, last.jump) {
        (true, false) => rng.f32() < 0.4,
        (true, true) => false,
        (false, true) => rng.f32() < 0.8,
        (false, false) => rng.f32() < 0.06,
    };
    let slam = !last.slam && rng.f32() < if grounded { 0.06 } else { 0.16 };
    let input = Input { left: direction < 0.0, right: direction > 0.0, jump: jump && !slam, slam };
    let steps = match rng.u32(..10) {
        _ if slam => 2,
        0..3 => 1,
        3..6 => 2,
        6..9 => rng.u32(3..=4),
        _ => rng.u32(5..=8),
    };
    (steps * LEAST_HOLD, input)
}
