//! 100,000 particles into vertices: a hundred supernovas that loop, so that every particle has an age of its own.

use std::f32::consts::{PI, TAU};
use std::hint::black_box;

use fastrand::Rng;
use glam::{UVec2, Vec2, Vec4, vec2, vec4};
use gyre::draw::{Canvas, Color, Sprite, Target, quad};
use gyre::fx::{Burst, Emitter, presets};
use gyre::geometry::Rect;

use crate::timing::{Goal, against, race, report, time};

const BURSTS: u32 = 100;
const PARTICLES: usize = 1000;
/// Of each burst's particles, this many are streaks and the rest spin.
const STREAKS: usize = 476;
/// In seconds.
const LIFE: f32 = 2.0;
const STREAK: f32 = 0.12;
const COLORS: [Vec4; 3] = [
    vec4(0.0, 1.0, 0.56, 0.2),
    vec4(1.0, 0.69, 0.13, 0.2),
    vec4(1.0, 0.03, 0.22, 0.2),
];

pub fn run() {
    let (mut one, mut other) = (Canvas::default(), Canvas::default());
    let times = race(100, || time_bursts(&mut one, tuned), || time_bursts(&mut other, plain));
    report(
        "100,000 particles",
        times[1] / times[0],
        "times as fast",
        Goal::AtLeast(4.0),
        &against(times),
    );
}

fn time_bursts(canvas: &mut Canvas, draw: fn(&mut Canvas, u32, f32)) -> f64 {
    canvas.begin_frame();
    canvas.begin_pass(Target::SCREEN, UVec2::ONE, Color::BLACK);
    let seconds = time(|| (0..BURSTS).for_each(|seed| draw(canvas, seed, black_box(0.7))));
    assert_eq!(black_box(canvas.finish()).quads.len(), BURSTS as usize * PARTICLES);
    seconds
}

fn tuned(canvas: &mut Canvas, seed: u32, now: f32) {
    Burst::looping(&presets::SUPERNOVA, Emitter::at(Vec2::ZERO), seed).draw(canvas, now, Rect::UNIT, 1.0);
}

/// The same curves, one particle at a time, with one random sequence and the standard library's `sin` and `powf`.
fn plain(canvas: &mut Canvas, seed: u32, now: f32) {
    let (mut random, uv) = (Rng::with_seed(seed.into()), canvas.sprites.get(Sprite::Star).uv);
    let quads = canvas.sprite_quads();
    let direction = |turns: f32| vec2((turns * TAU).cos(), (turns * TAU).sin());
    let out = |share: f32| 1.0 - (1.0 - share).powf(3.0);
    let elastic = |share: f32| 1.0 - (1.0 - share).powf(3.0) * ((share * 1.5 + 0.25) * TAU).sin();
    for index in 0..PARTICLES {
        let (distance, spin, half) = (random.f32(), random.f32(), 0.03 + 0.13 * random.f32());
        let (flight, orbit) = (0.3 + 4.5 * distance, 0.25 + 0.3 * spin);
        let share = (now / LIFE + index as f32 * 0.381_966).fract();
        let (radius, turned) = (flight * elastic(share), orbit * out(share));
        let outward = direction(index as f32 / PARTICLES as f32 + turned);
        let (center, length, width) = if index < STREAKS {
            let before = (share - STREAK / LIFE).max(0.0);
            let round = radius * (turned - orbit * out(before)) * TAU;
            let way = (outward * (radius - flight * elastic(before)) + outward.perp() * round) / 2.0;
            let girth = way * half / way.length_squared().sqrt().max(1e-6);
            (outward * radius - way, way + girth, girth.perp())
        } else {
            let side = direction((spin - 0.5) * (3.0 * out(share) + 8.0)) * half;
            (outward * radius, side, side.perp())
        };
        let shade = 2.0 * (share + (distance - share) * 0.3);
        let color = COLORS[0]
            .lerp(COLORS[1], shade.min(1.0))
            .lerp(COLORS[2], (shade - 1.0).max(0.0));
        let (back, front) = (center - length, center + length);
        let corners = [back - width, front - width, front + width, back + width];
        quads.push(quad(corners, uv, Color::from_vec4(color * (share * PI).sin())));
    }
}
