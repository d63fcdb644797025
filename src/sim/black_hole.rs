//! Black holes. Within its reach a hole's pull stands in for most of gravity, so that orbits are round. Its spin
//! speeds up a body that goes round with it, and drags in one that goes against it.

use glam::Vec2;
use hecs::World;

use super::body::Body;
use super::clock::TICK;
use super::event::Cause;
use super::hitbox::Hitbox;
use super::life::Life;
use super::nearby::NearbyIndex;
use super::physics::{GRAVITY, Physics};
use super::rules::Rules;
use super::spawner::Spawner;
use super::transform::{PreviousTransform, Transform};
use super::{motion, sweep};
use crate::level::{Rgba, vocabulary};

/// The outer share of the reach, over which the pull builds up from nothing.
const RIM: f32 = 0.15;
/// The share of the pull that is left just inside the rim.
const OUTER_PULL: f32 = 0.6;
/// The share of a body's weight that a hole lifts.
const LIFTED_WEIGHT: f32 = 0.85;
/// A hole weaker than this, in tiles a second squared, lifts less in proportion.
const FULL_LIFT_STRENGTH: f32 = 50.0;

/// Its reach is the ellipse that fills its [`Transform`].
#[derive(Clone, Copy)]
pub struct BlackHole {
    /// Tiles a second squared. A negative one pushes.
    pub strength: f32,
    /// The radius that destroys, in tiles; 0 for none.
    pub core: f32,
    /// 1 for clockwise, or -1.
    pub spin: f32,
    /// These two are only drawn.
    pub arms: u32,
    pub color: Option<Rgba>,
}

/// A body that black holes pull and swallow.
#[derive(Clone, Copy)]
pub struct Pulled {
    /// The sideways push that it gets, as a share of the pull.
    pub swirl: f32,
    /// The share of its speed that it loses in a second, inside a hole.
    pub drag: f32,
    /// It is swallowed when its centre comes this near the edge of a core, in tiles.
    pub core_margin: f32,
    /// From 0 outside any hole to 1 well within one's reach.
    pub depth: f32,
}

/// What a hole does at one point.
struct Field {
    /// Tiles a second squared.
    pull: Vec2,
    /// The same, for a body of ordinary weight.
    lift: Vec2,
    /// The pull turned a quarter, the way that the hole spins.
    swirl: Vec2,
    /// From 0 outside to 1 inside the rim.
    depth: f32,
}

pub fn add_components(spawner: &mut Spawner, properties: &vocabulary::BlackHole) {
    motion::add_path(spawner, None);
    spawner.add(BlackHole {
        strength: properties.strength,
        core: properties.core,
        spin: if properties.clockwise { 1.0 } else { -1.0 },
        arms: properties.arms,
        color: properties.color,
    });
}

impl Pulled {
    pub fn new(swirl: f32, drag: f32, core_margin: f32) -> Self {
        Self {
            swirl,
            drag,
            core_margin,
            depth: 0.0,
        }
    }
}

impl BlackHole {
    fn field_at(&self, reach: &Transform, point: Vec2) -> Option<Field> {
        let is_far = (point - reach.center).abs().max_element() > reach.size.max_element() / 2.0;
        if is_far {
            return None;
        }
        // 0 on the edge and 1 at the centre.
        let nearness = 1.0 - reach.ellipse_radius_at(point);
        let past_rim = (nearness / RIM).min(1.0);
        let strength = self.strength * past_rim * (OUTER_PULL + (1.0 - OUTER_PULL) * nearness);
        let pull = (reach.center - point).normalize_or_zero() * strength;
        let depth = past_rim * (self.strength.abs() / FULL_LIFT_STRENGTH).min(1.0);
        let lift = Vec2::NEG_Y * GRAVITY * LIFTED_WEIGHT * depth;
        (nearness > 0.0).then_some(Field {
            pull,
            lift,
            swirl: -pull.perp() * self.spin,
            depth,
        })
    }
}

pub fn pull(world: &mut World, physics: &mut Physics, nearby: &NearbyIndex) {
    for pulled in world.query_mut::<&mut Pulled>() {
        pulled.depth = 0.0;
    }
    let mut holes = Vec::new();
    for (&hole, &reach) in world.query_mut::<(&BlackHole, &Transform)>() {
        if nearby.has_any_near(reach) {
            holes.push((hole, reach));
        }
    }
    let mut bodies = world.view_mut::<(&mut Pulled, &Body, &Transform, Option<&Life>)>();
    for (hole, reach) in holes {
        for entity in nearby.near(reach) {
            let Some((pulled, body, transform, life)) = bodies.get_mut(entity) else {
                continue;
            };
            let Some(field) = hole.field_at(&reach, transform.center) else {
                continue;
            };
            pulled.depth = pulled.depth.max(field.depth);
            if life.is_none_or(Life::is_alive) {
                let lift = field.lift * physics.bodies[body.handle].gravity_scale();
                let drag = -body.velocity(physics) * pulled.drag * field.depth;
                let acceleration = field.pull + lift + field.swirl * pulled.swirl + drag;
                body.add_velocity(physics, acceleration * TICK);
            }
        }
    }
}

pub fn swallow(world: &mut World, nearby: &NearbyIndex, rules: Rules) {
    for core in find_approached_cores(world, nearby, rules) {
        let center = core.place.center;
        for entity in nearby.near(core.place) {
            let query = world.query_one_mut::<(&Pulled, &Hitbox, &Transform, &mut Life)>(entity);
            let Ok((pulled, hitbox, transform, life)) = query else {
                continue;
            };
            let is_in_core = |offset| center.distance(transform.center + offset) < core.radius + pulled.core_margin;
            if sweep::offsets(hitbox.last_step - core.last_step).any(is_in_core) {
                life.hurt(Cause::BlackHoleCore { center });
            }
        }
    }
}

/// The part of a hole that destroys.
struct Core {
    place: Transform,
    radius: f32,
    /// How far it has moved in this tick.
    last_step: Vec2,
}

fn find_approached_cores(world: &mut World, nearby: &NearbyIndex, rules: Rules) -> Vec<Core> {
    let mut cores = Vec::new();
    for (hole, reach, PreviousTransform(before)) in world.query_mut::<(&BlackHole, &Transform, &PreviousTransform)>() {
        let place = Transform {
            size: Vec2::splat(2.0 * hole.core),
            ..*reach
        };
        let last_step = if rules.catches_fast_bodies() {
            reach.center - before.center
        } else {
            Vec2::ZERO
        };
        if hole.core > 0.0 && nearby.has_any_near(place) {
            cores.push(Core {
                place,
                radius: hole.core,
                last_step,
            });
        }
    }
    cores
}
