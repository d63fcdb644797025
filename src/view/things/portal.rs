//! Portals: a window on the far end, in a ring of light.

use std::f32::consts::TAU;

use glam::Vec2;

use super::drawable::{Drawable, each_in_sight};
use super::link_marks::LinkMarks;
use crate::draw::{Blend, Canvas, Color};
use crate::fx::{Emitter, presets};
use crate::sim::components::Portal;
use crate::view::context::{DrawContext, Viewer};
use crate::view::palette::INK;
use crate::view::viewport::Viewport;

const RIM_POINTS: usize = 48;
/// The window starts to fade into the rim at this share of the radius.
const WINDOW_FADE_START: f32 = 0.86;
/// A portal that is only a way out shines this much, beside one that leads somewhere.
const EXIT_ONLY_BRIGHTNESS: f32 = 0.7;
const COMETS: usize = 3;
const POINTS_PER_COMET: usize = 10;
/// Turns a second.
const COMET_SPEED: f32 = 0.35;
/// Where a comet's head is, in radii of the rim.
const COMET_RADIUS: f32 = 1.13;
/// From each point of its tail to the next: turns back, and radii outwards.
const COMET_STEP_TURNS: f32 = 0.018;
const COMET_STEP_OUTWARDS: f32 = 0.008;

pub fn draw(canvas: &mut Canvas, context: &DrawContext, link_marks: &LinkMarks) {
    each_in_sight::<&Portal>(context, |drawable, portal| {
        // Seen through the way in, the way out would be a ring within a ring.
        if matches!(context.viewer, Viewer::Portal { exit_id } if exit_id == drawable.id) {
            return;
        }
        let rim: [Vec2; RIM_POINTS] = std::array::from_fn(|index| on_ellipse(&drawable, rim_turns(index), 1.0));
        match context.viewport_of(drawable.id) {
            Some(viewport) => draw_window(canvas, &drawable, viewport),
            None => canvas.polygon(&rim, INK.faded(0.25)),
        }
        let brightness = if portal.exit.is_some() {
            1.0
        } else {
            EXIT_ONLY_BRIGHTNESS
        };
        drawable.draw_custom_tile_or(canvas, context, |canvas| {
            let tint = link_marks.tint_of(drawable.id).unwrap_or(Color::AMBER);
            draw_ring(canvas, &rim, tint, brightness);
            draw_sparkle(canvas, context, &drawable, brightness);
        });
    });
}

fn rim_turns(index: usize) -> f32 {
    index as f32 / RIM_POINTS as f32
}

/// `radius` is 1 on the rim.
fn on_ellipse(drawable: &Drawable, turns: f32, radius: f32) -> Vec2 {
    drawable.world_point(Vec2::from_angle(turns * TAU) * radius * drawable.size() / 2.0)
}

/// Slices like a pie's, each in an inner piece and a fading outer one.
fn draw_window(canvas: &mut Canvas, drawable: &Drawable, viewport: &Viewport) {
    let stops = [
        (0.0, Color::WHITE),
        (WINDOW_FADE_START, Color::WHITE),
        (1.0, Color::AMBER.faded(0.5)),
    ];
    let spoke =
        |index| stops.map(|(radius, color)| viewport.vertex(on_ellipse(drawable, rim_turns(index), radius), color));
    let quads = canvas.quads(&viewport.paint(), Blend::Over);
    for index in 0..RIM_POINTS {
        let this = spoke(index);
        let next = spoke(index + 1);
        quads.push([this[0], this[1], next[1], next[0]]);
        quads.push([this[1], this[2], next[2], next[1]]);
    }
}

/// The ring is amber, as a thing to use is. Its lining and its light have the tint that it shares with its far end.
fn draw_ring(canvas: &mut Canvas, rim: &[Vec2], tint: Color, brightness: f32) {
    let light = |opacity: f32| tint.faded(opacity * brightness).additive();
    canvas.bands(
        rim,
        true,
        &[
            (-0.22, Color::CLEAR),
            (0.0, light(0.4)),
            (0.2, light(0.15)),
            (0.8, Color::CLEAR),
        ],
    );
    let lining = tint.faded(brightness);
    canvas.bands(rim, true, &[(-0.36, Color::CLEAR), (-0.24, lining), (0.0, lining)]);
    // The dark edge keeps the ring clear against a sunset.
    canvas.outline(rim, 0.22, INK.faded(0.6 * brightness));
    canvas.outline(rim, 0.11, Color::AMBER.faded(brightness));
    canvas.outline(rim, 0.035, Color::WHITE.faded(brightness));
}

/// Comets that circle the ring, and motes that rise from it.
fn draw_sparkle(canvas: &mut Canvas, context: &DrawContext, drawable: &Drawable, brightness: f32) {
    for comet in 0..COMETS {
        let head_turns = comet as f32 / COMETS as f32 + context.now * COMET_SPEED;
        let tail: [Vec2; POINTS_PER_COMET] = std::array::from_fn(|index| {
            let turns = head_turns - COMET_STEP_TURNS * index as f32;
            on_ellipse(drawable, turns, COMET_RADIUS + COMET_STEP_OUTWARDS * index as f32)
        });
        canvas.polyline(&tail, 0.035, Color::AMBER.faded(0.8 * brightness));
        canvas.glow(tail[0], 0.25, Color::WHITE.faded(brightness));
    }
    let motes_size = drawable.size().min_element().min(3.0) * 0.8;
    let motes = Emitter::at(drawable.transform.center)
        .scaled(motes_size)
        .tinted(Color::AMBER.faded(brightness));
    drawable.draw_particles(canvas, context, &presets::MOTES, motes);
}
