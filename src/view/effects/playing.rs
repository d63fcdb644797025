//! The bursts and distortions that have been started and are not yet over.

use glam::Vec2;

use crate::fx::{Burst, Distortion, DistortionKind, Emitter, Pool, Preset};

const MAX_BURSTS: usize = 160;
const MAX_DISTORTIONS: usize = 32;

pub struct Playing {
    pub bursts: Pool<Burst>,
    pub distortions: Pool<Distortion>,
    /// When the effects that are added next begin, in seconds since the run began.
    pub start_time: f32,
}

impl Default for Playing {
    fn default() -> Self {
        Self {
            bursts: Pool::new(MAX_BURSTS),
            distortions: Pool::new(MAX_DISTORTIONS),
            start_time: 0.0,
        }
    }
}

impl Playing {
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
}
