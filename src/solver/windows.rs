//! How exact a route asks a player to be: for each jump and slam, the span of ticks in which it could be pressed.
//!
//! The press is moved earlier and later. It still counts if, with some steering and no further press, the hero next
//! comes down (or is launched) about as far along the route as it did before.

use fastrand::Rng;
use glam::Vec2;

use super::guide::{Stage, Trail, middle};
use super::{Task, moves};
use crate::sim::{Event, Input, Inputs, Sim};

/// A window this wide, in ticks, is not measured further.
pub const WIDE: u32 = 30;
const STRIDE: u32 = 2;
const STEERING_TRIES: u32 = 60;
const LONGEST_FLIGHT_TICKS: u32 = 900;
/// How much further from the goal a landing may be, in ticks. It is less than a missed ledge costs.
const SLACK_TICKS: f32 = 45.0;
/// Ticks after a landing for which the hero must stay alive.
const SETTLE_TICKS: u32 = 8;

pub struct Window {
    pub tick: u32,
    pub is_slam: bool,
    pub at: Vec2,
    pub ticks: u32,
}

#[derive(Clone, Copy)]
struct Landing {
    ticks_to_go: f32,
    launched: bool,
}

pub fn measure(task: &Task, route: &Inputs) -> Vec<Window> {
    let (trail, inputs): (_, Vec<Input>) = (Trail::new(task, route), route.each_tick().collect());
    let (mut lagging, mut windows) = (task.start.clone(), Vec::new());
    for tick in 1..inputs.len() {
        let is_slam = inputs[tick].slam && !inputs[tick - 1].slam;
        let is_jump = inputs[tick].jump && !inputs[tick - 1].jump;
        if !is_slam && !is_jump {
            continue;
        }
        let earliest = tick.saturating_sub(WIDE as usize).max(1);
        inputs[lagging.tick() as usize..earliest]
            .iter()
            .for_each(|&input| lagging.step(input));
        let ready = |shifted: usize| {
            let mut sim = lagging.clone();
            (earliest..shifted).for_each(|then| sim.step(inputs[then.min(tick - 1)]));
            sim
        };
        let rest = &inputs[tick..];
        let Some(wanted) = fly(ready(tick), rest.iter().copied(), task, &trail) else {
            continue;
        };
        let works = |shifted: &usize| can_match(&ready(*shifted), rest, wanted, task, &trail);
        let later = (tick..)
            .step_by(STRIDE as usize)
            .skip(1)
            .take((WIDE / STRIDE) as usize)
            .take_while(works)
            .count();
        let earlier = (earliest..=tick).rev().step_by(STRIDE as usize).skip(1);
        let earlier = earlier.take((WIDE / STRIDE) as usize - later).take_while(works).count();
        let ticks = (1 + (later + earlier) as u32 * STRIDE).min(WIDE);
        windows.push(Window {
            tick: tick as u32,
            is_slam,
            at: ready(tick).hero().foot,
            ticks,
        });
    }
    windows
}

fn can_match(sim: &Sim, recorded: &[Input], wanted: Landing, task: &Task, trail: &Trail) -> bool {
    let mut rng = Rng::with_seed(1);
    (0..STEERING_TRIES).any(|attempt| {
        // The recorded buttons, with other steering for some stretches, and any later slam at another moment.
        let slam_shift = if attempt == 0 { 0 } else { rng.isize(-30..=30) };
        let (mut steering, mut held_for) = (None, 0);
        let inputs = (0..LONGEST_FLIGHT_TICKS as usize).map(|tick| {
            if attempt > 0 && held_for == 0 {
                (steering, held_for) = (
                    Some(rng.i8(-1..=1)).filter(|_| rng.bool()),
                    moves::LEAST_HOLD * rng.u32(2..8),
                );
            }
            held_for = held_for.saturating_sub(1);
            let at = |tick: usize| recorded[tick.min(recorded.len() - 1)];
            let slam = if recorded[0].slam {
                at(tick).slam
            } else {
                tick > 0 && at(tick.saturating_add_signed(slam_shift)).slam
            };
            let input = Input {
                slam,
                jump: at(tick).jump || (recorded[0].jump && attempt % 2 == 1),
                ..at(tick)
            };
            steering.map_or(input, |way| Input {
                left: way < 0,
                right: way > 0,
                ..input
            })
        });
        fly(sim.clone(), inputs, task, trail)
            .is_some_and(|got| got.launched >= wanted.launched && got.ticks_to_go <= wanted.ticks_to_go + SLACK_TICKS)
    })
}

/// Plays until the hero lands, is launched or wins. `None` if it dies, or comes down far from the route.
fn fly(mut sim: Sim, inputs: impl Iterator<Item = Input>, task: &Task, trail: &Trail) -> Option<Landing> {
    for input in inputs {
        sim.step(input);
        if sim.deaths() > 0 {
            return None;
        } else if sim.won_at().is_some() {
            return Some(Landing {
                ticks_to_go: 0.0,
                launched: true,
            });
        }
        let happened = |test: fn(&Event) -> bool| sim.events().iter().any(test);
        let launched = sim.hero().braced
            || (!sim.hero().grounded
                && happened(|it| matches!(it, Event::Explosion { .. }))
                && sim.hero().velocity.y < -15.0);
        if launched || happened(|it| matches!(it, Event::Land { .. } | Event::Impact { .. })) {
            let ticks_to_go =
                trail.ticks_to_go(&Stage::of(&sim, task.all_shards), middle(&sim), sim.hero().velocity)?;
            (0..SETTLE_TICKS).for_each(|_| sim.step(Input::default()));
            return (sim.deaths() == 0).then_some(Landing { ticks_to_go, launched });
        }
    }
    None
}
