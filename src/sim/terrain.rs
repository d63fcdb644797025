//! The ground and the map's sides, which are colliders with no entity.

use glam::vec2;
use rapier2d::prelude::{ActiveHooks, ColliderBuilder};

use super::physics::{FRICTION, Part, Physics};
use crate::level::{Ground, Level};

/// Tiles.
const WALL_THICKNESS: f32 = 8.0;
/// How far the side walls reach above and below the map, in tiles: further than anything can be thrown.
const WALL_OVERHANG: f32 = 1000.0;

pub fn build(physics: &mut Physics, level: &Level) {
    let ground = &level.ground;
    // The contact hook costs time, so it is on only in a level whose ground has ice or a belt.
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
    let half_width = WALL_THICKNESS / 2.0;
    let half_height = bounds.size().y / 2.0 + WALL_OVERHANG;
    for x in [bounds.min.x - half_width, bounds.max.x + half_width] {
        let wall = ColliderBuilder::cuboid(half_width, half_height);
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
