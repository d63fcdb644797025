//! Hearts: a beating crystal in a housing, ringed by a lamp for each hit that it can still take.

use std::f32::consts::TAU;

use glam::{Affine2, FloatExt, Vec2, vec2};

use super::dial::draw_arc;
use super::drawable::{BORDER_WIDTH, Drawable, each_in_sight, scaled_at};
use crate::draw::{Border, Canvas, Color, Sprite};
use crate::fx::{Emitter, presets};
use crate::sim::components::{Heart, Signal};
use crate::view::context::DrawContext;
use crate::view::motion::{smoothstep, wave};
use crate::view::palette::{INK, STEEL, TOY_FILL};

/// These five are in widths of the housing.
const CORNER_RADIUS: f32 = 0.24;
const CRYSTAL_SIZE: f32 = 0.62;
const LAMPS_RADIUS: f32 = 0.39;
const LAMP_WIDTH: f32 = 0.07;
const CAGE_SIZE: f32 = 1.08;
/// Turns between two lamps.
const LAMP_GAP: f32 = 0.035;
const SPENT_LAMP: Color = TOY_FILL;
/// Beats a second while it is whole, and with one hit left.
const RESTING_PULSE: f32 = 0.9;
const RACING_PULSE: f32 = 1.5;
/// A beat is two thumps. Each is when it comes as a share of the beat, and how strong it is.
const THUMPS: [(f32, f32); 2] = [(0.1, 1.0), (0.36, 0.6)];
const THUMP_HALF_WIDTH: f32 = 0.1;
const BEAT_SWELL: f32 = 0.16;
/// A flinch shrinks the crystal by this share, and shakes the whole by this share of its width.
const FLINCH_SHRINK: f32 = 0.3;
const SHUDDER: f32 = 0.07;
const SHUDDER_HERTZ: f32 = 14.0;
const SHUDDER_SECONDS: f32 = 0.7;
/// After a hit the crystal stays shrunk until the first of these seconds, and has grown back by the second.
const SHRUNK_SECONDS: f32 = 0.6;
const RECOVERED_SECONDS: f32 = 1.0;
/// Multiplies the colours of one that cannot be hit.
const DULL: Color = Color::hex(0x7a7898);
/// An opening cage grows by this share as it fades, in this many seconds.
const CAGE_BURST: f32 = 0.9;
const CAGE_SECONDS: f32 = 0.3;
/// Each crack's turn about the middle, and its length as a share of the sprite's. The first hits use the first ones.
const CRACKS: [(f32, f32); 5] = [(0.13, 1.25), (0.7, 1.0), (0.46, 1.05), (0.87, 1.25), (0.29, 0.95)];

pub fn draw(canvas: &mut Canvas, context: &DrawContext) {
    each_in_sight::<(&Heart, &Signal)>(context, |drawable, (heart, signal)| {
        let since_hit = context.seconds_since(heart.ticks_since_hit);
        let shudder = SHUDDER * smoothstep(SHUDDER_SECONDS, 0.0, since_hit) * wave(context.now, SHUDDER_HERTZ);
        let drawable = drawable.posed(Affine2::from_translation(Vec2::X * shudder * drawable.size().x));
        let is_open = !signal.is_waiting() && !heart.is_flinching();
        let tint = if is_open { Color::WHITE } else { DULL };
        let beat = if is_open { beat(heart, context.now) } else { 0.0 };
        if is_open {
            draw_aura(canvas, context, &drawable, beat);
        }
        match drawable.custom_tile() {
            Some(tile) => {
                let swell = Affine2::from_scale(Vec2::splat(1.0 + BEAT_SWELL * beat / 2.0));
                drawable.posed(swell).draw_custom_tile(canvas, context, tile, tint);
            }
            None => {
                draw_housing(canvas, &drawable, heart, is_open);
                let shrink = if heart.is_flinching() {
                    FLINCH_SHRINK * smoothstep(RECOVERED_SECONDS, SHRUNK_SECONDS, since_hit)
                } else {
                    0.0
                };
                draw_crystal(canvas, &drawable, heart, 1.0 + BEAT_SWELL * beat - shrink, tint);
                draw_cage(canvas, context, &drawable, heart, signal);
            }
        }
    });
}

/// From 0 while it is whole to 1 with one hit left.
fn damage(heart: &Heart) -> f32 {
    heart.hits_taken as f32 / (heart.hits - 1).max(1) as f32
}

/// From 0 between thumps to 1 on the stronger one.
fn beat(heart: &Heart, now: f32) -> f32 {
    let phase = (now * RESTING_PULSE.lerp(RACING_PULSE, damage(heart))).rem_euclid(1.0);
    let thumps = THUMPS.map(|(when, strength)| strength * smoothstep(THUMP_HALF_WIDTH, 0.0, (phase - when).abs()));
    thumps.iter().sum()
}

fn draw_aura(canvas: &mut Canvas, context: &DrawContext, drawable: &Drawable, beat: f32) {
    let center = drawable.transform.center;
    let width = drawable.size().min_element();
    canvas.glow(
        center,
        width * (1.7 + 0.3 * beat),
        Color::AMBER.faded(0.55 + 0.25 * beat),
    );
    let motes = Emitter::at(center).scaled(width).tinted(Color::AMBER);
    drawable.draw_particles(canvas, context, &presets::MOTES, motes);
}

fn draw_housing(canvas: &mut Canvas, drawable: &Drawable, heart: &Heart, is_open: bool) {
    let center = drawable.world_point(Vec2::ZERO);
    let width = drawable.size().min_element();
    let edge = if is_open { Color::AMBER } else { STEEL };
    let border = Border::new(BORDER_WIDTH, edge);
    canvas.transformed_panel(
        drawable.placement,
        drawable.frame(),
        CORNER_RADIUS * width,
        TOY_FILL,
        border,
    );
    canvas.disc(center, (LAMPS_RADIUS + 0.8 * LAMP_WIDTH) * width, INK);

    let turns_each = 1.0 / heart.hits as f32;
    for lamp in 0..heart.hits {
        let start = lamp as f32 * turns_each + LAMP_GAP / 2.0;
        let color = if lamp < heart.hits_taken {
            SPENT_LAMP
        } else {
            Color::AMBER.mix(Color::WHITE, 0.45)
        };
        let turns = start..start + turns_each - LAMP_GAP;
        draw_arc(
            canvas,
            center,
            LAMPS_RADIUS * width,
            turns,
            Border::new(LAMP_WIDTH * width, color),
        );
    }
}

/// The crystal stays upright, however its housing is turned.
fn draw_crystal(canvas: &mut Canvas, drawable: &Drawable, heart: &Heart, swell: f32, tint: Color) {
    let size = CRYSTAL_SIZE * swell * drawable.size().min_element();
    let placement = scaled_at(Vec2::splat(size), drawable.world_point(Vec2::ZERO));
    canvas.sprite(Sprite::Heart, placement, tint);
    let count = (damage(heart) * CRACKS.len() as f32).ceil() as usize;
    for &(turns, length) in CRACKS.iter().take(count) {
        let crack = Affine2::from_scale_angle_translation(vec2(1.0, length), turns * TAU, Vec2::ZERO);
        canvas.sprite(Sprite::HeartCrack, placement * crack, Color::WHITE);
    }
}

fn draw_cage(canvas: &mut Canvas, context: &DrawContext, drawable: &Drawable, heart: &Heart, signal: &Signal) {
    let opened = if signal.is_waiting() {
        0.0
    } else {
        smoothstep(0.0, CAGE_SECONDS, context.seconds_since(heart.ticks_since_caged))
    };
    let size = CAGE_SIZE * (1.0 + CAGE_BURST * opened) * drawable.size().min_element();
    let placement = drawable.placement * Affine2::from_scale(Vec2::splat(size));
    canvas.sprite(Sprite::Cage, placement, Color::WHITE.faded(1.0 - opened));
}
