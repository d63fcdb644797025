//! How far each controller moves the sample at a place, given its age. The picture seems to move the opposite way.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, vec2};

use super::grid::{Reach, Samples};
use super::{Controller, Distortion, Grid};
use crate::fx::Fleeting;
use crate::fx::lanes::{Lanes, Points, saturate, sine, smoothstep};
use crate::geometry::Rect;

const LENS_GAIN: f32 = 0.25;
/// Tiles from the centre, beyond which a lens pulls no harder: 100 px of a 64 px tile.
const LENS_PLATEAU: f32 = 100.0 / 64.0;

/// These two solve `u' = u + v; v' = -u / 1.1` at 30 Hz.
const ELASTIC_HERTZ: f32 = 4.864;
const ELASTIC_HALF_LIFE: f32 = 0.485;
pub const ELASTIC_SECONDS: f32 = 3.0;
/// The last of the wobble is faded out over this many seconds, so that it ends at exactly nothing.
const ELASTIC_SETTLING: f32 = 1.0;
/// Turns by which the rim swings behind the middle, which is what makes it look soft.
const ELASTIC_LAG: f32 = 0.6;

pub const SHOCK_SECONDS: f32 = 0.75;
/// Half the ring's thickness, and its greatest displacement, as shares of its radius.
const SHOCK_THICKNESS: f32 = 0.17;
const SHOCK_HEIGHT: f32 = 0.04;
/// How much darker the back of a wave is, for each tile of displacement.
const SHOCK_RELIEF: f32 = 0.9;

pub const RIPPLE_SECONDS: f32 = 3.0;
/// Tiles a second.
const RIPPLE_SPEED: f32 = 3.6;
/// Tiles: from crest to crest, from the first crest to the last, and the greatest displacement.
const RIPPLE_WAVELENGTH: f32 = 1.15;
const RIPPLE_TRAIN: f32 = 3.6;
const RIPPLE_HEIGHT: f32 = 0.14;
const RIPPLE_RELIEF: f32 = 2.2;
/// How many times a wave comes back along each axis.
const RIPPLE_REFLECTIONS: i32 = 2;
/// Tiles inside an area over which its effect sets in.
const RIPPLE_SHORE: f32 = 0.35;
const DAZE_SHORE: f32 = 2.0;

/// The waves of a daze, as turns a tile, turns a second, and tiles of displacement.
const DAZE_WAVES: [(Vec2, f32, Vec2); 3] = [
    (vec2(0.02, 0.13), 0.37, vec2(0.26, 0.0)),
    (vec2(0.09, -0.02), 0.29, vec2(0.0, 0.22)),
    (vec2(0.15, 0.17), -0.47, vec2(0.07, -0.07)),
];

/// At the centre of a warp at its tightest: turns, and how many times farther out the samples come from.
const WARP_TURNS: f32 = 0.7;
const WARP_PULL: f32 = 1.3;

impl Grid {
    /// Costs next to nothing if the source is out of view, or is not playing at `now`.
    pub fn add(&mut self, source: &Distortion, now: f32) {
        let (center, age, strength) = (source.center, now - source.start, source.strength * self.strength);
        if strength == 0.0 || !source.is_playing(now) {
            return;
        }
        match source.controller {
            Controller::Lens { radius, swirl } => self.lens(center, radius, swirl * self.strength, strength),
            Controller::Elastic { radius, push, bulge } => {
                self.elastic(center, radius, push * strength, bulge * strength, age);
            }
            Controller::ShockWave { radius } => self.shock_wave(center, radius, strength, age / SHOCK_SECONDS),
            Controller::Ripple { area } => self.ripple(center, area, strength, age),
            Controller::Daze { area } => self.daze(area, strength, age),
            Controller::Warp { radius, seconds } => {
                self.warp(center, radius, strength * (PI * age / seconds).sin().powi(2));
            }
        }
    }

    fn lens(&mut self, center: Vec2, radius: f32, swirl: f32, strength: f32) {
        self.displace(Reach::disc(center, radius), |Samples { offset, distance, .. }| {
            let falloff = 1.0 - distance * radius.recip();
            let pull = LENS_GAIN * strength * distance.fast_min(LENS_PLATEAU.into()) * falloff / distance;
            let moved = offset * -pull;
            if swirl == 0.0 {
                moved
            } else {
                turned(offset + moved, falloff * falloff * (-swirl / TAU)) - offset
            }
        });
    }

    fn elastic(&mut self, center: Vec2, radius: f32, push: Vec2, bulge: f32, age: f32) {
        let left = (-age / ELASTIC_HALF_LIFE).exp2() * ((ELASTIC_SECONDS - age) / ELASTIC_SETTLING).min(1.0);
        self.displace(Reach::disc(center, radius), |Samples { offset, distance, .. }| {
            let share = distance * radius.recip();
            let swing = sine((ELASTIC_HERTZ * age - ELASTIC_LAG * share).fast_max(Lanes::ZERO));
            // The falloff leaves a quarter of the outward knock, at its strongest.
            let knock = Points::splat(push) + offset * (4.0 * bulge / radius).into();
            knock * (smoothstep(1.0 - share) * swing * -left)
        });
    }

    fn shock_wave(&mut self, center: Vec2, radius: f32, strength: f32, progress: f32) {
        let left = 1.0 - progress;
        let front = radius * (1.0 - left * left);
        let thickness = (SHOCK_THICKNESS * radius).min(front);
        let height = strength * left * thickness * SHOCK_HEIGHT / SHOCK_THICKNESS;
        let reach = Reach {
            inner: front - thickness,
            relief: SHOCK_RELIEF,
            ..Reach::disc(center, front + thickness)
        };
        self.displace(reach, |Samples { offset, distance, .. }| {
            let across = (distance - front) * thickness.recip();
            let window = 1.0 - across * across;
            // `x * (1 - x²)²` peaks at 1 / 3.5.
            offset * (across * window * window * (-3.5 * height) / distance)
        });
    }

    /// A reflected wave is the wave of the drop's mirror image, so each image is one more ring.
    fn ripple(&mut self, drop: Vec2, area: Rect, strength: f32, age: f32) {
        if !area.overlaps(self.view) {
            return;
        }
        let front = RIPPLE_SPEED * age;
        let height = strength * RIPPLE_HEIGHT * (1.0 - (age / RIPPLE_SECONDS).powi(2));
        let mirrored = |axis: usize, times: i32| {
            let inside = if times % 2 == 0 {
                drop[axis]
            } else {
                area.min[axis] + area.max[axis] - drop[axis]
            };
            inside + times as f32 * area.size()[axis]
        };
        let reflections = || -RIPPLE_REFLECTIONS..=RIPPLE_REFLECTIONS;
        for center in reflections().flat_map(|y| reflections().map(move |x| vec2(mirrored(0, x), mirrored(1, y)))) {
            let reach = Reach {
                center,
                inner: front - RIPPLE_TRAIN,
                outer: front,
                clip: area,
                relief: RIPPLE_RELIEF,
            };
            self.displace(
                reach,
                |Samples {
                     position,
                     offset,
                     distance,
                 }| {
                    let behind = front - distance;
                    let train = sine(behind * (0.5 / RIPPLE_TRAIN)) * saturate(distance * (2.0 / RIPPLE_WAVELENGTH));
                    let wave = sine(behind * RIPPLE_WAVELENGTH.recip()) * train * height;
                    offset * (wave * inside(area, RIPPLE_SHORE, position) / distance)
                },
            );
        }
    }

    fn daze(&mut self, area: Rect, strength: f32, age: f32) {
        let reach = Reach {
            clip: area,
            ..Reach::disc(area.center(), area.size().length())
        };
        self.displace(reach, |Samples { position, offset, .. }| {
            let sway = DAZE_WAVES.iter().fold(Points::default(), |sum, &(wave, rate, height)| {
                sum + Points::splat(height) * sine(offset.x * wave.x + offset.y * wave.y + rate * age)
            });
            sway * (inside(area, DAZE_SHORE, position) * strength)
        });
    }

    fn warp(&mut self, center: Vec2, radius: f32, amount: f32) {
        self.displace(Reach::disc(center, radius), |Samples { offset, distance, .. }| {
            let falloff = 1.0 - distance * radius.recip();
            let grip = falloff * falloff;
            turned(offset, grip * (-WARP_TURNS * amount)) * (1.0 + grip * (WARP_PULL * amount.abs())) - offset
        });
    }
}

#[inline(always)]
fn turned(points: Points, turns: Lanes) -> Points {
    let rotation = Points::from_turns(turns);
    points * rotation.x + points.perp() * rotation.y
}

/// 0 outside the area and on its edge, rising to 1 at `shore` tiles inside it.
#[inline(always)]
fn inside(area: Rect, shore: f32, at: Points) -> Lanes {
    let along = |at: Lanes, min: f32, max: f32| smoothstep((at - min).fast_min(max - at) * shore.recip());
    along(at.x, area.min.x, area.max.x) * along(at.y, area.min.y, area.max.y)
}
