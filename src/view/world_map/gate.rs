//! A level's gate, with its number, its emblem or its lock, its shards and its medal. Lengths are in the gate's own tiles.

use glam::{Affine2, Vec2, vec2};

use super::projection::{Projection, gate_row, row_along};
use super::state::{Gate, WorldMap};
use crate::draw::{Border, Canvas, Color, Sprite, TextStyle};
use crate::geometry::Rect;
use crate::level::vocabulary::Role;
use crate::view::hud::formatted;
use crate::view::motion::{clockwise_from_up, smoothstep, wave};
use crate::view::palette::{INK, VIOLET};
use crate::view::things::goal::{RING_CENTER, RING_RADIUS, draw_swirl};

/// Gates are drawn this much larger than in play: a main level's, a boss's, and one on a side road.
const ENLARGEMENT: f32 = 1.15;
const BOSS_ENLARGEMENT: f32 = 1.35;
const SIDE_ENLARGEMENT: f32 = 0.85;
/// The size of a gate with its foot and its shards, round the middle of its ring.
const WHOLE_SIZE: Vec2 = vec2(3.0, 3.6);
/// Gates take only this share of the haze, so that they stand out from the land.
const HAZE_SHARE: f32 = 0.6;
const LOCKED_TINT: Color = Color::hex(0x77739a);
const LOCK_SIZE: f32 = 0.95;
const SHADOW_SIZE: Vec2 = vec2(4.2, 0.6);
const SHADOW_OPACITY: f32 = 0.7;
/// The opacity of the dark disc inside the ring.
const DISC_OPACITY: f32 = 0.82;
const SWIRL_OPACITY: f32 = 0.55;
const FINISHED_SWIRL_OPACITY: f32 = 0.35;
const NUMBER_SIZE: f32 = 1.05;
const NUMBER_MAX_WIDTH: f32 = 1.4;
/// Enough for any `usize`.
const NUMBER_BYTES: usize = 24;
const EMBLEM_SIZE: f32 = 1.15;
/// A shut hard level shows a shard over the number that it needs. They are this far from the middle of the ring.
const PRICE_SHARD_OFFSET: Vec2 = vec2(0.0, -0.4);
const PRICE_OFFSET: Vec2 = vec2(0.0, 0.35);
const PRICE_SIZE: f32 = 0.8;
/// A boss has two eyes, this far to each side of the middle of the ring.
const BOSS_EYE_OFFSET: f32 = 0.38;
const BOSS_EYE_SIZE: f32 = 0.62;
const BOSS_PUPIL_SIZE: f32 = 0.26;

const GLOW_RADIUS: f32 = 3.0;
const GLOW_OPACITY: f32 = 0.25;
/// A gate counts as selected as it comes nearer between these depths. Then it glows more, and pulses.
const SELECTION_START_DEPTH: f32 = 1.7;
const SELECTION_FULL_DEPTH: f32 = 1.2;
const SELECTED_GLOW_OPACITY: f32 = 0.25;
const PULSE_OPACITY: f32 = 0.08;
const PULSE_HERTZ: f32 = 0.6;

/// Shards and medals fade in between these depths, as the gate comes over the horizon.
const BADGE_START_DEPTH: f32 = 3.2;
const BADGE_FULL_DEPTH: f32 = 2.4;
const MAX_SHARDS: usize = 7;
/// Radians from one shard to the next, round the ring.
const SHARD_SPACING: f32 = 0.36;
/// From the middle of the ring.
const SHARD_DISTANCE: f32 = 1.68;
const SHARD_SIZE: f32 = 0.72;
const SHARD_GLOW_RADIUS: f32 = 0.6;
const SHARD_GLOW_OPACITY: f32 = 0.55;
/// From the middle of the ring.
const MEDAL_OFFSET: Vec2 = vec2(0.95, 0.8);
const MEDAL_RADIUS: f32 = 0.4;
const MEDAL_BORDER: f32 = 0.05;
const MEDAL_ICON_SIZE: f32 = 0.58;

/// Where a gate's ring is on the screen.
#[derive(Clone, Copy)]
struct Ring {
    center: Vec2,
    /// The length of one of the gate's tiles.
    scale: f32,
}

/// The part of the screen that a gate takes up.
pub fn area(projection: &Projection, gate: &Gate) -> Rect {
    let ring = ring_of(projection, gate);
    Rect::centered(ring.center, WHOLE_SIZE * ring.scale)
}

/// The colour of a gate's light.
pub fn color_of(role: Role) -> Color {
    match role {
        Role::Main | Role::Encore => Color::MINT,
        Role::Boss => Color::MAGENTA,
        Role::Secret => VIOLET,
        Role::Hard => Color::GOLD,
    }
}

fn ring_of(projection: &Projection, gate: &Gate) -> Ring {
    let along = row_along(gate_row(gate.stop));
    let (across, enlargement) = match gate.role {
        Role::Main | Role::Encore => (projection.road_across(along), ENLARGEMENT),
        Role::Boss => (projection.road_across(along), BOSS_ENLARGEMENT),
        Role::Secret | Role::Hard => (projection.side_gate_across(gate.stop), SIDE_ENLARGEMENT),
    };
    let scale = projection.scale(along) * enlargement;
    Ring {
        center: projection.point(across, along) + RING_CENTER * scale,
        scale,
    }
}

pub fn draw(canvas: &mut Canvas, projection: &Projection, map: &WorldMap, gate: &Gate) {
    let along = row_along(gate_row(gate.stop));
    let ring = ring_of(projection, gate);
    let Ring { center, scale } = ring;
    let foot = center - RING_CENTER * scale;
    let depth = projection.depth(along);
    let opacity = projection.opacity(along);
    let own_tint = if gate.open { Color::WHITE } else { LOCKED_TINT };
    let hazed_tint = own_tint.mix(map.sky_palette().sky_bottom, HAZE_SHARE * projection.haze(along));
    let tint = hazed_tint.faded(opacity);

    let shadow = Affine2::from_scale_angle_translation(SHADOW_SIZE * scale, 0.0, foot);
    canvas.sprite(Sprite::Glow, shadow, INK.faded(SHADOW_OPACITY * opacity));

    let disc_color = INK.faded(DISC_OPACITY * opacity);
    if !gate.open {
        canvas.disc(center, RING_RADIUS * scale, disc_color);
        canvas.sprite_at(Sprite::Gate, foot, scale, tint);
        draw_lock(canvas, gate, ring, tint, opacity);
        return;
    }

    let glow_color = color_of(gate.role).faded(glow_opacity(depth, map.seconds) * opacity);
    canvas.glow(center, GLOW_RADIUS * scale, glow_color);
    canvas.disc(center, RING_RADIUS * scale, disc_color);
    let swirl_opacity = if gate.finished {
        FINISHED_SWIRL_OPACITY
    } else {
        SWIRL_OPACITY
    };
    let swirl_color = color_of(gate.role).faded(swirl_opacity * opacity);
    draw_swirl(canvas, center, RING_RADIUS * scale, map.seconds, swirl_color);
    canvas.sprite_at(Sprite::Gate, foot, scale, tint);

    let badge_opacity = opacity * smoothstep(BADGE_START_DEPTH, BADGE_FULL_DEPTH, depth);
    draw_shards(canvas, gate, ring, tint, badge_opacity);
    if let Some(medal_color) = gate.medal {
        draw_medal(canvas, ring, Sprite::IconMedal, medal_color, badge_opacity);
    } else if gate.finished {
        draw_medal(canvas, ring, Sprite::IconCheck, Color::MINT, badge_opacity);
    }

    let white = Color::WHITE.faded(opacity);
    match gate.role {
        Role::Main | Role::Encore => draw_number(canvas, gate.number, ring, NUMBER_SIZE, white),
        Role::Boss => draw_boss_eyes(canvas, ring, white),
        Role::Secret => canvas.sprite_at(Sprite::Star, center, EMBLEM_SIZE * scale, white),
        Role::Hard => canvas.sprite_at(Sprite::IconSlam, center, EMBLEM_SIZE * scale, white),
    }
}

/// What a shut gate shows, which says what opens it.
fn draw_lock(canvas: &mut Canvas, gate: &Gate, ring: Ring, tint: Color, opacity: f32) {
    let Ring { center, scale } = ring;
    let color = color_of(gate.role).faded(opacity);
    match gate.role {
        Role::Main | Role::Encore => canvas.sprite_at(Sprite::IconLock, center, LOCK_SIZE * scale, tint),
        Role::Boss => draw_boss_eyes(canvas, ring, tint),
        Role::Secret => canvas.text("?", center, TextStyle::centered(NUMBER_SIZE * scale, color)),
        Role::Hard => {
            let white = Color::WHITE.faded(opacity);
            canvas.sprite_at(
                Sprite::Shard,
                center + PRICE_SHARD_OFFSET * scale,
                PRICE_SIZE * scale,
                white,
            );
            let below = Ring {
                center: center + PRICE_OFFSET * scale,
                scale,
            };
            draw_number(canvas, gate.shards_needed, below, PRICE_SIZE, color);
        }
    }
}

fn draw_number(canvas: &mut Canvas, number: usize, ring: Ring, size: f32, color: Color) {
    let mut buffer = [0; NUMBER_BYTES];
    let text = formatted(&mut buffer, number);
    let style = TextStyle::centered(size * ring.scale, color);
    canvas.fitted_text(text, ring.center, NUMBER_MAX_WIDTH * ring.scale, style);
}

fn draw_boss_eyes(canvas: &mut Canvas, ring: Ring, tint: Color) {
    for side in [-1.0, 1.0] {
        let center = ring.center + Vec2::X * side * BOSS_EYE_OFFSET * ring.scale;
        let size = vec2(-side, 1.0) * BOSS_EYE_SIZE * ring.scale;
        canvas.sprite(
            Sprite::EyeAngry,
            Affine2::from_scale_angle_translation(size, 0.0, center),
            tint,
        );
        canvas.sprite_at(
            Sprite::Dot,
            center,
            BOSS_PUPIL_SIZE * ring.scale,
            INK.faded(tint.to_vec4().w),
        );
    }
}

fn glow_opacity(depth: f32, seconds: f32) -> f32 {
    let selection = smoothstep(SELECTION_START_DEPTH, SELECTION_FULL_DEPTH, depth);
    let when_selected = SELECTED_GLOW_OPACITY + PULSE_OPACITY * wave(seconds, PULSE_HERTZ);
    GLOW_OPACITY + selection * when_selected
}

/// In an arc over the ring. A level with too many to show has them in proportion.
fn draw_shards(canvas: &mut Canvas, gate: &Gate, ring: Ring, tint: Color, opacity: f32) {
    let shown = gate.total_shards.min(MAX_SHARDS);
    let taken = gate.shards * shown / gate.total_shards.max(1);
    for index in 0..shown {
        let from_middle = index as f32 - (shown - 1) as f32 / 2.0;
        let angle = from_middle * SHARD_SPACING;
        let outward = clockwise_from_up(angle);
        let position = ring.center + outward * SHARD_DISTANCE * ring.scale;
        let is_taken = index < taken;
        if is_taken {
            let glow_color = Color::GOLD.faded(SHARD_GLOW_OPACITY * opacity);
            canvas.glow(position, SHARD_GLOW_RADIUS * ring.scale, glow_color);
        }
        let sprite = if is_taken { Sprite::Shard } else { Sprite::ShardOutline };
        let placement = Affine2::from_scale_angle_translation(Vec2::splat(SHARD_SIZE * ring.scale), angle, position);
        canvas.sprite(sprite, placement, tint.faded(opacity));
    }
}

fn draw_medal(canvas: &mut Canvas, ring: Ring, icon: Sprite, color: Color, opacity: f32) {
    let center = ring.center + MEDAL_OFFSET * ring.scale;
    let color = color.faded(opacity);
    let border = Border::new(MEDAL_BORDER * ring.scale, color);
    canvas.circle(center, MEDAL_RADIUS * ring.scale, INK.faded(opacity), border);
    canvas.sprite_at(icon, center, MEDAL_ICON_SIZE * ring.scale, color);
}
