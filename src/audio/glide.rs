//! Smooth changes of volume, pitch and tone.

use std::time::Duration;

use kira::{Decibels, Tween};

const GLIDE_TIME: Duration = Duration::from_millis(70);

/// Remembers where one of kira's parameters is heading. kira starts a tween afresh each time it is given one, so a
/// parameter that was given the same target on every frame would never quite arrive.
#[derive(Default)]
pub struct Glide {
    target: Option<f32>,
}

impl Glide {
    /// The tween to set the parameter with, or `None` if it already has this target. The first target is taken at once.
    pub fn towards(&mut self, target: f32) -> Option<Tween> {
        let duration = match self.target {
            Some(old_target) if old_target == target => return None,
            Some(_) => GLIDE_TIME,
            None => Duration::ZERO,
        };
        self.target = Some(target);
        Some(Tween {
            duration,
            ..Tween::default()
        })
    }
}

/// A gain is a share of the full amplitude. A gain of 0 gives exact silence.
pub fn decibels(gain: f32) -> Decibels {
    let level = 20.0 * gain.log10();
    Decibels(level.max(Decibels::SILENCE.0))
}
