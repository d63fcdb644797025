//! Bombs, and the faint picture of one that is growing back.

use glam::{Affine2, Vec2, vec2};

use super::drawable::{Drawable, each_in_sight};
use super::regrowth;
use crate::draw::{Canvas, Color, Sprite};
use crate::fx::{Emitter, presets};
use crate::sim::TICK;
use crate::sim::components::{Bomb, Fuse, Life, Regrows};
use crate::view::context::DrawContext;
use crate::view::motion::wave;

/// The offset of the fuse's tip from the bomb's centre, in widths of the ball.
const FUSE_TIP: Vec2 = vec2(0.5, -0.47);
/// These four are in widths of the ball too.
const SPARKS_SIZE: f32 = 0.22;
const HALO_SIZE: f32 = 3.2;
const UNLIT_HEAT_SIZE: f32 = 0.9;
const LIT_HEAT_SIZE: f32 = 2.4;
/// The opacities of the halo and of an unlit bomb's heat, and how far each throbs either way.
const HALO_OPACITY: f32 = 0.42;
const HALO_THROB: f32 = 0.12;
const HEAT_OPACITY: f32 = 0.4;
const HEAT_THROB: f32 = 0.3;
/// A lit bomb swells by this much each second.
const SWELL_RATE: f32 = 2.5;
const THROB_HERTZ: f32 = 1.1;
/// Seconds of lead for each step of a bomb's id, so that neighbours do not throb together.
const THROB_STAGGER: f32 = 0.37;
const HEAT_COLOR: Color = Color::hex(0xffe0b0);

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
    regrowth::draw::<&Bomb>(canvas, context, Sprite::Bomb);
    each_in_sight::<(&Bomb, &Fuse, &Life, Option<&Regrows>)>(context, |drawable, (_, fuse, life, regrows)| {
        if life.is_alive() {
            let drawable = drawable.stretched_by_tide(context);
            draw_bomb(canvas, context, &drawable, state_of(fuse, regrows));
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

pub fn draw_bomb(canvas: &mut Canvas, context: &DrawContext, drawable: &Drawable, state: BombState) {
    drawable.draw_custom_tile_or(canvas, context, |canvas| draw_ball(canvas, context, drawable, state));
}

fn draw_ball(canvas: &mut Canvas, context: &DrawContext, drawable: &Drawable, state: BombState) {
    let throb = wave(context.now + drawable.id as f32 * THROB_STAGGER, THROB_HERTZ);
    let swell = match state {
        BombState::Lit { seconds_burnt } => 1.0 + SWELL_RATE * seconds_burnt,
        BombState::Unlit { seconds_since_regrown } => regrowth::swell(seconds_since_regrown),
    };
    canvas.sprite(
        Sprite::Glow,
        sprite_placement(drawable, HALO_SIZE),
        Color::AMBER.faded(HALO_OPACITY + HALO_THROB * throb).additive(),
    );
    canvas.sprite(Sprite::Bomb, sprite_placement(drawable, swell), Color::WHITE);
    let (heat_size, heat_color) = match state {
        BombState::Lit { .. } => (LIT_HEAT_SIZE, HEAT_COLOR),
        BombState::Unlit { .. } => (UNLIT_HEAT_SIZE, HEAT_COLOR.faded(HEAT_OPACITY + HEAT_THROB * throb)),
    };
    canvas.sprite(
        Sprite::Glow,
        sprite_placement(drawable, heat_size),
        heat_color.additive(),
    );

    let width = drawable.size().min_element();
    let sparks = Emitter::at(drawable.world_point(FUSE_TIP * width * swell))
        .toward(drawable.placement.transform_vector2(FUSE_TIP))
        .scaled(SPARKS_SIZE * width);
    drawable.draw_particles(canvas, context, &presets::SPARKS, sparks);
}

/// Places a sprite that is `size` widths of the ball across.
fn sprite_placement(drawable: &Drawable, size: f32) -> Affine2 {
    drawable.placement * Affine2::from_scale(Vec2::splat(size * drawable.size().min_element()))
}
