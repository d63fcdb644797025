//! Random inputs of the kind that a person gives.

use fastrand::Rng;

use crate::level::vocabulary::{Hold, Kind, Switch};
use crate::sim::{Input, Sim, WHEEL_RADIUS};

/// No input is held for fewer ticks than this.
pub const LEAST_HOLD: u32 = 6;

/// Ticks charged for each change of input and each press, so that of two routes the calmer one wins.
const CHANGE_COST: f32 = 1.5;
const PRESS_COST: f32 = 6.0;
/// On a switch, a player may well stand and let it work, for this many of the shortest holds.
const WAITING_CHANCE: f32 = 0.25;
const WAIT_HOLDS: std::ops::Range<u32> = 4..40;

pub fn cost_of_change(last: Input, next: Input) -> f32 {
    let presses = u8::from(next.jump && !last.jump) + u8::from(next.slam && !last.slam);
    CHANGE_COST * f32::from(u8::from(last != next)) + PRESS_COST * f32::from(presses)
}

/// The next input and how long to hold it. `onwards` is the direction that the guide likes: -1 or 1.
/// A `steady` player keeps one direction and jumps in full, which is how most of a level is played.
pub fn choose(rng: &mut Rng, sim: &Sim, last: Input, onwards: f32, steady: bool) -> (u32, Input) {
    let grounded = sim.hero().grounded;
    if grounded && is_on_a_switch(sim) && rng.f32() < WAITING_CHANCE {
        return (rng.u32(WAIT_HOLDS) * LEAST_HOLD, Input::default());
    }
    let direction = match rng.u32(..100) {
        _ if steady => onwards,
        0..45 => last.direction(),
        45..70 => onwards,
        70..80 => 0.0,
        80..90 => -1.0,
        _ => 1.0,
    };
    let jump_chance = match (grounded, last.jump) {
        (true, false) => 0.3,
        (true, true) => 0.0,
        (false, true) if steady => 0.97,
        (false, true) => 0.8,
        // Just off an edge, a jump still counts.
        (false, false) if (0.0..5.0).contains(&sim.hero().velocity.y) => 0.25,
        (false, false) => 0.0,
    };
    let slam_chance = match (is_over_a_toy(sim), grounded) {
        _ if last.slam => 0.0,
        (true, _) => 0.35,
        (false, _) if steady => 0.01,
        (false, true) => 0.05,
        (false, false) => 0.08,
    };
    let slam = rng.f32() < slam_chance;
    let input = Input {
        left: direction < 0.0,
        right: direction > 0.0,
        jump: !slam && rng.f32() < jump_chance,
        slam,
    };
    let steps = match rng.u32(..10) {
        _ if slam => 2,
        0..3 => 1,
        3..6 => 2,
        6..9 => 3,
        _ => rng.u32(4..=8),
    };
    (steps * LEAST_HOLD, input)
}

/// A switch that goes off again once it is left.
pub fn is_held_switch(kind: &Kind) -> bool {
    matches!(
        kind,
        Kind::Switch(Switch {
            hold: Hold::Seconds(_),
            ..
        })
    )
}

fn is_on_a_switch(sim: &Sim) -> bool {
    let (foot, mut found) = (sim.hero().foot, false);
    sim.things(|it| {
        found |= is_held_switch(&sim.level().things[it.thing].kind) && it.place().distance_to(foot) < WHEEL_RADIUS;
    });
    found
}

fn is_over_a_toy(sim: &Sim) -> bool {
    let (foot, mut found) = (sim.hero().foot, false);
    sim.things(|it| {
        let is_below =
            (it.center.x - foot.x).abs() < it.size.x / 2.0 + 1.0 && (-1.0..10.0).contains(&(it.center.y - foot.y));
        found |= it.present && is_below && matches!(sim.level().things[it.thing].kind, Kind::Bomb(_) | Kind::Seesaw(_));
    });
    found
}
