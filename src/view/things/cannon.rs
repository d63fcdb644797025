//! Cannons: a barrel that crouches and recoils, on a base with a window that shows the next shot.

use glam::{Affine2, Vec2, vec2};

use super::dial::draw_arc;
use super::drawable::{Drawable, each_in_sight, scaled_at};
use crate::draw::{Border, Canvas, Color, Sprite};
use crate::fx::{Emitter, presets};
use crate::level::vocabulary::Shot;
use crate::sim::components::{Cannon, Signal};
use crate::view::context::DrawContext;
use crate::view::motion::{smoothstep, wave};

/// The size that the sprites are drawn for, and the places of the parts, in tiles.
const SPRITE_SIZE: Vec2 = vec2(1.2, 1.4);
const WINDOW: Vec2 = vec2(0.0, 0.3);
const WINDOW_RADIUS: f32 = 0.31;
/// Fully charged, the barrel is this many times as wide and as long, and trembles by this many tiles.
const CHARGED_BARREL: Vec2 = vec2(1.14, 0.84);
const TREMBLE: f32 = 0.025;
const TREMBLE_HERTZ: f32 = 19.0;
/// A shot knocks it back to this, and it takes this many seconds to return.
const RECOILED_BARREL: Vec2 = vec2(1.05, 0.45);
const KICK_SECONDS: f32 = 0.04;
const RECOIL_SECONDS: f32 = 0.4;
/// A maker's picture is all one piece, so it takes only this share of the barrel's movement.
const PICTURE_SHARE: f32 = 0.35;
/// The next shot appears in the window between these many seconds after the last.
const RELOAD_START: f32 = 0.1;
const RELOAD_END: f32 = 0.35;
/// The opacity of the shot in the window, while the cannon waits for a signal.
const WAITING_OPACITY: f32 = 0.45;

pub fn draw(canvas: &mut Canvas, context: &DrawContext) {
    each_in_sight::<(&Cannon, &Signal)>(context, |drawable, (cannon, signal)| {
        let charge = cannon.charge();
        let since_shot = context.seconds_since(cannon.ticks_since_shot);
        let recoil = smoothstep(0.0, KICK_SECONDS, since_shot) * smoothstep(RECOIL_SECONDS, KICK_SECONDS, since_shot);
        let stretch = Vec2::ONE.lerp(CHARGED_BARREL, charge).lerp(RECOILED_BARREL, recoil);
        let tremble = Vec2::X * TREMBLE * charge * wave(context.now, TREMBLE_HERTZ);

        let picture_stretch = Vec2::ONE.lerp(stretch, PICTURE_SHARE);
        let onto_base = Vec2::Y * (1.0 - picture_stretch.y) * drawable.size().y / 2.0;
        let picture = drawable.posed(scaled_at(picture_stretch, tremble + onto_base));
        picture.draw_custom_tile_or(canvas, context, |canvas| {
            let placement = drawable.fitted(SPRITE_SIZE);
            canvas.sprite(
                Sprite::Glow,
                placement * Affine2::from_scale(2.0 * SPRITE_SIZE),
                Color::AMBER.faded(0.2).additive(),
            );
            canvas.sprite(
                Sprite::CannonBarrel,
                placement * scaled_at(stretch, tremble),
                Color::WHITE,
            );
            canvas.sprite(Sprite::CannonBase, placement, Color::WHITE);
            let opacity = if signal.is_waiting() { WAITING_OPACITY } else { 1.0 };
            let loaded = smoothstep(RELOAD_START, RELOAD_END, since_shot);
            draw_window(canvas, &drawable, cannon, loaded, opacity);
        });
        if charge > 0.0 {
            draw_warning(canvas, context, &drawable, cannon);
        }
    });
}

fn color_of(shot: Shot) -> Color {
    match shot {
        Shot::Spark => Color::MAGENTA,
        Shot::Bomb | Shot::Crate => Color::AMBER,
    }
}

/// `loaded` goes from 0 to 1 as the next shot appears.
fn draw_window(canvas: &mut Canvas, drawable: &Drawable, cannon: &Cannon, loaded: f32, opacity: f32) {
    let center = drawable.fitted(SPRITE_SIZE).transform_point2(WINDOW);
    let radius = WINDOW_RADIUS * (drawable.size() / SPRITE_SIZE).min_element();
    // Each is as large as fits the window, in radii.
    let (sprite, size) = match cannon.shot {
        Shot::Spark => (Sprite::SparkShot, 1.75),
        Shot::Bomb => (Sprite::Bomb, 1.45),
        Shot::Crate => (Sprite::Crate, 1.25),
    };
    let color = color_of(cannon.shot);
    let charge = cannon.charge();
    canvas.glow(
        center,
        radius * (1.5 + 2.0 * charge),
        color.faded(opacity * (0.3 + 0.6 * charge)),
    );
    canvas.sprite_at(sprite, center, size * radius * loaded, Color::WHITE.faded(opacity));
    if charge > 0.0 {
        let dial = Border::new(0.25 * radius, color.mix(Color::WHITE, 0.5));
        draw_arc(canvas, center, radius, 0.0..charge, dial);
    }
}

/// Light gathers at the muzzle, and points where the shot will go. A maker's own picture has this too.
fn draw_warning(canvas: &mut Canvas, context: &DrawContext, drawable: &Drawable, cannon: &Cannon) {
    let charge = cannon.charge();
    let color = color_of(cannon.shot);
    let top = drawable.frame().at(0.5, 0.0);
    let muzzle = drawable.world_point(top);
    let beam = scaled_at(vec2(0.8, 5.0 * charge), top - Vec2::Y * charge);
    canvas.sprite(Sprite::Glow, drawable.placement * beam, color.faded(0.8 * charge));
    canvas.glow(muzzle, 0.5 + charge, color.faded(charge));
    canvas.circle(
        muzzle,
        0.2 + 1.1 * (1.0 - charge),
        Color::CLEAR,
        Border::new(0.07, color.faded(3.0 * charge)),
    );
    let gathering = Emitter::at(muzzle).scaled(0.4).tinted(color.faded(2.0 * charge));
    drawable.draw_particles(canvas, context, &presets::GATHER, gathering);
    canvas.sprite_at(Sprite::Dot, muzzle, 0.5 * charge, color);
    canvas.sprite_at(Sprite::Star, muzzle, 0.9 * charge, Color::WHITE);
}
