//! Moving ground.

use glam::vec2;
use rapier2d::prelude::{ActiveHooks, ColliderBuilder, RigidBodyBuilder};

use super::motion;
use super::physics::{FRICTION, Part};
use super::spawner::Spawner;
use super::surface::Surface;
use crate::level::vocabulary;

#[derive(Clone, Copy)]
pub struct Platform {
    /// Solid from above only.
    pub one_way: bool,
}

pub fn add_components(spawner: &mut Spawner, properties: &vocabulary::Platform) {
    let vocabulary::Solid {
        one_way,
        friction,
        belt,
    } = properties.surface;
    let surface = Surface { friction, belt };
    let mut hooks = ActiveHooks::empty();
    hooks.set(ActiveHooks::MODIFY_SOLVER_CONTACTS, surface != Surface::PLAIN);
    hooks.set(ActiveHooks::FILTER_CONTACT_PAIRS, one_way);

    let body = RigidBodyBuilder::kinematic_position_based();
    if one_way {
        let half = spawner.place.size / 2.0;
        let top = ColliderBuilder::segment(-half, vec2(half.x, -half.y));
        spawner.add_body_as(Part::Ledge, body, top.friction(FRICTION).active_hooks(hooks));
    } else {
        spawner.add_body(body, spawner.box_collider().active_hooks(hooks));
    }
    spawner.add(Platform { one_way });
    spawner.add(surface);
    motion::add_path(spawner, None);
}
