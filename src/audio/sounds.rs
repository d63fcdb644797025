//! Which event makes which sound.

use crate::sim::Event;

/// The share by which the pitch of a repeated noise varies. Tuned sounds do not vary.
const PITCH_SPREAD: f32 = 0.07;
/// A landing or a knock at this speed, in tiles a second, is at full volume.
const LOUD_SPEED: f32 = 20.0;

#[derive(Clone, Copy, Debug)]
pub struct Cue {
    /// A file in `assets/sounds`.
    pub(super) name: &'static str,
    pub(super) gain: f32,
    pub(super) pitch_spread: f32,
    /// It comes from somewhere in the level.
    pub(super) placed: bool,
}

impl Cue {
    pub const MOVE: Self = Self::tuned("menu_move");
    pub const SELECT: Self = Self::tuned("menu_select");
    pub const BACK: Self = Self::tuned("menu_back");
    pub const MEDAL: Self = Self::tuned("medal");

    const fn tuned(name: &'static str) -> Self {
        Self {
            name,
            gain: 1.0,
            pitch_spread: 0.0,
            placed: false,
        }
    }

    const fn noise(name: &'static str) -> Self {
        Self {
            name,
            gain: 1.0,
            pitch_spread: PITCH_SPREAD,
            placed: true,
        }
    }

    pub(super) fn of(event: Event) -> Option<Self> {
        let by_speed = |name, speed: f32| Self {
            gain: (speed / LOUD_SPEED).clamp(0.3, 1.3),
            ..Self::noise(name)
        };
        Some(match event {
            Event::Land { speed, .. } => by_speed("land", speed),
            Event::Knock { speed, .. } => by_speed("knock", speed),
            Event::Start { .. } => Self::noise("cycle"),
            Event::Switch { on: false, .. } => return None,
            Event::Portal { id: None, .. } | Event::Death { .. } | Event::Respawn { .. } => Self {
                placed: false,
                ..Self::noise(event.name())
            },
            Event::Shard { .. } | Event::Checkpoint { .. } | Event::Goal { .. } => Self::tuned(event.name()),
            _ => Self::noise(event.name()),
        })
    }
}
