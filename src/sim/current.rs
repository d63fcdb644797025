//! Currents: wind, fans and water.

use glam::Vec2;
use hecs::World;

use super::body::Body;
use super::clock::TICK;
use super::life::Life;
use super::nearby::NearbyIndex;
use super::physics::Physics;
use super::signal::{self, Signal};
use super::spawner::Spawner;
use super::transform::Transform;
use crate::level::vocabulary;

/// A current pushes nothing faster than this, in tiles a second.
const TOP_SPEED: f32 = 36.0;
/// The push fades over this many tiles about the top edge, so that what it lifts floats there and does not rattle.
const SURFACE_DEPTH: f32 = 1.0;
/// A current with this much drag is water. With less it is a wind that steadies what it carries.
const WATER_DRAG: f32 = 1.0;

/// It fills its [`Transform`], and flows towards the top edge of that.
#[derive(Clone, Copy)]
pub struct Current {
    /// Tiles a second squared.
    pub strength: f32,
    /// The share of its speed that a body loses in a second.
    pub drag: f32,
}

impl Current {
    /// It changes only how it looks and sounds.
    pub fn is_water(&self) -> bool {
        self.drag >= WATER_DRAG
    }
}

/// A body that currents push.
#[derive(Clone, Copy, Default)]
pub struct Blown {
    /// What they add up to on this tick, in tiles a second squared.
    pub push: Vec2,
}

pub fn add_components(spawner: &mut Spawner, properties: &vocabulary::Current) {
    spawner.add(Current {
        strength: properties.strength,
        drag: properties.drag,
    });
    signal::add_receiver(spawner);
}

pub fn blow(world: &mut World, physics: &mut Physics, nearby: &NearbyIndex) {
    for blown in world.query_mut::<&mut Blown>() {
        blown.push = Vec2::ZERO;
    }
    let mut currents = Vec::new();
    for (&current, &area, signal) in world.query_mut::<(&Current, &Transform, &Signal)>() {
        if !signal.is_waiting() && nearby.has_any_near(area) {
            currents.push((current, area));
        }
    }
    let mut bodies = world.view_mut::<(&mut Blown, &Body, &Transform, Option<&Life>)>();
    for (current, area) in currents {
        let flow = Vec2::from_angle(area.angle).rotate(Vec2::NEG_Y) * current.strength;
        let unturn = Vec2::from_angle(-area.angle);
        for entity in nearby.near(area) {
            let Some((blown, body, transform, life)) = bodies.get_mut(entity) else {
                continue;
            };
            let immersion = immersion(area.size, unturn.rotate(transform.center - area.center));
            if immersion == 0.0 || !life.is_none_or(Life::is_alive) {
                continue;
            }
            let velocity = body.velocity(physics);
            let can_go_faster = velocity.dot(flow.normalize_or_zero()) < TOP_SPEED;
            let push = if can_go_faster { flow } else { Vec2::ZERO };
            blown.push += flow * immersion;
            body.add_velocity(physics, (push - velocity * current.drag) * immersion * TICK);
        }
    }
}

/// 0 outside the current, and 1 well inside it. `local` is a point in the current's own tiles, from its centre.
fn immersion(size: Vec2, local: Vec2) -> f32 {
    let half = size / 2.0;
    if local.x.abs() > half.x || local.y > half.y {
        return 0.0;
    }
    let below_top = local.y + half.y;
    (below_top / SURFACE_DEPTH + 0.5).clamp(0.0, 1.0)
}
