//! The bursts and distortions that have been started and are not yet over.

use glam::Vec2;

use crate::fx::{Burst, Distortion, DistortionKind, Emitter, Pool, Preset};

const MAX_BURSTS: usize = 160;
const MAX_DISTORTIONS: usize = 32;

pub struct ActiveEffects {
    pub bursts: Pool<Burst>,
    pub distortions: Pool<Distortion>,
    /// When the effects that are added next begin, in seconds since the run began.
    pub start_time: f32,
}

impl Default for ActiveEffects {
    fn default() -> Self {
        Self {
            bursts: Pool::new(MAX_BURSTS),
            distortions: Pool::new(MAX_DISTORTIONS),
            start_time: 0.0,
        }
    }
}

impl ActiveEffects {
    pub fn clear(&mut self) {
        self.bursts.clear();
        self.distortions.clear();
    }

    /// The effects that `start` adds begin after `delay` seconds.
    pub fn later(&mut self, delay: f32, start: impl FnOnce(&mut Self)) {
        let now = self.start_time;
        self.start_time += delay;
        start(self);
        self.start_time = now;
    }

    pub fn burst(&mut self, preset: &'static Preset, emitter: Emitter) {
        self.bursts.push(Burst::new(preset, emitter, self.start_time));
    }

    pub fn distortion(&mut self, kind: DistortionKind, center: Vec2, strength: f32) {
        self.distortions
            .push(Distortion::new(kind, center, self.start_time).with_strength(strength));
    }

    pub fn shock_wave(&mut self, center: Vec2, radius: f32, strength: f32) {
        self.distortion(DistortionKind::ShockWave { radius }, center, strength);
    }

    /// A wobble that starts `bulge` tiles outwards, or inwards if that is below 0.
    pub fn bulge(&mut self, center: Vec2, radius: f32, bulge: f32) {
        let push = Vec2::ZERO;
        self.distortion(DistortionKind::Elastic { radius, push, bulge }, center, 1.0);
    }
}
