//! Random inputs of the kind that a person gives.

use std::ops::Range;

use fastrand::Rng;
use glam::Vec2;
use hecs::Or;

use crate::sim::components::{Bomb, Life, Seesaw, Switch, Transform};
use crate::sim::{HeroState, Input, InputSpan, Sim, TOP_SPEED, WHEEL_RADIUS};

/// No input is held for fewer ticks than this, and each is held for a multiple of it.
pub const MIN_HOLD: u32 = 6;

/// Ticks charged for each change of input and each press, so that of two routes the calmer one wins.
const CHANGE_COST: f32 = 1.5;
const PRESS_COST: f32 = 6.0;
/// On a timed switch, a player may well stand and let it work, for this many of the shortest holds.
const WAITING_CHANCE: f32 = 0.25;
const WAITING_HOLDS: Range<u32> = 4..40;
/// Slam stays down for this many of the shortest holds.
const SLAM_HOLDS: u32 = 2;

// The chance that jump is down in the next hold.
const JUMP_CHANCE: f32 = 0.3;
const KEEP_JUMPING_CHANCE: f32 = 0.8;
const KEEP_JUMPING_STEADILY_CHANCE: f32 = 0.97;
/// Just off an edge, while the fall is in this range of tiles a second, a jump still counts.
const LATE_JUMP_CHANCE: f32 = 0.25;
const LATE_JUMP_FALL: Range<f32> = 0.0..5.0;

// The chance that slam is down in the next hold.
const SLAM_OVER_TOY_CHANCE: f32 = 0.35;
const STEADY_SLAM_CHANCE: f32 = 0.01;
const STAMP_CHANCE: f32 = 0.05;
const DIVE_CHANCE: f32 = 0.08;
/// While rebounding: before and after the fall has reached this speed, in tiles a second.
const EARLY_DIVE_CHANCE: f32 = 0.04;
const LATE_DIVE_CHANCE: f32 = 0.45;
const LATE_DIVE_FALL: f32 = 12.0;
/// A toy is worth a slam from this many tiles beside it, while its centre is these many tiles below the foot.
const TOY_REACH_BESIDE: f32 = 1.0;
const TOY_DEPTH: Range<f32> = -1.0..10.0;

/// How a try steers.
#[derive(Clone, Copy)]
pub struct Course {
    /// The direction that the guide likes: -1 or 1.
    pub onwards: f32,
    /// A steady player keeps to that direction and jumps in full, which is how most of a level is played.
    pub is_steady: bool,
    /// Whether to dive at the end of each fall and jump as the dive lands.
    pub rebounds: bool,
}

pub fn cost_of_change(last: Input, next: Input) -> f32 {
    let presses = u8::from(next.jump && !last.jump) + u8::from(next.slam && !last.slam);
    let change_cost = if last == next { 0.0 } else { CHANGE_COST };
    change_cost + PRESS_COST * f32::from(presses)
}

/// The next input, and how long to hold it.
pub fn choose(rng: &mut Rng, sim: &Sim, last: Input, course: Course) -> InputSpan {
    let hero = sim.hero();
    if hero.grounded && is_on_timed_switch(sim, hero.foot) && rng.f32() < WAITING_CHANCE {
        return InputSpan {
            ticks: rng.u32(WAITING_HOLDS) * MIN_HOLD,
            input: Input::default(),
        };
    }
    let direction = if course.is_steady {
        course.onwards
    } else {
        random_direction(rng, last, course.onwards)
    };
    if course.rebounds
        && let Some(buttons) = rebound_buttons(rng, &hero, last)
    {
        let input = steered(buttons, direction);
        return InputSpan { ticks: MIN_HOLD, input };
    }
    let slam = !last.slam && rng.f32() < slam_chance(sim, &hero, course);
    let jump = !slam && rng.f32() < jump_chance(&hero, last, course);
    let holds = if slam { SLAM_HOLDS } else { random_length(rng) };
    let buttons = Input {
        jump,
        slam,
        ..Input::default()
    };
    InputSpan {
        ticks: holds * MIN_HOLD,
        input: steered(buttons, direction),
    }
}

fn steered(buttons: Input, direction: f32) -> Input {
    Input {
        left: direction < 0.0,
        right: direction > 0.0,
        ..buttons
    }
}

/// The buttons for the next step of a rebound. `None` where there is nothing to rebound for.
fn rebound_buttons(rng: &mut Rng, hero: &HeroState, last: Input) -> Option<Input> {
    let has_speed_to_keep = hero.borrowed_speed > TOP_SPEED;
    let mut buttons = Input::default();
    if hero.can_rebound {
        buttons.jump = !last.jump;
    } else if hero.diving {
        buttons.jump = true;
    } else if !has_speed_to_keep || hero.braced {
        return None;
    } else if hero.grounded {
        buttons.jump = !last.jump && rng.bool();
    } else {
        // A dive stops the hero, so the later it comes the better.
        let is_falling_fast = hero.velocity.y > LATE_DIVE_FALL;
        let dive_chance = if is_falling_fast {
            LATE_DIVE_CHANCE
        } else {
            EARLY_DIVE_CHANCE
        };
        buttons.slam = !last.slam && rng.f32() < dive_chance;
    }
    Some(buttons)
}

/// Most often the same as before, or the way that the guide likes.
fn random_direction(rng: &mut Rng, last: Input, onwards: f32) -> f32 {
    let percentile = rng.u32(..100);
    match percentile {
        0..45 => last.direction(),
        45..70 => onwards,
        70..80 => 0.0,
        80..90 => -1.0,
        _ => 1.0,
    }
}

/// As a count of the shortest holds.
fn random_length(rng: &mut Rng) -> u32 {
    let decile = rng.u32(..10);
    match decile {
        0..3 => 1,
        3..6 => 2,
        6..9 => 3,
        _ => rng.u32(4..=8),
    }
}

fn jump_chance(hero: &HeroState, last: Input, course: Course) -> f32 {
    if hero.grounded {
        // The button must come up before it can jump again.
        return if last.jump { 0.0 } else { JUMP_CHANCE };
    }
    if last.jump {
        return if course.is_steady {
            KEEP_JUMPING_STEADILY_CHANCE
        } else {
            KEEP_JUMPING_CHANCE
        };
    }
    if LATE_JUMP_FALL.contains(&hero.velocity.y) {
        LATE_JUMP_CHANCE
    } else {
        0.0
    }
}

fn slam_chance(sim: &Sim, hero: &HeroState, course: Course) -> f32 {
    if is_over_a_toy(sim, hero.foot) {
        SLAM_OVER_TOY_CHANCE
    } else if course.is_steady {
        STEADY_SLAM_CHANCE
    } else if hero.grounded {
        STAMP_CHANCE
    } else {
        DIVE_CHANCE
    }
}

fn is_on_timed_switch(sim: &Sim, foot: Vec2) -> bool {
    let mut switches = sim.world().query::<(&Switch, &Transform)>();
    switches
        .iter()
        .any(|(switch, transform)| switch.is_timed() && transform.distance_to(foot) < WHEEL_RADIUS)
}

fn is_over_a_toy(sim: &Sim, foot: Vec2) -> bool {
    let mut toys = sim
        .world()
        .query::<(&Transform, Option<&Life>)>()
        .with::<Or<&Bomb, &Seesaw>>();
    toys.iter().any(|(transform, life)| {
        let offset = transform.center - foot;
        let is_below = offset.x.abs() < transform.size.x / 2.0 + TOY_REACH_BESIDE && TOY_DEPTH.contains(&offset.y);
        is_below && life.is_none_or(Life::is_alive)
    })
}
