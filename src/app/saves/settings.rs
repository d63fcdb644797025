//! The player's choices.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::app::PadButton;
use crate::app::controls::{Bindings, TouchSettings};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub music: f32,
    pub effects: f32,
    pub fullscreen: bool,
    pub battery_saver: bool,
    pub shake: f32,
    pub distortion: f32,
    pub flashes: f32,
    pub ghosts: bool,
    pub timer: bool,
    pub speed: f32,
    pub harmless: bool,
    pub keys: Bindings<String>,
    pub pad: Bindings<PadButton>,
    pub touch: TouchSettings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            music: 0.8,
            effects: 0.9,
            fullscreen: false,
            battery_saver: false,
            shake: 1.0,
            distortion: 1.0,
            flashes: 1.0,
            ghosts: true,
            timer: true,
            speed: 1.0,
            harmless: false,
            keys: Bindings::default(),
            pad: Bindings::default(),
            touch: TouchSettings::default(),
        }
    }
}

impl Settings {
    pub const SHARE: RangeInclusive<f32> = 0.0..=1.0;
    pub const SPEED: RangeInclusive<f32> = 0.5..=1.0;
    pub const TOUCH_SIZE: RangeInclusive<f32> = 0.7..=1.5;
    pub const TOUCH_OPACITY: RangeInclusive<f32> = 0.1..=1.0;

    /// The file may have been edited by hand.
    pub fn within_limits(mut self) -> Self {
        let shares = [
            &mut self.music,
            &mut self.effects,
            &mut self.shake,
            &mut self.distortion,
            &mut self.flashes,
        ];
        let others = [
            (&mut self.speed, Self::SPEED),
            (&mut self.touch.size, Self::TOUCH_SIZE),
            (&mut self.touch.opacity, Self::TOUCH_OPACITY),
        ];
        for (value, range) in shares.map(|share| (share, Self::SHARE)).into_iter().chain(others) {
            *value = value.clamp(*range.start(), *range.end());
        }
        self
    }

    pub fn is_assisted(&self) -> bool {
        self.harmless || self.speed < 1.0
    }
}
