use std::f32::consts::{PI, TAU};

use glam::{Vec2, vec2};

use super::presets::*;
use super::{Burst, Emitter, Preset, particles};
use crate::draw::{Canvas, Quad};
use crate::fx::Timed;
use crate::fx::testing::{EVERYWHERE, corners, middle, quads};
use crate::geometry::Rect;

static ALL: [&Preset; 23] = [
    &SUPERNOVA,
    &BLAST,
    &SPARKS,
    &DEATH,
    &WHEEL_DUST,
    &LANDING,
    &SMOKE,
    &RUBBLE,
    &CONFETTI,
    &SHARD,
    &TWINKLE,
    &GATHER,
    &MOTES,
    &INFALL,
    &OUTFLOW,
    &POP,
    &PUFF,
    &PING,
    &STOMP,
    &MUZZLE,
    &SHATTER,
    &DOWNFALL,
    &SPLASH,
];

fn burst(preset: &'static Preset) -> Burst {
    Burst::new(preset, Emitter::at(Vec2::ZERO), 0.0)
}

fn picture(canvas: &mut Canvas, burst: &Burst, now: f32) -> Vec<Quad> {
    quads(canvas, |canvas| burst.draw(canvas, now, EVERYWHERE, 1.0))
}

/// The particles of one spray, with no flash or ring.
fn spray(canvas: &mut Canvas, burst: &Burst, index: usize, age: f32) -> Vec<Quad> {
    let emission = particles::Emission {
        emitter: &burst.emitter,
        seed: burst.seed,
        looping: burst.looping,
        age,
    };
    quads(canvas, |canvas| {
        particles::draw(canvas, &burst.preset.sprays[index], emission)
    })
}

#[test]
fn drawn_directly_it_equals_one_that_played_up_to_then() {
    let canvas = &mut Canvas::default();
    for preset in ALL {
        let direct = picture(canvas, &burst(preset), 0.3);
        let played = burst(preset);
        for frame in 0..9 {
            picture(canvas, &played, frame as f32 / 30.0);
        }
        assert!(!direct.is_empty() && direct == picture(canvas, &played, 0.3));
        // Early on, while even the briefest of its sprays is there.
        let differs = picture(canvas, &played, 0.1) != picture(canvas, &Burst { seed: 7, ..played }, 0.1);
        assert_eq!(differs, !preset.sprays.is_empty());
    }
}

#[test]
fn it_stays_within_its_time_and_within_the_reach_that_culls_it() {
    let canvas = &mut Canvas::default();
    for burst in ALL.map(burst) {
        let bounds = Rect::centered(Vec2::ZERO, Vec2::splat(2.0 * burst.preset.reach()));
        for step in 0..20 {
            let drawn = picture(canvas, &burst, burst.duration() * step as f32 / 20.0);
            assert!(corners(&drawn).all(|corner| bounds.contains(corner)), "{burst:?}");
        }
        assert!(picture(canvas, &burst, -0.01).is_empty() && picture(canvas, &burst, burst.duration()).is_empty());
        let elsewhere = bounds.moved(bounds.size() * 1.1);
        assert!(quads(canvas, |canvas| burst.draw(canvas, 0.2, elsewhere, 1.0)).is_empty());
    }
}

#[test]
fn a_supernova_fills_along_half_a_sine_to_a_thousand() {
    let canvas = &mut Canvas::default();
    let nova = burst(&SUPERNOVA);
    let mut count = |age| {
        (0..SUPERNOVA.sprays.len())
            .map(|index| spray(canvas, &nova, index, age).len())
            .sum::<usize>()
    };
    assert_eq!((nova.duration(), count(1.0)), (2.0, 1000));
    for age in [0.1, 0.5, 1.3, 1.9] {
        assert!((count(age) as f32 - 1000.0 * (PI * age / 2.0).sin()).abs() < 3.0);
    }
}

#[test]
fn a_supernova_flies_out_green_and_falls_back_red() {
    let canvas = &mut Canvas::default();
    let nova = burst(&SUPERNOVA);
    let [early, out, back, late] = [0.2, 0.55, 1.2, 1.8].map(|age| spray(canvas, &nova, 2, age));
    let radius = |stars: &[Quad]| middle(&stars[0]).length();
    assert!(radius(&early) < radius(&back) && radius(&back) < 0.8 * radius(&out));
    let redness = |stars: &[Quad]| {
        stars
            .iter()
            .map(|[star, ..]| i32::from(star.color.0[0]) - i32::from(star.color.0[1]))
            .sum::<i32>()
    };
    assert!(redness(&early) < 0 && redness(&late) > 0);
}

#[test]
fn in_an_even_fan_particle_i_sits_at_i_over_count_of_a_turn() {
    let rays = spray(&mut Canvas::default(), &burst(&TWINKLE), 0, 0.2);
    for (index, ray) in rays.iter().enumerate() {
        let expected = Vec2::from_angle(index as f32 / rays.len() as f32 * TAU).rotate(Vec2::NEG_Y);
        assert!(middle(ray).angle_to(expected).abs() < 0.005);
    }
}

#[test]
fn streaks_point_along_their_motion() {
    let canvas = &mut Canvas::default();
    let tip = |streak: &Quad| streak[1].position.midpoint(streak[2].position);
    for (burst, age) in [(burst(&SPARKS), 0.1), (burst(&INFALL), 0.9)] {
        // A streak spans the way that it has just come.
        let [before, now] = [age - 0.06, age].map(|age| spray(canvas, &burst, 0, age));
        assert!(now.len() > 20);
        for (before, now) in before.iter().zip(&now) {
            let astray = (now[1].position - now[0].position).angle_to(tip(now) - tip(before));
            assert!(astray.abs() < 0.15, "{astray} radians at {age} s");
        }
    }
}

#[test]
fn it_rides_along_with_its_emitter() {
    let canvas = &mut Canvas::default();
    let still = burst(&SHARD);
    let emitter = Emitter {
        acceleration: vec2(0.0, 8.0),
        ..still.emitter.moving(vec2(4.0, 0.0))
    };
    let here = picture(canvas, &still, 0.25);
    let there = picture(canvas, &Burst { emitter, ..still }, 0.25);
    assert!(
        corners(&here)
            .zip(corners(&there))
            .all(|(here, there)| (there - here).abs_diff_eq(vec2(1.0, 0.25), 1e-4))
    );
}

#[test]
fn a_looping_burst_keeps_all_its_particles() {
    let canvas = &mut Canvas::default();
    let nova = Burst::looping(&SUPERNOVA, Emitter::at(Vec2::ZERO), 1);
    assert!(
        [0.0, 1.7, 3600.0]
            .iter()
            .all(|&now| picture(canvas, &nova, now).len() == 1000)
    );
}
