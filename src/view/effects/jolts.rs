//! What a big event does to the whole screen: a shake, a flash, and a freeze of the simulation.

use glam::{Vec2, vec2};

use crate::draw::Color;
use crate::sim::{Cause, Event};
use crate::view::motion::{smoothstep, wave};

const SHAKE_SECONDS: f32 = 0.4;
/// A shake is this wide for each tile that it is high, and swings at different rates on the two axes.
const SHAKE_WIDTH: f32 = 0.6;
const SHAKE_HERTZ: Vec2 = vec2(13.0, 17.0);
const FLASH_SECONDS: f32 = 0.18;
/// Seconds after a freeze and its flash in which there is no other. A chain of blasts would otherwise stutter, and
/// flash more than three times a second.
const FREEZE_COOLDOWN: f32 = 0.4;
/// A jolt is felt in full, and not at all, at these many tiles from the hero.
const FULL_DISTANCE: f32 = 5.0;
const UNFELT_DISTANCE: f32 = 22.0;
/// Only a jolt that is felt this much, from 0 to 1, freezes and flashes.
const MIN_FELT_TO_FREEZE: f32 = 0.9;
/// A landing starts to shake the screen, and shakes it fully, at these many tiles a second.
const HARD_LANDING: f32 = 24.0;
const HARDEST_LANDING: f32 = 34.0;

#[derive(Clone, Copy, Default)]
pub struct Jolt {
    /// In tiles.
    shake: f32,
    flash: Color,
    /// In seconds.
    freeze: f32,
}

pub fn jolt_of(event: Event) -> Jolt {
    let shake = |shake| Jolt {
        shake,
        ..Jolt::default()
    };
    match event {
        Event::Land { speed, .. } => shake(0.08 * smoothstep(HARD_LANDING, HARDEST_LANDING, speed)),
        Event::Impact { .. } => Jolt {
            shake: 0.14,
            flash: Color::CLEAR,
            freeze: 0.035,
        },
        Event::SeesawThrow { .. } => shake(0.1),
        Event::ChainLost { .. } => shake(0.05),
        Event::Explosion { .. } => Jolt {
            shake: 0.32,
            flash: Color::AMBER.faded(0.14),
            freeze: 0.06,
        },
        Event::Roar { .. } => shake(0.8),
        Event::Door { .. } => shake(0.06),
        Event::Stomp { is_slam: true, .. } => Jolt {
            shake: 0.14,
            flash: Color::CLEAR,
            freeze: 0.045,
        },
        Event::Stomp { .. } | Event::Fire { .. } => shake(0.04),
        Event::HeartHit { hits_left: 0, .. } => Jolt {
            shake: 0.6,
            flash: Color::AMBER.faded(0.24),
            freeze: 0.16,
        },
        Event::HeartHit { .. } => Jolt {
            shake: 0.38,
            flash: Color::AMBER.faded(0.16),
            freeze: 0.1,
        },
        Event::Shard { .. } => Jolt {
            shake: 0.0,
            flash: Color::GOLD.faded(0.08),
            freeze: 0.03,
        },
        Event::Death {
            cause: Cause::BlackHoleCore { .. },
            ..
        } => Jolt {
            shake: 0.2,
            flash: Color::MAGENTA.faded(0.12),
            freeze: 0.04,
        },
        Event::Death { .. } => Jolt {
            shake: 0.3,
            flash: Color::MAGENTA.faded(0.16),
            freeze: 0.07,
        },
        Event::Goal { .. } => Jolt {
            shake: 0.16,
            flash: Color::MINT.faded(0.16),
            freeze: 0.07,
        },
        _ => Jolt::default(),
    }
}

/// The last shake and the last flash. Times are in seconds since the run began.
pub struct Jolts {
    /// How long the app has yet to hold the simulation.
    freeze_seconds: f32,
    shake_start: f32,
    shake_size: f32,
    flash_start: f32,
    flash_color: Color,
}

impl Default for Jolts {
    fn default() -> Self {
        Self {
            freeze_seconds: 0.0,
            shake_start: 0.0,
            shake_size: 0.0,
            flash_start: f32::MIN,
            flash_color: Color::CLEAR,
        }
    }
}

impl Jolts {
    /// `distance` is from the event to the hero, in tiles.
    pub fn start(&mut self, jolt: Jolt, distance: f32, now: f32) {
        let felt = smoothstep(UNFELT_DISTANCE, FULL_DISTANCE, distance);
        if jolt.shake * felt > self.shake_size_at(now) {
            self.shake_start = now;
            self.shake_size = jolt.shake * felt;
        }
        if jolt.freeze > 0.0 && felt > MIN_FELT_TO_FREEZE && now - self.flash_start > FREEZE_COOLDOWN {
            self.freeze_seconds = jolt.freeze;
            self.flash_start = now;
            self.flash_color = jolt.flash;
        }
    }

    pub fn take_freeze(&mut self) -> f32 {
        std::mem::take(&mut self.freeze_seconds)
    }

    /// In tiles.
    pub fn shake_offset(&self, now: f32) -> Vec2 {
        let age = now - self.shake_start;
        vec2(SHAKE_WIDTH * wave(age, SHAKE_HERTZ.x), wave(age, SHAKE_HERTZ.y)) * self.shake_size_at(now)
    }

    /// The light to add to the whole screen, if any. `strength` is the player's setting, from 0 to 1.
    pub fn flash_color(&self, now: f32, strength: f32) -> Option<Color> {
        let left = (1.0 - (now - self.flash_start) / FLASH_SECONDS).max(0.0);
        let color = self.flash_color.faded(left * strength).additive();
        (color != Color::CLEAR).then_some(color)
    }

    fn shake_size_at(&self, now: f32) -> f32 {
        let left = (1.0 - (now - self.shake_start) / SHAKE_SECONDS).clamp(0.0, 1.0);
        self.shake_size * left * left
    }
}
