//! Ropes and bridges: a line of small bodies, each pinned to the next. Every link is an entity.

use glam::{Vec2, vec2};
use hecs::{Entity, World};
use rapier2d::prelude::{
    ActiveHooks, ColliderBuilder, InteractionGroups, MassProperties, RigidBodyBuilder, RopeJointBuilder,
};

use super::black_hole::Pulled;
use super::blast::Blastable;
use super::body::Body;
use super::current::Blown;
use super::joint::{self, EXTRA_SOLVER_ITERATIONS, JointSide};
use super::physics::{FRICTION, Part, Physics};
use super::spawner::Spawner;
use super::transform::{Serial, Transform};
use crate::level::{Route, Thing, vocabulary};

/// Tiles. The links of a very long rope are longer, so that there are no more than the limit.
const LINK_LENGTH: f32 = 0.6;
const MIN_LINKS: f32 = 2.0;
const MAX_LINKS: f32 = crate::level::limits::ROPE_LINKS as f32;
const CORD_THICKNESS: f32 = 0.1;
const BRIDGE_THICKNESS: f32 = 0.3;
/// The mass of one link. A bridge's are heavy enough to stop a dive.
const CORD_MASS: f32 = 0.08;
const BRIDGE_MASS: f32 = 0.6;
/// A link resists turning as if its mass lay this share of its length from its centre. Real links would flutter.
const RADIUS_OF_GYRATION: f32 = 0.7;
/// Per second.
const CORD_DAMPING: f32 = 0.4;
const BRIDGE_DAMPING: f32 = 2.5;
/// A bridge starts with its middle lowered by this share of its length. A taut one would have to stretch to bear a load.
const BRIDGE_SAG: f32 = 0.04;
/// A rope is long and tied, so it takes less of a blast than a crate does.
const BLAST_SHARE: f32 = 0.25;

/// Tiles from the origin. Further out, positions are so coarse that rounding keeps a rope trembling, and so awake.
const PRECISE_DISTANCE: f32 = 1000.0;
/// There, a link may sleep below this speed for each tile of its distance, in tiles a second.
const TREMBLING_PER_TILE: f32 = 0.0002;

/// Its [`Transform`] is as long as the link, and runs from the rope's start towards its end.
#[derive(Clone, Copy)]
pub struct RopeLink {
    pub is_bridge: bool,
    pub is_first: bool,
    pub is_last: bool,
}

/// A link that is yet to be spawned.
#[derive(Clone, Copy)]
pub struct LinkPlan {
    place: Transform,
    serial: Serial,
    link: RopeLink,
}

pub fn lay_out(rope: &Thing, properties: &vocabulary::Rope) -> Vec<LinkPlan> {
    let Some(route) = rope.outlines.first().and_then(Route::new) else {
        return Vec::new();
    };
    let is_bridge = properties.bridge;
    let count = (route.length() / LINK_LENGTH).round().clamp(MIN_LINKS, MAX_LINKS) as u32;
    let sag = if is_bridge { BRIDGE_SAG * route.length() } else { 0.0 };
    let thickness = if is_bridge { BRIDGE_THICKNESS } else { CORD_THICKNESS };
    let joint_at = |index: u32| {
        let along = index as f32 / count as f32;
        let parabola = 4.0 * along * (1.0 - along);
        route.point_at(along * route.length()) + Vec2::Y * sag * parabola
    };
    let plan = |index: u32| {
        let from = joint_at(index);
        let to = joint_at(index + 1);
        LinkPlan {
            place: Transform {
                center: from.midpoint(to),
                size: vec2(from.distance(to).max(CORD_THICKNESS), thickness),
                angle: (to - from).to_angle(),
            },
            serial: Serial(index + 1),
            link: RopeLink {
                is_bridge,
                is_first: index == 0,
                is_last: index + 1 == count,
            },
        }
    };
    (0..count).map(plan).collect()
}

pub fn add_link_components(spawner: &mut Spawner, plan: LinkPlan) {
    let size = plan.place.size;
    let capsule = ColliderBuilder::capsule_x(size.x / 2.0, size.y / 2.0).friction(FRICTION);
    let (shape, mass, damping) = if plan.link.is_bridge {
        let shape = capsule.active_hooks(ActiveHooks::FILTER_CONTACT_PAIRS);
        (shape, BRIDGE_MASS, BRIDGE_DAMPING)
    } else {
        (
            capsule.collision_groups(InteractionGroups::none()),
            CORD_MASS,
            CORD_DAMPING,
        )
    };
    let gyration = RADIUS_OF_GYRATION * size.x;
    let shape = shape.mass_properties(MassProperties::new(Vec2::ZERO, mass, mass * gyration * gyration));
    let body = RigidBodyBuilder::dynamic()
        .linear_damping(damping)
        .angular_damping(damping)
        .additional_solver_iterations(EXTRA_SOLVER_ITERATIONS);

    spawner.place = plan.place;
    spawner.add_identity();
    spawner.add_movable(plan.place);
    let body = spawner.add_body_as(Part::Link(spawner.entity), body, shape);
    let distance = plan.place.center.abs().max_element();
    if distance > PRECISE_DISTANCE {
        let activation = spawner.physics.bodies[body.handle].activation_mut();
        activation.normalized_linear_threshold = TREMBLING_PER_TILE * distance;
    }
    spawner.add(plan.serial);
    spawner.add(plan.link);
    spawner.add(Blown::default());
    spawner.add(Pulled::new(0.0, 0.0, 0.0));
    spawner.add(Blastable {
        share: BLAST_SHARE,
        from_edge: false,
        tumbles: false,
    });
}

/// Pins each link to the next, and the two ends to what is there.
pub fn tie(world: &mut World, physics: &mut Physics, links: &[Entity]) {
    let parts_of = |&link: &Entity| {
        let mut query = world.query_one::<(&Body, &Transform)>(link);
        query.get().ok().map(|(&body, &transform)| (body.handle, transform))
    };
    let links: Vec<_> = links.iter().filter_map(parts_of).collect();
    let Some((&(first_body, first), &(last_body, last))) = links.first().zip(links.last()) else {
        return;
    };
    for [(one, transform), (other, _)] in links.array_windows() {
        joint::pin(physics, *one, *other, end_of(transform, 1.0));
    }

    let knots = [(first_body, end_of(&first, -1.0)), (last_body, end_of(&last, 1.0))];
    let [start, end] = knots.map(|(link, knot)| {
        let found = joint::joint_sides_at(world, physics, knot).first().copied();
        let tied_to = found.unwrap_or_else(|| JointSide::world(physics, knot));
        let handle = joint::pin(physics, link, tied_to.body, knot);
        joint::mark_tied(world, physics, tied_to, handle);
        let anchor = physics.bodies[tied_to.body].position().inverse() * knot;
        Knot { tied_to, anchor }
    });

    // Light links cannot hold a heavy crate, so one more joint keeps the two ends within the rope's length.
    let bears_a_load = start.tied_to.loose.is_some() || end.tied_to.loose.is_some();
    if bears_a_load && start.tied_to.body != end.tied_to.body {
        let length = links.iter().map(|(_, transform)| transform.size.x).sum();
        let limit = RopeJointBuilder::new(length)
            .local_anchor1(start.anchor)
            .local_anchor2(end.anchor);
        physics.insert_impulse_joint(start.tied_to.body, end.tied_to.body, limit);
    }
}

/// One end of a rope.
struct Knot {
    tied_to: JointSide,
    /// In that body's own tiles.
    anchor: Vec2,
}

/// `side` is -1 for the end that is nearer the rope's start, or 1.
fn end_of(link: &Transform, side: f32) -> Vec2 {
    link.center + Vec2::from_angle(link.angle) * side * link.size.x / 2.0
}
