//! The hero's systems, in the order in which a tick calls them.

use glam::Vec2;
use hecs::{Entity, World};

use super::parts::{self, Chassis, Crushable, HERO_HEIGHT, Hero};
use super::state::{ActiveSlam, WheelState};
use super::{footing, jump, rebound, roll, slam};
use crate::sim::body::Body;
use crate::sim::event::{Cause, Events};
use crate::sim::input::Input;
use crate::sim::life::Life;
use crate::sim::nearby::NearbyIndex;
use crate::sim::physics::Physics;
use crate::sim::rules::Rules;
use crate::sim::surface::Surfaces;
use crate::sim::sweep;

/// The wheel and the torso may be this far apart at the axle, in tiles, before they are put back together.
const AXLE_SLACK: f32 = 0.02;
/// Tiles. The hero overlaps something by this much only when it is caught between two things that will not give.
const CRUSH_DEPTH: f32 = 0.3;
/// For how many ticks it must overlap, so that a hard landing is not mistaken for a crush.
const CRUSH_TICKS: u32 = 6;

/// Before the physics step: turns what is held into motor speeds and changes of velocity.
pub fn control(
    world: &mut World,
    physics: &mut Physics,
    entity: Entity,
    input: Input,
    invulnerable: bool,
    rules: Rules,
    events: &mut Events,
) -> WheelState {
    let mut hero = parts::get(world, entity);
    hero.life.invulnerable = invulnerable;
    hero.slam.hit = None;
    if hero.life.is_alive() {
        let before = hero.held.input;
        hero.held.input = input;
        slam::control(&mut hero, physics, input.slam && !before.slam, events);
        jump::buffer(&mut hero, input.jump && !before.jump);
        rebound::control(&mut hero, physics, events);
        jump::control(&mut hero, physics, events);
        roll::control(&mut hero, physics, rules);
        hero.before_step.velocity = hero.velocity(physics);
        if rules.catches_fast_bodies() {
            sweep::look_ahead(physics, hero.chassis.wheel, hero.before_step.velocity);
            sweep::look_ahead(physics, hero.body.handle, hero.before_step.velocity);
        }
    }
    WheelState::of(&hero, physics, rules)
}

/// After the physics step: finds out where the hero is and what the wheel is on. Returns the slam, if there is one.
pub fn feel_ground(
    world: &mut World,
    physics: &mut Physics,
    nearby: &mut NearbyIndex,
    surfaces: &Surfaces,
    entity: Entity,
    rules: Rules,
    events: &mut Events,
) -> Option<ActiveSlam> {
    let mut hero = parts::get(world, entity);
    if !hero.life.is_alive() {
        return None;
    }
    close_axle(&hero, physics);
    let center_before = hero.transform.center;
    update_transform(&mut hero, physics, nearby, entity);
    if rules.catches_fast_bodies() {
        hero.hitbox.last_step = hero.transform.center - center_before;
    }
    footing::update(&mut hero, physics, surfaces, rules, events);
    slam::land(&mut hero, physics, rules, events);
    (hero.slam.is_diving || hero.slam.hit.is_some()).then(|| ActiveSlam {
        hero: entity,
        axle: hero.chassis.axle(physics),
        hit: hero.slam.hit,
    })
}

/// Brings the hero's transform up to date, after something other than the physics step has moved its bodies.
pub fn read_pose(world: &mut World, physics: &Physics, nearby: &mut NearbyIndex, entity: Entity) {
    update_transform(&mut parts::get(world, entity), physics, nearby, entity);
}

/// Sends the hero back to the checkpoint, as a death does.
pub fn retry(world: &mut World, entity: Entity) {
    parts::get(world, entity).life.kill(Cause::Retry);
}

/// The two deaths that no assist prevents.
pub fn fall_or_be_crushed(world: &mut World, physics: &Physics, entity: Entity, map_bottom: f32) {
    let query = world.query_one_mut::<(&mut Life, &mut Crushable, &Body, &Chassis)>(entity);
    let Ok((life, crushable, body, chassis)) = query else {
        return;
    };
    if !life.is_alive() {
        return;
    }
    if chassis.foot(physics).y - HERO_HEIGHT > map_bottom {
        life.kill(Cause::Fell);
    }
    let mut touches = physics
        .touches(chassis.wheel_collider)
        .chain(physics.touches(body.collider));
    let is_squeezed = touches.any(|touch| touch.depth > CRUSH_DEPTH);
    crushable.squeezed_ticks = if is_squeezed { crushable.squeezed_ticks + 1 } else { 0 };
    if crushable.squeezed_ticks >= CRUSH_TICKS {
        life.kill(Cause::Crushed);
    }
}

/// Moves the hero so that the bottom of its wheel is at `foot`, and leaves it at rest.
pub fn put_down(world: &mut World, physics: &mut Physics, nearby: &mut NearbyIndex, entity: Entity, foot: Vec2) {
    let mut hero = parts::get(world, entity);
    hero.body.move_by(physics, foot - hero.chassis.foot(physics));
    hero.launch(physics, Vec2::ZERO);
    update_transform(&mut hero, physics, nearby, entity);
}

fn update_transform(hero: &mut Hero, physics: &Physics, nearby: &mut NearbyIndex, entity: Entity) {
    hero.transform.center = hero.chassis.center(physics);
    nearby.update(entity, hero.transform.center.x);
}

/// rapier stops a fast body at a wall, but lets the other half of the hero fly on. Left so, the joint would snap them
/// together on the next step and bounce the hero off the ground.
fn close_axle(hero: &Hero, physics: &mut Physics) {
    let wheel = physics.bodies[hero.chassis.wheel].translation();
    let torso = physics.bodies[hero.body.handle].translation();
    if wheel.distance(torso) <= AXLE_SLACK {
        return;
    }
    let torso_flew_on = (torso - wheel).dot(hero.before_step.velocity) > 0.0;
    if torso_flew_on {
        physics.bodies[hero.body.handle].set_translation(wheel, false);
    } else {
        physics.bodies[hero.chassis.wheel].set_translation(torso, false);
    }
}
