//! An entity's link to rapier.

use glam::Vec2;
use hecs::World;
use rapier2d::prelude::{ColliderHandle, RigidBodyHandle};

use super::nearby::NearbyIndex;
use super::physics::{Contact, Part, Physics};
use super::transform::Transform;

/// One rigid body, or two that are joined at an axle and are pushed and moved as one.
#[derive(Clone, Copy)]
pub struct Body {
    pub handle: RigidBodyHandle,
    pub collider: ColliderHandle,
    /// The second body of a pair.
    pub attached: Option<RigidBodyHandle>,
}

/// The velocity that a body had going into the last physics step, before anything that it hit had stopped it.
#[derive(Clone, Copy, Default)]
pub struct BeforeStep {
    pub velocity: Vec2,
}

impl Body {
    fn handles(self) -> impl Iterator<Item = RigidBodyHandle> {
        self.attached.into_iter().chain([self.handle])
    }

    pub fn velocity(self, physics: &Physics) -> Vec2 {
        physics.bodies[self.handle].linvel()
    }

    pub fn set_velocity(self, physics: &mut Physics, velocity: Vec2) {
        for handle in self.handles() {
            physics.bodies[handle].set_linvel(velocity, true);
        }
    }

    pub fn add_velocity(self, physics: &mut Physics, change: Vec2) {
        for handle in self.handles() {
            let body = &mut physics.bodies[handle];
            body.set_linvel(body.linvel() + change, true);
        }
    }

    /// Moves it with no sweep, so nothing on the way is touched.
    pub fn move_by(self, physics: &mut Physics, offset: Vec2) {
        for handle in self.handles() {
            let body = &mut physics.bodies[handle];
            body.set_translation(body.translation() + offset, true);
        }
    }

    /// Moves it so that its centre, which is now at `from`, is at `to`.
    pub fn move_center(self, physics: &mut Physics, from: Vec2, to: Vec2) {
        match self.attached {
            // The origin of a joined pair is its axle, not its centre.
            Some(_) => self.move_by(physics, to - from),
            None => physics.bodies[self.handle].set_translation(to, true),
        }
    }

    /// How fast it and what it touches were closing, going into the last step, in tiles a second.
    pub fn strike_speed(self, world: &World, physics: &Physics, contact: &Contact) -> f32 {
        let last_velocity = |collider| {
            let before_step = world.get::<&BeforeStep>(physics.part(collider).entity()?).ok()?;
            Some(before_step.velocity)
        };
        let closing =
            last_velocity(contact.other).unwrap_or_default() - last_velocity(self.collider).unwrap_or_default();
        closing.dot(contact.normal)
    }

    pub fn is_enabled(self, physics: &Physics) -> bool {
        physics.bodies[self.handle].is_enabled()
    }

    /// A disabled body stays where it is and collides with nothing.
    pub fn set_enabled(self, physics: &mut Physics, enabled: bool) {
        physics.wake_neighbours(self.collider);
        for handle in self.handles() {
            physics.bodies[handle].set_enabled(enabled);
        }
    }

    pub fn remove(self, physics: &mut Physics) {
        physics.wake_neighbours(self.collider);
        for handle in self.handles() {
            physics.remove_body(handle);
        }
    }
}

/// Copies the pose of each body that rapier has just moved into its entity's [`Transform`].
pub fn read_poses(world: &mut World, physics: &Physics, nearby: &mut NearbyIndex) {
    for (_, body) in physics.active_bodies() {
        let part = body.colliders().first().map(|&collider| physics.part(collider));
        if body.is_dynamic()
            && let Some(Part::Thing(entity) | Part::Link(entity)) = part
            && let Ok(transform) = world.query_one_mut::<&mut Transform>(entity)
        {
            transform.center = body.translation();
            transform.angle = body.rotation().angle();
            nearby.update(entity, transform.center.x);
        }
    }
}
