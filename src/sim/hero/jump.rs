//! Jumping and falling, with the forgiveness that makes a jump feel exact.

use glam::{Vec2, vec2};
use rapier2d::prelude::{Collider, Cuboid, Pose, QueryFilter};

use super::parts::{Footing, HERO_HEIGHT, Hero, TORSO_HALF_WIDTH, WHEEL_RADIUS};
use crate::sim::clock::TICK;
use crate::sim::event::{Event, Events};
use crate::sim::physics::{GRAVITY, Part, Physics};

// Speeds are in tiles a second.
const JUMP_SPEED: f32 = 19.9;
/// Letting go early keeps this share of the rise.
const SHORT_HOP_SHARE: f32 = 0.4;
/// While jump is held and the hero is rising or falling slower than this, gravity is halved.
const APEX_SPEED: f32 = 2.5;
const TOP_FALL_SPEED: f32 = 28.0;
const TOP_ORBIT_SPEED: f32 = 36.0;
/// A jump adds this share of the speed at which the hero was climbing a slope.
const CLIMB_SHARE: f32 = 0.4;
/// The most that a plank's bounce adds to a jump, so that timing it to the tick is never the way.
const MAX_BOOST_FROM_A_BOUNCE: f32 = 2.0;

/// A jump counts for this many ticks after leaving the ground, and is remembered for as many before landing.
const GRACE_TICKS: u32 = 13;
/// A head that clips a corner by up to this much, in tiles, is nudged past it.
const MAX_NUDGE: f32 = 0.32;
const NUDGE_STEPS: u32 = 8;
/// The probes for a corner are this much narrower than the head and the wheel, in tiles, so that a wall is not one.
const HEAD_PROBE_INSET: f32 = 0.02;
const BODY_PROBE_INSET: f32 = 0.005;

/// Remembers a press for a moment, so that one just before a landing is not lost.
pub fn buffer(hero: &mut Hero, pressed: bool) {
    hero.jump.buffer_ticks = if pressed {
        GRACE_TICKS
    } else {
        hero.jump.buffer_ticks.saturating_sub(1)
    };
}

pub fn control(hero: &mut Hero, physics: &mut Physics, events: &mut Events) {
    let velocity = hero.velocity(physics);
    hero.jump.coyote_ticks = hero.jump.coyote_ticks.saturating_sub(1);
    if let Some(footing) = hero.grounding.footing {
        hero.jump.coyote_ticks = GRACE_TICKS;
        hero.jump.boost = boost_from(footing, velocity);
        hero.jump.is_held = false;
    }
    let slam = &hero.slam;
    let is_slamming = slam.is_diving || slam.is_braced() || slam.is_dropping() || slam.hit.is_some();
    if hero.jump.buffer_ticks > 0 && hero.jump.coyote_ticks > 0 && !is_slamming {
        jump(hero, physics, velocity, events);
    } else if hero.grounding.footing.is_none() && !hero.slam.is_diving {
        fly(hero, physics, velocity);
    }
}

fn jump(hero: &mut Hero, physics: &mut Physics, velocity: Vec2, events: &mut Events) {
    // Unlike a toy's launch, a jump keeps the roll and remembers what the ground gave.
    let roll = *hero.roll;
    let boost = hero.jump.boost;
    hero.launch(physics, vec2(velocity.x, velocity.y.min(-JUMP_SPEED - boost)));
    *hero.roll = roll;
    hero.jump.boost = boost;
    hero.jump.is_held = true;
    events.push(Event::Jump {
        at: hero.chassis.foot(physics),
    });
}

/// The upward speed that rising ground, or rolling uphill, adds to a jump.
fn boost_from(footing: Footing, velocity: Vec2) -> f32 {
    let most_carried = if footing.is_dynamic {
        MAX_BOOST_FROM_A_BOUNCE
    } else {
        f32::INFINITY
    };
    let carried = (-footing.velocity.y).clamp(0.0, most_carried);
    let climbing = -(velocity - footing.velocity).dot(footing.tangent()) * footing.tangent().y;
    carried + climbing.max(0.0) * CLIMB_SHARE
}

fn fly(hero: &mut Hero, physics: &mut Physics, velocity: Vec2) {
    // Inside a black hole, the hole shapes the flight and the button does not.
    let outside_hole = 1.0 - hero.pulled.depth;
    let mut wanted = velocity;
    if hero.jump.is_held && !hero.held.input.jump {
        hero.jump.is_held = false;
        // Only the jump's own rise is cut short. What the ground gave is kept whole.
        let own_rise = (-velocity.y - hero.jump.boost).clamp(0.0, JUMP_SPEED);
        wanted.y += own_rise * (1.0 - SHORT_HOP_SHARE) * outside_hole;
    } else if hero.jump.is_held && velocity.y.abs() < APEX_SPEED {
        wanted.y -= GRAVITY / 2.0 * TICK * outside_hole;
    }
    if hero.pulled.depth > 0.0 {
        wanted = wanted.clamp_length_max(TOP_ORBIT_SPEED);
    } else if wanted.y > TOP_FALL_SPEED {
        // Braking at twice gravity, so that the excess from a portal or a blast fades and is not cut off.
        wanted.y = TOP_FALL_SPEED.max(wanted.y - 2.0 * GRAVITY * TICK);
    }
    hero.body.add_velocity(physics, wanted - velocity);
    if wanted.y < -APEX_SPEED {
        nudge_past_corner(hero, physics, wanted);
    }
}

fn nudge_past_corner(hero: &Hero, physics: &mut Physics, velocity: Vec2) {
    let top_of_head = hero.chassis.foot(physics) - Vec2::Y * HERO_HEIGHT;
    let rise = -velocity.y * TICK;
    let head_probe = vec2(TORSO_HALF_WIDTH - HEAD_PROBE_INSET, rise / 2.0);
    if !is_blocked(physics, top_of_head - Vec2::Y * rise / 2.0, head_probe) {
        return;
    }
    // The way must be clear well above the head, or the hero would be walked along a sloping ceiling.
    let body_probe = vec2(WHEEL_RADIUS - BODY_PROBE_INSET, HERO_HEIGHT / 2.0);
    let forwards = if velocity.x < 0.0 { -1.0 } else { 1.0 };
    for step in 1..=NUDGE_STEPS {
        for side in [forwards, -forwards] {
            let nudge = Vec2::X * (side * step as f32 / NUDGE_STEPS as f32) * MAX_NUDGE;
            if !is_blocked(physics, top_of_head - Vec2::Y * rise + nudge, body_probe) {
                hero.body.move_by(physics, nudge);
                return;
            }
        }
    }
}

/// Whether a box overlaps anything that stops a head.
fn is_blocked(physics: &Physics, center: Vec2, half_size: Vec2) -> bool {
    let is_solid = |_, collider: &Collider| Part::of(collider) != Part::Ledge;
    let filter = QueryFilter::exclude_dynamic().predicate(&is_solid);
    physics
        .intersect_shape(Pose::from_translation(center), &Cuboid::new(half_size), filter)
        .next()
        .is_some()
}
