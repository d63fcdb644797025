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
const LIFE_SECONDS: f32 = 2.0;
const STREAK_SECONDS: f32 = 0.12;
/// The moment that is drawn, in seconds.
const NOW: f32 = 0.7;
const GOLDEN_TURN: f32 = 0.381_966;
const GREEN: Vec4 = vec4(0.0, 1.0, 0.56, 0.2);
const AMBER: Vec4 = vec4(1.0, 0.69, 0.13, 0.2);
const RED: Vec4 = vec4(1.0, 0.03, 0.22, 0.2);
const ROUNDS: usize = 100;
const SPEED_UP_GOAL: Goal = Goal::AtLeast(4.0);

pub fn run() {
    let mut tuned_canvas = Canvas::default();
    let mut plain_canvas = Canvas::default();
    let [tuned_time, plain_time] = race(
        ROUNDS,
        || time_bursts(&mut tuned_canvas, tuned),
        || time_bursts(&mut plain_canvas, plain),
    );
    let speed_up = plain_time / tuned_time;
    let detail = against([tuned_time, plain_time]);
    report("100,000 particles", speed_up, "times as fast", SPEED_UP_GOAL, &detail);
}

fn time_bursts(canvas: &mut Canvas, draw: fn(&mut Canvas, u32, f32)) -> f64 {
    canvas.begin_frame();
    canvas.begin_pass(Target::SCREEN, UVec2::ONE, Color::BLACK);
    let seconds = time(|| {
        for seed in 0..BURSTS {
            draw(canvas, seed, black_box(NOW));
        }
    });
    assert_eq!(black_box(canvas.finish()).quads.len(), BURSTS as usize * PARTICLES);
    seconds
}

fn tuned(canvas: &mut Canvas, seed: u32, now: f32) {
    Burst::looping(&presets::SUPERNOVA, Emitter::at(Vec2::ZERO), seed).draw(canvas, now, Rect::UNIT, 1.0);
}

/// The same curves, one particle at a time, with one random sequence and the standard library's `sin` and `powf`.
/// Its numbers are those of [`presets::SUPERNOVA`].
fn plain(canvas: &mut Canvas, seed: u32, now: f32) {
    let mut random = Rng::with_seed(seed.into());
    let uv = canvas.sprites.get(Sprite::Star).uv;
    let quads = canvas.sprite_quads();
    for index in 0..PARTICLES {
        let distance_roll = random.f32();
        let spin_roll = random.f32();
        let half_size = 0.03 + 0.13 * random.f32();
        let distance = 0.3 + 4.5 * distance_roll;
        let orbit = 0.25 + 0.3 * spin_roll;

        let progress = (now / LIFE_SECONDS + index as f32 * GOLDEN_TURN).fract();
        let radius = distance * elastic(progress);
        let turns = orbit * ease_out(progress);
        let outward = direction(index as f32 / PARTICLES as f32 + turns);
        let position = outward * radius;
        let corners = if index < STREAKS {
            let before = (progress - STREAK_SECONDS / LIFE_SECONDS).max(0.0);
            let outwards = radius - distance * elastic(before);
            let sideways = radius * (turns - orbit * ease_out(before)) * TAU;
            let half_motion = (outward * outwards + outward.perp() * sideways) / 2.0;
            let end_cap = half_motion * half_size / half_motion.length_squared().sqrt().max(1e-6);
            rectangle(position - half_motion, half_motion + end_cap, end_cap.perp())
        } else {
            let side = direction((spin_roll - 0.5) * (3.0 * ease_out(progress) + 8.0)) * half_size;
            rectangle(position, side, side.perp())
        };

        let halves = 2.0 * (progress + (distance_roll - progress) * 0.3);
        let color = GREEN.lerp(AMBER, halves.min(1.0)).lerp(RED, (halves - 1.0).max(0.0));
        let opacity = (progress * PI).sin();
        quads.push(quad(corners, uv, Color::from_vec4(color * opacity)));
    }
}

fn rectangle(center: Vec2, half_length: Vec2, half_width: Vec2) -> [Vec2; 4] {
    let back = center - half_length;
    let front = center + half_length;
    [
        back - half_width,
        front - half_width,
        front + half_width,
        back + half_width,
    ]
}

fn direction(turns: f32) -> Vec2 {
    vec2((turns * TAU).cos(), (turns * TAU).sin())
}

fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress).powf(3.0)
}

fn elastic(progress: f32) -> f32 {
    1.0 - (1.0 - progress).powf(3.0) * ((progress * 1.5 + 0.25) * TAU).sin()
}
