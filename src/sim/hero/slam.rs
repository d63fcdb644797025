//! The slam: a dive in the air, and a stamp on the ground. See-saws and bombs answer [`Hero::slammed`] themselves.

use glam::{Vec2, vec2};

use super::footing::Footing;
use super::{Hero, TOP_SPEED};
use crate::sim::Event;
use crate::sim::physics::{Part, Physics};

/// Tiles a second.
const DIVE_SPEED: f32 = 30.0;
/// The share of sideways speed that a dive keeps: little, so that it lands where it was aimed.
const DIVE_DRIFT: f32 = 0.2;
/// A dive that something slows to this has ended, even with no ground under it.
const STALLED_SPEED: f32 = 5.0;
/// The sine of the gentlest slope that turns a slam into speed.
const GENTLEST_SLOPE: f32 = 0.2;
/// Tiles a second gained on top of the top speed, times the sine of the slope.
const SLOPE_SPEED: f32 = 20.0;
/// For how many ticks the wheel ignores one-way ledges.
const DROP_TICKS: u32 = 14;
const DROP_SPEED: f32 = 6.0;

#[derive(Clone, Copy, Default)]
pub struct Slam {
    /// The sideways speed before the slam.
    pub run_up: f32,
    diving: bool,
    drop_ticks: u32,
    brace_ticks: u32,
}

impl Hero {
    pub fn is_diving(&self) -> bool {
        self.slam.diving
    }

    pub fn is_dropping(&self) -> bool {
        self.slam.drop_ticks > 0
    }

    pub fn is_braced(&self) -> bool {
        self.slam.brace_ticks > 0
    }

    /// Holds the wheel still on a see-saw, and ignores the controls, until a launch or for this many ticks.
    pub fn brace(&mut self, physics: &mut Physics, ticks: u32) {
        self.slam.brace_ticks = ticks;
        // A stamp has no dive behind it, but must still be seen to wind the spring.
        self.set_velocity(physics, Vec2::Y * self.velocity(physics).y.max(DIVE_SPEED * 0.7));
        physics.bodies[self.wheel.handle].set_angvel(0.0, false);
    }
}

pub fn control(hero: &mut Hero, physics: &mut Physics, pressed: bool, events: &mut Vec<Event>) {
    hero.slam.drop_ticks = hero.slam.drop_ticks.saturating_sub(1);
    hero.slam.brace_ticks = hero.slam.brace_ticks.saturating_sub(1);
    let velocity = hero.velocity(physics);
    if hero.slam.diving {
        hero.slam.diving = velocity.y > STALLED_SPEED;
        hero.push(physics, Vec2::Y * (DIVE_SPEED - velocity.y).min(0.0));
    }
    if !pressed || hero.slam.diving || hero.is_braced() {
        return;
    }
    events.push(Event::Slam { at: hero.foot(physics) });
    match hero.footing {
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
            hero.launch_ticks = 0;
            hero.slam = Slam {
                run_up: velocity.x,
                diving: true,
                ..Slam::default()
            };
        }
    }
}

pub fn land(hero: &mut Hero, physics: &mut Physics, events: &mut Vec<Event>) {
    if let Some(footing) = hero.footing.filter(|_| hero.slam.diving) {
        hero.slam.diving = false;
        hit(hero, physics, footing, events);
    }
}

fn hit(hero: &mut Hero, physics: &mut Physics, footing: Footing, events: &mut Vec<Event>) {
    hero.slammed = Some(footing.part);
    events.push(Event::Impact {
        at: hero.foot(physics),
        normal: footing.normal,
    });
    // The rounded wheel meets the corner of a flat ledge at a slant too, but only a real slope gives speed.
    if footing.normal.x.abs() > GENTLEST_SLOPE && !footing.yields && super::footing::is_on_slope(hero, physics, footing)
    {
        let speed = TOP_SPEED + SLOPE_SPEED * footing.normal.x.abs();
        hero.roll.target = speed
            .max(hero.slam.run_up * footing.normal.x.signum())
            .copysign(footing.normal.x);
        hero.set_velocity(physics, footing.velocity + footing.tangent() * hero.roll.target);
        physics.bodies[hero.wheel.handle].set_angvel(hero.roll.target / super::WHEEL_RADIUS, false);
    }
}
