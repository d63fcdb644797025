//! The hooks that rapier calls in the middle of a step: one-way ledges, ice, belts, and how the wheel meets a surface.

use glam::Vec2;
use rapier2d::prelude::{
    Collider, ContactModificationContext, PairFilterContext, PhysicsHooks, RigidBodySet, SolverFlags,
};

use super::clock::TICK;
use super::hero::{STEEPEST_GROUND, WHEEL_RADIUS, WheelState};
use super::physics::{FRICTION, Part};
use super::surface::Surfaces;

/// The wheel's friction on ordinary ground: enough that the motor's torque is the limit.
const WHEEL_GRIP: f32 = 10.0;
/// A body sunk no further than this into a one-way ledge, in tiles, is on top of it.
const LEDGE_TOLERANCE: f32 = 0.12;
/// A corner that stands no more than this above the ground being rolled on, in tiles, is a seam.
const SEAM_HEIGHT: f32 = 0.012;
/// A corner is in the wheel's way if the wheel closes on it this much faster than on the ground, in tiles a second.
const SEAM_CLOSING_SPEED: f32 = 0.2;
/// The cosine of the angle within which two normals belong to the same surface: about 2 degrees.
const SAME_SURFACE: f32 = 0.9995;

/// In a corner, a belt has this share of the grip that would jam the wheel.
const SHARE_OF_JAMMING_GRIP: f32 = 0.8;

pub struct ContactHooks<'a> {
    pub surfaces: &'a Surfaces,
    pub wheel: WheelState,
}

impl ContactHooks<'_> {
    /// Where two level surfaces meet, the far one's corner looks like a bump ahead, and would kick the wheel up.
    fn is_seam(&self, normal: Vec2, gap: f32, velocity: Vec2) -> bool {
        let Some(footing) = self.wheel.rolling_on else {
            return false;
        };
        let alignment = normal.dot(footing.normal);
        let corner_height = WHEEL_RADIUS - (WHEEL_RADIUS + gap) * alignment;
        let is_ahead = (normal - footing.normal).dot(velocity - footing.velocity) < -SEAM_CLOSING_SPEED;
        is_ahead && corner_height + footing.gap < SEAM_HEIGHT && alignment < SAME_SURFACE
    }

    /// Whether a body is on top of a one-way ledge, and so is held up by it.
    fn is_on_ledge(&self, bodies: &RigidBodySet, ledge: &Collider, other: &Collider) -> bool {
        let passes_through = match Part::of(other) {
            Part::Torso(_) => true,
            Part::Wheel(_) => self.wheel.ignores_ledges,
            _ => false,
        };
        let Some(segment) = ledge.shape().as_segment() else {
            return false;
        };
        let Some(body) = other.parent().filter(|_| !passes_through).map(|body| &bodies[body]) else {
            return false;
        };
        let from = ledge.position() * segment.a;
        let to = ledge.position() * segment.b;
        let up = -(to - from).normalize().perp();
        let ledge_velocity = ledge.parent().map_or(Vec2::ZERO, |platform| {
            bodies[platform].velocity_at_point(body.translation())
        });
        let clearance = (body.translation() - from).dot(up) - other.shape().ccd_thickness();
        let fall_in_last_tick = (ledge_velocity - body.linvel()).dot(up).max(0.0) * TICK;
        clearance > -LEDGE_TOLERANCE - fall_in_last_tick
    }
}

impl PhysicsHooks for ContactHooks<'_> {
    /// Only pairs with a one-way ledge or a bridge's link come here.
    fn filter_contact_pair(&self, pair: &PairFilterContext) -> Option<SolverFlags> {
        let first = &pair.colliders[pair.collider1];
        let second = &pair.colliders[pair.collider2];
        let is_loose = |collider: &Collider| collider.parent().is_some_and(|body| pair.bodies[body].is_dynamic());
        let collides = match [Part::of(first), Part::of(second)] {
            [Part::Link(_), Part::Link(_)] => false,
            // A bridge is tied into the ground at its ends, and anything that does not give way could tear it.
            [Part::Link(_), _] => is_loose(second),
            [_, Part::Link(_)] => is_loose(first),
            [Part::Ledge, _] => self.is_on_ledge(pair.bodies, first, second),
            _ => self.is_on_ledge(pair.bodies, second, first),
        };
        collides.then_some(SolverFlags::default())
    }

    /// Sets each contact's friction and belt speed, and takes seams out of the wheel's way.
    fn modify_solver_contacts(&self, context: &mut ContactModificationContext) {
        let handles = [context.collider1, context.collider2];
        let first = &context.colliders[handles[0]];
        let second = &context.colliders[handles[1]];
        let parts = [Part::of(first), Part::of(second)];
        let bodies = context.bodies;
        let Some(contact) = context.rigid_mut() else { return };
        let Some(point) = contact.manifold.points.first() else {
            return;
        };
        let first_surface = self.surfaces.at(handles[0], first, first.position() * point.local_p1);
        let second_surface = self.surfaces.at(handles[1], second, second.position() * point.local_p2);
        let grip = first_surface.friction * second_surface.friction;
        let belt = first_surface.belt + second_surface.belt;
        if belt != 0.0 {
            for solver_contact in contact.solver_contacts.iter_mut() {
                solver_contact.tangent_velocity = contact.normal.perp() * belt;
            }
        }
        let (wheel, normal) = match parts {
            [Part::Wheel(_), _] => (first, -*contact.normal),
            [_, Part::Wheel(_)] => (second, *contact.normal),
            _ => {
                *contact.friction = contact.friction.min(FRICTION) * grip;
                return;
            }
        };
        // A wheel that gripped walls would shake against them.
        let is_ground = -normal.y >= STEEPEST_GROUND;
        // Squared, because the wheel has so much grip to spare that half of it would feel no different.
        *contact.friction = if is_ground { WHEEL_GRIP * grip * grip } else { 0.0 };
        if let Some(corner) = self.wheel.corner.filter(|_| belt != 0.0) {
            *contact.friction = contact.friction.min(most_grip_in(corner));
        }
        let wheel_velocity = wheel.parent().map_or(Vec2::ZERO, |body| bodies[body].linvel());
        if self.is_seam(normal, point.dist, wheel_velocity) {
            contact.solver_contacts.clear();
        }
    }
}

/// With more grip than the cotangent of half a corner's angle, a belt draws the wheel into the corner as a mangle would.
fn most_grip_in(corner_cosine: f32) -> f32 {
    let cotangent_squared = (1.0 + corner_cosine).max(0.0) / (1.0 - corner_cosine).max(f32::EPSILON);
    SHARE_OF_JAMMING_GRIP * cotangent_squared.sqrt()
}
