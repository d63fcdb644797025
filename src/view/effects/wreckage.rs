//! The effects of things that break: rock, what pops, and a boss. Radii are in tiles, and delays in seconds.

use glam::{Vec2, vec2};

use super::active::ActiveEffects;
use crate::draw::Color;
use crate::fx::presets::{BLAST, DOWNFALL, GATHER, POP, PUFF, RUBBLE, SHATTER};
use crate::fx::{DistortionKind, Emitter};
use crate::geometry::Place;
use crate::view::palette::STEEL;

/// Tiles between the bursts of something that crumbles, the most of them along a side, and their largest scale.
const RUBBLE_SPACING: f32 = 1.5;
const MAX_RUBBLE: f32 = 6.0;
const LARGEST_RUBBLE: f32 = 1.5;
/// Something longer than this, in tiles, does not pop but falls to pieces.
const LARGEST_POP: f32 = 2.0;
/// The blasts of a heart's end keep time with those in `downfall.ogg`. Each has a delay, an offset and a scale.
const DOWNFALL_BLASTS: [(f32, Vec2, f32); 4] = [
    (0.0, Vec2::ZERO, 0.8),
    (0.3, vec2(-2.2, 0.8), 0.65),
    (0.36, vec2(2.2, -0.6), 0.65),
    (FINAL_BLAST_DELAY, Vec2::ZERO, 1.3),
];
const FINAL_BLAST_DELAY: f32 = 0.6;

pub fn fill_with_rubble(effects: &mut ActiveEffects, place: Place, color: Color) {
    let counts = (place.size / RUBBLE_SPACING)
        .ceil()
        .clamp(Vec2::ONE, Vec2::splat(MAX_RUBBLE));
    let cell_size = place.size / counts;
    let scale = (cell_size.max_element() / RUBBLE_SPACING).clamp(1.0, LARGEST_RUBBLE);
    for row in 0..counts.y as u32 {
        for column in 0..counts.x as u32 {
            let from_center = ((vec2(column as f32, row as f32) + 0.5) / counts - 0.5) * place.size;
            let at = place.to_affine().transform_point2(from_center);
            effects.burst(&RUBBLE, Emitter::at(at).scaled(scale).tinted(color));
        }
    }
}

pub fn pop(effects: &mut ActiveEffects, place: Place, was_deadly: bool) {
    let size = place.size.max_element();
    let here = Emitter::at(place.center).scaled(size);
    if size > LARGEST_POP {
        fill_with_rubble(effects, place, STEEL);
    } else if was_deadly {
        effects.burst(&POP, here.tinted(Color::MAGENTA.mix(Color::WHITE, 0.15)));
    } else if size > 0.0 {
        effects.burst(&PUFF, here);
    }
}

pub fn hit_heart(effects: &mut ActiveEffects, at: Vec2) {
    effects.burst(&SHATTER, Emitter::at(at));
    effects.shock_wave(at, 11.0, 1.1);
    effects.bulge(at, 8.0, 0.22);
}

/// It blows apart, draws the picture in round it, and then bursts.
pub fn destroy_heart(effects: &mut ActiveEffects, at: Vec2) {
    for (delay, offset, scale) in DOWNFALL_BLASTS {
        effects.later(delay, |effects| {
            effects.burst(&BLAST, Emitter::at(at + offset).scaled(scale));
            effects.shock_wave(at + offset, 10.0 * scale, 0.8);
        });
    }
    let warp = DistortionKind::Warp {
        radius: 9.0,
        seconds: FINAL_BLAST_DELAY + 0.1,
    };
    effects.distortion(warp, at, 0.25);
    effects.later(0.25, |effects| {
        effects.burst(&GATHER, Emitter::at(at).scaled(2.6).tinted(Color::AMBER))
    });
    effects.later(FINAL_BLAST_DELAY, |effects| {
        effects.burst(&DOWNFALL, Emitter::at(at).scaled(1.5));
        effects.burst(&SHATTER, Emitter::at(at).scaled(1.8));
        effects.shock_wave(at, 26.0, 1.3);
    });
}
