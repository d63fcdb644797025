//! See-saws: a plank, the spring at its hinge, and a stand that is only drawn.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Affine2, FloatExt, Vec2, vec2};

use super::drawable::{BORDER_WIDTH, Drawable, each_in_sight, scaled_at};
use crate::draw::{Border, Canvas, Color, Sprite};
use crate::sim::components::{Seesaw, Stroke};
use crate::view::context::DrawContext;
use crate::view::ground_probe::GroundProbe;
use crate::view::motion::smoothstep;
use crate::view::palette::TOY_FILL;

/// In tiles: the stand's picture from its tip to its foot, and the tallest that it is stretched to.
const STAND_SPRITE_HEIGHT: f32 = 1.4;
const TALLEST_STAND: f32 = 4.0;
/// The spring's picture turns this many times as far as the plank tilts.
const SPRING_TURN_RATIO: f32 = 6.0;
/// The opacity of the spring's glow, for each radian of tilt.
const GLOW_PER_RADIAN: f32 = 3.0;
/// In a stroke, the spring looks fully wound at this many radians of tilt.
const FULL_WINDING_TILT: f32 = 0.4;
/// How much larger the spring is drawn when it is fully wound.
const WOUND_SWELL: f32 = 0.35;
const COIL_TURNS: f32 = 2.0;
const COIL_POINTS: usize = 48;
/// In tiles.
const COIL_OUTER_RADIUS: f32 = 1.15;
const COIL_INNER_RADIUS: f32 = 0.55;
/// Tiles from each end of the plank to its pad.
const PAD_INSET: f32 = 0.22;

pub fn draw(canvas: &mut Canvas, context: &DrawContext, ground_probe: &mut GroundProbe) {
    each_in_sight::<(&Seesaw, &Stroke)>(context, |drawable, (seesaw, stroke)| {
        drawable.draw_custom_tile_or(canvas, context, |canvas| {
            let height = ground_probe.drop_from(seesaw.hinge, TALLEST_STAND);
            draw_stand(canvas, seesaw.hinge, height);
            draw_plank(canvas, &drawable);
            draw_hinge(canvas, &drawable, seesaw, stroke);
        });
    });
}

/// `height` is that of the hinge above the ground. With no ground near, it hangs in a ring of light.
fn draw_stand(canvas: &mut Canvas, hinge: Vec2, height: Option<f32>) {
    if let Some(height) = height {
        let stretch = height / STAND_SPRITE_HEIGHT;
        canvas.sprite(
            Sprite::Stand,
            scaled_at(vec2(stretch.sqrt(), stretch), hinge),
            Color::WHITE,
        );
    } else {
        canvas.glow(hinge, 1.4, Color::AMBER.faded(0.45));
        canvas.circle(hinge, 0.55, Color::CLEAR, Border::new(0.04, Color::AMBER.faded(0.6)));
    }
}

fn draw_plank(canvas: &mut Canvas, drawable: &Drawable) {
    let size = drawable.size();
    canvas.transformed_panel(
        drawable.placement,
        drawable.frame(),
        size.y / 2.0,
        TOY_FILL,
        Border::new(BORDER_WIDTH, Color::AMBER),
    );
    // Pads mark the ends, where a slam does the most.
    let pad_length = (size.x * 0.16).min(0.9);
    let pad_width = (size.y * 0.24).min(0.1);
    let outer = size.x / 2.0 - PAD_INSET;
    for side in [-1.0, 1.0] {
        let pad = [outer, outer - pad_length].map(|along| drawable.world_point(Vec2::X * side * along));
        canvas.polyline(&pad, pad_width, Color::AMBER);
    }
}

fn draw_hinge(canvas: &mut Canvas, drawable: &Drawable, seesaw: &Seesaw, stroke: &Stroke) {
    if seesaw.stiffness == 0.0 {
        canvas.circle(seesaw.hinge, 0.2, TOY_FILL, Border::new(BORDER_WIDTH, Color::AMBER));
        return;
    }
    let tilt = drawable.transform.angle - seesaw.rest_angle;
    let winding = if stroke.is_wound() {
        smoothstep(0.0, FULL_WINDING_TILT, tilt.abs())
    } else {
        0.0
    };
    let size = Vec2::splat(1.0 + WOUND_SWELL * winding);
    let placement = Affine2::from_scale_angle_translation(size, tilt * SPRING_TURN_RATIO, seesaw.hinge);
    canvas.glow(
        seesaw.hinge,
        1.1 + 1.2 * winding,
        Color::AMBER.faded(GLOW_PER_RADIAN * tilt.abs()),
    );
    canvas.sprite(Sprite::Spring, placement, Color::WHITE);
    if winding > 0.0 {
        draw_coil(canvas, seesaw.hinge, tilt, winding);
    }
}

/// A coil of light that winds in round the hinge as the spring takes the slam. `winding` goes from 0 to 1.
fn draw_coil(canvas: &mut Canvas, hinge: Vec2, tilt: f32, winding: f32) {
    let sweep = (COIL_TURNS * winding * TAU).copysign(tilt);
    let coil: [Vec2; COIL_POINTS] = std::array::from_fn(|index| {
        let inwards = index as f32 / (COIL_POINTS - 1) as f32;
        let radius = COIL_OUTER_RADIUS.lerp(COIL_INNER_RADIUS, inwards * winding);
        hinge + Vec2::from_angle(sweep * inwards - FRAC_PI_2) * radius
    });
    canvas.polyline(&coil, 0.16, Color::AMBER.faded(0.5 * winding).additive());
    canvas.polyline(&coil, 0.06, Color::AMBER.mix(Color::WHITE, winding).faded(winding));
}
