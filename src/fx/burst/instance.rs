//! One playing of a preset.

use glam::Vec2;

use super::emitter::Emitter;
use super::particles::{self, Emission};
use super::preset::Preset;
use super::presets;
use crate::draw::Canvas;
use crate::fx::noise::hash;
use crate::fx::pool::Timed;
use crate::fx::spiral::Vortex;
use crate::geometry::Rect;

#[derive(Clone, Copy, Debug)]
pub struct Burst {
    pub preset: &'static Preset,
    pub emitter: Emitter,
    pub seed: u32,
    /// In seconds.
    pub start: f32,
    /// Each particle is born again as it dies, and there is no flash or ring.
    pub looping: bool,
}

impl Burst {
    /// Seeded by its place and time, so that no two look alike.
    pub fn new(preset: &'static Preset, emitter: Emitter, start: f32) -> Self {
        let place_hash = hash(emitter.position.x.to_bits(), emitter.position.y.to_bits());
        let seed = hash(place_hash, start.to_bits());
        Self {
            preset,
            emitter,
            seed,
            start,
            looping: false,
        }
    }

    /// Already full at time 0. Make it anew each frame, with the same seed, to have it follow something.
    pub fn looping(preset: &'static Preset, emitter: Emitter, seed: u32) -> Self {
        Self {
            preset,
            emitter,
            seed,
            start: 0.0,
            looping: true,
        }
    }

    /// The matter that keeps falling into a black hole.
    pub fn infall(hole: &Vortex, seed: u32) -> Self {
        let reach = hole.reach;
        let emitter = Emitter {
            scale: reach.size.x / 2.0,
            aspect: hole.spin_sign() * reach.size.y / reach.size.x,
            ..Emitter::at(reach.center).toward(Vec2::from_angle(reach.angle))
        };
        Self::looping(&presets::INFALL, emitter, seed)
    }

    /// Draws nothing if it lies outside `view`. `flash_strength`, from 0 to 1, dims its flash of light.
    pub fn draw(&self, canvas: &mut Canvas, now: f32, view: Rect, flash_strength: f32) {
        let age = now - self.start;
        if !self.is_playing(now) || !self.is_in_view(view, age) {
            return;
        }
        if !self.looping {
            if let Some(flash) = &self.preset.flash {
                flash.draw(canvas, &self.emitter, age, flash_strength);
            }
            for ring in self.preset.rings {
                ring.draw(canvas, &self.emitter, age);
            }
        }
        for (index, spray) in (0..).zip(self.preset.sprays) {
            let emission = Emission {
                emitter: &self.emitter,
                seed: hash(self.seed, index),
                looping: self.looping,
                age,
            };
            particles::draw(canvas, spray, emission);
        }
    }

    fn is_in_view(&self, view: Rect, age: f32) -> bool {
        let stretch = self.emitter.aspect.abs().max(1.0);
        let reach = self.preset.reach() * self.emitter.scale * stretch;
        view.grown(reach).contains(self.emitter.position_at(age))
    }
}

impl Timed for Burst {
    fn start(&self) -> f32 {
        self.start
    }

    fn duration(&self) -> f32 {
        if self.looping {
            f32::INFINITY
        } else {
            self.preset.duration()
        }
    }
}
