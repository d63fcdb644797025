//! The player's choices.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::touch_settings::TouchSettings;
use crate::app::bindings::Bindings;
use crate::app::host_events::PadButton;
use crate::view::Comfort;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The volume of the music.
    pub music: f32,
    /// The volume of the sound effects.
    pub effects: f32,
    pub fullscreen: bool,
    /// Caps the frame rate.
    pub battery_saver: bool,
    /// The strength of the camera's shake.
    pub shake: f32,
    /// The strength of the effects that bend the picture.
    pub distortion: f32,
    /// The strength of full-screen flashes.
    pub flashes: f32,
    /// Whether ghosts are shown.
    pub ghosts: bool,
    /// Whether the HUD shows the time.
    pub timer: bool,
    /// An assist: the game's speed, as a share of full speed.
    pub speed: f32,
    /// An assist: hazards do not kill.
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
    pub const VOLUME_RANGE: RangeInclusive<f32> = 0.0..=1.0;
    pub const STRENGTH_RANGE: RangeInclusive<f32> = 0.0..=1.0;
    pub const SPEED_RANGE: RangeInclusive<f32> = 0.5..=1.0;

    /// Call it after loading, as the file may have been edited by hand, or be older than some of the bindings.
    pub fn make_valid(&mut self) {
        clamp(&mut self.music, Self::VOLUME_RANGE);
        clamp(&mut self.effects, Self::VOLUME_RANGE);
        clamp(&mut self.shake, Self::STRENGTH_RANGE);
        clamp(&mut self.distortion, Self::STRENGTH_RANGE);
        clamp(&mut self.flashes, Self::STRENGTH_RANGE);
        clamp(&mut self.speed, Self::SPEED_RANGE);
        clamp(&mut self.touch.size, TouchSettings::SIZE_RANGE);
        clamp(&mut self.touch.opacity, TouchSettings::OPACITY_RANGE);
        self.keys.remove_duplicates();
        self.pad.remove_duplicates();
    }

    pub fn comfort(&self) -> Comfort {
        Comfort {
            shake: self.shake,
            distortion: self.distortion,
            flashes: self.flashes,
        }
    }

    pub fn is_assisted(&self) -> bool {
        self.harmless || self.speed < 1.0
    }
}

fn clamp(value: &mut f32, range: RangeInclusive<f32>) {
    *value = value.clamp(*range.start(), *range.end());
}
