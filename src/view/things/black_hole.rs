//! Black holes: the spiral, the lens, and what the tide does to bodies that come near.

use glam::{Affine2, Mat2, Vec2, vec2};

use super::{Look, Moment, Prepared};
use crate::draw::{Canvas, Color, Sprite};
use crate::fx::{Burst, Distortion, Grid, Vortex, presets};
use crate::level::Thing;
use crate::level::vocabulary::{BlackHole, Kind};
use crate::sim::{HeroState, ThingState};
use crate::view::motion::ramp;
use crate::view::palette::INK;

/// Radians a second.
const SPIN: f32 = 1.3;
/// Radians that the lens turns the middle of the picture by.
const SWIRL: f32 = 0.5;
/// The tide is felt from this many tiles outside the core, and makes a body this much longer at the core.
const TIDE_REACH: f32 = 2.2;
const TIDE_STRETCH: f32 = 0.55;
/// What is swallowed takes this many seconds and radians to reach the centre.
const INFALL_SECONDS: f32 = 0.44;
const INFALL_TURN: f32 = 7.0;
/// The radius of the light in the middle of a hole that pushes, as a share of its width.
const PUSHER_GLOW: f32 = 0.3;
/// The camera frames a hole fully, and starts to, at these many tiles outside its reach.
const NOTICED: (f32, f32) = (3.5, 10.0);
/// One so large that its core is this many tiles away is not worth leaving the hero for.
const TOO_FAR: (f32, f32) = (14.0, 22.0);
/// A hole with no core matters this much, beside one that can kill.
const HARMLESS_INTEREST: f32 = 0.55;
/// The camera lets go of a hole that the hero is leaving at this many tiles a second.
const PARTING_SPEED: (f32, f32) = (5.0, 15.0);

#[derive(Clone, Copy)]
pub struct Hole {
    center: Vec2,
    core: f32,
    /// 1 for clockwise, or -1.
    spin: f32,
}

/// A body on its way into a core.
#[derive(Clone, Copy)]
pub struct Infall {
    pub at: Vec2,
    pub into: Vec2,
    pub start: f32,
}

impl Hole {
    pub fn of(thing: &Thing, state: &ThingState) -> Option<Self> {
        let Kind::BlackHole(tuning) = &thing.kind else {
            return None;
        };
        Some(Self {
            center: state.center,
            core: tuning.core,
            spin: spin(tuning),
        })
    }
}

impl Infall {
    pub fn is_over(self, now: f32) -> bool {
        now - self.start >= INFALL_SECONDS
    }

    /// Takes the body from where it was caught to where it is now, drawn out along its way round.
    pub fn transform(self, holes: &[Hole], now: f32) -> Affine2 {
        let gone = ((now - self.start) / INFALL_SECONDS).clamp(0.0, 1.0);
        let spin = nearest(holes, self.into).map_or(1.0, |hole| hole.spin);
        let (outwards, left) = (self.at - self.into, 1.0 - gone * gone);
        let drawn_out = stretch(outwards.perp(), 1.0 + 2.5 * gone) * left;
        let turn = Affine2::from_angle_translation(spin * INFALL_TURN * gone * (0.4 + 0.6 * gone), self.into);
        turn * Affine2::from_mat2_translation(drawn_out, outwards * left)
            * Affine2::from_translation(-self.at)
            * tide(holes, self.at)
    }
}

/// Stretches a body at `point` towards the nearest core.
pub fn tide(holes: &[Hole], point: Vec2) -> Affine2 {
    let Some(hole) = nearest(holes, point) else {
        return Affine2::IDENTITY;
    };
    let length = 1.0 + TIDE_STRETCH * ramp(TIDE_REACH, 0.0, hole.center.distance(point) - hole.core);
    Affine2::from_mat2_translation(stretch(hole.center - point, length), point) * Affine2::from_translation(-point)
}

/// For the camera: the hole that matters most to the hero, and how much.
pub fn interest<'a>(near: impl Iterator<Item = (&'a Thing, ThingState)>, hero: &HeroState) -> Option<(Vec2, f32)> {
    let holes = near.filter_map(|(thing, state)| Some((Hole::of(thing, &state)?, state)));
    let weighed = holes.map(|(hole, state)| {
        let danger = if hole.core > 0.0 { 1.0 } else { HARMLESS_INTEREST };
        let (outwards, distance) = (hero.foot - state.center).normalize_and_length();
        let nearness = ramp(NOTICED.1, NOTICED.0, distance - state.size.max_element() / 2.0);
        let staying = ramp(PARTING_SPEED.1, PARTING_SPEED.0, hero.velocity.dot(outwards));
        (
            state.center,
            danger * nearness * staying * ramp(TOO_FAR.1, TOO_FAR.0, distance),
        )
    });
    let (sum, weight) = weighed.fold((Vec2::ZERO, 0.0), |(sum, all), (center, weight)| {
        (sum + center * weight, all + weight)
    });
    (weight > 0.0).then(|| (sum / weight, f32::min(weight, 1.0)))
}

pub(super) fn draw(canvas: &mut Canvas, look: &Look, moment: &Moment, tuning: &BlackHole) {
    let (reach, Prepared::Spiral(spiral)) = (look.state.place(), look.prepared) else {
        return;
    };
    if !reach.bounds().overlaps(moment.area) || look.draw_picture(canvas, moment, Color::WHITE) {
        return;
    }
    let color = tuning.color.map_or(Color::MAGENTA, Color::from_straight);
    let vortex = Vortex {
        reach,
        core: tuning.core,
        turned: SPIN * moment.now,
        clockwise: tuning.clockwise,
        color,
    };
    // It drinks the light round it, which lets its arms show against a bright sky.
    canvas.sprite(
        Sprite::Glow,
        look.placement * Affine2::from_scale(reach.size * 1.15),
        INK,
    );
    spiral.draw_arms(canvas, &vortex);
    let mut matter = Burst::infall(&vortex, look.thing.id);
    if tuning.strength < 0.0 {
        canvas.glow(reach.center, reach.size.min_element() * PUSHER_GLOW, color);
        (matter.preset, matter.emitter.tint) = (&presets::OUTFLOW, color);
    }
    matter.draw(canvas, moment.now, moment.area, moment.flashes);
    if tuning.core > 0.0 {
        spiral.draw_core(canvas, &vortex);
    }
}

pub(super) fn bend(grid: &mut Grid, state: &ThingState, tuning: &BlackHole, now: f32) {
    let lens = Distortion::lens(state.center, state.size.min_element() / 2.0, SWIRL * spin(tuning));
    grid.add(&lens.with_strength(0.7 * tuning.strength.signum()), now);
}

fn spin(tuning: &BlackHole) -> f32 {
    if tuning.clockwise { 1.0 } else { -1.0 }
}

fn nearest(holes: &[Hole], point: Vec2) -> Option<&Hole> {
    holes
        .iter()
        .min_by(|one, other| one.center.distance(point).total_cmp(&other.center.distance(point)))
}

/// Longer one way and thinner the other.
fn stretch(along: Vec2, length: f32) -> Mat2 {
    let along = along.normalize_or(Vec2::X);
    let axes = Mat2::from_cols(along, along.perp());
    axes * Mat2::from_diagonal(vec2(length, 1.0 / length)) * axes.transpose()
}
