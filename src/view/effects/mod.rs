//! The effects that are playing: bursts, distortions, and the shake, flash and freeze of a big event.

mod answers;

use glam::{Vec2, vec2};

use super::clock;
use super::motion::wave;
use super::palette::Palette;
use crate::draw::{Canvas, Color};
use crate::fx::{Burst, Controller, Distortion, Emitter, Grid, Pool, Preset};
use crate::geometry::Rect;
use crate::sim::Sim;

const MOST_BURSTS: usize = 160;
const MOST_DISTORTIONS: usize = 32;
/// Effects start this many seconds early, so that the frame which a freeze holds already shows them.
const HEAD_START: f32 = 0.025;
/// In seconds.
const SHAKE_LENGTH: f32 = 0.4;
const FLASH_LENGTH: f32 = 0.18;
/// A second freeze this many seconds after the first would turn a chain of blasts into a stutter.
const FREEZE_REST: f32 = 0.4;
/// A jolt is felt in full, and not at all, at these many tiles from the hero.
const JOLT_REACH: (f32, f32) = (5.0, 22.0);

pub struct Effects {
    /// Seconds for which the app has yet to hold the simulation.
    pub freeze: f32,
    bursts: Pool<Burst>,
    distortions: Pool<Distortion>,
    /// When each last began, and how strongly.
    shake: (f32, f32),
    flash: (f32, Color),
    frozen_at: f32,
    /// When what is started now begins.
    start: f32,
}

/// What a big event does to the whole screen.
#[derive(Clone, Copy, Default)]
struct Jolt {
    /// In tiles.
    shake: f32,
    flash: Color,
    /// In seconds.
    freeze: f32,
}

impl Default for Effects {
    fn default() -> Self {
        let (bursts, distortions) = (Pool::new(MOST_BURSTS), Pool::new(MOST_DISTORTIONS));
        let (freeze, shake, flash, start) = Default::default();
        Self {
            freeze,
            bursts,
            distortions,
            shake,
            flash,
            frozen_at: f32::MIN,
            start,
        }
    }
}

impl Effects {
    pub fn clear(&mut self) {
        self.bursts.clear();
        self.distortions.clear();
        (self.freeze, self.shake, self.flash, self.frozen_at) = (0.0, (0.0, 0.0), (0.0, Color::CLEAR), f32::MIN);
    }

    pub fn after_tick(&mut self, sim: &Sim, palette: &Palette) {
        self.start = clock(sim) - HEAD_START;
        answers::kick_up_dust(self, sim, palette);
        for &event in sim.events() {
            let jolt = answers::answer(self, event, sim, palette);
            self.jolt(
                jolt,
                super::motion::ramp(JOLT_REACH.1, JOLT_REACH.0, event.at().distance(sim.hero().foot)),
            );
        }
    }

    pub fn distort(&mut self, controller: Controller, center: Vec2, strength: f32) {
        self.distortions
            .push(Distortion::new(controller, center, self.start).with_strength(strength));
    }

    /// How far the camera is thrown, in tiles.
    pub fn shake(&self, now: f32) -> Vec2 {
        let age = now - self.shake.0;
        vec2(0.6 * wave(age, 13.0), wave(age, 17.0)) * self.shake_left(now)
    }

    pub fn bend(&self, grid: &mut Grid, now: f32) {
        self.distortions
            .playing(now)
            .for_each(|distortion| grid.add(distortion, now));
    }

    pub fn draw(&self, canvas: &mut Canvas, now: f32, area: Rect, flashes: f32) {
        self.bursts
            .playing(now)
            .for_each(|burst| burst.draw(canvas, now, area, flashes));
    }

    pub fn draw_flash(&self, canvas: &mut Canvas, screen: Rect, now: f32, flashes: f32) {
        let color = self
            .flash
            .1
            .faded((1.0 - (now - self.flash.0) / FLASH_LENGTH) * flashes)
            .additive();
        if color != Color::CLEAR {
            canvas.rect(screen, color);
        }
    }

    fn burst(&mut self, preset: &'static Preset, emitter: Emitter) {
        self.bursts.push(Burst::new(preset, emitter, self.start));
    }

    fn shake_left(&self, now: f32) -> f32 {
        self.shake.1 * (1.0 - (now - self.shake.0) / SHAKE_LENGTH).clamp(0.0, 1.0).powi(2)
    }

    fn jolt(&mut self, jolt: Jolt, nearness: f32) {
        if jolt.shake * nearness > self.shake_left(self.start) {
            self.shake = (self.start, jolt.shake * nearness);
        }
        // Flashes share the freeze's rest, which keeps them under three a second.
        if jolt.freeze > 0.0 && nearness > 0.9 && self.start - self.frozen_at > FREEZE_REST {
            (self.freeze, self.flash, self.frozen_at) = (jolt.freeze, (self.start, jolt.flash), self.start);
        }
    }
}
