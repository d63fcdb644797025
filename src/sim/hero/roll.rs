//! Going left and right: by the motor on the ground, and by impulses in the air.

use glam::Vec2;
use rapier2d::prelude::JointAxis;

use super::footing::{self, Footing};
use super::{Hero, WHEEL_RADIUS};
use crate::sim::TICK;
use crate::sim::physics::Physics;

/// Tiles a second.
pub const TOP_SPEED: f32 = 10.0;
const TORQUE: f32 = 120.0;
/// On something loose, full torque would shoot it out from under the wheel.
const GENTLE_TORQUE: f32 = 50.0;
/// Torque for each radian a second of error: so high that the cap is what counts, and the wheel parks on a slope.
const MOTOR_GAIN: f32 = 100_000.0;
/// A corner takes up to this share of the speed, and the motor wins it back. A wall takes more, and that is lost.
const CORNER_LOSS: f32 = 0.6;

// In tiles a second squared.
const AIR_STEERING: f32 = 85.0;
/// Deep in a black hole, steering must be weaker than the pull.
const ORBIT_STEERING: f32 = 34.0;
/// With nothing held, the hero stops in the air, so that a landing can be placed.
const AIR_BRAKING: f32 = 50.0;
/// How borrowed speed fades while its direction is held, and while nothing is.
const BORROWED_FADE: f32 = 5.0;
const UNHELD_FADE: f32 = 16.0;

#[derive(Clone, Copy, Default)]
pub struct Roll {
    /// The speed along the ground that the motor aims for.
    pub target: f32,
    /// The sideways velocity of the last ground, which stays with the hero in the air.
    carried: f32,
}

pub fn control(hero: &mut Hero, physics: &mut Physics) {
    let torque = match hero.footing {
        Some(footing) => drive(hero, physics, footing),
        None => steer(hero, physics),
    };
    if let Some(joint) = physics.impulse_joints.get_mut(hero.axle, false) {
        joint
            .data
            .set_motor_velocity(JointAxis::AngX, hero.roll.target / WHEEL_RADIUS, MOTOR_GAIN);
        joint.data.set_motor_max_force(JointAxis::AngX, torque);
    }
}

/// Returns the torque to use.
fn drive(hero: &mut Hero, physics: &Physics, footing: Footing) -> f32 {
    let direction = if hero.is_braced() { 0.0 } else { hero.held.direction() };
    let speed = (hero.velocity(physics) - footing.velocity).dot(footing.tangent());
    let way = if direction == 0.0 { speed.signum() } else { direction };
    let kept = (hero.roll.target * way).min(speed * way / (1.0 - CORNER_LOSS));
    hero.roll.target = match (direction != 0.0, kept > TOP_SPEED) {
        (true, _) => way * (kept - BORROWED_FADE * TICK).max(TOP_SPEED),
        (false, true) if !hero.is_braced() => way * (kept - AIR_BRAKING * TICK),
        (false, _) => 0.0,
    };
    hero.roll.carried = if footing.yields { 0.0 } else { footing.velocity.x };
    if footing.yields && direction != 0.0 {
        GENTLE_TORQUE
    } else {
        TORQUE
    }
}

fn steer(hero: &mut Hero, physics: &mut Physics) -> f32 {
    let speed = hero.velocity(physics).x - hero.roll.carried;
    let direction = if hero.is_diving() || hero.is_braced() {
        0.0
    } else {
        hero.held.direction()
    };
    // Nothing slows an orbit.
    let drag = 1.0 - hero.depth_in_hole;
    let rate = match (direction != 0.0, speed.abs() > TOP_SPEED + 0.1) {
        (true, true) if speed * direction > 0.0 => BORROWED_FADE * drag,
        (true, _) => ORBIT_STEERING + (AIR_STEERING - ORBIT_STEERING) * drag,
        (false, true) => UNHELD_FADE * drag,
        (false, false) => AIR_BRAKING * drag,
    };
    let change = (direction * TOP_SPEED - speed).clamp(-rate * TICK, rate * TICK);
    hero.push(physics, Vec2::X * change);
    // The wheel keeps pace with the ground below, so that a landing neither skids nor brakes. A skip on the way down a
    // slope is no flight, and there the pace is more than the sideways speed.
    if !footing::is_skipping_downhill(hero, physics) {
        hero.roll.target = speed + change;
    }
    TORQUE
}
