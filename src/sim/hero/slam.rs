//! The slam: a dive in the air, and a stamp on the ground. See-saws and bombs answer it in their own systems.

use glam::{Vec2, vec2};

use super::footing::is_on_slope;
use super::parts::{Footing, Hero, Loan, TOP_SPEED};
use super::rebound;
use crate::sim::event::{Event, Events};
use crate::sim::physics::{Part, Physics};
use crate::sim::rules::Rules;

/// Tiles a second.
pub const DIVE_SPEED: f32 = 30.0;
/// The share of sideways speed that a dive keeps: little, so that it lands where it was aimed.
const DIVE_DRIFT: f32 = 0.2;
/// A dive that something slows to this, in tiles a second, has ended even with no ground under it.
const STALLED_SPEED: f32 = 5.0;
/// The sine of the gentlest slope that turns a slam into speed.
const GENTLEST_SLOPE: f32 = 0.2;
/// Tiles a second gained on top of the top speed, times the sine of the slope.
const SLOPE_SPEED: f32 = 20.0;
/// A stamp on a one-way ledge drops through it: for how many ticks the wheel ignores ledges, and how fast it starts.
const DROP_TICKS: u32 = 14;
const DROP_SPEED: f32 = 6.0;

pub fn control(hero: &mut Hero, physics: &mut Physics, pressed: bool, events: &mut Events) {
    hero.slam.drop_ticks = hero.slam.drop_ticks.saturating_sub(1);
    hero.slam.brace_ticks = hero.slam.brace_ticks.saturating_sub(1);
    let velocity = hero.velocity(physics);
    if hero.slam.is_diving {
        hero.slam.is_diving = velocity.y > STALLED_SPEED;
        let excess = (velocity.y - DIVE_SPEED).max(0.0);
        hero.body.add_velocity(physics, Vec2::NEG_Y * excess);
    }
    if !pressed || hero.slam.is_diving || hero.slam.is_braced() {
        return;
    }
    events.push(Event::Slam {
        at: hero.chassis.foot(physics),
    });
    match hero.grounding.footing {
        Some(Footing { part: Part::Ledge, .. }) => {
            hero.launch(physics, vec2(velocity.x, DROP_SPEED));
            hero.slam.drop_ticks = DROP_TICKS;
        }
        Some(footing) => {
            hero.slam.run_up = velocity.x;
            hit(hero, physics, footing, events);
        }
        None => {
            hero.launch(physics, vec2(velocity.x * DIVE_DRIFT, DIVE_SPEED));
            // A dive may meet the ground on its first tick.
            hero.grounding.launch_ticks = 0;
            hero.slam.run_up = velocity.x;
            hero.slam.is_diving = true;
            hero.slam.dive_start_y = hero.transform.center.y;
        }
    }
}

/// Ends a dive that has met the ground.
pub fn land(hero: &mut Hero, physics: &mut Physics, rules: Rules, events: &mut Events) {
    if let Some(footing) = hero.grounding.footing
        && hero.slam.is_diving
    {
        hero.slam.is_diving = false;
        hit(hero, physics, footing, events);
        if rules.has_momentum() {
            rebound::offer(hero, footing);
        }
    }
}

fn hit(hero: &mut Hero, physics: &mut Physics, footing: Footing, events: &mut Events) {
    hero.slam.hit = Some(footing.part);
    events.push(Event::Impact {
        at: hero.chassis.foot(physics),
        normal: footing.normal,
    });
    let is_slanted = footing.normal.x.abs() > GENTLEST_SLOPE && !footing.is_dynamic;
    // The round wheel meets the corner of a flat ledge at a slant too, but only a real slope gives speed.
    if is_slanted && is_on_slope(hero, physics, footing) {
        shoot_downhill(hero, physics, footing);
    }
}

fn shoot_downhill(hero: &mut Hero, physics: &mut Physics, footing: Footing) {
    let downhill = footing.normal.x.signum();
    let from_slope = TOP_SPEED + SLOPE_SPEED * footing.normal.x.abs();
    let speed = downhill * from_slope.max(hero.slam.run_up * downhill);
    hero.roll_along(physics, footing, speed);
    hero.chain.new_loan = Some(Loan::Slope);
}
