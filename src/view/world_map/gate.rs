//! A level's gate, with its number or its lock, its shards and its medal.

use glam::{Affine2, Vec2, vec2};

use super::projection::Projection;
use super::{Gate, WorldMap};
use crate::draw::{Canvas, Color, Sprite, TextStyle};
use crate::view::hud::formatted;
use crate::view::motion::{ramp, wave};
use crate::view::palette::INK;
use crate::view::things::goal::{RING_CENTER, RING_RADIUS, draw_swirl};

/// Gates are drawn this much larger than in play.
const SIZE: f32 = 1.15;
const MOST_SHARDS: usize = 7;
/// Radians from one shard to the next, round the ring.
const SHARD_STEP: f32 = 0.36;
/// In the gate's tiles, from the middle of the ring.
const SHARD_ORBIT: f32 = 1.68;
const MEDAL: Vec2 = vec2(0.95, 0.8);
const LOCKED_TINT: Color = Color::hex(0x77739a);

pub fn draw(canvas: &mut Canvas, projection: &Projection, map: &WorldMap, gate: &Gate, along: f32) {
    let (foot, scale) = (
        projection.point(projection.road(along), along),
        projection.scale(along) * SIZE,
    );
    let (center, opacity) = (foot + RING_CENTER * scale, projection.opacity(along));
    let chosen = ramp(1.7, 1.2, projection.depth(along));
    let tint = if gate.open { Color::WHITE } else { LOCKED_TINT };
    let tint = tint
        .mix(map.palette_at(map.position).sky_bottom, 0.6 * projection.haze(along))
        .faded(opacity);

    canvas.sprite(
        Sprite::Glow,
        Affine2::from_scale_angle_translation(vec2(4.2, 0.6) * scale, 0.0, foot),
        INK.faded(0.7 * opacity),
    );
    if gate.open {
        let strength = 0.25 + chosen * (0.25 + 0.08 * wave(map.seconds, 0.6));
        canvas.glow(center, 3.0 * scale, Color::MINT.faded(strength * opacity));
    }
    canvas.circle(
        center,
        RING_RADIUS * scale,
        INK.faded(0.82 * opacity),
        (0.0, Color::CLEAR),
    );
    if gate.open {
        let strength = if gate.finished { 0.35 } else { 0.55 };
        draw_swirl(
            canvas,
            center,
            RING_RADIUS * scale,
            map.seconds,
            Color::MINT.faded(strength * opacity),
        );
    }
    canvas.sprite_at(Sprite::Gate, foot, scale, tint);
    if !gate.open {
        canvas.sprite_at(Sprite::IconLock, center, 0.95 * scale, tint);
        return;
    }

    // What it has earned shows as it comes over the horizon.
    let badges = opacity * ramp(3.2, 2.4, projection.depth(along));
    let shown = gate.total_shards.min(MOST_SHARDS);
    let taken = gate.shards * shown / gate.total_shards.max(1);
    for index in 0..shown {
        let angle = (index as f32 - (shown - 1) as f32 / 2.0) * SHARD_STEP;
        let at = center + Vec2::from_angle(angle).rotate(Vec2::NEG_Y) * SHARD_ORBIT * scale;
        if index < taken {
            canvas.glow(at, 0.6 * scale, Color::GOLD.faded(0.55 * badges));
        }
        let placement = Affine2::from_scale_angle_translation(Vec2::splat(0.72 * scale), angle, at);
        canvas.sprite(
            if index < taken {
                Sprite::Shard
            } else {
                Sprite::ShardOutline
            },
            placement,
            tint.faded(badges),
        );
    }
    if let Some((icon, color)) = gate
        .medal
        .map(|medal| (Sprite::IconMedal, medal))
        .or(gate.finished.then_some((Sprite::IconCheck, Color::MINT)))
    {
        let (at, color) = (center + MEDAL * scale, color.faded(badges));
        canvas.circle(at, 0.4 * scale, INK.faded(badges), (0.05 * scale, color));
        canvas.sprite_at(icon, at, 0.58 * scale, color);
    }
    let style = TextStyle::centered(1.05 * scale, Color::WHITE.faded(opacity));
    canvas.fitted_text(formatted(&mut [0; 24], gate.number), center, 1.4 * scale, style);
}
