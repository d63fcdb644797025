//! What a surface is like: ice and belts, on the ground and on platforms. rapier's hooks ask in the middle of a step,
//! when the World cannot be read, so the answers are gathered here once.

use std::collections::BTreeMap;

use glam::Vec2;
use hecs::World;
use rapier2d::prelude::{Collider, ColliderHandle};

use super::body::Body;
use super::physics::Physics;
use crate::geometry::{BoundsIndex, Rect, distance_to_segment};
use crate::level::Ground;

/// A contact this near a patch's outline, in tiles, is on the patch.
const PATCH_MARGIN: f32 = 0.02;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Surface {
    /// 1 for ordinary ground, and 0 for ice.
    pub friction: f32,
    /// Tiles a second at which it runs clockwise, which is to the right along a top.
    pub belt: f32,
}

impl Surface {
    pub const PLAIN: Self = Self {
        friction: 1.0,
        belt: 0.0,
    };
}

/// The ice and the belts that the level starts with.
pub struct Surfaces {
    /// The sides of the ground's patches of ice and belt, from left to right.
    sides: Vec<PatchSide>,
    side_index: BoundsIndex,
    /// The surfaces of entities, by the index and the generation of their collider's handle.
    by_collider: BTreeMap<(u32, u32), Surface>,
}

struct PatchSide {
    from: Vec2,
    to: Vec2,
    /// Its patch's place in the map. Where patches meet, the first one counts.
    patch: usize,
    surface: Surface,
}

impl Surfaces {
    pub fn new(ground: &Ground, world: &World) -> Self {
        let mut sides = Vec::new();
        for (patch, piece) in ground.patches.iter().enumerate() {
            let surface = Surface {
                friction: piece.friction,
                belt: piece.belt,
            };
            sides.extend(piece.outline.sides().map(|(from, to)| PatchSide {
                from,
                to,
                patch,
                surface,
            }));
        }
        sides.sort_by(|one, other| one.from.x.total_cmp(&other.from.x));
        let bounds = sides
            .iter()
            .map(|side| Rect::around([side.from, side.to]).grown(PATCH_MARGIN));

        let mut by_collider = BTreeMap::new();
        for (body, &surface) in world.query::<(&Body, &Surface)>().iter() {
            if surface != Surface::PLAIN {
                by_collider.insert(body.collider.into_raw_parts(), surface);
            }
        }
        Self {
            side_index: BoundsIndex::new(bounds.collect()),
            sides,
            by_collider,
        }
    }

    /// `point` is on the collider's outline.
    pub fn at(&self, handle: ColliderHandle, collider: &Collider, point: Vec2) -> Surface {
        let is_ground = collider.parent().is_none();
        let found = if is_ground {
            self.patch_at(point)
        } else {
            self.by_collider.get(&handle.into_raw_parts()).copied()
        };
        found.unwrap_or(Surface::PLAIN)
    }

    /// How fast something at rest on the collider would go. `normal` points out of it at `point`.
    pub fn velocity_at(&self, physics: &Physics, handle: ColliderHandle, point: Vec2, normal: Vec2) -> Vec2 {
        let belt = self.at(handle, &physics.colliders[handle], point).belt;
        physics.velocity_at(handle, point) + normal.perp() * belt
    }

    fn patch_at(&self, point: Vec2) -> Option<Surface> {
        let mut found: Option<&PatchSide> = None;
        self.side_index.overlapping(Rect::new(point, point), |index| {
            let side = &self.sides[index];
            let is_earlier = found.is_none_or(|found| side.patch < found.patch);
            if is_earlier && distance_to_segment(point, side.from, side.to) < PATCH_MARGIN {
                found = Some(side);
            }
        });
        found.map(|side| side.surface)
    }
}
