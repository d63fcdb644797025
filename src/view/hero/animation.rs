//! How the hero carries itself: it leans, squashes, blinks and wags its antenna. None of this touches the physics.

use crate::sim::{Event, HeroState, TOP_SPEED};
use crate::view::motion::{Spring, angle_between, smoothstep, wave};
use crate::view::robot::{self, Expression, Pose};

/// The body is posed for speeds up to this many times the top speed.
const MAX_PACE: f32 = 1.6;
const TURN_HERTZ: f32 = 7.0;

/// Radians of lean at top speed, and more while it speeds up.
const CRUISING_LEAN: f32 = 0.2;
const EAGER_LEAN: f32 = 0.25;
const LEAN_HERTZ: f32 = 3.6;
const LEAN_DAMPING: f32 = 0.5;

// Stretch is a share of the robot's height. Below zero it is a squash.
const BRACED_STRETCH: f32 = -0.3;
const DIVING_STRETCH: f32 = 0.26;
const IMPACT_STRETCH: f32 = -0.38;
const MAX_STRETCH: f32 = 0.45;
const BREATHING_STRETCH: f32 = 0.018;
const BREATHING_HERTZ: f32 = 0.6;
/// In flight it stretches by up to this, as its vertical speed goes between these many tiles a second.
const FLYING_STRETCH: f32 = 0.12;
const SLOW_FLIGHT: f32 = 8.0;
const FAST_FLIGHT: f32 = 30.0;
/// Kicks to the stretch's spring, in shares of the height a second.
const JUMP_KICK: f32 = 6.0;
const THROW_KICK: f32 = 11.0;
const LANDING_KICK_PER_SPEED: f32 = 0.4;
const MAX_LANDING_KICK: f32 = 10.0;
const STRETCH_HERTZ: f32 = 4.5;
const STRETCH_DAMPING: f32 = 0.4;

/// Radians a second given to the antenna for each tile a second of sudden change in the hero's velocity.
const ANTENNA_KICK_ACROSS: f32 = 1.3;
const ANTENNA_KICK_DOWN: f32 = 0.6;
/// A change of more tiles a second than this kicks it no harder.
const MAX_JOLT: f32 = 12.0;
/// Radians by which the wind bends it back at top speed, and the most that it ever bends.
const ANTENNA_WIND: f32 = 0.4;
const MAX_ANTENNA_BEND: f32 = 1.2;
const ANTENNA_HERTZ: f32 = 3.4;
const ANTENNA_DAMPING: f32 = 0.16;

/// Radians by which a bored hero's antenna droops.
const BORED_DROOP: f32 = 0.9;

pub struct Animation {
    /// The hero at the last tick.
    last: HeroState,
    /// The last direction held: -1 or 1.
    heading: f32,
    /// Radians that the wheel has turned in all. Unlike the simulation's angle, it does not wrap.
    wheel_angle: f32,
    facing: Spring,
    lean: Spring,
    stretch: Spring,
    antenna: Spring,
}

impl Animation {
    pub fn new(hero: HeroState) -> Self {
        Self {
            last: hero,
            heading: 1.0,
            wheel_angle: 0.0,
            facing: Spring::at(1.0),
            lean: Spring::default(),
            stretch: Spring::default(),
            antenna: Spring::default(),
        }
    }

    /// -1 or 1.
    pub fn facing(&self) -> f32 {
        self.heading
    }

    pub fn react(&mut self, event: Event) {
        match event {
            Event::Jump { .. } => self.stretch.speed += JUMP_KICK,
            Event::SeesawThrow { .. } | Event::Rebound { .. } => self.stretch.speed += THROW_KICK,
            Event::Land { speed, .. } => self.stretch.speed -= (LANDING_KICK_PER_SPEED * speed).min(MAX_LANDING_KICK),
            Event::Impact { .. } => self.stretch = Spring::at(IMPACT_STRETCH),
            _ => {}
        }
    }

    /// Moves on by one tick.
    pub fn advance(&mut self, hero: HeroState, expression: Expression, now: f32) -> Pose {
        if hero.steering != 0.0 {
            self.heading = hero.steering;
        }
        let speed = if hero.grounded {
            hero.wheel_speed
        } else {
            hero.velocity.x
        };
        let pace = (speed / TOP_SPEED).clamp(-MAX_PACE, MAX_PACE);

        self.facing.pull(self.heading, TURN_HERTZ, Spring::CRITICAL_DAMPING);
        self.lean.pull(wanted_lean(&hero, pace), LEAN_HERTZ, LEAN_DAMPING);
        self.stretch
            .pull(wanted_stretch(&hero, now), STRETCH_HERTZ, STRETCH_DAMPING);
        // The antenna is left behind by every change of speed, and bent back by the wind.
        let jolt = (hero.velocity - self.last.velocity).clamp_length_max(MAX_JOLT);
        self.antenna.speed -= ANTENNA_KICK_ACROSS * jolt.x - ANTENNA_KICK_DOWN * jolt.y * self.heading;
        let droop = if expression == Expression::Bored {
            BORED_DROOP
        } else {
            0.0
        };
        let bend = droop * self.heading - ANTENNA_WIND * pace;
        self.antenna.pull(bend, ANTENNA_HERTZ, ANTENNA_DAMPING);
        self.wheel_angle += angle_between(self.last.wheel_angle, hero.wheel_angle);
        self.last = hero;

        Pose {
            facing: self.facing.value,
            lean: self.lean.value,
            stretch: self.stretch.value.clamp(-MAX_STRETCH, MAX_STRETCH),
            wheel: self.wheel_angle,
            antenna: self.antenna.value.clamp(-MAX_ANTENNA_BEND, MAX_ANTENNA_BEND),
            gaze: (hero.velocity.y / TOP_SPEED).clamp(-1.0, 1.0),
            squint: robot::blink(now),
            expression,
        }
    }
}

/// `pace` is the speed as a share of the top speed.
fn wanted_lean(hero: &HeroState, pace: f32) -> f32 {
    if hero.diving {
        return 0.0;
    }
    let eagerness = if hero.grounded {
        (hero.steering - pace).clamp(-1.0, 1.0)
    } else {
        0.0
    };
    CRUISING_LEAN * pace + EAGER_LEAN * eagerness
}

fn wanted_stretch(hero: &HeroState, now: f32) -> f32 {
    if hero.braced {
        BRACED_STRETCH
    } else if hero.diving {
        DIVING_STRETCH
    } else if hero.grounded {
        BREATHING_STRETCH * wave(now, BREATHING_HERTZ)
    } else {
        FLYING_STRETCH * smoothstep(SLOW_FLIGHT, FAST_FLIGHT, hero.velocity.y.abs())
    }
}
