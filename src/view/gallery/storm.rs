//! Everything at once, and far more of it than a level needs. The benchmarks time this.

use std::f32::consts::TAU;

use glam::Vec2;

use super::streamers::{Flock, Streamers};
use crate::draw::{Canvas, Color};
use crate::fx::presets::SUPERNOVA;
use crate::fx::{Burst, Controller, Distortion, Emitter, Fleeting, Grid, Spiral, Vortex};
use crate::geometry::{Place, Rect};

const BURSTS: u32 = 100;
const BURST_ARMS: u32 = 4;
const HOLES: usize = 32;
const INNER_HOLES: usize = 8;
const RIBBONS: usize = 64;
const SHOCK_WAVES: usize = 16;
const TINTS: [Color; 2] = [Color::hex(0xffd0ff), Color::hex(0x38c8ff)];
const HOLE_COLORS: [Color; 2] = [Color::MAGENTA, Color::hex(0xa070ff)];

pub fn bend(grid: &mut Grid, stage: Rect, now: f32) {
    holes(stage, now).for_each(|hole| grid.add(&Distortion::around(&hole), now));
    for index in 0..SHOCK_WAVES {
        let share = index as f32 / SHOCK_WAVES as f32;
        let wave = Distortion::new(
            Controller::ShockWave { radius: 3.5 },
            on_stage(stage, share * 7.0, 0.6),
            0.0,
        );
        grid.add(
            &wave.with_strength(0.6),
            (now / wave.duration() + share).fract() * wave.duration(),
        );
    }
}

pub fn draw(canvas: &mut Canvas, spiral: &Spiral, streamers: &mut Streamers, stage: Rect, now: f32) {
    // The arms of a galaxy. A supernova that loops keeps all of its thousand particles.
    for index in 0..BURSTS {
        let (arm, out) = (
            index % BURST_ARMS,
            (index / BURST_ARMS + 1) as f32 / (BURSTS / BURST_ARMS) as f32,
        );
        let place = on_stage(
            stage,
            arm as f32 / BURST_ARMS as f32 - out * 0.5 + now * 0.04,
            0.05 + out * 0.75,
        );
        let emitter = Emitter::at(place)
            .scaled(0.1 + 0.24 * out)
            .tinted(TINTS[arm as usize % TINTS.len()]);
        Burst::looping(&SUPERNOVA, emitter, index).draw(canvas, now, stage, 1.0);
    }
    holes(stage, now).for_each(|hole| spiral.draw(canvas, &hole, stage));
    streamers.draw(
        canvas,
        Flock {
            count: RIBBONS,
            width: 0.08,
        },
        Vec2::ZERO,
        now,
        |index, time| {
            let phase = index as f32 / RIBBONS as f32;
            on_stage(
                stage,
                phase + time * 0.11,
                0.56 + 0.34 * (phase * 27.0 * TAU + time * 1.7).sin(),
            )
        },
    );
}

/// Two rings, which turn against each other.
fn holes(stage: Rect, now: f32) -> impl Iterator<Item = Vortex> {
    (0..HOLES).map(move |index| {
        let outer = index >= INNER_HOLES;
        let (count, speed, out, size) = if outer {
            (HOLES - INNER_HOLES, -0.012, 0.96, 3.0)
        } else {
            (INNER_HOLES, 0.025, 0.4, 2.4)
        };
        let center = on_stage(stage, index as f32 / count as f32 + now * speed, out);
        let reach = Place {
            center,
            size: Vec2::splat(size),
            angle: 0.0,
        };
        let color = HOLE_COLORS[usize::from(outer)];
        Vortex {
            reach,
            core: size * 0.07,
            turned: now * 2.5 + index as f32,
            clockwise: !outer,
            color,
        }
    })
}

/// Some turns round the middle of the stage, and a share of the way out to the ellipse that fills it.
fn on_stage(stage: Rect, turns: f32, out: f32) -> Vec2 {
    Vec2::from_angle(turns * TAU) * stage.size() * (out / 2.0)
}
