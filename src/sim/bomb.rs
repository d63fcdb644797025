//! Bombs and their blasts. A blast pushes and breaks, but never kills.

use glam::Vec2;
use rapier2d::prelude::{ColliderBuilder, Pose, RigidBodyBuilder};

use super::hero::{Hero, WHEEL_RADIUS};
use super::loose::{self, Loose};
use super::physics::{Part, Physics};
use super::scene::{Body, Scene, Spawner};
use super::signal::Signal;
use super::{Event, Sim, ThingState, terrain, ticks};
use crate::geometry::Place;
use crate::level::vocabulary;

const MASS: f32 = 1.0;
/// Per second. A pushed bomb rolls a little way and stops.
const ROLL_DAMPING: f32 = 9.0;
const FUSE_TICKS: u32 = 12;
/// Tiles a second. It is more than the landing of a full jump, so a bomb can be stood on.
const HARD_STRIKE: f32 = 25.0;
/// A dive that passes this near, in tiles, or lands twice as near, sets a bomb off. Thumbs are not exact.
const SLAM_REACH: f32 = 0.35;
/// The share of a blast's strength that is left at the edge of its reach.
const EDGE_STRENGTH: f32 = 0.5;
/// Tiles. Blasts push as if from this far below, so that what stands beside one is lifted and not only shoved.
const LIFT: f32 = 0.8;
/// Loose things get this share of the speed that the hero would.
const CARGO_STRENGTH: f32 = 0.7;

#[derive(Clone)]
struct Bomb {
    tuning: vocabulary::Bomb,
    home: Place,
    /// Ticks until it goes off.
    fuse: Option<u32>,
    /// Ticks since it went off or was lost.
    gone: u32,
    was_signalled: bool,
}

struct Blast {
    center: Vec2,
    radius: f32,
    strength: f32,
    slammed: bool,
}

pub fn spawn(mut spawner: Spawner, tuning: &vocabulary::Bomb) {
    let home = spawner.thing.place;
    let body = if tuning.fixed {
        RigidBodyBuilder::fixed()
    } else {
        RigidBodyBuilder::dynamic()
    };
    let ball = ColliderBuilder::ball(home.size.min_element() / 2.0)
        .mass(MASS)
        .friction(terrain::FRICTION);
    spawner.body(body.angular_damping(ROLL_DAMPING), ball);
    if !tuning.fixed {
        spawner.loose();
    }
    spawner.signal();
    spawner.finish(Bomb {
        tuning: tuning.clone(),
        home,
        fuse: None,
        gone: 0,
        was_signalled: false,
    });
}

pub fn detonate(sim: &mut Sim) {
    let Scene { world, physics, .. } = &mut sim.scene;
    let mut blasts = Vec::new();
    for (bomb, &body, state, signal) in world.query::<(&mut Bomb, &Body, &mut ThingState, &Signal)>().iter() {
        if !state.present {
            regrow(bomb, body, state, &sim.hero, physics, &mut sim.events);
            continue;
        }
        if !std::mem::replace(&mut bomb.was_signalled, signal.is_on()) && signal.is_on() {
            light(bomb, state, &mut sim.events);
        }
        bomb.fuse = bomb.fuse.map(|fuse| fuse - 1);
        let slammed = is_slammed(state, &sim.hero, physics);
        if slammed || bomb.fuse == Some(0) || is_struck(body, &sim.hero, world, physics) {
            let vocabulary::Bomb { radius, strength, .. } = bomb.tuning;
            blasts.push(Blast {
                center: state.center,
                radius,
                strength,
                slammed,
            });
            body.set_present(false, state, physics);
            (bomb.fuse, state.active) = (None, false);
        }
    }
    blasts.iter().for_each(|blast| explode(sim, blast));
}

fn is_slammed(bomb: &ThingState, hero: &Hero, physics: &Physics) -> bool {
    let reach = match (hero.slammed, hero.is_diving()) {
        (Some(_), _) => 2.0 * SLAM_REACH,
        (None, true) => SLAM_REACH,
        (None, false) => return false,
    };
    let (axle, radius) = (hero.axle(physics), bomb.size.min_element() / 2.0);
    axle.distance(bomb.center) < radius + WHEEL_RADIUS + reach && axle.y < bomb.center.y + radius
}

fn is_struck(bomb: Body, hero: &Hero, world: &hecs::World, physics: &Physics) -> bool {
    let last_velocity = |part| match part {
        Part::Wheel | Part::Torso => hero.last_velocity,
        Part::Thing(entity) => world
            .get::<&Loose>(entity)
            .map_or(Vec2::ZERO, |loose| loose.last_velocity),
        Part::Ground | Part::Ledge => Vec2::ZERO,
    };
    !physics.bodies[bomb.handle].is_sleeping()
        && physics.contacts(bomb.collider).any(|touch| {
            let closing = last_velocity(physics.part(touch.other)) - last_velocity(physics.part(bomb.collider));
            closing.dot(touch.normal) > HARD_STRIKE
        })
}

fn light(bomb: &mut Bomb, state: &mut ThingState, events: &mut Vec<Event>) {
    if bomb.fuse.is_none() {
        (bomb.fuse, state.active) = (Some(FUSE_TICKS), true);
        events.push(Event::Fuse { at: state.center });
    }
}

fn explode(sim: &mut Sim, blast: &Blast) {
    sim.events.push(Event::Explosion {
        at: blast.center,
        radius: blast.radius,
    });
    let Scene { world, physics, .. } = &mut sim.scene;
    let push_at = |point: Vec2, distance: f32| {
        let direction = (point - blast.center - Vec2::Y * LIFT).normalize_or(Vec2::NEG_Y);
        let falloff = 1.0 - (1.0 - EDGE_STRENGTH) * distance / blast.radius;
        (distance < blast.radius).then_some((direction, blast.strength * falloff))
    };

    let middle = sim.hero.middle(physics);
    if blast.slammed {
        sim.hero.launch_upwards(physics, blast.strength);
    } else if let Some((direction, speed)) = push_at(middle, middle.distance(blast.center)) {
        let velocity = loose::pushed(sim.hero.velocity(physics), direction, speed);
        sim.hero.launch(physics, velocity);
    }

    for (state, body, bomb) in world.query_mut::<(&mut ThingState, &Body, Option<&mut Bomb>)>() {
        let push = push_at(state.center, state.place().distance_to(blast.center)).filter(|_| state.present);
        match (push, bomb) {
            // A lit bomb stays put, so that a chain goes off where the designer laid it.
            (Some(_), Some(bomb)) => light(bomb, state, &mut sim.events),
            (Some((direction, speed)), None) if physics.bodies[body.handle].is_dynamic() => {
                let body = &mut physics.bodies[body.handle];
                let speed = speed * CARGO_STRENGTH * loose::share_of_throw(body.mass());
                body.set_linvel(loose::pushed(body.linvel(), direction, speed), true);
                body.set_angvel(direction.x * speed / state.size.max_element() / 2.0, true);
            }
            _ => {}
        }
    }
}

fn regrow(
    bomb: &mut Bomb,
    body: Body,
    state: &mut ThingState,
    hero: &Hero,
    physics: &mut Physics,
    events: &mut Vec<Event>,
) {
    (state.center, state.angle, state.active, bomb.fuse) = (bomb.home.center, bomb.home.angle, false, None);
    if bomb.tuning.regrow == 0.0 {
        return;
    }
    bomb.gone += 1;
    state.progress = (bomb.gone as f32 / ticks(bomb.tuning.regrow).max(1) as f32).min(1.0);
    if state.progress == 1.0 && !hero.reaches(physics, bomb.home, WHEEL_RADIUS) {
        let ball = &mut physics.bodies[body.handle];
        ball.set_position(Pose::new(state.center, state.angle), true);
        ball.set_linvel(Vec2::ZERO, true);
        ball.set_angvel(0.0, true);
        body.set_present(true, state, physics);
        (bomb.gone, state.progress) = (0, 0.0);
        events.push(Event::Regrow { at: state.center });
    }
}
