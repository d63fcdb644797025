//! Works out what the camera needs to know of a tick: the hero, the ground ahead of it, and any black hole near.

use glam::{Vec2, vec2};

use super::camera::{CameraSubject, Interest, LANDING_REACH};
use super::camera_area::framing_at_hero;
use super::ground_probe::GroundProbe;
use super::motion::smoothstep;
use crate::sim::components::{BlackHole, Transform};
use crate::sim::{HeroState, Sim};

/// The landing is looked for this many seconds of travel ahead, and from this many tiles above the foot.
const LANDING_LEAD: f32 = 0.2;
const LANDING_PROBE_HEIGHT: f32 = 0.1;
/// The ground is looked for at these many tiles in front of the hero, and from this many above the foot.
const GROUND_PROBES: [f32; 4] = [2.5, 5.0, 7.5, 10.0];
const GROUND_PROBE_HEIGHT: f32 = 0.5;

/// Tiles outside a hole's reach at which the camera starts to frame it, and frames it fully.
const HOLE_NOTICED: f32 = 10.0;
const HOLE_FRAMED: f32 = 3.5;
/// Tiles from a large hole's centre at which it starts to be too far to frame with the hero, and is too far.
const CORE_GETTING_FAR: f32 = 14.0;
const CORE_TOO_FAR: f32 = 22.0;
/// Tiles a second away from a hole at which the camera starts to let go of it, and has let go.
const LEAVING_SLOWLY: f32 = 5.0;
const LEAVING_FAST: f32 = 15.0;
/// A hole with no core matters this much, beside one that can kill.
const HARMLESS_HOLE_WEIGHT: f32 = 0.55;

/// `facing` is -1 or 1.
pub fn camera_subject(sim: &Sim, facing: f32, ground_probe: &mut GroundProbe) -> CameraSubject {
    let hero = sim.hero();
    let landing_probe = hero.foot + vec2(hero.velocity.x * LANDING_LEAD, -LANDING_PROBE_HEIGHT);
    CameraSubject {
        foot: hero.foot,
        velocity: hero.velocity,
        grounded: hero.grounded,
        facing,
        drop: ground_probe.drop_from(landing_probe, LANDING_REACH),
        ground_ahead: ground_ahead(sim, hero.foot, facing, ground_probe),
        interest: black_holes_near(sim, &hero),
        area_framing: framing_at_hero(sim),
    }
}

/// The mean height of the ground in front of the hero. A wall, or a pit with no floor, counts as level.
fn ground_ahead(sim: &Sim, foot: Vec2, facing: f32, ground_probe: &mut GroundProbe) -> f32 {
    let mut sum = 0.0;
    for distance in GROUND_PROBES {
        let probe = foot + vec2(facing * distance, -GROUND_PROBE_HEIGHT);
        sum += match ground_probe.drop_from(probe, LANDING_REACH) {
            Some(drop) if !sim.level().ground.contains(probe) => probe.y + drop,
            _ => foot.y,
        };
    }
    sum / GROUND_PROBES.len() as f32
}

/// The weighted centre of the holes that matter to the hero.
fn black_holes_near(sim: &Sim, hero: &HeroState) -> Option<Interest> {
    let mut weighted_sum = Vec2::ZERO;
    let mut total_weight = 0.0;
    for (hole, reach) in sim.world().query::<(&BlackHole, &Transform)>().iter() {
        let (outwards, distance) = (hero.foot - reach.center).normalize_and_length();
        let danger = if hole.core > 0.0 { 1.0 } else { HARMLESS_HOLE_WEIGHT };
        let nearness = smoothstep(HOLE_NOTICED, HOLE_FRAMED, distance - reach.size.max_element() / 2.0);
        let staying = smoothstep(LEAVING_FAST, LEAVING_SLOWLY, hero.velocity.dot(outwards));
        let fits_in_frame = smoothstep(CORE_TOO_FAR, CORE_GETTING_FAR, distance);
        let weight = danger * nearness * staying * fits_in_frame;
        weighted_sum += reach.center * weight;
        total_weight += weight;
    }
    (total_weight > 0.0).then(|| Interest {
        point: weighted_sum / total_weight,
        weight: f32::min(total_weight, 1.0),
    })
}
