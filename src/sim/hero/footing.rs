//! Finds what the wheel is standing on.

use glam::Vec2;
use rapier2d::prelude::{QueryFilter, Ray};

use super::parts::{Footing, Hero, Material, TOP_SPEED, WHEEL_RADIUS};
use crate::sim::clock::TICK;
use crate::sim::event::{Event, Events};
use crate::sim::physics::{Contact, GRAVITY, Part, Physics};
use crate::sim::rules::Rules;
use crate::sim::surface::{Surface, Surfaces};

/// The cosine of the steepest slope that counts as ground: about 53 degrees.
pub const STEEPEST_GROUND: f32 = 0.6;
/// Moving away from a surface faster than this, in tiles a second, is leaving it.
const LEAVING_SPEED: f32 = 4.0;
/// A shorter time in the air is a bump, and ends with no landing.
const MIN_FLIGHT_TICKS: u32 = 5;
/// Over a crest, the wheel is kept to ground that drops away by no more than this, in tiles.
const HUG_DISTANCE: f32 = 0.3;
/// Faster than this, in tiles a second, a crest is a ramp and the wheel flies off it.
const HUG_SPEED: f32 = TOP_SPEED * 1.3;
/// The share of the gap that is closed each tick.
const HUG_RATE: f32 = 0.3;
/// The cosine of the angle within which the ground under the axle is the slope that the wheel touches.
const SAME_SLOPE: f32 = 0.9;
/// A surface with less grip than this sounds like glass.
const GLASS_FRICTION: f32 = 0.5;

pub fn update(hero: &mut Hero, physics: &mut Physics, surfaces: &Surfaces, rules: Rules, events: &mut Events) {
    if hero.grounding.launch_ticks > 0 {
        hero.grounding.launch_ticks -= 1;
        hero.grounding.air_ticks += 1;
        return;
    }
    hero.grounding.footing = touched_ground(hero, physics, surfaces).or_else(|| hug_ground(hero, physics, surfaces));
    let Some(footing) = hero.grounding.footing else {
        hero.grounding.air_ticks += 1;
        return;
    };
    let impact_speed = (footing.velocity - hero.before_step.velocity).dot(footing.normal);
    if impact_speed > LEAVING_SPEED {
        cancel_bounce(hero, physics, footing, rules);
    }
    if hero.grounding.air_ticks >= MIN_FLIGHT_TICKS {
        events.push(Event::Land {
            at: hero.chassis.foot(physics),
            speed: impact_speed.max(0.0),
        });
    }
    hero.grounding.air_ticks = 0;
}

/// The joint and the contact are both a little springy, but a landing must not bounce.
fn cancel_bounce(hero: &Hero, physics: &mut Physics, footing: Footing, rules: Rules) {
    let velocity = hero.velocity(physics);
    let bounce = (velocity - footing.velocity).dot(footing.normal);
    // What gives way must still be pushed by the landing, so only a bounce off it is cancelled.
    let is_steadied = rules.steadies_every_landing() && bounce > 0.0 && !hero.slam.is_braced();
    if !footing.is_dynamic || is_steadied {
        hero.body.set_velocity(physics, velocity - footing.normal * bounce);
    }
}

fn footing_on(hero: &Hero, physics: &Physics, surfaces: &Surfaces, contact: Contact) -> Footing {
    let Contact { other, normal, depth } = contact;
    let rim_point = hero.chassis.axle(physics) - normal * WHEEL_RADIUS;
    let surface = surfaces.at(other, &physics.colliders[other], rim_point + normal * depth);
    let part = physics.part(other);
    let is_dynamic = physics.is_dynamic(other);
    Footing {
        normal,
        velocity: physics.velocity_at(other, rim_point) + normal.perp() * surface.belt,
        part,
        is_dynamic,
        gap: -depth,
        material: material_of(surface, part, is_dynamic),
    }
}

fn material_of(surface: Surface, part: Part, is_dynamic: bool) -> Material {
    if surface.friction < GLASS_FRICTION {
        Material::Glass
    } else if is_dynamic || part == Part::Ledge {
        Material::Wood
    } else if surface.belt != 0.0 || part.entity().is_some() {
        Material::Metal
    } else {
        Material::Ground
    }
}

/// Every surface that the lower half of the wheel touches, however steep.
fn footings_under(hero: &Hero, physics: &Physics, surfaces: &Surfaces) -> impl Iterator<Item = Footing> {
    let touches = physics
        .touches(hero.chassis.wheel_collider)
        .filter(|touch| touch.normal.y < 0.0);
    touches.map(|touch| footing_on(hero, physics, surfaces, touch))
}

fn touched_ground(hero: &Hero, physics: &Physics, surfaces: &Surfaces) -> Option<Footing> {
    let wheel_velocity = physics.bodies[hero.chassis.wheel].linvel();
    let parting_speed = |footing: &Footing| (wheel_velocity - footing.velocity).dot(footing.normal);
    let is_ground = |footing: &Footing| {
        let has_just_landed = (hero.before_step.velocity - footing.velocity).dot(footing.normal) < -LEAVING_SPEED;
        -footing.normal.y >= STEEPEST_GROUND && (parting_speed(footing) < LEAVING_SPEED || has_just_landed)
    };
    // In a dip the wheel touches two slopes, and is on the one that it is not rolling away from.
    let ground = footings_under(hero, physics, surfaces).filter(is_ground);
    let ground = ground.min_by(|one, other| parting_speed(one).total_cmp(&parting_speed(other)));
    ground.or_else(|| wedge(hero, physics, surfaces))
}

/// Wedged between two slopes that are too steep to stand on, the hero can still jump out.
fn wedge(hero: &Hero, physics: &Physics, surfaces: &Surfaces) -> Option<Footing> {
    let first = footings_under(hero, physics, surfaces).next()?;
    let has_slope_on_left = footings_under(hero, physics, surfaces).any(|surface| surface.normal.x > 0.0);
    let has_slope_on_right = footings_under(hero, physics, surfaces).any(|surface| surface.normal.x < 0.0);
    (has_slope_on_left && has_slope_on_right).then_some(Footing {
        normal: Vec2::NEG_Y,
        ..first
    })
}

/// Turns the hero's velocity to follow ground that has just fallen away, so that a jump downhill is never lost.
fn hug_ground(hero: &Hero, physics: &mut Physics, surfaces: &Surfaces) -> Option<Footing> {
    let last = hero.grounding.footing?;
    let is_lifted = hero.pulled.depth != 0.0 || hero.blown.push.y < -GRAVITY;
    if last.is_dynamic || is_lifted || hero.slam.is_dropping() {
        return None;
    }
    let rolling_speed = (hero.velocity(physics) - last.velocity).dot(last.tangent());
    let ray = Ray::new(hero.chassis.axle(physics), Vec2::Y);
    let reach = (WHEEL_RADIUS + HUG_DISTANCE) / STEEPEST_GROUND;
    let (collider, hit) = physics.cast_ray_and_get_normal(&ray, reach, true, QueryFilter::exclude_dynamic())?;
    let gap = hit.time_of_impact * -hit.normal.y - WHEEL_RADIUS;
    if rolling_speed.abs() > HUG_SPEED || -hit.normal.y < STEEPEST_GROUND || gap.abs() > HUG_DISTANCE {
        return None;
    }
    let contact = Contact {
        other: collider,
        normal: hit.normal,
        depth: -gap,
    };
    let footing = footing_on(hero, physics, surfaces, contact);
    if gap > 0.0 {
        let closing = footing.normal * gap * HUG_RATE / TICK;
        hero.body
            .set_velocity(physics, footing.velocity + footing.tangent() * rolling_speed - closing);
    }
    Some(footing)
}

/// Whether the surface straight below the axle slants as the footing does. At a corner it does not.
pub fn is_on_slope(hero: &Hero, physics: &Physics, footing: Footing) -> bool {
    let ray = Ray::new(hero.chassis.axle(physics), Vec2::Y);
    let below = physics.cast_ray_and_get_normal(&ray, 2.0 * WHEEL_RADIUS, true, QueryFilter::exclude_dynamic());
    below.is_some_and(|(_, hit)| hit.normal.dot(footing.normal) > SAME_SLOPE)
}

/// Whether the wheel, too fast to hug a slope, has only just lost touch with it.
pub fn is_skipping_downhill(hero: &Hero, physics: &Physics) -> bool {
    let has_just_left = hero.grounding.air_ticks < MIN_FLIGHT_TICKS;
    let was_thrown = hero.grounding.launch_ticks > 0 || hero.slam.is_diving;
    let is_descending_fast = hero.roll.target_speed.abs() > HUG_SPEED && hero.velocity(physics).y > LEAVING_SPEED;
    has_just_left && !was_thrown && is_descending_fast
}
