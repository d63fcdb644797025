//! Everything at once, and far more of it than a level needs. The benchmarks time this.
//!
//! Things are placed by `polar`: an angle in turns, and a radius that is 1 at the edge of the stage. Speeds are in
//! turns a second.

use std::f32::consts::TAU;

use glam::Vec2;

use super::ribbons::{FlockStyle, RibbonFlock};
use crate::draw::{Canvas, Color};
use crate::fx::presets::SUPERNOVA;
use crate::fx::{Burst, Distortion, DistortionKind, Emitter, Grid, Spiral, Timed, Vortex};
use crate::geometry::{Place, Rect};
use crate::view::palette::VIOLET;

/// Supernovas lie along the arms of a galaxy. One that loops keeps all of its thousand particles.
const GALAXY_ARMS: u32 = 4;
const BURSTS_PER_ARM: u32 = 25;
const GALAXY_SPEED: f32 = 0.04;
const ARM_START_RADIUS: f32 = 0.05;
const ARM_LENGTH: f32 = 0.75;
/// Turns by which an arm's tip trails its root.
const ARM_TWIST: f32 = 0.5;
/// A burst's scale at an arm's root, and how much more it is at the tip.
const BURST_SCALE: f32 = 0.1;
const BURST_GROWTH: f32 = 0.24;
const ARM_TINTS: [Color; 2] = [Color::hex(0xffd0ff), Color::hex(0x38c8ff)];

const INNER_HOLES: HoleRing = HoleRing {
    count: 8,
    speed: 0.025,
    radius: 0.4,
    hole_size: 2.4,
    clockwise: true,
    color: Color::MAGENTA,
};
const OUTER_HOLES: HoleRing = HoleRing {
    count: 24,
    speed: -0.012,
    radius: 0.96,
    hole_size: 3.0,
    clockwise: false,
    color: VIOLET,
};
/// The radius of a hole's core, as a share of the hole's size.
const CORE_SHARE: f32 = 0.07;
/// In radians a second.
const HOLE_SPIN: f32 = 2.5;

const RIBBONS: FlockStyle = FlockStyle { count: 64, width: 0.08 };
const RIBBON_SPEED: f32 = 0.11;
/// A ribbon's radius swings about the first by the second, at a rate in radians a second.
const RIBBON_RADIUS: f32 = 0.56;
const RIBBON_SWING: f32 = 0.34;
const RIBBON_SWING_RATE: f32 = 1.7;
/// Swings in one lap of the ribbons. It shares no factor with their count, so no two are in step.
const RIBBON_SWINGS_PER_LAP: f32 = 27.0;

const SHOCK_WAVES: usize = 16;
/// The waves start in order, at places that go round the stage this many times.
const SHOCK_LAPS: f32 = 7.0;
const SHOCK_PLACE_RADIUS: f32 = 0.6;
/// In tiles.
const SHOCK_REACH: f32 = 3.5;
const SHOCK_STRENGTH: f32 = 0.6;

/// Black holes that circle the middle of the stage.
struct HoleRing {
    count: usize,
    speed: f32,
    radius: f32,
    /// In tiles across.
    hole_size: f32,
    clockwise: bool,
    color: Color,
}

pub fn distort(grid: &mut Grid, stage: Rect, now: f32) {
    for hole in holes(stage, now) {
        grid.add(&Distortion::around(&hole), now);
    }
    for index in 0..SHOCK_WAVES {
        let phase = index as f32 / SHOCK_WAVES as f32;
        let center = polar(stage, phase * SHOCK_LAPS, SHOCK_PLACE_RADIUS);
        let wave = Distortion::new(DistortionKind::ShockWave { radius: SHOCK_REACH }, center, 0.0);
        let age = (now / wave.duration() + phase).fract() * wave.duration();
        grid.add(&wave.with_strength(SHOCK_STRENGTH), age);
    }
}

pub fn draw(canvas: &mut Canvas, spiral: &Spiral, flock: &mut RibbonFlock, stage: Rect, now: f32) {
    draw_galaxy(canvas, stage, now);
    for hole in holes(stage, now) {
        spiral.draw(canvas, &hole, stage);
    }
    let path = |index, time| ribbon_path(stage, index, time);
    flock.draw(canvas, RIBBONS, Vec2::ZERO, now, path);
}

fn draw_galaxy(canvas: &mut Canvas, stage: Rect, now: f32) {
    for index in 0..GALAXY_ARMS * BURSTS_PER_ARM {
        let arm = index % GALAXY_ARMS;
        let along_arm = (index / GALAXY_ARMS + 1) as f32 / BURSTS_PER_ARM as f32;
        let turns = arm as f32 / GALAXY_ARMS as f32 - along_arm * ARM_TWIST + now * GALAXY_SPEED;
        let position = polar(stage, turns, ARM_START_RADIUS + along_arm * ARM_LENGTH);
        let scale = BURST_SCALE + BURST_GROWTH * along_arm;
        let tint = ARM_TINTS[arm as usize % ARM_TINTS.len()];
        let emitter = Emitter::at(position).scaled(scale).tinted(tint);
        Burst::looping(&SUPERNOVA, emitter, index).draw(canvas, now, stage, 1.0);
    }
}

fn ribbon_path(stage: Rect, index: usize, time: f32) -> Vec2 {
    let phase = index as f32 / RIBBONS.count as f32;
    let swing = (phase * RIBBON_SWINGS_PER_LAP * TAU + time * RIBBON_SWING_RATE).sin();
    polar(stage, phase + time * RIBBON_SPEED, RIBBON_RADIUS + RIBBON_SWING * swing)
}

fn holes(stage: Rect, now: f32) -> impl Iterator<Item = Vortex> {
    (0..INNER_HOLES.count + OUTER_HOLES.count).map(move |index| {
        let ring = if index < INNER_HOLES.count {
            INNER_HOLES
        } else {
            OUTER_HOLES
        };
        let turns = index as f32 / ring.count as f32 + now * ring.speed;
        let reach = Place {
            center: polar(stage, turns, ring.radius),
            size: Vec2::splat(ring.hole_size),
            angle: 0.0,
        };
        Vortex {
            reach,
            core: ring.hole_size * CORE_SHARE,
            turned: now * HOLE_SPIN + index as f32,
            clockwise: ring.clockwise,
            color: ring.color,
        }
    })
}

/// A `radius` of 1 is on the ellipse that fills the stage.
fn polar(stage: Rect, turns: f32, radius: f32) -> Vec2 {
    Vec2::from_angle(turns * TAU) * stage.size() * (radius / 2.0)
}
