//! The throw of rules 1, which is kept only so that old recordings replay. The plank swings, but the hero's and the
//! cargo's velocities are written onto them.

use glam::Vec2;
use hecs::{Entity, World};

use super::plank::{CARGO_SPEED_SHARE, Seesaw};
use crate::sim::blast::share_of_throw;
use crate::sim::body::{BeforeStep, Body};
use crate::sim::cargo::Cargo;
use crate::sim::event::{Event, Events};
use crate::sim::hero::{self, Slam};
use crate::sim::life::Life;
use crate::sim::physics::Physics;
use crate::sim::transform::Transform;

/// The hero is let go when the plank has swung back to within this many radians of level.
const RELEASE_TILT: f32 = 0.14;
/// The least and the most ticks between the slam and the throw.
const MIN_WAIT_TICKS: u32 = 10;
const MAX_WAIT_TICKS: u32 = 26;
/// A stamp has no dive behind it, so it drives the plank down at this speed, in tiles a second.
const STAMP_SPEED: f32 = 21.0;

/// The throw that a plank owes the hero, if any.
#[derive(Clone, Copy, Default)]
pub struct Countdown {
    owed: Option<OwedThrow>,
}

#[derive(Clone, Copy)]
struct OwedThrow {
    ticks_waited: u32,
    /// 1 if the right end was slammed, and -1 if the left.
    side: f32,
    speed: f32,
}

pub fn throw(world: &mut World, physics: &mut Physics, hero: Entity, slammed: Option<Entity>, events: &mut Events) {
    if let Some(plank) = slammed {
        answer_slam(world, physics, hero, plank);
    }
    if !world.query_one_mut::<&Slam>(hero).is_ok_and(|slam| slam.is_braced()) {
        return;
    }
    let mut due = None;
    for (countdown, seesaw, body, transform) in world.query_mut::<(&mut Countdown, &Seesaw, &Body, &Transform)>() {
        let Some(owed) = &mut countdown.owed else { continue };
        owed.ticks_waited += 1;
        let is_rising = physics.bodies[body.handle].angvel() * owed.side <= 0.0;
        let is_level = (transform.angle - seesaw.rest_angle) * owed.side < RELEASE_TILT;
        let wait = if is_rising && is_level {
            MIN_WAIT_TICKS
        } else {
            MAX_WAIT_TICKS
        };
        if owed.ticks_waited >= wait {
            due = countdown.owed.take();
        }
    }
    if let Some(OwedThrow { speed, .. }) = due {
        let mut hero = hero::get(world, hero);
        hero.launch_upwards(physics, speed);
        events.push(Event::SeesawThrow {
            at: hero.chassis.foot(physics),
        });
    }
}

/// Throws the other end's cargo at once, and braces the hero for its own throw.
fn answer_slam(world: &mut World, physics: &mut Physics, hero: Entity, plank: Entity) {
    let Ok((&seesaw, &body)) = world.query_one_mut::<(&Seesaw, &Body)>(plank) else {
        return;
    };
    if seesaw.throw == 0.0 {
        return;
    }
    let mut hero = hero::get(world, hero);
    let lever = hero.transform.center.x - seesaw.hinge.x;
    let speed = seesaw.throw_speed(lever);
    hero.brace(physics, MAX_WAIT_TICKS + 1, STAMP_SPEED);
    for (entity, countdown) in world.query_mut::<(Entity, &mut Countdown)>() {
        countdown.owed = (entity == plank).then_some(OwedThrow {
            ticks_waited: 0,
            side: lever.signum(),
            speed,
        });
    }

    let bounds = physics.colliders[body.collider].compute_aabb();
    let cargo = world
        .query_mut::<(&Body, &Transform, &Life, &mut BeforeStep)>()
        .with::<&Cargo>();
    for (body, transform, life, before_step) in cargo {
        let center = transform.center;
        let is_over_plank = (bounds.mins.x..bounds.maxs.x).contains(&center.x);
        let is_just_above = (bounds.mins.y - transform.size.max_element()..bounds.maxs.y).contains(&center.y);
        let is_on_far_end = (center.x - seesaw.hinge.x) * lever < 0.0;
        if life.is_alive() && is_over_plank && is_just_above && is_on_far_end {
            let body = &mut physics.bodies[body.handle];
            before_step.velocity = Vec2::NEG_Y * speed * CARGO_SPEED_SHARE * share_of_throw(body.mass());
            body.set_linvel(before_step.velocity, true);
            body.set_angvel(0.0, true);
        }
    }
}
