//! How a black hole stretches the picture of a body that comes near, and spirals in one that it has swallowed.

use glam::{Affine2, Mat2, Vec2, vec2};
use hecs::World;

use super::interpolation::{Interpolated, may_be_seen};
use super::motion::smoothstep;
use crate::geometry::Rect;
use crate::sim::components::BlackHole;

/// With more holes than this in sight, the rest have no tide.
pub const MAX_CORES: usize = 64;
/// The tide is felt from this many tiles outside the core, and makes a body this much longer at the core.
const TIDE_REACH: f32 = 2.2;
const TIDE_STRETCH: f32 = 0.55;
/// What is swallowed takes this many seconds and radians to reach the centre, and ends this much longer.
const INFALL_SECONDS: f32 = 0.44;
const INFALL_TURN: f32 = 7.0;
const INFALL_STRETCH: f32 = 2.5;
/// The share of that turn which is made at a steady rate. The rest speeds up towards the centre.
const STEADY_TURN: f32 = 0.4;

#[derive(Clone, Copy)]
pub struct Core {
    center: Vec2,
    radius: f32,
    /// 1 for clockwise, or -1.
    spin: f32,
}

/// A body on its way into a core.
#[derive(Clone, Copy)]
pub struct Infall {
    /// Where it was caught.
    pub from: Vec2,
    pub into: Vec2,
    /// In seconds since the run began.
    pub start: f32,
}

/// Fills `cores` with those of the holes in sight.
pub fn find_cores(cores: &mut Vec<Core>, world: &World, area: Rect, blend: f32) {
    cores.clear();
    for (hole, interpolated) in world.query::<(&BlackHole, Interpolated)>().iter() {
        if may_be_seen(interpolated.transform, area) && cores.len() < MAX_CORES {
            cores.push(Core {
                center: interpolated.at(blend).center,
                radius: hole.core,
                spin: hole.spin,
            });
        }
    }
}

/// Stretches a body at `point` towards the nearest core.
pub fn tidal_stretch(cores: &[Core], point: Vec2) -> Affine2 {
    let Some(core) = nearest(cores, point) else {
        return Affine2::IDENTITY;
    };
    let gap = core.center.distance(point) - core.radius;
    let length = 1.0 + TIDE_STRETCH * smoothstep(TIDE_REACH, 0.0, gap);
    Affine2::from_mat2_translation(stretch(core.center - point, length), point) * Affine2::from_translation(-point)
}

impl Infall {
    pub fn is_over(self, now: f32) -> bool {
        now - self.start >= INFALL_SECONDS
    }

    /// Takes the body from where it was caught to where it is now, drawn out along its way round.
    pub fn transform(self, cores: &[Core], now: f32) -> Affine2 {
        let progress = ((now - self.start) / INFALL_SECONDS).clamp(0.0, 1.0);
        let size_left = 1.0 - progress * progress;
        let outwards = self.from - self.into;
        let spin = nearest(cores, self.into).map_or(1.0, |core| core.spin);
        let angle = spin * INFALL_TURN * progress * (STEADY_TURN + (1.0 - STEADY_TURN) * progress);

        let to_origin = Affine2::from_translation(-self.from) * tidal_stretch(cores, self.from);
        let shape = stretch(outwards.perp(), 1.0 + INFALL_STRETCH * progress) * size_left;
        let to_orbit = Affine2::from_mat2_translation(shape, outwards * size_left);
        Affine2::from_angle_translation(angle, self.into) * to_orbit * to_origin
    }
}

fn nearest(cores: &[Core], point: Vec2) -> Option<&Core> {
    cores
        .iter()
        .min_by(|one, other| one.center.distance(point).total_cmp(&other.center.distance(point)))
}

/// Longer one way and thinner the other.
fn stretch(along: Vec2, length: f32) -> Mat2 {
    let along = along.normalize_or(Vec2::X);
    let axes = Mat2::from_cols(along, along.perp());
    axes * Mat2::from_diagonal(vec2(length, 1.0 / length)) * axes.transpose()
}
