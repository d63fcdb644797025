//! The splash and the ripples as the hero goes into water, or comes out.

use glam::Vec2;

use super::active::ActiveEffects;
use crate::fx::{DistortionKind, Emitter, presets};
use crate::sim::components::{Current, Signal, Transform};
use crate::sim::{HeroState, Sim, TICK};
use crate::view::motion::smoothstep;

/// Tiles a second. The splash grows from the first speed to the second, and a hero who only bobs makes none.
const SLOWEST_SPLASH: f32 = 3.0;
const HARDEST_SPLASH: f32 = 25.0;

pub fn splash(effects: &mut ActiveEffects, sim: &Sim, hero: &HeroState) {
    let speed = hero.velocity.length();
    if !hero.alive || speed < SLOWEST_SPLASH {
        return;
    }
    for (current, signal, area) in sim.world().query::<(&Current, &Signal, &Transform)>().iter() {
        let is_inside = |point: Vec2| area.distance_to(point) == 0.0;
        let has_crossed = is_inside(hero.foot) != is_inside(hero.foot - hero.velocity * TICK);
        if has_crossed && current.is_water() && !signal.is_waiting() {
            let hardness = smoothstep(SLOWEST_SPLASH, HARDEST_SPLASH, speed);
            effects.burst(&presets::SPLASH, Emitter::at(hero.foot).scaled(0.6 + 0.7 * hardness));
            let ripple = DistortionKind::Ripple { area: area.bounds() };
            effects.distortion(ripple, hero.foot, 0.3 + 0.6 * hardness);
        }
    }
}
