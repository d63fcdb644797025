//! How the hero carries itself: it leans, squashes, blinks and trails a ribbon, none of which touches the physics.

use std::f32::consts::{PI, TAU};

use glam::{Affine2, Vec2, vec2};

use super::clock;
use super::motion::{Spring, ramp, wave};
use super::palette::INK;
use super::robot::{self, Pose};
use super::surfaces::Surfaces;
use super::things::Moment;
use super::things::black_hole::{self, Hole, Infall};
use crate::draw::{Canvas, Color, Sprite};
use crate::fx::{Ribbon, RibbonStyle};
use crate::sim::{Cause, Event, HERO_HEIGHT, HeroState, Sim, TOP_SPEED, WHEEL_RADIUS};

const RIBBON: RibbonStyle = RibbonStyle::comet(Color::MINT, 0.3, 0.5);
/// Radians of lean at top speed, and more while it speeds up.
const CRUISING_LEAN: f32 = 0.2;
const EAGER_LEAN: f32 = 0.25;
/// Its shadow shows on ground up to this many tiles below.
const SHADOW_REACH: f32 = 7.0;
/// In seconds.
const APPEARING: f32 = 0.2;
const VANISHING: f32 = 0.7;
/// Moving more tiles than this in a tick is a jump from one place to another.
const LONGEST_STEP: f32 = 2.0;

#[derive(Clone, Copy)]
enum Fate {
    /// Since this time.
    Alive(f32),
    Won(f32),
    Swallowed(Infall),
    Gone,
}

pub struct Hero {
    /// The bottom of the wheel and the pose, at the tick before and at this one.
    stances: [(Vec2, Pose); 2],
    last: HeroState,
    heading: f32,
    facing: Spring,
    lean: Spring,
    stretch: Spring,
    antenna: Spring,
    fate: Fate,
    has_jumped: bool,
    /// How far below the ground is.
    drop: Option<f32>,
    ribbon: Ribbon,
}

impl Hero {
    pub fn new(sim: &Sim) -> Self {
        let (last, rest) = (sim.hero(), Spring::default());
        Self {
            stances: [(
                last.foot,
                Pose {
                    facing: 1.0,
                    ..Pose::default()
                },
            ); 2],
            last,
            heading: 1.0,
            facing: Spring::at(1.0),
            lean: rest,
            stretch: rest,
            antenna: rest,
            fate: Fate::Alive(f32::MIN),
            has_jumped: false,
            drop: None,
            ribbon: Ribbon::new(RIBBON),
        }
    }

    /// -1 or 1.
    pub fn facing(&self) -> f32 {
        self.heading
    }

    /// Whether the last tick put it somewhere else altogether.
    pub fn has_jumped(&self) -> bool {
        self.has_jumped
    }

    pub fn middle(&self, blend: f32) -> Vec2 {
        self.stances[0].0.lerp(self.stances[1].0, blend) - Vec2::Y * HERO_HEIGHT / 2.0
    }

    pub fn after_tick(&mut self, sim: &Sim, surfaces: &mut Surfaces) {
        let (state, now) = (sim.hero(), clock(sim));
        self.has_jumped = state.foot.distance(self.last.foot) > LONGEST_STEP;
        sim.events().iter().for_each(|&event| self.answer(event, now));
        let stance = (state.foot, self.pose(&state, now));
        self.stances = [if self.has_jumped { stance } else { self.stances[1] }, stance];
        self.drop = surfaces
            .drop_from(state.foot - Vec2::Y * WHEEL_RADIUS, SHADOW_REACH)
            .map(|drop| drop - WHEEL_RADIUS);
        self.last = state;
        if self.has_jumped || !state.alive {
            self.ribbon.cut();
        }
        if state.alive {
            self.ribbon.feed(state.foot - Vec2::Y * WHEEL_RADIUS, now);
        }
    }

    fn answer(&mut self, event: Event, now: f32) {
        match event {
            Event::Jump { .. } => self.stretch.speed += 6.0,
            Event::Spring { .. } => self.stretch.speed += 11.0,
            Event::Land { speed, .. } => self.stretch.speed -= (0.4 * speed).min(10.0),
            Event::Impact { .. } => self.stretch = Spring::at(-0.38),
            Event::Death {
                at,
                cause: Cause::Core { center },
            } => {
                self.fate = Fate::Swallowed(Infall {
                    at,
                    into: center,
                    start: now,
                })
            }
            Event::Death { .. } => self.fate = Fate::Gone,
            Event::Goal { .. } => self.fate = Fate::Won(now),
            Event::Respawn { .. } => (self.fate, self.has_jumped) = (Fate::Alive(now), true),
            Event::Portal { id: None, .. } => self.has_jumped = true,
            _ => {}
        }
    }

    fn pose(&mut self, state: &HeroState, now: f32) -> Pose {
        if state.steering != 0.0 {
            self.heading = state.steering;
        }
        let pace = (if state.grounded {
            state.wheel_speed
        } else {
            state.velocity.x
        } / TOP_SPEED)
            .clamp(-1.6, 1.6);
        let eagerness = if state.grounded {
            (state.steering - pace).clamp(-1.0, 1.0)
        } else {
            0.0
        };
        let stretch = match state {
            HeroState { braced: true, .. } => -0.3,
            HeroState { diving: true, .. } => 0.26,
            HeroState { grounded: true, .. } => 0.018 * wave(now, 0.6),
            _ => 0.12 * ramp(8.0, 30.0, state.velocity.y.abs()),
        };
        self.facing.pull(self.heading, 7.0, 1.0);
        self.lean.pull(
            if state.diving {
                0.0
            } else {
                CRUISING_LEAN * pace + EAGER_LEAN * eagerness
            },
            3.6,
            0.5,
        );
        self.stretch.pull(stretch, 4.5, 0.4);
        // The antenna is left behind by every change of speed, and bent back by the wind.
        let jolt = (state.velocity - self.last.velocity).clamp_length_max(12.0);
        self.antenna.speed -= 1.3 * jolt.x - 0.6 * jolt.y * self.heading;
        self.antenna.pull(-0.4 * pace, 3.4, 0.16);

        let turned = (state.wheel_angle - self.last.wheel_angle + PI).rem_euclid(TAU) - PI;
        Pose {
            facing: self.facing.value,
            lean: self.lean.value,
            stretch: self.stretch.value.clamp(-0.45, 0.45),
            wheel: self.stances[1].1.wheel + turned,
            antenna: self.antenna.value.clamp(-1.2, 1.2),
            gaze: (state.velocity.y / TOP_SPEED).clamp(-1.0, 1.0),
            squint: if state.diving || state.braced {
                0.6
            } else {
                robot::blink(now)
            },
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, moment: &Moment, holes: &[Hole]) {
        let (middle, now) = (self.middle(moment.blend), moment.now);
        let foot = middle + Vec2::Y * HERO_HEIGHT / 2.0;
        self.ribbon.draw(canvas, foot - Vec2::Y * WHEEL_RADIUS, now);
        let about_middle = |size: Vec2, angle: f32| {
            Affine2::from_scale_angle_translation(size, angle, middle) * Affine2::from_translation(-middle)
        };
        let change = match self.fate {
            Fate::Alive(since) => {
                let grown = simple_easing::back_out(((now - since) / APPEARING).clamp(0.15, 1.0));
                black_hole::tide(holes, middle) * about_middle(vec2(grown, grown.sqrt()), 0.0)
            }
            Fate::Won(since) if now - since < VANISHING => {
                let gone = ramp(0.1, VANISHING, now - since);
                about_middle(Vec2::splat(1.0 - gone), gone * gone * 1.5 * TAU)
            }
            Fate::Swallowed(infall) if !infall.is_over(now) => infall.transform(holes, now),
            _ => return,
        };
        if let (Some(drop), Fate::Alive(_)) = (self.drop, self.fate) {
            let (nearness, at) = (1.0 - drop / SHADOW_REACH, vec2(foot.x, self.last.foot.y + drop));
            let pool = Affine2::from_scale_angle_translation(vec2(1.2 + 1.2 * nearness, 0.4), 0.0, at);
            canvas.sprite(Sprite::Glow, pool, Color::MINT.faded(0.6 * nearness).additive());
        }
        // A dark halo keeps a white robot clear against a pale sky.
        let halo = Affine2::from_scale_angle_translation(vec2(2.2, 2.8), 0.0, middle);
        canvas.sprite(Sprite::Glow, change * halo, INK.faded(0.22));
        let pose = self.stances[0].1.lerp(self.stances[1].1, moment.blend);
        robot::draw(canvas, change * Affine2::from_translation(foot), pose, Color::WHITE);
    }
}
