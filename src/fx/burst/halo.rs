//! The light round a burst: a flash, and rings that spread.

use std::f32::consts::TAU;

use glam::Vec2;

use super::Emitter;
use super::curve::Curve;
use crate::draw::{Canvas, Color, Vertex};

const RING_POINTS: usize = 56;
/// Half the width of a ring's bright edge, in tiles.
const RING_EDGE: f32 = 0.05;
/// How bright the wake is beside the edge.
const WAKE_OPACITY: f32 = 0.4;

#[derive(Debug)]
pub struct Flash {
    pub radius: f32,
    pub life: f32,
    pub color: Color,
}

#[derive(Debug)]
pub struct Ring {
    /// At its birth and at its death.
    pub radius: [f32; 2],
    pub life: f32,
    /// The share of its radius that glows inside its edge.
    pub wake: f32,
    /// Scales it along the emitter's direction.
    pub squash: f32,
    pub color: Color,
}

impl Flash {
    pub(super) fn draw(&self, canvas: &mut Canvas, emitter: &Emitter, age: f32, strength: f32) {
        let left = 1.0 - age / self.life;
        if left > 0.0 && strength > 0.0 {
            let (center, radius) = (emitter.position_at(age), self.radius * emitter.scale);
            canvas.glow(
                center,
                radius,
                tinted(self.color, emitter).faded(strength * left * left),
            );
            canvas.glow(
                center,
                radius * left / 2.0,
                tinted(Color::WHITE, emitter).faded(strength * left),
            );
        }
    }
}

impl Ring {
    pub(super) fn reach(&self) -> f32 {
        self.radius[0].max(self.radius[1]) * self.squash.max(1.0) + RING_EDGE
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, emitter: &Emitter, age: f32) {
        let left = 1.0 - age / self.life;
        if left <= 0.0 {
            return;
        }
        let radius = self.radius[0] + (self.radius[1] - self.radius[0]) * Curve::Out.at_one(1.0 - left);
        let (color, edge) = (
            tinted(self.color, emitter).faded(left),
            RING_EDGE.min(radius * self.wake / 2.0),
        );
        // The edge is measured apart from the radius, so that a squashed ring keeps its thickness.
        let stops = [
            (radius * (1.0 - self.wake * left), -edge, Color::CLEAR),
            (radius, -edge, color.faded(WAKE_OPACITY * left).additive()),
            (radius, 0.0, color),
            (radius, edge, Color::CLEAR),
        ];
        let (center, uv) = (emitter.position_at(age), canvas.sprites.white);
        let (along, across) = (
            emitter.direction * self.squash,
            emitter.direction.perp() * emitter.aspect,
        );
        let spoke = |turn: Vec2| {
            let outward = (along * turn.x + across * turn.y) * emitter.scale;
            let normal = (along * turn.y - across * turn.x).perp().normalize_or_zero() * emitter.aspect.signum();
            stops.map(|(radius, edge, color)| Vertex {
                position: center + outward * radius + normal * edge,
                uv,
                color,
            })
        };
        let (quads, step) = (canvas.sprite_quads(), Vec2::from_angle(TAU / RING_POINTS as f32));
        let (mut turn, mut from) = (Vec2::X, spoke(Vec2::X));
        for _ in 0..RING_POINTS {
            turn = step.rotate(turn);
            let to = spoke(turn);
            quads.extend((1..stops.len()).map(|stop| [from[stop - 1], to[stop - 1], to[stop], from[stop]]));
            from = to;
        }
    }
}

fn tinted(color: Color, emitter: &Emitter) -> Color {
    Color::from_vec4(color.to_vec4() * emitter.tint.to_vec4())
}
