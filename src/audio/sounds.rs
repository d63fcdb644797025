//! Which event makes which sound.

use crate::sim::Event;

/// The share by which the pitch of a repeated noise varies. Tuned sounds do not vary.
const PITCH_SPREAD: f32 = 0.07;
/// A landing or a knock at this speed, in tiles a second, is at full volume.
const LOUD_SPEED: f32 = 20.0;
/// The gains of the softest and the hardest landing or knock.
const MIN_IMPACT_GAIN: f32 = 0.3;
const MAX_IMPACT_GAIN: f32 = 1.3;

/// A single sound, and how to play it.
#[derive(Clone, Copy, Debug)]
pub struct Cue {
    /// A file in `assets/sounds`.
    pub(super) name: &'static str,
    pub(super) gain: f32,
    pub(super) pitch_spread: f32,
    /// Whether it is panned and faded by where in the level it happens.
    pub(super) is_positional: bool,
}

impl Cue {
    pub const MOVE: Self = Self::tuned("menu_move");
    pub const SELECT: Self = Self::tuned("menu_select");
    pub const BACK: Self = Self::tuned("menu_back");
    pub const MEDAL: Self = Self::tuned("medal");

    /// The sound of an event, if it has one. Most files are named after their event.
    pub(super) fn of(event: Event) -> Option<Self> {
        let name = event.name();
        let cue = match event {
            Event::Switch { on: false, .. } => return None,
            Event::Land { speed, .. } | Event::Knock { speed, .. } => Self {
                gain: (speed / LOUD_SPEED).clamp(MIN_IMPACT_GAIN, MAX_IMPACT_GAIN),
                ..Self::noise(name)
            },
            Event::Start { .. } => Self::noise("cycle"),
            // The hero is moved far in one tick, and must be heard wherever the camera still is.
            Event::Portal { id: None, .. } | Event::Death { .. } | Event::Respawn { .. } => Self {
                is_positional: false,
                ..Self::noise(name)
            },
            Event::Shard { .. } | Event::Checkpoint { .. } | Event::Goal { .. } => Self::tuned(name),
            _ => Self::noise(name),
        };
        Some(cue)
    }

    /// A musical sound, which is the same every time.
    const fn tuned(name: &'static str) -> Self {
        Self {
            name,
            gain: 1.0,
            pitch_spread: 0.0,
            is_positional: false,
        }
    }

    /// The sound of something in the level.
    const fn noise(name: &'static str) -> Self {
        Self {
            name,
            gain: 1.0,
            pitch_spread: PITCH_SPREAD,
            is_positional: true,
        }
    }
}
