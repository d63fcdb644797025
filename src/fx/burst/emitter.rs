//! Where a burst comes from.

use glam::Vec2;

use crate::draw::Color;

/// The place, motion, size and tint of a burst. The whole burst moves with it.
#[derive(Clone, Copy, Debug)]
pub struct Emitter {
    pub position: Vec2,
    /// In tiles a second, and a second squared.
    pub velocity: Vec2,
    pub acceleration: Vec2,
    /// A unit vector: the way that a preset sprays, or the normal of the ground that it spreads along.
    pub direction: Vec2,
    pub scale: f32,
    /// Stretches the burst across its direction. Below 0 it mirrors it.
    pub aspect: f32,
    /// Multiplies the preset's colours, and fades it if it is not opaque.
    pub tint: Color,
}

impl Emitter {
    /// At rest and pointing up.
    pub fn at(position: Vec2) -> Self {
        Self {
            position,
            velocity: Vec2::ZERO,
            acceleration: Vec2::ZERO,
            direction: Vec2::NEG_Y,
            scale: 1.0,
            aspect: 1.0,
            tint: Color::WHITE,
        }
    }

    pub fn toward(self, direction: Vec2) -> Self {
        let direction = direction.normalize_or(Vec2::NEG_Y);
        Self { direction, ..self }
    }

    pub fn moving(self, velocity: Vec2) -> Self {
        Self { velocity, ..self }
    }

    pub fn scaled(self, scale: f32) -> Self {
        Self { scale, ..self }
    }

    pub fn tinted(self, tint: Color) -> Self {
        Self { tint, ..self }
    }

    pub(super) fn position_at(&self, age: f32) -> Vec2 {
        let mean_velocity = self.velocity + self.acceleration * age / 2.0;
        self.position + mean_velocity * age
    }

    pub(super) fn apply_tint(&self, color: Color) -> Color {
        Color::from_vec4(color.to_vec4() * self.tint.to_vec4())
    }
}
