//! Going left and right: by the motor on the ground, and by steering in the air.

use glam::Vec2;
use rapier2d::prelude::JointAxis;

use super::footing::{self, STEEPEST_GROUND};
use super::parts::{Footing, Hero, TOP_SPEED, WHEEL_RADIUS};
use crate::sim::clock::TICK;
use crate::sim::physics::{Contact, Physics};
use crate::sim::rules::Rules;

const TORQUE: f32 = 120.0;
/// On something loose, full torque would shoot it out from under the wheel.
const GENTLE_TORQUE: f32 = 50.0;
/// It holds the wheel still on a see-saw, whose tilted plank would otherwise squeeze it off the end.
const BRAKE_TORQUE: f32 = 20_000.0;
/// Tiles. A wheel that only leans on a wall is pressed less deep into it than this.
const PRESSED_DEPTH: f32 = 0.006;
/// Tiles a second. A throw that is rising faster than this is not jammed.
const JAMMED_SPEED: f32 = 15.0;
/// Torque for each radian a second of error: so high that the cap is what counts, and the wheel parks on a slope.
const MOTOR_GAIN: f32 = 100_000.0;
/// A corner takes up to this share of the speed, and the motor wins it back. A wall takes more, and that is lost.
const CORNER_LOSS: f32 = 0.6;
/// Tiles a second. In the air, anything faster than this is borrowed speed.
const MIN_BORROWED_SPEED: f32 = TOP_SPEED + 0.1;
/// A current shifts the speed that steering aims for by this many seconds of its push, so a head wind is felt.
const WIND_SECONDS: f32 = 0.2;

// In tiles a second squared.
const AIR_STEERING: f32 = 85.0;
/// Deep in a black hole, steering must be weaker than the pull.
const ORBIT_STEERING: f32 = 34.0;
/// With nothing held, the hero stops in the air, so that a landing can be placed.
const BRAKING: f32 = 50.0;
/// How borrowed speed fades while its direction is held, and in the air while nothing is.
const HELD_FADE: f32 = 5.0;
const UNHELD_FADE: f32 = 16.0;

pub fn control(hero: &mut Hero, physics: &mut Physics, rules: Rules) {
    let mut torque = TORQUE;
    if let Some(footing) = hero.grounding.footing {
        let direction = if hero.slam.is_braced() { 0.0 } else { hero.steering() };
        drive(hero, physics, footing, direction);
        if footing.is_dynamic && direction != 0.0 {
            torque = GENTLE_TORQUE;
        }
    } else {
        steer_in_air(hero, physics);
    }
    if hero.slam.is_braced() && rules.has_real_springs() {
        hero.roll.target_speed = 0.0;
        torque = if is_jammed_against_wall(hero, physics) {
            0.0
        } else {
            BRAKE_TORQUE
        };
    }
    if let Some(joint) = physics.impulse_joints.get_mut(hero.chassis.motor, false) {
        joint
            .data
            .set_motor_velocity(JointAxis::AngX, hero.roll.target_speed / WHEEL_RADIUS, MOTOR_GAIN);
        joint.data.set_motor_max_force(JointAxis::AngX, torque);
    }
}

/// A rising plank carries a braked wheel outwards. Against a wall, that would jam the plank.
fn is_jammed_against_wall(hero: &Hero, physics: &Physics) -> bool {
    let is_wall = |touch: &Contact| touch.normal.y.abs() < STEEPEST_GROUND && !physics.is_dynamic(touch.other);
    let mut touches = physics.touches(hero.chassis.wheel_collider);
    let is_slow = -hero.velocity(physics).y < JAMMED_SPEED;
    is_slow && touches.any(|touch| is_wall(&touch) && touch.depth > PRESSED_DEPTH)
}

/// Sets the speed that the motor aims for on the ground.
fn drive(hero: &mut Hero, physics: &Physics, footing: Footing, direction: f32) {
    let speed = (hero.velocity(physics) - footing.velocity).dot(footing.tangent());
    let is_steering = direction != 0.0;
    let way = if is_steering { direction } else { speed.signum() };
    let kept_speed = (hero.roll.target_speed * way).min(speed * way / (1.0 - CORNER_LOSS));
    hero.roll.target_speed = if is_steering {
        way * (kept_speed - HELD_FADE * TICK).max(TOP_SPEED)
    } else if kept_speed > TOP_SPEED && !hero.slam.is_braced() {
        way * (kept_speed - BRAKING * TICK)
    } else {
        0.0
    };
    hero.roll.keeps_speed = false;
    hero.roll.ground_speed = if footing.is_dynamic { 0.0 } else { footing.velocity.x };
}

fn steer_in_air(hero: &mut Hero, physics: &mut Physics) {
    let speed = hero.velocity(physics).x - hero.roll.ground_speed;
    let direction = if hero.slam.is_diving || hero.slam.is_braced() {
        0.0
    } else {
        hero.steering()
    };
    let most_change = air_acceleration(hero, speed, direction) * TICK;
    let wind = hero.blown.push.x;
    let wanted = direction * TOP_SPEED + wind * WIND_SECONDS;
    let mut change = (wanted - speed).clamp(-most_change, most_change);
    // Nothing brakes a hero who is carried by the wind and does not steer against it.
    if change * wind < 0.0 && direction * wind >= 0.0 {
        change = 0.0;
    }
    hero.body.add_velocity(physics, Vec2::X * change);
    // The wheel keeps pace with the ground below, so that a landing neither skids nor brakes. In a skip on the way down
    // a slope it keeps the slope's pace instead, which is more than the sideways speed.
    if !footing::is_skipping_downhill(hero, physics) {
        hero.roll.target_speed = speed + change;
    }
}

/// How quickly the sideways speed moves towards what is held, in tiles a second squared.
fn air_acceleration(hero: &Hero, speed: f32, direction: f32) -> f32 {
    // Nothing slows an orbit.
    let outside_hole = 1.0 - hero.pulled.depth;
    let is_borrowed = speed.abs() > MIN_BORROWED_SPEED;
    if direction == 0.0 {
        let braking = if is_borrowed { UNHELD_FADE } else { BRAKING };
        braking * outside_hole
    } else if is_borrowed && speed * direction > 0.0 {
        if hero.roll.keeps_speed {
            0.0
        } else {
            HELD_FADE * outside_hole
        }
    } else {
        ORBIT_STEERING + (AIR_STEERING - ORBIT_STEERING) * outside_hole
    }
}
