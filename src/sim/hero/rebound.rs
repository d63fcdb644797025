//! The rebound: a jump as a dive lands. Sideways, it restores the chain's speed or the speed before the dive,
//! whichever is more. Upwards, it gives part of the dive's height, and at least a full jump.

use glam::vec2;

use super::chain;
use super::parts::{Footing, Hero, ReboundChance};
use crate::sim::event::{Event, Events};
use crate::sim::physics::{Physics, speed_to_rise};

/// Ticks after a dive lands in which a jump is a rebound. An earlier press counts too, through the jump buffer.
const WINDOW_TICKS: u32 = 18;
/// It rises this share of the dive's height, within these limits in tiles. The least is a full jump.
const HEIGHT_SHARE: f32 = 0.7;
const MIN_HEIGHT: f32 = 3.35;
const MAX_HEIGHT: f32 = 7.0;

/// Opens the rebound's window as a dive lands, unless it lands on a loose thing such as a crate.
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
    let speed_before_dive = hero.slam.run_up.abs();
    let speed = hero.chain.speed.max(speed_before_dive);
    let sideways = hero.steering() * speed;
    // Rising ground adds its speed.
    let carried = hero
        .grounding
        .footing
        .map_or(0.0, |footing| (-footing.velocity.y).max(0.0));
    let upwards = speed_to_rise(height) + carried;
    // As after a toy's launch, letting go of jump does not cut it short, so a thumb need only touch the button.
    hero.launch(physics, vec2(sideways, -upwards));
    hero.roll.keeps_speed = true;
    events.push(Event::Rebound {
        at: hero.chassis.foot(physics),
    });
    chain::add_link(hero, events);
}
