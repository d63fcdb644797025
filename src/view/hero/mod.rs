//! The hero's picture: its pose, its ribbon, its shadow, and how it appears and vanishes.

mod animation;
mod feelings;

use std::f32::consts::TAU;

use glam::{Affine2, Vec2, vec2};

use self::animation::Animation;
use self::feelings::Feelings;
use super::chain;
use super::context::DrawContext;
use super::ground_probe::GroundProbe;
use super::motion::{Spring, smoothstep};
use super::palette::INK;
use super::robot::{self, Expression, Pose};
use super::tide::{self, Infall};
use crate::draw::{Canvas, Color, Sprite};
use crate::fx::Ribbon;
use crate::sim::{Cause, Event, HERO_HEIGHT, Sim, WHEEL_RADIUS};

/// How quickly the ribbon grows with a chain, and shrinks when it is dropped.
const CHAIN_HERTZ: f32 = 3.0;
/// Its shadow, which is a pool of light, shows on ground up to this many tiles below.
const SHADOW_REACH: f32 = 7.0;
const SHADOW_OPACITY: f32 = 0.6;
/// A dark halo keeps a white robot clear against a pale sky.
const HALO_SIZE: Vec2 = vec2(2.2, 2.8);
const HALO_OPACITY: f32 = 0.22;
/// After a death it grows back over this many seconds, starting from this share of the way.
const APPEAR_SECONDS: f32 = 0.2;
const APPEAR_HEAD_START: f32 = 0.15;
/// In the goal it shrinks away between these many seconds after the win, and spins this many turns.
const VANISH_START: f32 = 0.1;
const VANISH_END: f32 = 0.7;
const VANISH_TURNS: f32 = 1.5;
/// Moving more tiles than this in a tick is a teleport.
const LONGEST_STEP: f32 = 2.0;

pub struct HeroView {
    /// At the tick before, and at this one.
    previous: Keyframe,
    current: Keyframe,
    animation: Animation,
    feelings: Feelings,
    presence: Presence,
    has_teleported: bool,
    /// Tiles from the foot down to the ground, if that is near.
    ground_below: Option<f32>,
    ribbon: Ribbon,
    /// From 0 to 1.
    chain_strength: Spring,
}

#[derive(Clone, Copy)]
struct Keyframe {
    foot: Vec2,
    pose: Pose,
}

/// Times are in seconds since the run began.
#[derive(Clone, Copy)]
enum Presence {
    Alive { since: f32 },
    Won { since: f32 },
    Swallowed(Infall),
    Dead,
}

impl HeroView {
    pub fn new(sim: &Sim) -> Self {
        let hero = sim.hero();
        let keyframe = Keyframe {
            foot: hero.foot,
            pose: Pose {
                facing: 1.0,
                ..Pose::default()
            },
        };
        Self {
            previous: keyframe,
            current: keyframe,
            animation: Animation::new(hero),
            feelings: Feelings::default(),
            presence: Presence::Alive { since: f32::MIN },
            has_teleported: false,
            ground_below: None,
            ribbon: Ribbon::new(chain::ribbon_style(0.0)),
            chain_strength: Spring::default(),
        }
    }

    /// -1 or 1.
    pub fn facing(&self) -> f32 {
        self.animation.facing()
    }

    /// Whether the last tick put it somewhere else altogether: through a portal, or back at a checkpoint.
    pub fn has_teleported(&self) -> bool {
        self.has_teleported
    }

    /// What it has given voice to on the last tick.
    pub fn outburst(&self) -> Option<Expression> {
        self.feelings.outburst
    }

    pub fn center(&self, blend: f32) -> Vec2 {
        self.previous.foot.lerp(self.current.foot, blend) - Vec2::Y * HERO_HEIGHT / 2.0
    }

    pub fn after_tick(&mut self, sim: &Sim, ground_probe: &mut GroundProbe) {
        let hero = sim.hero();
        let now = sim.seconds();
        self.has_teleported = hero.foot.distance(self.current.foot) > LONGEST_STEP;
        for &event in sim.events() {
            self.animation.react(event);
            self.react(event, now);
        }

        let is_ground_near = self.ground_below.is_some();
        self.feelings.after_tick(&hero, sim.events(), is_ground_near, now);

        let keyframe = Keyframe {
            foot: hero.foot,
            pose: self.animation.advance(hero, self.feelings.expression, now),
        };
        self.previous = if self.has_teleported { keyframe } else { self.current };
        self.current = keyframe;

        let axle = hero.foot - Vec2::Y * WHEEL_RADIUS;
        self.ground_below = ground_probe
            .drop_from(axle, SHADOW_REACH)
            .map(|drop| drop - WHEEL_RADIUS);
        self.chain_strength
            .approach(chain::chain_strength(hero.chain_links), CHAIN_HERTZ);
        self.ribbon.style = chain::ribbon_style(self.chain_strength.value);
        if self.has_teleported || !hero.alive {
            self.ribbon.cut();
        }
        if hero.alive {
            self.ribbon.feed(axle, now);
        }
    }

    fn react(&mut self, event: Event, now: f32) {
        match event {
            Event::Death {
                at,
                cause: Cause::BlackHoleCore { center },
            } => {
                self.presence = Presence::Swallowed(Infall {
                    from: at,
                    into: center,
                    start: now,
                });
            }
            Event::Death { .. } => self.presence = Presence::Dead,
            Event::Goal { .. } => self.presence = Presence::Won { since: now },
            Event::Respawn { .. } => {
                self.presence = Presence::Alive { since: now };
                self.has_teleported = true;
            }
            Event::Portal { id: None, .. } => self.has_teleported = true,
            _ => {}
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &DrawContext) {
        let center = self.center(context.blend);
        let foot = center + Vec2::Y * HERO_HEIGHT / 2.0;
        self.ribbon.draw(canvas, foot - Vec2::Y * WHEEL_RADIUS, context.now);
        let Some(deformation) = self.deformation(center, context) else {
            return;
        };
        if let Presence::Alive { .. } = self.presence {
            self.draw_shadow(canvas, foot.x);
        }
        let halo = Affine2::from_scale_angle_translation(HALO_SIZE, 0.0, center);
        canvas.sprite(Sprite::Glow, deformation * halo, INK.faded(HALO_OPACITY));
        let pose = self.previous.pose.lerp(self.current.pose, context.blend);
        robot::draw(
            canvas,
            deformation * Affine2::from_translation(foot),
            pose,
            Color::WHITE,
        );
    }

    /// How the whole robot is scaled and turned as it appears, nears a core or vanishes. `None` once it is gone.
    fn deformation(&self, center: Vec2, context: &DrawContext) -> Option<Affine2> {
        let now = context.now;
        let about_center = |scale: Vec2, angle: f32| {
            Affine2::from_scale_angle_translation(scale, angle, center) * Affine2::from_translation(-center)
        };
        match self.presence {
            Presence::Alive { since } => {
                let size = simple_easing::back_out(((now - since) / APPEAR_SECONDS).clamp(APPEAR_HEAD_START, 1.0));
                Some(tide::tidal_stretch(context.black_hole_cores, center) * about_center(vec2(size, size.sqrt()), 0.0))
            }
            Presence::Won { since } if now - since < VANISH_END => {
                let gone = smoothstep(VANISH_START, VANISH_END, now - since);
                Some(about_center(Vec2::splat(1.0 - gone), gone * gone * VANISH_TURNS * TAU))
            }
            Presence::Swallowed(infall) if !infall.is_over(now) => {
                Some(infall.transform(context.black_hole_cores, now))
            }
            _ => None,
        }
    }

    fn draw_shadow(&self, canvas: &mut Canvas, x: f32) {
        let Some(drop) = self.ground_below else { return };
        let nearness = 1.0 - drop / SHADOW_REACH;
        let size = vec2(1.2 + 1.2 * nearness, 0.4);
        let placement = Affine2::from_scale_angle_translation(size, 0.0, vec2(x, self.current.foot.y + drop));
        canvas.sprite(
            Sprite::Glow,
            placement,
            Color::MINT.faded(SHADOW_OPACITY * nearness).additive(),
        );
    }
}
