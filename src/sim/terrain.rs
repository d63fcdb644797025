//! The colliders of the ground and of the map's sides.

use glam::vec2;
use rapier2d::prelude::{ActiveHooks, ColliderBuilder};

use super::physics::{Part, Physics};
use crate::level::Level;

pub const FRICTION: f32 = 0.8;
const WALL_THICKNESS: f32 = 8.0;
/// How far the side walls reach above and below the map, in tiles: further than anything can be thrown.
const WALL_OVERHANG: f32 = 1000.0;

pub fn build(physics: &mut Physics, level: &Level) {
    let ground = &level.ground;
    let patchy = if ground.patches.is_empty() {
        ActiveHooks::empty()
    } else {
        ActiveHooks::MODIFY_SOLVER_CONTACTS
    };
    let mut add = |shape: ColliderBuilder, part: Part, hooks: ActiveHooks| {
        physics.insert_collider(
            shape
                .friction(FRICTION)
                .user_data(part.user_data())
                .active_hooks(hooks | patchy),
            None,
        );
    };

    // One collider for all the outlines, since a hole's ring must belong with the ring round it.
    let (mut points, mut sides) = (Vec::new(), Vec::new());
    for ring in &ground.rings {
        let (first, count) = (points.len() as u32, ring.len() as u32);
        sides.extend((0..count).map(|index| [first + index, first + (index + 1) % count]));
        points.extend(ring);
    }
    if !sides.is_empty() {
        add(
            ColliderBuilder::oriented_polyline(points, Some(sides)),
            Part::Ground,
            ActiveHooks::empty(),
        );
    }
    for line in &ground.lines {
        add(
            ColliderBuilder::polyline(line.clone(), None),
            Part::Ground,
            ActiveHooks::empty(),
        );
    }
    for &(from, to) in &ground.ledges {
        add(
            ColliderBuilder::segment(from, to),
            Part::Ledge,
            ActiveHooks::FILTER_CONTACT_PAIRS,
        );
    }

    let bounds = level.bounds;
    for x in [bounds.min.x - WALL_THICKNESS / 2.0, bounds.max.x + WALL_THICKNESS / 2.0] {
        let wall = ColliderBuilder::cuboid(WALL_THICKNESS / 2.0, bounds.size().y / 2.0 + WALL_OVERHANG);
        add(
            wall.translation(vec2(x, bounds.center().y)),
            Part::Ground,
            ActiveHooks::empty(),
        );
    }
}
