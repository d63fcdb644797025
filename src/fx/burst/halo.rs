//! The light round a burst: a flash, and rings that spread.

use std::f32::consts::TAU;

use glam::Vec2;

use super::curve::Curve;
use super::emitter::Emitter;
use crate::draw::{Canvas, Color, Vertex};
use crate::fx::spokes::join_spokes;

const RING_POINTS: usize = 56;
/// Half the width of a ring's bright edge, in tiles.
const EDGE_HALF_WIDTH: f32 = 0.05;
/// How bright the wake is beside the edge.
const WAKE_OPACITY: f32 = 0.4;

/// A glow with a white middle, which is brightest at the start.
#[derive(Debug)]
pub struct Flash {
    pub radius: f32,
    /// In seconds.
    pub life: f32,
    pub color: Color,
}

/// A bright edge that spreads, with a fainter wake behind it.
#[derive(Debug)]
pub struct Ring {
    /// At its birth and at its death.
    pub radius: [f32; 2],
    /// In seconds.
    pub life: f32,
    /// The share of its radius that glows inside its edge.
    pub wake: f32,
    /// Scales it along the emitter's direction.
    pub squash: f32,
    pub color: Color,
}

/// One colour of the gradient across a ring.
#[derive(Clone, Copy)]
struct Stop {
    radius: f32,
    /// Tiles farther out. This is kept apart from the radius, so that a squashed ring keeps its thickness.
    offset: f32,
    color: Color,
}

impl Flash {
    pub(super) fn draw(&self, canvas: &mut Canvas, emitter: &Emitter, age: f32, strength: f32) {
        let remaining = 1.0 - age / self.life;
        if remaining <= 0.0 || strength <= 0.0 {
            return;
        }
        let center = emitter.position_at(age);
        let radius = self.radius * emitter.scale;
        let outer_color = emitter.apply_tint(self.color).faded(strength * remaining * remaining);
        let inner_color = emitter.apply_tint(Color::WHITE).faded(strength * remaining);
        canvas.glow(center, radius, outer_color);
        canvas.glow(center, radius * remaining / 2.0, inner_color);
    }
}

impl Ring {
    /// It is drawn no farther from the emitter.
    pub(super) fn reach(&self) -> f32 {
        let [start_radius, end_radius] = self.radius;
        start_radius.max(end_radius) * self.squash.max(1.0) + EDGE_HALF_WIDTH
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, emitter: &Emitter, age: f32) {
        let remaining = 1.0 - age / self.life;
        if remaining <= 0.0 {
            return;
        }
        let stops = self.stops(emitter, remaining);
        let center = emitter.position_at(age);
        let along = emitter.direction * self.squash;
        let across = emitter.direction.perp() * emitter.aspect;
        let uv = canvas.sprites.white;
        let spoke = |direction: Vec2| {
            let outward = (along * direction.x + across * direction.y) * emitter.scale;
            let tangent = along * direction.y - across * direction.x;
            let normal = tangent.perp().normalize_or_zero() * emitter.aspect.signum();
            stops.map(|stop| Vertex::new(center + outward * stop.radius + normal * stop.offset, uv, stop.color))
        };

        let quads = canvas.sprite_quads();
        let step = Vec2::from_angle(TAU / RING_POINTS as f32);
        let mut direction = Vec2::X;
        let mut from = spoke(direction);
        for _ in 0..RING_POINTS {
            direction = step.rotate(direction);
            let to = spoke(direction);
            join_spokes(quads, &from, &to);
            from = to;
        }
    }

    /// From the inside outwards. `remaining` is the share of its life that is left.
    fn stops(&self, emitter: &Emitter, remaining: f32) -> [Stop; 4] {
        let [start_radius, end_radius] = self.radius;
        let radius = start_radius + (end_radius - start_radius) * Curve::Out.at_scalar(1.0 - remaining);
        let wake_radius = radius * (1.0 - self.wake * remaining);
        let edge = EDGE_HALF_WIDTH.min(radius * self.wake / 2.0);
        let edge_color = emitter.apply_tint(self.color).faded(remaining);
        let wake_color = edge_color.faded(WAKE_OPACITY * remaining).additive();
        let stop = |radius, offset, color| Stop { radius, offset, color };
        [
            stop(wake_radius, -edge, Color::CLEAR),
            stop(radius, -edge, wake_color),
            stop(radius, 0.0, edge_color),
            stop(radius, edge, Color::CLEAR),
        ]
    }
}
