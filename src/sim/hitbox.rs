//! The shape with which a free body presses switches, blocks doors and touches sensors. It is simpler than the body's
//! collider, and collides with nothing.

use glam::Vec2;
use hecs::World;

use super::life::Life;
use super::nearby::NearbyIndex;
use super::transform::Transform;
use crate::geometry::Place;

/// Three circles in an upright line, which is called the spine. With no length it is one circle.
#[derive(Clone, Copy)]
pub struct Hitbox {
    /// Tiles from the centre to each end of the spine.
    pub half_length: f32,
    pub radius: f32,
}

/// A [`Hitbox`] where its entity now is.
#[derive(Clone, Copy)]
pub struct PlacedHitbox {
    pub spine: [Vec2; 3],
    pub radius: f32,
}

impl Hitbox {
    pub fn at(self, transform: &Transform) -> PlacedHitbox {
        let half = Vec2::Y * self.half_length;
        let center = transform.center;
        PlacedHitbox {
            spine: [center + half, center, center - half],
            radius: self.radius,
        }
    }
}

impl PlacedHitbox {
    /// Whether the spine comes within `reach` tiles of the place.
    pub fn spine_reaches(&self, place: Place, reach: f32) -> bool {
        self.spine.iter().any(|&point| place.distance_to(point) < reach)
    }

    pub fn touches(&self, place: Place) -> bool {
        self.spine_reaches(place, self.radius)
    }

    /// The lowest point of the hitbox.
    pub fn bottom(&self) -> Vec2 {
        self.spine[0] + Vec2::Y * self.radius
    }
}

/// Whether any living body comes within `margin` tiles of the place.
pub fn is_occupied(world: &World, nearby: &NearbyIndex, place: Place, margin: f32) -> bool {
    nearby.near(place).any(|entity| {
        let mut query = world.query_one::<(&Hitbox, &Transform, &Life)>(entity);
        let Ok((hitbox, transform, life)) = query.get() else {
            return false;
        };
        life.is_alive() && hitbox.at(transform).spine_reaches(place, hitbox.radius + margin)
    })
}
