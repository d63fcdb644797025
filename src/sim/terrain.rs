//! The ground and the map's sides, which are colliders with no entity, and the friction of each part of the ground.

use glam::{Vec2, vec2};
use rapier2d::prelude::{ActiveHooks, ColliderBuilder};

use super::physics::{FRICTION, Part, Physics};
use crate::geometry::{BoundsIndex, Rect, distance_to_segment};
use crate::level::{Ground, Level};

/// Tiles.
const WALL_THICKNESS: f32 = 8.0;
/// How far the side walls reach above and below the map, in tiles: further than anything can be thrown.
const WALL_OVERHANG: f32 = 1000.0;
/// A contact this near a patch's outline, in tiles, is on the patch.
const PATCH_MARGIN: f32 = 0.02;

pub fn build(physics: &mut Physics, level: &Level) {
    let ground = &level.ground;
    // The contact hook costs time, so ground asks for it only where some of it has its own friction.
    let friction_hook = if ground.patches.is_empty() {
        ActiveHooks::empty()
    } else {
        ActiveHooks::MODIFY_SOLVER_CONTACTS
    };
    let mut add = |shape: ColliderBuilder, part: Part| {
        let ledge_hook = if part == Part::Ledge {
            ActiveHooks::FILTER_CONTACT_PAIRS
        } else {
            ActiveHooks::empty()
        };
        let collider = shape
            .friction(FRICTION)
            .user_data(part.to_user_data())
            .active_hooks(friction_hook | ledge_hook);
        physics.insert_collider(collider, None);
    };

    if let Some(outlines) = outlines(ground) {
        add(outlines, Part::Ground);
    }
    for line in &ground.lines {
        add(ColliderBuilder::polyline(line.clone(), None), Part::Ground);
    }
    for &(from, to) in &ground.ledges {
        add(ColliderBuilder::segment(from, to), Part::Ledge);
    }
    let bounds = level.bounds;
    for x in [bounds.min.x - WALL_THICKNESS / 2.0, bounds.max.x + WALL_THICKNESS / 2.0] {
        let wall = ColliderBuilder::cuboid(WALL_THICKNESS / 2.0, bounds.size().y / 2.0 + WALL_OVERHANG);
        add(wall.translation(vec2(x, bounds.center().y)), Part::Ground);
    }
}

/// One collider for all the outlines, because a hole's ring must be in the same shape as the ring round it.
fn outlines(ground: &Ground) -> Option<ColliderBuilder> {
    let mut points = Vec::new();
    let mut sides = Vec::new();
    for ring in &ground.rings {
        let first = points.len() as u32;
        let count = ring.len() as u32;
        sides.extend((0..count).map(|index| [first + index, first + (index + 1) % count]));
        points.extend(ring);
    }
    (!sides.is_empty()).then(|| ColliderBuilder::oriented_polyline(points, Some(sides)))
}

/// The parts of the ground whose friction is not the usual, such as ice, indexed by their sides.
pub struct FrictionPatches {
    /// From left to right.
    sides: Vec<PatchSide>,
    index: BoundsIndex,
}

struct PatchSide {
    from: Vec2,
    to: Vec2,
    /// Its patch's place in the map. Where patches meet, the first one counts.
    patch: usize,
    friction: f32,
}

impl FrictionPatches {
    pub fn new(ground: &Ground) -> Self {
        let mut sides = Vec::new();
        for (patch, piece) in ground.patches.iter().enumerate() {
            sides.extend(piece.outline.sides().map(|(from, to)| PatchSide {
                from,
                to,
                patch,
                friction: piece.friction,
            }));
        }
        sides.sort_by(|one, other| one.from.x.total_cmp(&other.from.x));
        let bounds = sides
            .iter()
            .map(|side| Rect::around([side.from, side.to]).grown(PATCH_MARGIN));
        Self {
            index: BoundsIndex::new(bounds.collect()),
            sides,
        }
    }

    /// At a point on the ground's surface: 1 for ordinary ground, and 0 for ice.
    pub fn friction_at(&self, point: Vec2) -> f32 {
        let mut found: Option<&PatchSide> = None;
        self.index.overlapping(Rect::new(point, point), |index| {
            let side = &self.sides[index];
            let is_earlier = found.is_none_or(|found| side.patch < found.patch);
            if is_earlier && distance_to_segment(point, side.from, side.to) < PATCH_MARGIN {
                found = Some(side);
            }
        });
        found.map_or(1.0, |side| side.friction)
    }
}
