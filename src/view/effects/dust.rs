//! The dust that the wheel throws up as it rolls and skids.

use glam::{Vec2, vec2};

use super::active::ActiveEffects;
use crate::draw::Color;
use crate::fx::{Emitter, presets};
use crate::sim::{HeroState, TOP_SPEED};
use crate::view::palette::Palette;

/// Ticks from one puff to the next.
const ROLLING_INTERVAL: u32 = 10;
const SKIDDING_INTERVAL: u32 = 3;
// A pace is the wheel's speed as a share of the top speed.
/// With a direction held, a wheel that is slower than this that way is skidding.
const SKIDDING_PACE: f32 = 0.6;
const MIN_DUSTY_PACE: f32 = 0.15;
/// A puff's size is the pace, within these limits.
const SMALLEST_PUFF: f32 = 0.6;
const LARGEST_PUFF: f32 = 1.2;
/// Tiles above the ground at which a puff starts, and how far it rises for each tile that it goes back.
const PUFF_HEIGHT: f32 = 0.08;
const PUFF_RISE: f32 = 0.45;

pub fn kick_up(effects: &mut ActiveEffects, hero: &HeroState, tick: u32, palette: &Palette) {
    let pace = hero.wheel_speed / TOP_SPEED;
    let is_skidding = hero.steering != 0.0 && pace * hero.steering < SKIDDING_PACE;
    let interval = if is_skidding {
        SKIDDING_INTERVAL
    } else {
        ROLLING_INTERVAL
    };
    if !hero.alive || !hero.grounded || pace.abs() <= MIN_DUSTY_PACE || !tick.is_multiple_of(interval) {
        return;
    }
    let forwards = if is_skidding { hero.steering } else { pace.signum() };
    let emitter = Emitter::at(hero.foot - Vec2::Y * PUFF_HEIGHT)
        .toward(vec2(-forwards, -PUFF_RISE))
        .scaled(pace.abs().clamp(SMALLEST_PUFF, LARGEST_PUFF))
        .tinted(color(palette));
    effects.burst(&presets::WHEEL_DUST, emitter);
}

pub fn color(palette: &Palette) -> Color {
    palette.rim.mix(Color::WHITE, 0.5)
}
