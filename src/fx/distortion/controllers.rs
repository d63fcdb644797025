//! A controller is the formula for one [`DistortionKind`]: how far it moves the sample at a place, given its age.
//! The picture seems to move the opposite way.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, vec2};

use super::grid::{Footprint, Grid, Samples};
use super::source::{Distortion, DistortionKind, ELASTIC_SECONDS, RIPPLE_SECONDS, SHOCK_SECONDS};
use crate::fx::lanes::{Lanes, Points, saturate, sine, smoothstep};
use crate::fx::pool::Timed;
use crate::geometry::Rect;

/// The share of the way to the centre that a lens pulls the samples near it.
const LENS_GAIN: f32 = 0.25;
/// Tiles from the centre, beyond which a lens pulls no harder: 100 px of a 64 px tile.
const LENS_PLATEAU: f32 = 100.0 / 64.0;

/// These two solve `u' = u + v; v' = -u / 1.1` at 30 Hz. The half-life is in seconds.
const ELASTIC_HERTZ: f32 = 4.864;
const ELASTIC_HALF_LIFE: f32 = 0.485;
/// The last of the wobble is faded out over this many seconds, so that it ends at exactly nothing.
const ELASTIC_FADE_SECONDS: f32 = 1.0;
/// Turns by which the rim swings behind the middle, which is what makes it look soft.
const ELASTIC_LAG: f32 = 0.6;
/// The falloff leaves a quarter of the outward knock at its strongest, so the knock is multiplied by this.
const ELASTIC_BULGE_GAIN: f32 = 4.0;

/// Half the ring's thickness, and its greatest displacement, as shares of its radius.
const SHOCK_THICKNESS: f32 = 0.17;
const SHOCK_HEIGHT: f32 = 0.04;
/// The wave's profile, `x * (1 - x²)²`, peaks at one over this.
const SHOCK_PROFILE_GAIN: f32 = 3.5;
/// How much darker the back of a wave is, for each tile of displacement.
const SHOCK_SHADING: f32 = 0.9;
const RIPPLE_SHADING: f32 = 2.2;

/// Tiles a second.
const RIPPLE_SPEED: f32 = 3.6;
/// Tiles: from crest to crest, from the first crest to the last, and the greatest displacement.
const RIPPLE_WAVELENGTH: f32 = 1.15;
const RIPPLE_TRAIN_LENGTH: f32 = 3.6;
const RIPPLE_HEIGHT: f32 = 0.14;
/// How many times a wave comes back along each axis.
const RIPPLE_REFLECTIONS: i32 = 2;
/// Tiles inside the edge of an area over which its effect fades in.
const RIPPLE_EDGE_FADE: f32 = 0.35;
const DAZE_EDGE_FADE: f32 = 2.0;

const DAZE_WAVES: [PlaneWave; 3] = [
    PlaneWave {
        turns_per_tile: vec2(0.02, 0.13),
        hertz: 0.37,
        amplitude: vec2(0.26, 0.0),
    },
    PlaneWave {
        turns_per_tile: vec2(0.09, -0.02),
        hertz: 0.29,
        amplitude: vec2(0.0, 0.22),
    },
    PlaneWave {
        turns_per_tile: vec2(0.15, 0.17),
        hertz: -0.47,
        amplitude: vec2(0.07, -0.07),
    },
];

/// At the centre of a warp at its tightest: turns, and how many times farther out the samples come from.
const WARP_TURNS: f32 = 0.7;
const WARP_PULL: f32 = 1.3;

/// A wave with straight crests.
struct PlaneWave {
    turns_per_tile: Vec2,
    hertz: f32,
    /// In tiles.
    amplitude: Vec2,
}

impl Grid {
    /// Costs next to nothing if the source is out of view, or is not playing at `now`.
    pub fn add(&mut self, source: &Distortion, now: f32) {
        let strength = source.strength * self.strength;
        if strength == 0.0 || !source.is_playing(now) {
            return;
        }
        let center = source.center;
        let age = now - source.start;
        match source.kind {
            DistortionKind::Lens { radius, swirl } => self.lens(center, radius, swirl * self.strength, strength),
            DistortionKind::Elastic { radius, push, bulge } => {
                self.elastic(center, radius, push * strength, bulge * strength, age);
            }
            DistortionKind::ShockWave { radius } => self.shock_wave(center, radius, strength, age),
            DistortionKind::Ripple { area } => self.ripple(center, area, strength, age),
            DistortionKind::Daze { area } => self.daze(area, strength, age),
            DistortionKind::Warp { radius, seconds } => {
                let tightness = (PI * age / seconds).sin().powi(2);
                self.warp(center, radius, strength * tightness);
            }
        }
    }

    fn lens(&mut self, center: Vec2, radius: f32, swirl: f32, strength: f32) {
        self.displace(
            Footprint::disc(center, radius),
            |Samples { offset, distance, .. }| {
                let falloff = 1.0 - distance * radius.recip();
                let tiles_inwards = LENS_GAIN * strength * distance.fast_min(LENS_PLATEAU.into()) * falloff;
                let pull = offset * -(tiles_inwards / distance);
                if swirl == 0.0 {
                    return pull;
                }
                let turns = falloff * falloff * (-swirl / TAU);
                (offset + pull).rotated(turns) - offset
            },
        );
    }

    fn elastic(&mut self, center: Vec2, radius: f32, push: Vec2, bulge: f32, age: f32) {
        let decay = (-age / ELASTIC_HALF_LIFE).exp2();
        let fade_out = ((ELASTIC_SECONDS - age) / ELASTIC_FADE_SECONDS).min(1.0);
        let amplitude = decay * fade_out;
        let bulge_per_tile = Lanes::splat(ELASTIC_BULGE_GAIN * bulge / radius);
        self.displace(
            Footprint::disc(center, radius),
            |Samples { offset, distance, .. }| {
                let share_of_radius = distance * radius.recip();
                let phase = ELASTIC_HERTZ * age - ELASTIC_LAG * share_of_radius;
                let swing = sine(phase.fast_max(Lanes::ZERO));
                let falloff = smoothstep(1.0 - share_of_radius);
                let knock = Points::splat(push) + offset * bulge_per_tile;
                knock * (falloff * swing * -amplitude)
            },
        );
    }

    fn shock_wave(&mut self, center: Vec2, radius: f32, strength: f32, age: f32) {
        let remaining = 1.0 - age / SHOCK_SECONDS;
        let ring_radius = radius * (1.0 - remaining * remaining);
        let half_thickness = (SHOCK_THICKNESS * radius).min(ring_radius);
        let height = strength * remaining * half_thickness * SHOCK_HEIGHT / SHOCK_THICKNESS;
        let footprint = Footprint {
            inner_radius: ring_radius - half_thickness,
            shading: SHOCK_SHADING,
            ..Footprint::disc(center, ring_radius + half_thickness)
        };
        self.displace(footprint, |Samples { offset, distance, .. }| {
            // From -1 at the ring's inner edge to 1 at its outer.
            let across = (distance - ring_radius) * half_thickness.recip();
            let window = 1.0 - across * across;
            let tiles_outwards = across * window * window * (-SHOCK_PROFILE_GAIN * height);
            offset * (tiles_outwards / distance)
        });
    }

    /// A reflected wave is the wave of the drop's mirror image, so each image is one more ring.
    fn ripple(&mut self, drop: Vec2, area: Rect, strength: f32, age: f32) {
        if !area.overlaps(self.view) {
            return;
        }
        let front_radius = RIPPLE_SPEED * age;
        let height = strength * RIPPLE_HEIGHT * (1.0 - (age / RIPPLE_SECONDS).powi(2));
        for reflections_y in -RIPPLE_REFLECTIONS..=RIPPLE_REFLECTIONS {
            for reflections_x in -RIPPLE_REFLECTIONS..=RIPPLE_REFLECTIONS {
                let x = mirror_image(drop.x, area.min.x, area.max.x, reflections_x);
                let y = mirror_image(drop.y, area.min.y, area.max.y, reflections_y);
                self.ripple_ring(vec2(x, y), area, front_radius, height);
            }
        }
    }

    fn ripple_ring(&mut self, center: Vec2, area: Rect, front_radius: f32, height: f32) {
        let footprint = Footprint {
            center,
            inner_radius: front_radius - RIPPLE_TRAIN_LENGTH,
            outer_radius: front_radius,
            clip: area,
            shading: RIPPLE_SHADING,
        };
        self.displace(footprint, |samples| {
            let behind_front = front_radius - samples.distance;
            // Half a sine over the whole train of waves, and calm within half a wavelength of the centre.
            let train = sine(behind_front * (0.5 / RIPPLE_TRAIN_LENGTH));
            let envelope = train * saturate(samples.distance * (2.0 / RIPPLE_WAVELENGTH));
            let wave = sine(behind_front * RIPPLE_WAVELENGTH.recip()) * envelope * height;
            let tiles_outwards = wave * edge_fade(area, RIPPLE_EDGE_FADE, samples.position);
            samples.offset * (tiles_outwards / samples.distance)
        });
    }

    fn daze(&mut self, area: Rect, strength: f32, age: f32) {
        let footprint = Footprint {
            clip: area,
            ..Footprint::disc(area.center(), area.size().length())
        };
        self.displace(footprint, |Samples { position, offset, .. }| {
            let mut sway = Points::default();
            for wave in &DAZE_WAVES {
                let phase = offset.dot(Points::splat(wave.turns_per_tile)) + wave.hertz * age;
                sway = sway + Points::splat(wave.amplitude) * sine(phase);
            }
            sway * (edge_fade(area, DAZE_EDGE_FADE, position) * strength)
        });
    }

    fn warp(&mut self, center: Vec2, radius: f32, strength: f32) {
        self.displace(
            Footprint::disc(center, radius),
            |Samples { offset, distance, .. }| {
                let falloff = 1.0 - distance * radius.recip();
                let weight = falloff * falloff;
                let turns = weight * (-WARP_TURNS * strength);
                let scale = 1.0 + weight * (WARP_PULL * strength.abs());
                offset.rotated(turns) * scale - offset
            },
        );
    }
}

/// Where `value` appears after some `reflections` between mirrors at `min` and `max`. Below 0 they start at `min`.
fn mirror_image(value: f32, min: f32, max: f32, reflections: i32) -> f32 {
    let is_flipped = reflections % 2 != 0;
    let inside = if is_flipped { min + max - value } else { value };
    inside + reflections as f32 * (max - min)
}

/// 0 outside the area and on its edge, rising to 1 at `width` tiles inside it.
#[inline(always)]
fn edge_fade(area: Rect, width: f32, position: Points) -> Lanes {
    let fade = |value: Lanes, min: f32, max: f32| {
        let to_edge = (value - min).fast_min(max - value);
        smoothstep(to_edge * width.recip())
    };
    fade(position.x, area.min.x, area.max.x) * fade(position.y, area.min.y, area.max.y)
}
