//! Bursts that store no particles. Each particle is a function of a seed, its index and the time, so any moment can
//! be drawn directly.

mod curve;
mod halo;
mod particles;
mod preset;
pub mod presets;
#[cfg(test)]
mod tests;

use glam::Vec2;
pub use preset::Preset;

use super::noise::hash;
use super::{Fleeting, Vortex};
use crate::draw::{Canvas, Color};
use crate::geometry::Rect;

#[derive(Clone, Copy, Debug)]
pub struct Burst {
    pub preset: &'static Preset,
    pub emitter: Emitter,
    pub seed: u32,
    pub start: f32,
    /// Each particle is born again as it dies, and there is no flash or ring.
    pub looping: bool,
}

/// Where a burst comes from. The whole burst rides along with it.
#[derive(Clone, Copy, Debug)]
pub struct Emitter {
    pub position: Vec2,
    pub velocity: Vec2,
    pub acceleration: Vec2,
    /// Of length 1: the way that a preset sprays, or the normal of the ground that it spreads along.
    pub direction: Vec2,
    pub scale: f32,
    /// Stretches the burst across its direction. Below 0 it mirrors it.
    pub aspect: f32,
    /// Multiplies the preset's colours, and fades it if it is not opaque.
    pub tint: Color,
}

impl Emitter {
    /// At rest and pointing up.
    pub fn at(position: Vec2) -> Self {
        let (velocity, acceleration) = (Vec2::ZERO, Vec2::ZERO);
        Self {
            position,
            velocity,
            acceleration,
            direction: Vec2::NEG_Y,
            scale: 1.0,
            aspect: 1.0,
            tint: Color::WHITE,
        }
    }

    pub fn toward(self, direction: Vec2) -> Self {
        Self {
            direction: direction.normalize_or(Vec2::NEG_Y),
            ..self
        }
    }

    pub fn moving(self, velocity: Vec2) -> Self {
        Self { velocity, ..self }
    }

    pub fn scaled(self, scale: f32) -> Self {
        Self { scale, ..self }
    }

    pub fn tinted(self, tint: Color) -> Self {
        Self { tint, ..self }
    }

    fn position_at(&self, age: f32) -> Vec2 {
        self.position + (self.velocity + self.acceleration * age / 2.0) * age
    }
}

impl Burst {
    /// Seeded by its place and time, so that no two look alike.
    pub fn new(preset: &'static Preset, emitter: Emitter, start: f32) -> Self {
        let seed = hash(
            hash(emitter.position.x.to_bits(), emitter.position.y.to_bits()),
            start.to_bits(),
        );
        Self {
            preset,
            emitter,
            seed,
            start,
            looping: false,
        }
    }

    /// In full flow from time 0 on. Make it anew each frame, with the same seed, to have it follow something.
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
        let (place, mirror) = (hole.reach, if hole.clockwise { 1.0 } else { -1.0 });
        let emitter = Emitter::at(place.center)
            .toward(Vec2::from_angle(place.angle))
            .scaled(place.size.x / 2.0);
        Self::looping(
            &presets::INFALL,
            Emitter {
                aspect: mirror * place.size.y / place.size.x,
                ..emitter
            },
            seed,
        )
    }

    /// Draws nothing if it lies outside `view`. `flashes`, from 0 to 1, dims its flash of light.
    pub fn draw(&self, canvas: &mut Canvas, now: f32, view: Rect, flashes: f32) {
        if !self.is_playing(now) {
            return;
        }
        let (preset, emitter, age) = (self.preset, &self.emitter, now - self.start);
        let reach = preset.reach() * emitter.scale * emitter.aspect.abs().max(1.0);
        if !view.grown(reach).contains(emitter.position_at(age)) {
            return;
        }
        if !self.looping {
            preset
                .flash
                .iter()
                .for_each(|flash| flash.draw(canvas, emitter, age, flashes));
            preset.rings.iter().for_each(|ring| ring.draw(canvas, emitter, age));
        }
        for (spray, index) in preset.sprays.iter().zip(0..) {
            particles::draw(
                canvas,
                spray,
                &Self {
                    seed: hash(self.seed, index),
                    ..*self
                },
                age,
            );
        }
    }
}

impl Fleeting for Burst {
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
