//! The hooks that rapier calls in the middle of a step: one-way ledges, ice, and how the wheel meets a surface.

use glam::Vec2;
use rapier2d::prelude::{ContactModificationContext, PairFilterContext, PhysicsHooks, SolverFlags};

use super::clock::TICK;
use super::hero::{STEEPEST_GROUND, WHEEL_RADIUS, WheelState};
use super::physics::{FRICTION, Part};
use super::terrain::FrictionPatches;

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

pub struct ContactHooks<'a> {
    pub patches: &'a FrictionPatches,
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
}

impl PhysicsHooks for ContactHooks<'_> {
    /// Lets a body through a one-way ledge unless it is on top. Only pairs with such a ledge come here.
    fn filter_contact_pair(&self, pair: &PairFilterContext) -> Option<SolverFlags> {
        let first = &pair.colliders[pair.collider1];
        let second = &pair.colliders[pair.collider2];
        let (ledge, other) = if Part::of(first) == Part::Ledge {
            (first, second)
        } else {
            (second, first)
        };
        match Part::of(other) {
            Part::Torso(_) => return None,
            Part::Wheel(_) if self.wheel.ignores_ledges => return None,
            _ => {}
        }
        let ledge = ledge.shape().as_segment()?;
        let body = &pair.bodies[other.parent()?];
        let up = -(ledge.b - ledge.a).normalize().perp();
        let clearance = (body.translation() - ledge.a).dot(up) - other.shape().ccd_thickness();
        let fall_in_last_tick = (-body.linvel().dot(up)).max(0.0) * TICK;
        (clearance > -LEDGE_TOLERANCE - fall_in_last_tick).then_some(SolverFlags::default())
    }

    /// Sets each contact's friction, and takes seams out of the wheel's way.
    fn modify_solver_contacts(&self, context: &mut ContactModificationContext) {
        let first = &context.colliders[context.collider1];
        let second = &context.colliders[context.collider2];
        let parts = [Part::of(first), Part::of(second)];
        let bodies = context.bodies;
        let Some(contact) = context.rigid_mut() else { return };
        let Some(point) = contact.manifold.points.first() else {
            return;
        };
        let grip = match parts {
            [Part::Ground | Part::Ledge, _] => self.patches.friction_at(first.position() * point.local_p1),
            [_, Part::Ground | Part::Ledge] => self.patches.friction_at(second.position() * point.local_p2),
            _ => 1.0,
        };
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
        let wheel_velocity = wheel.parent().map_or(Vec2::ZERO, |body| bodies[body].linvel());
        if self.is_seam(normal, point.dist, wheel_velocity) {
            contact.solver_contacts.clear();
        }
    }
}
