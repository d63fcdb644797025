//! Which event makes which sound.

use std::time::Duration;

use super::scale;
use crate::level::vocabulary::Music;
use crate::sim::Event;

/// The share by which the pitch of a repeated noise varies. Tuned sounds do not vary.
const PITCH_SPREAD: f32 = 0.07;
/// A landing or a knock at this speed, in tiles a second, is at full volume.
const LOUD_SPEED: f32 = 20.0;
/// The gains of the softest and the hardest landing or knock.
const MIN_IMPACT_GAIN: f32 = 0.3;
const MAX_IMPACT_GAIN: f32 = 1.3;
/// Losing a chain of this many links is at full volume. A shorter one is softer, down to the least gain.
const LONG_CHAIN_LINKS: f32 = 10.0;
const MIN_CHAIN_LOST_GAIN: f32 = 0.4;
/// A slam on a creature is louder and lower than a bounce, and a crawler rights itself higher than it went over.
const SLAMMED_GAIN: f32 = 1.4;
const SLAMMED_PITCH: f32 = 0.8;
const RIGHTING_PITCH: f32 = 1.35;
/// Added to the playback rate of the hit that leaves a heart with one more to take.
const LAST_HIT_RISE: f32 = 0.25;
/// A split's sound waits for the checkpoint's two notes, which would hide it.
const SPLIT_DELAY: Duration = Duration::from_millis(260);
/// The commonest sounds have this many takes each: `jump`, `jump_2` and `jump_3`.
const TAKES: usize = 3;
const SOUNDS_WITH_TAKES: [&str; 6] = ["jump", "land", "slam", "rebound", "explosion", "stomp"];

/// A single sound, and how to play it.
#[derive(Clone, Copy, Debug)]
pub struct Cue {
    /// A file in `assets/sounds`.
    pub(super) name: &'static str,
    pub(super) gain: f32,
    /// A playback rate: 2 is an octave up.
    pub(super) pitch: f32,
    pub(super) pitch_spread: f32,
    pub(super) delay: Duration,
    /// Whether it is panned and faded by where in the level it happens.
    pub(super) is_positional: bool,
}

impl Cue {
    pub const MOVE: Self = Self::tuned("menu_move");
    pub const SELECT: Self = Self::tuned("menu_select");
    pub const BACK: Self = Self::tuned("menu_back");
    pub const MEDAL: Self = Self::tuned("medal");
    pub const AUTHOR_MEDAL: Self = Self::tuned("author_medal");
    /// Two rising notes, to be played along with a checkpoint. The splits use the menu's files, to save download size.
    pub const SPLIT_AHEAD: Self = Self {
        pitch: 2.0,
        delay: SPLIT_DELAY,
        ..Self::SELECT
    };
    /// Two falling notes, to be played along with a checkpoint.
    pub const SPLIT_BEHIND: Self = Self {
        delay: SPLIT_DELAY,
        ..Self::BACK
    };
    pub const SECRET: Self = Self::tuned("secret");
    pub const GYRE_OPENS: Self = Self::tuned("gyre_opens");
    pub const DOWNFALL: Self = Self::tuned("downfall");
    pub const RESCUE: Self = Self::tuned("rescue");
    pub const FRIEND: Self = Self::noise("friend");
    /// The robot's voice.
    pub const FEAR: Self = Self::noise("voice_fear");
    pub const STRAIN: Self = Self::noise("voice_strain");
    pub const DELIGHT: Self = Self::tuned("voice_delight");
    pub const BORED: Self = Self::noise("voice_bored");
    pub const CALL: Self = Self::noise("voice_call");
    /// A see-saw winds up under the hero.
    pub(super) const RATCHET: Self = Self::noise("ratchet");

    /// The sound of an event, if it has one. Most files are named after their event.
    pub(super) fn of(event: Event, music: Music) -> Option<Self> {
        let name = event.name();
        let cue = match event {
            Event::Switch { on: false, .. } => return None,
            Event::Land { speed, .. } | Event::Knock { speed, .. } => Self {
                gain: (speed / LOUD_SPEED).clamp(MIN_IMPACT_GAIN, MAX_IMPACT_GAIN),
                ..Self::noise(name)
            },
            Event::Chain { links, .. } => Self {
                pitch: scale::chain_pitch(links, music),
                ..Self::tuned(name)
            },
            Event::ChainLost { links, .. } => Self {
                gain: (links as f32 / LONG_CHAIN_LINKS).clamp(MIN_CHAIN_LOST_GAIN, 1.0),
                ..Self::noise(name)
            },
            Event::Stomp { is_slam: true, .. } => Self {
                gain: SLAMMED_GAIN,
                pitch: SLAMMED_PITCH,
                ..Self::noise(name)
            },
            Event::Flip { is_over: false, .. } => Self {
                pitch: RIGHTING_PITCH,
                ..Self::noise(name)
            },
            // A warning must end as its shot comes, so its speed does not vary.
            Event::Charge { .. } => Self {
                pitch_spread: 0.0,
                ..Self::noise(name)
            },
            // A heart is heard from anywhere, and rings higher as it nears its end.
            Event::HeartHit { hits_left: 0, .. } => Self::DOWNFALL,
            Event::HeartHit { hits_left, .. } => Self {
                pitch: 1.0 + LAST_HIT_RISE / hits_left as f32,
                ..Self::tuned(name)
            },
            Event::PathStarted { .. } => Self::noise("cycle"),
            // The hero is moved far in one tick, and must be heard wherever the camera still is.
            Event::Portal { id: None, .. } | Event::Death { .. } | Event::Respawn { .. } => Self {
                is_positional: false,
                ..Self::noise(name)
            },
            Event::Shard { .. } | Event::Checkpoint { .. } | Event::Goal { .. } => Self::tuned(name),
            Event::Roar { .. } | Event::Rescue { .. } => Self::tuned(name),
            _ => Self::noise(name),
        };
        Some(cue)
    }

    /// The name of the file of each of its takes.
    pub(super) fn take_names(self) -> Vec<String> {
        let count = if SOUNDS_WITH_TAKES.contains(&self.name) {
            TAKES
        } else {
            1
        };
        let later = (2..=count).map(|take| format!("{}_{take}", self.name));
        std::iter::once(self.name.to_owned()).chain(later).collect()
    }

    /// A musical sound, which is the same every time.
    const fn tuned(name: &'static str) -> Self {
        Self {
            name,
            gain: 1.0,
            pitch: 1.0,
            pitch_spread: 0.0,
            delay: Duration::ZERO,
            is_positional: false,
        }
    }

    /// The sound of something in the level.
    const fn noise(name: &'static str) -> Self {
        Self {
            name,
            gain: 1.0,
            pitch: 1.0,
            pitch_spread: PITCH_SPREAD,
            delay: Duration::ZERO,
            is_positional: true,
        }
    }
}
