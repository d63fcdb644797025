//! How the currents near the hero sound.

use glam::FloatExt;

use crate::sim::components::{Current, Signal, Transform};
use crate::sim::{GRAVITY, Sim};

/// Tiles from a current at which it can no longer be heard.
const HEARD_DISTANCE: f32 = 7.0;
/// The gain at its edge. Inside, it is 1.
const GAIN_OUTSIDE: f32 = 0.6;
/// Playback rates: of water, of the faintest wind, and of one that is at least [`GALE`] times as strong as gravity.
const WATER_PITCH: f32 = 0.45;
const BREEZE_PITCH: f32 = 0.75;
const GALE_PITCH: f32 = 1.3;
const GALE: f32 = 2.5;
/// The gain of the faintest wind, beside a gale's.
const BREEZE_GAIN: f32 = 0.45;

/// The sound of rushing air or water.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rush {
    pub(super) gain: f32,
    pub(super) pitch: f32,
}

impl Rush {
    /// The sound of the loudest current where the hero is, if any can be heard.
    pub fn near_hero(sim: &Sim) -> Option<Self> {
        let hero = sim.hero().center();
        let mut currents = sim.world().query::<(&Current, &Signal, &Transform)>();
        currents
            .iter()
            .filter(|(_, signal, _)| !signal.is_waiting())
            .map(|(current, _, area)| Self::of(current, area.distance_to(hero)))
            .filter(|rush| rush.gain > 0.0)
            .max_by(|one, other| one.gain.total_cmp(&other.gain))
    }

    /// `distance` is from the hero to the current's edge, in tiles.
    pub(super) fn of(current: &Current, distance: f32) -> Self {
        let nearness = if distance == 0.0 {
            1.0
        } else {
            GAIN_OUTSIDE * (1.0 - distance / HEARD_DISTANCE).max(0.0)
        };
        let force = (current.strength.abs() / (GALE * GRAVITY)).min(1.0);
        Self {
            gain: nearness * BREEZE_GAIN.lerp(1.0, force),
            pitch: if current.is_water() {
                WATER_PITCH
            } else {
                BREEZE_PITCH.lerp(GALE_PITCH, force)
            },
        }
    }
}
