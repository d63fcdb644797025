//! The rebound: a jump as a dive lands. It gives back the speed that the hero last borrowed, and part of the dive's
//! height. It never gives more than the hero had.

use glam::vec2;

use super::chain;
use super::parts::{Footing, Hero, ReboundChance};
use crate::sim::event::{Event, Events};
use crate::sim::physics::{GRAVITY, Physics};

/// Ticks after a dive lands in which a jump is a rebound. One just before it lands is remembered as any jump is.
const WINDOW_TICKS: u32 = 18;
/// It rises this share of the dive's height, within these limits in tiles. The least is a full jump.
const HEIGHT_SHARE: f32 = 0.7;
const MIN_HEIGHT: f32 = 3.35;
const MAX_HEIGHT: f32 = 7.0;

/// Call it as a dive lands. Something that gives way under the wheel has nothing to give back.
pub fn offer(hero: &mut Hero, footing: Footing) {
    if !footing.is_dynamic {
        let dive_height = hero.transform.center.y - hero.slam.dive_start_y;
        let height = (HEIGHT_SHARE * dive_height).clamp(MIN_HEIGHT, MAX_HEIGHT);
        hero.slam.rebound = Some(ReboundChance {
            ticks_left: WINDOW_TICKS,
            height,
        });
    }
}

/// Rebounds if jump has been pressed in time. Call it once a tick, before an ordinary jump can take the press.
pub fn control(hero: &mut Hero, physics: &mut Physics, events: &mut Events) {
    let Some(chance) = &mut hero.slam.rebound else { return };
    let height = chance.height;
    chance.ticks_left -= 1;
    if chance.ticks_left == 0 {
        hero.slam.rebound = None;
    }
    if hero.jump.buffer_ticks == 0 {
        return;
    }
    let sideways = hero.steering() * hero.chain.speed.max(hero.slam.run_up.abs());
    // Rising ground adds its speed, as it does to a jump.
    let carried = hero
        .grounding
        .footing
        .map_or(0.0, |footing| (-footing.velocity.y).max(0.0));
    let upwards = (2.0 * GRAVITY * height).sqrt() + carried;
    // As after a toy's launch, letting go of jump does not cut it short, so a thumb need only touch the button.
    hero.launch(physics, vec2(sideways, -upwards));
    hero.roll.keeps_speed = true;
    events.push(Event::Rebound {
        at: hero.chassis.foot(physics),
    });
    chain::add_link(hero, events);
}
