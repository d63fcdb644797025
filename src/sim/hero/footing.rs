//! What the wheel is standing on.

use glam::Vec2;
use rapier2d::prelude::{ColliderHandle, QueryFilter, Ray};

use super::{Hero, TOP_SPEED, WHEEL_RADIUS};
use crate::sim::physics::{Part, Physics};
use crate::sim::{Event, TICK};

/// The cosine of the steepest slope that counts as ground: about 53 degrees.
pub const STEEPEST_GROUND: f32 = 0.6;
/// Moving away from a surface faster than this, in tiles a second, is leaving it.
const LEAVING_SPEED: f32 = 4.0;
/// A shorter time in the air is a bump, and ends with no landing.
const LEAST_FLIGHT_TICKS: u32 = 5;
/// Over a crest, the wheel is kept to ground that drops away by no more than this, in tiles.
const HUG_DISTANCE: f32 = 0.3;
/// Faster than this, a crest is a ramp.
const HUG_SPEED: f32 = TOP_SPEED * 1.3;
/// The share of the gap that is closed each tick.
const HUG_RATE: f32 = 0.3;

#[derive(Clone, Copy)]
pub struct Footing {
    pub normal: Vec2,
    /// Of the surface.
    pub velocity: Vec2,
    pub part: Part,
    /// It can be pushed about: a crate, a bomb or a plank.
    pub yields: bool,
    /// Tiles between it and the wheel; negative if the wheel has sunk in.
    pub gap: f32,
}

impl Footing {
    /// Along the surface, to the right.
    pub fn tangent(self) -> Vec2 {
        self.normal.perp()
    }
}

pub fn update(hero: &mut Hero, physics: &mut Physics, events: &mut Vec<Event>) {
    if hero.launch_ticks > 0 {
        hero.launch_ticks -= 1;
        hero.air_ticks += 1;
        return;
    }
    hero.footing = touched_ground(hero, physics).or_else(|| hug_ground(hero, physics));
    let Some(footing) = hero.footing else {
        hero.air_ticks += 1;
        return;
    };
    // The joint and the contact are both a little springy, but a landing must not bounce.
    let rebound = (hero.velocity(physics) - footing.velocity).dot(footing.normal);
    let impact = (footing.velocity - hero.last_velocity).dot(footing.normal);
    if impact > LEAVING_SPEED && !footing.yields {
        hero.set_velocity(physics, hero.velocity(physics) - footing.normal * rebound);
    }
    if std::mem::take(&mut hero.air_ticks) >= LEAST_FLIGHT_TICKS {
        events.push(Event::Land {
            at: hero.foot(physics),
            speed: impact.max(0.0),
        });
    }
}

fn footing_on(collider: ColliderHandle, normal: Vec2, gap: f32, hero: &Hero, physics: &Physics) -> Footing {
    let velocity = physics.velocity_at(collider, hero.axle(physics) - normal * WHEEL_RADIUS);
    Footing {
        normal,
        velocity,
        part: physics.part(collider),
        yields: physics.is_dynamic(collider),
        gap,
    }
}

fn touched_ground(hero: &Hero, physics: &Physics) -> Option<Footing> {
    let velocity = physics.bodies[hero.wheel.handle].linvel();
    let parting = |footing: &Footing| (velocity - footing.velocity).dot(footing.normal);
    let arrived = |footing: &Footing| (hero.last_velocity - footing.velocity).dot(footing.normal) < -LEAVING_SPEED;
    let touches = || {
        physics
            .touches(hero.wheel.collider)
            .filter(|touch| touch.normal.y < 0.0)
    };
    let under = || touches().map(|touch| footing_on(touch.other, touch.normal, -touch.depth, hero, physics));
    let ground = under().filter(|footing| {
        -footing.normal.y >= STEEPEST_GROUND && (parting(footing) < LEAVING_SPEED || arrived(footing))
    });
    // In a dip the wheel touches two slopes, and is on the one that it is not rolling away from.
    ground.min_by(|a, b| parting(a).total_cmp(&parting(b))).or_else(|| {
        // Wedged between two slopes too steep to stand on, it can still jump out.
        let wedged = touches().any(|touch| touch.normal.x > 0.0) && touches().any(|touch| touch.normal.x < 0.0);
        under().next().filter(|_| wedged).map(|footing| Footing {
            normal: Vec2::NEG_Y,
            ..footing
        })
    })
}

/// Turns the hero's velocity to follow ground that has just fallen away, so that a jump downhill is never lost.
fn hug_ground(hero: &Hero, physics: &mut Physics) -> Option<Footing> {
    let last = hero
        .footing
        .filter(|last| !last.yields && hero.depth_in_hole == 0.0 && !hero.is_dropping())?;
    let rolling = (hero.velocity(physics) - last.velocity).dot(last.tangent());
    let ray = Ray::new(hero.axle(physics), Vec2::Y);
    let reach = (WHEEL_RADIUS + HUG_DISTANCE) / STEEPEST_GROUND;
    let (collider, hit) = physics.cast_ray_and_get_normal(&ray, reach, true, QueryFilter::exclude_dynamic())?;
    let gap = hit.time_of_impact * -hit.normal.y - WHEEL_RADIUS;
    if rolling.abs() > HUG_SPEED || -hit.normal.y < STEEPEST_GROUND || gap.abs() > HUG_DISTANCE {
        return None;
    }
    let footing = footing_on(collider, hit.normal, gap, hero, physics);
    if gap > 0.0 {
        let closing = footing.normal * gap * HUG_RATE / TICK;
        hero.set_velocity(physics, footing.velocity + footing.tangent() * rolling - closing);
    }
    Some(footing)
}

/// Whether the surface straight below the axle slants as the footing does, which a corner's does not.
pub fn is_on_slope(hero: &Hero, physics: &Physics, footing: Footing) -> bool {
    let ray = Ray::new(hero.axle(physics), Vec2::Y);
    let below = physics.cast_ray_and_get_normal(&ray, 2.0 * WHEEL_RADIUS, true, QueryFilter::exclude_dynamic());
    below.is_some_and(|(_, hit)| hit.normal.dot(footing.normal) > 0.9)
}

/// Whether the wheel, too fast to hug a slope, has only just lost touch with it.
pub fn is_skipping_downhill(hero: &Hero, physics: &Physics) -> bool {
    let is_brief = hero.air_ticks < LEAST_FLIGHT_TICKS && hero.launch_ticks == 0 && !hero.is_diving();
    is_brief && hero.roll.target.abs() > HUG_SPEED && hero.velocity(physics).y > LEAVING_SPEED
}
