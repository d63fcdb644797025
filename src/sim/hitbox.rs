//! The shape with which a free body presses switches, blocks doors and touches sensors. It is simpler than the body's
//! collider, and collides with nothing.

use glam::Vec2;
use hecs::World;

use super::life::Life;
use super::nearby::NearbyIndex;
use super::rules::Rules;
use super::sweep;
use super::transform::Transform;
use crate::geometry::Place;

/// Three circles in an upright line, which is called the spine. With no length it is one circle.
#[derive(Clone, Copy, Default)]
pub struct Hitbox {
    /// Tiles from the centre to each end of the spine.
    pub half_length: f32,
    pub radius: f32,
    /// Switches and doors feel its whole rectangle, in place of the circles.
    pub is_rectangle: bool,
    /// How far it came in the last physics step. It touches what it passed on the way.
    pub last_step: Vec2,
}

/// A [`Hitbox`] where its entity now is.
#[derive(Clone, Copy)]
pub struct PlacedHitbox {
    pub spine: [Vec2; 3],
    pub radius: f32,
    pub last_step: Vec2,
}

impl Hitbox {
    pub fn at(self, transform: &Transform) -> PlacedHitbox {
        let half = Vec2::Y * self.half_length;
        let center = transform.center;
        PlacedHitbox {
            spine: [center + half, center, center - half],
            radius: self.radius,
            last_step: self.last_step,
        }
    }
}

impl PlacedHitbox {
    /// As seen from something that has itself just moved by `step`.
    pub fn relative_to(self, step: Vec2) -> Self {
        Self {
            last_step: self.last_step - step,
            ..self
        }
    }

    /// The spine where it is, and at points along its last step.
    pub fn swept_spines(&self) -> impl Iterator<Item = [Vec2; 3]> {
        sweep::offsets(self.last_step).map(|offset| self.spine.map(|point| point + offset))
    }

    /// Whether the spine comes within `reach` tiles of the place.
    pub fn spine_reaches(&self, place: Place, reach: f32) -> bool {
        self.swept_spines()
            .flatten()
            .any(|point| place.distance_to(point) < reach)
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
pub fn is_occupied(world: &mut World, nearby: &NearbyIndex, place: Place, margin: f32, rules: Rules) -> bool {
    nearby.near(place).any(|entity| {
        let Ok((hitbox, transform, life)) = world.query_one_mut::<(&Hitbox, &Transform, &Life)>(entity) else {
            return false;
        };
        if !life.is_alive() {
            false
        } else if hitbox.is_rectangle && rules.feels_whole_crates() {
            gap_between(*transform, place) < margin
        } else {
            hitbox.at(transform).spine_reaches(place, hitbox.radius + margin)
        }
    })
}

/// The widest gap between two rectangles along any of their sides' directions. It is negative if they overlap.
fn gap_between(one: Place, other: Place) -> f32 {
    let one_across = Vec2::from_angle(one.angle);
    let other_across = Vec2::from_angle(other.angle);
    let half_extent = |place: Place, across: Vec2, axis: Vec2| {
        (place.size.x * across.dot(axis).abs() + place.size.y * across.perp_dot(axis).abs()) / 2.0
    };
    let gap_along = |axis: Vec2| {
        let distance = (other.center - one.center).dot(axis).abs();
        distance - half_extent(one, one_across, axis) - half_extent(other, other_across, axis)
    };
    let axes = [one_across, one_across.perp(), other_across, other_across.perp()];
    axes.into_iter().map(gap_along).fold(f32::NEG_INFINITY, f32::max)
}
