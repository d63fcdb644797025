//! The rules that rapier consults in the middle of a step: one-way ledges, ice, and how the wheel meets a surface.

use glam::Vec2;
use rapier2d::prelude::{ContactModificationContext, PairFilterContext, PhysicsHooks, SolverFlags};

use super::hero::{Hero, STEEPEST_GROUND, WHEEL_RADIUS};
use super::physics::Part;
use super::{TICK, terrain};
use crate::geometry::distance_to_segment;
use crate::level::{Level, Piece};

/// The wheel's friction on ordinary ground: enough that the motor's torque is the limit.
const WHEEL_GRIP: f32 = 10.0;
/// A body sunk no further than this into a one-way ledge, in tiles, is on top of it.
const LEDGE_TOLERANCE: f32 = 0.12;
/// A corner that stands no more than this above the ground being rolled on, in tiles, is a seam.
const SEAM_HEIGHT: f32 = 0.012;
/// A contact this near a patch's outline, in tiles, is on the patch.
const PATCH_MARGIN: f32 = 0.02;

pub struct Rules<'a> {
    patches: &'a [Piece],
    hero: &'a Hero,
}

impl<'a> Rules<'a> {
    pub fn new(level: &'a Level, hero: &'a Hero) -> Self {
        Self {
            patches: &level.ground.patches,
            hero,
        }
    }

    fn friction_at(&self, point: Vec2) -> f32 {
        let is_here = |patch: &&Piece| {
            patch
                .outline
                .sides()
                .any(|(from, to)| distance_to_segment(point, from, to) < PATCH_MARGIN)
        };
        self.patches.iter().find(is_here).map_or(1.0, |patch| patch.friction)
    }

    /// Where two level surfaces meet, the far one's corner looks like a bump ahead, and would kick the wheel up.
    fn is_seam(&self, normal: Vec2, gap: f32, velocity: Vec2) -> bool {
        self.hero.footing.is_some_and(|footing| {
            let height = WHEEL_RADIUS - (WHEEL_RADIUS + gap) * normal.dot(footing.normal);
            let is_ahead = (normal - footing.normal).dot(velocity - footing.velocity) < -0.2;
            is_ahead && height + footing.gap < SEAM_HEIGHT && normal.dot(footing.normal) < 0.9995
        })
    }
}

impl PhysicsHooks for Rules<'_> {
    /// Only pairs with a one-way ledge come here.
    fn filter_contact_pair(&self, pair: &PairFilterContext) -> Option<SolverFlags> {
        let (one, two) = (&pair.colliders[pair.collider1], &pair.colliders[pair.collider2]);
        let (ledge, other) = if Part::of(one) == Part::Ledge {
            (one, two)
        } else {
            (two, one)
        };
        if Part::of(other) == Part::Torso || (Part::of(other) == Part::Wheel && self.hero.is_dropping()) {
            return None;
        }
        let (ledge, body) = (ledge.shape().as_segment()?, &pair.bodies[other.parent()?]);
        let up = -(ledge.b - ledge.a).normalize().perp();
        let clearance = (body.translation() - ledge.a).dot(up) - other.shape().ccd_thickness();
        let last_fall = (-body.linvel().dot(up)).max(0.0) * TICK;
        (clearance > -LEDGE_TOLERANCE - last_fall).then_some(SolverFlags::default())
    }

    fn modify_solver_contacts(&self, context: &mut ContactModificationContext) {
        let colliders = [context.collider1, context.collider2].map(|handle| &context.colliders[handle]);
        let (parts, bodies) = (colliders.map(Part::of), context.bodies);
        let Some(contact) = context.rigid_mut() else { return };
        let Some(point) = contact.manifold.points.first() else {
            return;
        };
        let slickness = match parts {
            [Part::Ground | Part::Ledge, _] => self.friction_at(colliders[0].position() * point.local_p1),
            [_, Part::Ground | Part::Ledge] => self.friction_at(colliders[1].position() * point.local_p2),
            _ => 1.0,
        };
        let (wheel, normal) = match parts {
            [Part::Wheel, _] => (colliders[0], -*contact.normal),
            [_, Part::Wheel] => (colliders[1], *contact.normal),
            _ => {
                *contact.friction = contact.friction.min(terrain::FRICTION) * slickness;
                return;
            }
        };
        // Squared, because the wheel has so much grip to spare that half of it would feel no different.
        *contact.friction = if -normal.y >= STEEPEST_GROUND {
            WHEEL_GRIP * slickness * slickness
        } else {
            0.0
        };
        if wheel
            .parent()
            .is_some_and(|body| self.is_seam(normal, point.dist, bodies[body].linvel()))
        {
            contact.solver_contacts.clear();
        }
    }
}
