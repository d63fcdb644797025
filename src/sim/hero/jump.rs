//! Jumping and falling, with the small mercies that make a jump feel exact.

use glam::{Vec2, vec2};
use rapier2d::prelude::{Collider, Cuboid, Pose, QueryFilter};

use super::footing::Footing;
use super::{HERO_HEIGHT, Hero, TORSO_HALF_WIDTH, WHEEL_RADIUS};
use crate::sim::physics::{Part, Physics};
use crate::sim::{Event, GRAVITY, TICK};

// Speeds are in tiles a second.
const JUMP_SPEED: f32 = 19.9;
/// Letting go early keeps this share of the rise.
const CUT: f32 = 0.4;
/// While jump is held and the hero is rising or falling slower than this, gravity is halved.
const APEX_SPEED: f32 = 2.5;
const TOP_FALL_SPEED: f32 = 28.0;
const TOP_ORBIT_SPEED: f32 = 36.0;
/// A jump adds this share of the speed at which the hero was climbing a slope.
const CLIMB_SHARE: f32 = 0.4;
/// The most that a plank's bounce adds to a jump, so that timing it to the tick is never the way.
const MOST_FROM_A_BOUNCE: f32 = 2.0;

/// A jump counts for this many ticks after leaving the ground, and is remembered for as many before landing.
const GRACE_TICKS: u32 = 13;
/// A head that clips a corner by up to this much, in tiles, is nudged past it.
const MOST_NUDGE: f32 = 0.32;
const NUDGE_STEPS: u32 = 8;

#[derive(Clone, Copy, Default)]
pub struct Jump {
    /// Ticks for which a press is still remembered.
    wanted: u32,
    /// Ticks for which the ground still counts.
    allowed: u32,
    /// Upward speed that the last ground would add.
    boost: f32,
    /// The flight began with a jump, and the button is still down.
    holding: bool,
}

pub fn control(hero: &mut Hero, physics: &mut Physics, pressed: bool, events: &mut Vec<Event>) {
    let velocity = hero.velocity(physics);
    hero.jump.wanted = if pressed {
        GRACE_TICKS
    } else {
        hero.jump.wanted.saturating_sub(1)
    };
    hero.jump.allowed = hero.jump.allowed.saturating_sub(1);
    if let Some(footing) = hero.footing {
        hero.jump = Jump {
            allowed: GRACE_TICKS,
            boost: boost(footing, velocity),
            holding: false,
            ..hero.jump
        };
    }
    let busy = hero.is_braced() || hero.is_diving() || hero.is_dropping() || hero.slammed.is_some();
    if hero.jump.wanted > 0 && hero.jump.allowed > 0 && !busy {
        let (roll, boost) = (hero.roll, hero.jump.boost);
        hero.launch(physics, vec2(velocity.x, velocity.y.min(-JUMP_SPEED - boost)));
        hero.roll = roll;
        (hero.jump.holding, hero.jump.boost) = (true, boost);
        events.push(Event::Jump { at: hero.foot(physics) });
    } else if hero.footing.is_none() && !hero.is_diving() {
        fly(hero, physics, velocity);
    }
}

fn boost(footing: Footing, velocity: Vec2) -> f32 {
    let carried = (-footing.velocity.y).clamp(
        0.0,
        if footing.yields {
            MOST_FROM_A_BOUNCE
        } else {
            f32::INFINITY
        },
    );
    let climbing = -(velocity - footing.velocity).dot(footing.tangent()) * footing.tangent().y;
    carried + climbing.max(0.0) * CLIMB_SHARE
}

fn fly(hero: &mut Hero, physics: &mut Physics, velocity: Vec2) {
    let mut wanted = velocity;
    if hero.jump.holding && !hero.held.jump {
        hero.jump.holding = false;
        // What the ground gave is kept whole, and so is a rise that a black hole has taken over.
        let own_rise = (-velocity.y - hero.jump.boost).clamp(0.0, JUMP_SPEED);
        wanted.y += own_rise * (1.0 - CUT) * (1.0 - hero.depth_in_hole);
    } else if hero.jump.holding && velocity.y.abs() < APEX_SPEED {
        wanted.y -= GRAVITY / 2.0 * TICK * (1.0 - hero.depth_in_hole);
    }
    if hero.depth_in_hole > 0.0 {
        wanted = wanted.clamp_length_max(TOP_ORBIT_SPEED);
    } else if wanted.y > TOP_FALL_SPEED {
        wanted.y = TOP_FALL_SPEED.max(wanted.y - 2.0 * GRAVITY * TICK);
    }
    hero.push(physics, wanted - velocity);
    if wanted.y < -APEX_SPEED {
        nudge_past_corner(hero, physics, wanted);
    }
}

fn nudge_past_corner(hero: &Hero, physics: &mut Physics, velocity: Vec2) {
    let crown = hero.foot(physics) - Vec2::Y * HERO_HEIGHT;
    let is_solid = |_, collider: &Collider| Part::of(collider) != Part::Ledge;
    let blocked = |center: Vec2, half: Vec2| {
        let filter = QueryFilter::exclude_dynamic().predicate(&is_solid);
        physics
            .intersect_shape(Pose::from_translation(center), &Cuboid::new(half), filter)
            .next()
            .is_some()
    };
    let rise = -velocity.y * TICK;
    if !blocked(crown - Vec2::Y * rise / 2.0, vec2(TORSO_HALF_WIDTH - 0.02, rise / 2.0)) {
        return;
    }
    // The way must be clear well above the head, or the hero would be walked along a sloping ceiling.
    let (center, half) = (crown - Vec2::Y * rise, vec2(WHEEL_RADIUS - 0.005, HERO_HEIGHT / 2.0));
    let first = if velocity.x < 0.0 { -1.0 } else { 1.0 };
    let steps = (1..=NUDGE_STEPS).flat_map(|step| [first, -first].map(|side| side * step as f32 / NUDGE_STEPS as f32));
    if let Some(nudge) = steps
        .map(|share| Vec2::X * share * MOST_NUDGE)
        .find(|&nudge| !blocked(center + nudge, half))
    {
        hero.shift(physics, nudge);
    }
}
