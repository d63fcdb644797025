//! A plank on a sprung hinge.
//!
//! The swing is all rapier's. The two throws are not: left to the contact solver, their height and direction would
//! hang on the exact tick of the slam. So the spring's return is topped up to a speed that a player can learn.

use glam::{Vec2, vec2};
use rapier2d::prelude::{MotorModel, RevoluteJointBuilder, RigidBodyBuilder};

use super::loose::{self, Loose};
use super::physics::Part;
use super::scene::{Body, Scene, Spawner};
use super::{Event, GRAVITY, Sim, ThingState};
use crate::level::vocabulary;

const MASS_PER_TILE: f32 = 0.2;
/// Radians either way. It stays shallow enough for the wheel to grip.
const SPRUNG_TILT: f32 = 0.55;
/// Landing this share of the way from the hinge to the end gives the whole throw.
const FULL_LEVERAGE: f32 = 0.45;
/// The share of the throw's height that even a slam on the hinge gives.
const LEAST_THROW: f32 = 0.5;
/// The share of the throw's speed that what lies on the other end gets.
const CARGO_THROW: f32 = 0.97;
/// The hero is let go when the plank has swung back to within this many radians of level.
const RELEASE_TILT: f32 = 0.14;
/// The least and the most ticks between the slam and the throw.
const WIND_UP_TICKS: std::ops::Range<u32> = 10..26;

#[derive(Clone)]
struct Seesaw {
    hinge: Vec2,
    rest_angle: f32,
    /// Tiles from the hinge to the left end and to the right.
    arms: [f32; 2],
    /// Tiles; 0 with no spring.
    throw: f32,
    wind_up: Option<WindUp>,
}

#[derive(Clone, Copy)]
struct WindUp {
    ticks: u32,
    /// 1 if the right end was slammed, and -1 if the left.
    side: f32,
    speed: f32,
}

pub fn spawn(mut spawner: Spawner, tuning: &vocabulary::Seesaw) {
    let place = spawner.thing.place;
    let along = vec2((tuning.pivot - 0.5) * place.size.x, 0.0);
    let hinge = place.transform().transform_point2(along);
    let block = spawner.block().mass(MASS_PER_TILE * place.size.x);
    let plank = spawner.body(RigidBodyBuilder::dynamic(), block);
    let stand = spawner
        .physics()
        .insert_body(RigidBodyBuilder::fixed().translation(hinge).rotation(place.angle));
    let mut joint = RevoluteJointBuilder::new()
        .local_anchor2(along)
        .motor_model(MotorModel::ForceBased);
    // To rapier, a motor with neither spring nor damper is a rigid one.
    if tuning.stiffness > 0.0 || tuning.damping > 0.0 {
        joint = joint
            .motor_position(0.0, tuning.stiffness, tuning.damping)
            .motor_max_force(tuning.max_torque);
    }
    let sprung = tuning.stiffness > 0.0 && tuning.max_torque > 0.0;
    if sprung {
        joint = joint.limits([-SPRUNG_TILT, SPRUNG_TILT]);
    }
    spawner.physics().insert_impulse_joint(stand, plank.handle, joint);
    let arms = [tuning.pivot, 1.0 - tuning.pivot].map(|share| share * place.size.x);
    let throw = if sprung { tuning.throw } else { 0.0 };
    spawner.finish(Seesaw {
        hinge,
        rest_angle: place.angle,
        arms,
        throw,
        wind_up: None,
    });
}

pub fn throw(sim: &mut Sim) {
    wind_up(sim);
    if !sim.hero.is_braced() {
        return;
    }
    let Scene { world, physics, .. } = &mut sim.scene;
    for (seesaw, body, state) in world.query_mut::<(&mut Seesaw, &Body, &ThingState)>() {
        let Some(wind_up) = &mut seesaw.wind_up else { continue };
        wind_up.ticks += 1;
        let rising = physics.bodies[body.handle].angvel() * wind_up.side <= 0.0;
        let level = (state.angle - seesaw.rest_angle) * wind_up.side < RELEASE_TILT;
        if wind_up.ticks
            >= if rising && level {
                WIND_UP_TICKS.start
            } else {
                WIND_UP_TICKS.end
            }
        {
            sim.hero.launch_upwards(physics, wind_up.speed);
            sim.events.push(Event::Spring {
                at: sim.hero.foot(physics),
            });
            seesaw.wind_up = None;
        }
    }
}

/// A slam throws the other end's cargo at once, and braces the hero for the spring's return.
fn wind_up(sim: &mut Sim) {
    let Some(Part::Thing(plank)) = sim.hero.slammed else {
        return;
    };
    let Scene { world, physics, .. } = &mut sim.scene;
    let Ok((seesaw, &body)) = world.query_one_mut::<(&mut Seesaw, &Body)>(plank) else {
        return;
    };
    let (hinge, height) = (seesaw.hinge, seesaw.throw);
    if height == 0.0 {
        return;
    }
    let lever = sim.hero.foot(physics).x - hinge.x;
    let leverage = (lever.abs() / (seesaw.arms[usize::from(lever > 0.0)] * FULL_LEVERAGE).max(0.01)).min(1.0);
    let speed = (2.0 * GRAVITY * height * (LEAST_THROW + (1.0 - LEAST_THROW) * leverage)).sqrt();
    world
        .query_mut::<&mut Seesaw>()
        .into_iter()
        .for_each(|other| other.wind_up = None);
    if let Ok(seesaw) = world.query_one_mut::<&mut Seesaw>(plank) {
        seesaw.wind_up = Some(WindUp {
            ticks: 0,
            side: lever.signum(),
            speed,
        });
    }
    sim.hero.brace(physics, WIND_UP_TICKS.end + 1);

    let plank = physics.colliders[body.collider].compute_aabb();
    for (cargo, body, state) in world.query_mut::<(&mut Loose, &Body, &ThingState)>() {
        let above = plank.mins.y - state.size.max_element()..plank.maxs.y;
        let on_plank = (plank.mins.x..plank.maxs.x).contains(&state.center.x) && above.contains(&state.center.y);
        if state.present && on_plank && (state.center.x - hinge.x) * lever < 0.0 {
            let body = &mut physics.bodies[body.handle];
            cargo.last_velocity = Vec2::NEG_Y * speed * CARGO_THROW * loose::share_of_throw(body.mass());
            body.set_linvel(cargo.last_velocity, true);
            body.set_angvel(0.0, true);
        }
    }
}
