//! Bombs, and the faint picture of one that is growing back.

use std::f32::consts::TAU;

use glam::{Affine2, FloatExt, Vec2, vec2};

use super::look::{Look, each_in_sight};
use crate::draw::{Border, Canvas, Color, Sprite};
use crate::fx::{Burst, Emitter, presets};
use crate::sim::TICK;
use crate::sim::components::{Bomb, Fuse, Life, MapId, Regrows};
use crate::view::context::DrawContext;
use crate::view::motion::{smoothstep, wave};
use crate::view::placed::may_be_seen;
use crate::view::tide;

// Sizes are in widths of the ball.
/// From its centre.
const FUSE_TIP: Vec2 = vec2(0.5, -0.47);
const SPARKS_SIZE: f32 = 0.22;
/// A lit bomb swells by this much each second.
const SWELL_RATE: f32 = 2.5;
/// One that has just grown back is this much too large, and settles in this many seconds.
const REGROWN_POP: f32 = 0.2;
const REGROWN_POP_SECONDS: f32 = 0.2;
const THROB_HERTZ: f32 = 1.1;
/// Seconds of lead for each step of a bomb's id, so that neighbours do not throb together.
const THROB_STAGGER: f32 = 0.37;
const HEAT_COLOR: Color = Color::hex(0xffe0b0);
/// The faint bomb grows between these sizes, in a dial that fills.
const GROWING_FROM: f32 = 0.3;
const GROWING_TO: f32 = 0.85;
const DIAL_POINTS: usize = 33;

/// What changes a bomb's picture.
#[derive(Clone, Copy)]
pub enum BombState {
    Unlit { seconds_since_regrown: f32 },
    Lit { seconds_burnt: f32 },
}

impl BombState {
    pub const AT_REST: Self = Self::Unlit {
        seconds_since_regrown: f32::MAX,
    };
}

pub fn draw(canvas: &mut Canvas, context: &DrawContext) {
    let mut regrowing = context.sim.world().query::<(&Regrows, &Life, &MapId)>().with::<&Bomb>();
    for (regrows, life, &MapId(id)) in regrowing.iter() {
        if !life.is_alive()
            && may_be_seen(&regrows.home, context.area)
            && let Some(look) = Look::new(context, id, regrows.home)
        {
            draw_growing(canvas, &look, regrows.growth());
        }
    }
    each_in_sight::<(&Bomb, &Fuse, &Life, Option<&Regrows>)>(context, |look, (_, fuse, life, regrows)| {
        if life.is_alive() {
            let look = look.deformed(tide::stretch_at(context.cores, look.transform.center));
            draw_one(canvas, context, &look, state_of(fuse, regrows));
        }
    });
}

fn state_of(fuse: &Fuse, regrows: Option<&Regrows>) -> BombState {
    match (fuse.ticks_burnt(), regrows) {
        (Some(ticks), _) => BombState::Lit {
            seconds_burnt: ticks as f32 * TICK,
        },
        (None, Some(regrows)) => BombState::Unlit {
            seconds_since_regrown: regrows.ticks_since_change as f32 * TICK,
        },
        (None, None) => BombState::AT_REST,
    }
}

pub fn draw_one(canvas: &mut Canvas, context: &DrawContext, look: &Look, state: BombState) {
    look.draw_picture_or(canvas, context, |canvas| draw_ball(canvas, context, look, state));
}

fn draw_ball(canvas: &mut Canvas, context: &DrawContext, look: &Look, state: BombState) {
    let throb = wave(context.now + look.id as f32 * THROB_STAGGER, THROB_HERTZ);
    let swell = match state {
        BombState::Lit { seconds_burnt } => 1.0 + SWELL_RATE * seconds_burnt,
        BombState::Unlit { seconds_since_regrown } => {
            1.0 + REGROWN_POP * smoothstep(REGROWN_POP_SECONDS, 0.0, seconds_since_regrown)
        }
    };
    canvas.sprite(
        Sprite::Glow,
        sized(look, 3.2),
        Color::AMBER.faded(0.42 + 0.12 * throb).additive(),
    );
    canvas.sprite(Sprite::Bomb, sized(look, swell), Color::WHITE);
    match state {
        BombState::Lit { .. } => canvas.sprite(Sprite::Glow, sized(look, 2.4), HEAT_COLOR.additive()),
        BombState::Unlit { .. } => {
            canvas.sprite(
                Sprite::Glow,
                sized(look, 0.9),
                HEAT_COLOR.faded(0.4 + 0.3 * throb).additive(),
            );
        }
    }

    let width = look.size().min_element();
    let sparks = Emitter::at(look.world_point(FUSE_TIP * width * swell))
        .toward(look.placement.transform_vector2(FUSE_TIP))
        .scaled(SPARKS_SIZE * width);
    Burst::looping(&presets::SPARKS, sparks, look.id).draw(canvas, context.now, context.area, 0.0);
}

/// `growth` goes from 0 to 1.
fn draw_growing(canvas: &mut Canvas, look: &Look, growth: f32) {
    let center = look.transform.center;
    let radius = look.size().min_element() / 2.0;
    // Clockwise from the top.
    let dial: [Vec2; DIAL_POINTS] = std::array::from_fn(|index| {
        let turns = index as f32 / (DIAL_POINTS - 1) as f32 * growth - 0.25;
        center + Vec2::from_angle(turns * TAU) * radius
    });
    canvas.sprite(
        Sprite::Bomb,
        sized(look, GROWING_FROM.lerp(GROWING_TO, growth)),
        Color::WHITE.faded(0.3),
    );
    canvas.circle(center, radius, Color::CLEAR, Border::new(0.03, Color::AMBER.faded(0.3)));
    canvas.stroke(&dial, false, 0.06, Color::AMBER.faded(0.85));
}

/// Places a sprite that is `size` widths of the ball across.
fn sized(look: &Look, size: f32) -> Affine2 {
    look.placement * Affine2::from_scale(Vec2::splat(size * look.size().min_element()))
}
