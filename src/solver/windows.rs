//! How exact a route asks a player to be: for each jump and slam, the span of ticks in which it could be pressed.
//!
//! The press is moved earlier and later. It still counts if, with some steering and no further press, the hero next
//! comes down (on ground or into water, or is launched) about as far along the route as it did before.

use std::ops::{Range, RangeInclusive};

use fastrand::Rng;
use glam::Vec2;

use super::milestones::Milestones;
use super::moves::MIN_HOLD;
use super::task::Task;
use super::trail::Trail;
use crate::sim::components::{Current, Transform};
use crate::sim::{Event, Input, Inputs, Sim};

/// A window this wide, in ticks, is enough for anyone.
pub const WIDE: u32 = 30;
/// Ticks by which the press is moved each time.
const STRIDE: usize = 2;
/// After a moved press, this many ways of steering are tried, in rounds. The first round finds most windows wide.
const STEERING_TRIES: [u32; 3] = [2, 10, 60];
/// Each stretch of other steering lasts this many of the shortest holds.
const STEERING_HOLDS: Range<u32> = 2..8;
/// A slam that follows a moved jump may itself move by these many ticks.
const SLAM_SHIFTS: RangeInclusive<isize> = -30..=30;
const LONGEST_FLIGHT_TICKS: usize = 900;
/// The flight after a moved press is given up once it has lasted this many ticks longer than the recorded one.
const EXTRA_FLIGHT_TICKS: usize = 180;
/// How much further from the goal a landing may be, in ticks. It is less than a missed ledge costs.
const SLACK_TICKS: f32 = 45.0;
/// Ticks after a landing for which the hero must stay alive.
const SETTLE_TICKS: u32 = 8;
/// A blast that sends the hero up faster than this, in tiles a second, has launched it.
const BLAST_LAUNCH_SPEED: f32 = 15.0;

/// One press of jump or slam.
pub struct Window {
    /// When the route presses it.
    pub tick: u32,
    pub is_slam: bool,
    /// Where the hero's foot is then.
    pub at: Vec2,
    /// The width of the window.
    pub ticks: u32,
}

/// How a flight ended.
#[derive(Clone, Copy)]
struct Landing {
    ticks_to_go: f32,
    /// It ended on a toy that threw the hero on.
    launched: bool,
    flight_ticks: usize,
}

struct MeasuredRoute<'a> {
    task: &'a Task,
    trail: Trail,
    /// One for each tick.
    inputs: Vec<Input>,
    enough_ticks: u32,
}

/// A window is not measured beyond `enough_ticks`, which is at most [`WIDE`].
pub fn measure(task: &Task, route: &Inputs, enough_ticks: u32) -> Vec<Window> {
    let route = MeasuredRoute {
        enough_ticks,
        task,
        trail: Trail::new(task, route),
        inputs: route.each_tick().collect(),
    };
    // It stays at the earliest tick that the next press could be moved to.
    let mut earlier = task.start.clone();
    let mut windows = Vec::new();
    for tick in 1..route.inputs.len() {
        let before = route.inputs[tick - 1];
        let input = route.inputs[tick];
        let is_slam = input.slam && !before.slam;
        let is_jump = input.jump && !before.jump;
        if !is_slam && !is_jump {
            continue;
        }
        let earliest = tick.saturating_sub(WIDE as usize).max(1);
        for &input in &route.inputs[earlier.tick() as usize..earliest] {
            earlier.step(input);
        }
        if let Some(ticks) = route.width_of_window(&earlier, tick) {
            let at = route.just_before_press(&earlier, tick, tick).hero().foot;
            windows.push(Window {
                tick: tick as u32,
                is_slam,
                at,
                ticks,
            });
        }
    }
    windows
}

impl MeasuredRoute<'_> {
    /// For the press on `tick`. `None` if its own flight has no landing to compare others with.
    fn width_of_window(&self, earlier: &Sim, tick: usize) -> Option<u32> {
        let recorded = &self.inputs[tick..];
        let wanted = self.fly(self.just_before_press(earlier, tick, tick), recorded.iter().copied())?;
        let most_strides = self.enough_ticks as usize / STRIDE;
        let mut strides_later = 0;
        let mut strides_earlier = 0;
        for tries in STEERING_TRIES {
            let works = |&moved_to: &usize| {
                let sim = self.just_before_press(earlier, tick, moved_to);
                self.can_match(&sim, recorded, wanted, tries)
            };
            let later_ticks = (tick..).step_by(STRIDE).skip(1 + strides_later);
            let strides_left = most_strides - strides_later - strides_earlier;
            strides_later += later_ticks.take(strides_left).take_while(works).count();
            let earlier_ticks = (earlier.tick() as usize..=tick)
                .rev()
                .step_by(STRIDE)
                .skip(1 + strides_earlier);
            let strides_left = most_strides - strides_later - strides_earlier;
            strides_earlier += earlier_ticks.take(strides_left).take_while(works).count();
        }
        let width = 1 + (strides_later + strides_earlier) * STRIDE;
        Some((width as u32).min(self.enough_ticks))
    }

    /// The run up to the press on `tick`, with that press moved. A late press keeps up the input before it.
    fn just_before_press(&self, earlier: &Sim, tick: usize, moved_to: usize) -> Sim {
        let mut sim = earlier.clone();
        for now in earlier.tick() as usize..moved_to {
            sim.step(self.inputs[now.min(tick - 1)]);
        }
        sim
    }

    /// Whether some steering gets from `sim` to a landing that is as good as the one wanted.
    fn can_match(&self, sim: &Sim, recorded: &[Input], wanted: Landing, tries: u32) -> bool {
        let mut rng = Rng::with_seed(1);
        (0..tries).any(|attempt| {
            let inputs = varied(recorded, attempt, &mut rng).take(wanted.flight_ticks + EXTRA_FLIGHT_TICKS);
            let Some(landing) = self.fly(sim.clone(), inputs) else {
                return false;
            };
            let is_launched_if_needed = landing.launched || !wanted.launched;
            is_launched_if_needed && landing.ticks_to_go <= wanted.ticks_to_go + SLACK_TICKS
        })
    }

    /// Plays until the hero lands, falls into water, is launched or wins. `None` if it dies, or comes down far from the route.
    fn fly(&self, mut sim: Sim, inputs: impl Iterator<Item = Input>) -> Option<Landing> {
        let mut was_in_water = is_in_water(&sim);
        for (flight_ticks, input) in inputs.enumerate() {
            sim.step(input);
            if sim.deaths() > 0 {
                return None;
            }
            if sim.won_at().is_some() {
                return Some(Landing {
                    ticks_to_go: 0.0,
                    launched: true,
                    flight_ticks,
                });
            }
            let hero = sim.hero();
            let has_landed = sim.events().iter().any(is_landing);
            let launched = is_launched(&sim);
            let is_in_water = is_in_water(&sim);
            let has_splashed = is_in_water && !was_in_water;
            was_in_water = is_in_water;
            if launched || has_landed || has_splashed {
                let milestones = Milestones::of(&sim, self.task.all_shards);
                let ticks_to_go = self.trail.ticks_to_go(&milestones, hero.center(), hero.velocity)?;
                for _ in 0..SETTLE_TICKS {
                    sim.step(Input::default());
                }
                return (sim.deaths() == 0).then_some(Landing {
                    ticks_to_go,
                    launched,
                    flight_ticks,
                });
            }
        }
        None
    }
}

fn is_landing(event: &Event) -> bool {
    matches!(event, Event::Land { .. } | Event::Impact { .. })
}

/// Whether a toy has just thrown the hero on, or is about to.
fn is_launched(sim: &Sim) -> bool {
    let hero = sim.hero();
    let is_explosion = |event: &Event| matches!(event, Event::Explosion { .. });
    let is_stomp = |event: &Event| matches!(event, Event::Stomp { .. } | Event::HeartHit { .. });
    let has_exploded = sim.events().iter().any(is_explosion);
    let is_blasted_up = has_exploded && !hero.grounded && hero.velocity.y < -BLAST_LAUNCH_SPEED;
    hero.braced || is_blasted_up || sim.events().iter().any(is_stomp)
}

fn is_in_water(sim: &Sim) -> bool {
    let center = sim.hero().center();
    let mut currents = sim.world().query::<(&Current, &Transform)>();
    let holds_hero = |(current, area): (&Current, &Transform)| current.is_water() && area.distance_to(center) == 0.0;
    currents.iter().any(holds_hero)
}

/// The recorded inputs from a press on, as a player might vary them: other steering for some stretches, a jump held
/// for longer, and any later slam at another moment. The first attempt changes nothing.
fn varied(recorded: &[Input], attempt: u32, rng: &mut Rng) -> impl Iterator<Item = Input> {
    let press = recorded[0];
    let slam_shift = if attempt == 0 { 0 } else { rng.isize(SLAM_SHIFTS) };
    let holds_jump = press.jump && attempt % 2 == 1;
    let recorded_at = move |tick: usize| recorded[tick.min(recorded.len() - 1)];
    let mut steering = None;
    let mut steering_ticks_left = 0;
    (0..LONGEST_FLIGHT_TICKS).map(move |tick| {
        if attempt > 0 && steering_ticks_left == 0 {
            let direction = rng.i8(-1..=1);
            steering = rng.bool().then_some(direction);
            steering_ticks_left = MIN_HOLD * rng.u32(STEERING_HOLDS);
        }
        steering_ticks_left = steering_ticks_left.saturating_sub(1);

        let mut input = recorded_at(tick);
        input.jump |= holds_jump;
        if !press.slam {
            input.slam = tick > 0 && recorded_at(tick.saturating_add_signed(slam_shift)).slam;
        }
        if let Some(direction) = steering {
            input.left = direction < 0;
            input.right = direction > 0;
        }
        input
    })
}
