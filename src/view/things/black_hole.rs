//! Black holes: a spiral, the matter that falls along it, and a lens.

use std::collections::BTreeMap;

use hecs::World;

use super::drawable::{Drawable, each_in_sight};
use crate::draw::{Canvas, Color};
use crate::fx::{Burst, Distortion, Grid, Spiral, Vortex, presets};
use crate::geometry::Rect;
use crate::sim::components::BlackHole;
use crate::view::context::DrawContext;
use crate::view::interpolation::{Interpolated, may_be_seen};
use crate::view::palette::INK;

/// Radians a second.
const SPIN_SPEED: f32 = 1.3;
/// The radius of the light in the middle of a hole that pushes, as a share of its width.
const PUSHER_GLOW: f32 = 0.3;
/// Radians that the lens turns the middle of the picture by.
const LENS_SWIRL: f32 = 0.5;
const LENS_STRENGTH: f32 = 0.7;

/// The points of a spiral, by its number of arms.
pub type Spirals = BTreeMap<u32, Spiral>;

pub fn draw(canvas: &mut Canvas, context: &DrawContext, spirals: &mut Spirals) {
    each_in_sight::<&BlackHole>(context, |drawable, hole| {
        // A hole is costly to draw, so the generous test of `each_in_sight` is followed by an exact one.
        if drawable.transform.bounds().overlaps(context.area) {
            let spiral = spirals
                .entry(hole.arms)
                .or_insert_with(|| Spiral::new(hole.arms as usize));
            drawable.draw_custom_tile_or(canvas, context, |canvas| {
                draw_hole(canvas, context, &drawable, hole, spiral)
            });
        }
    });
}

fn draw_hole(canvas: &mut Canvas, context: &DrawContext, drawable: &Drawable, hole: &BlackHole, spiral: &Spiral) {
    let reach = drawable.transform;
    let color = hole.color.map_or(Color::MAGENTA, Color::from_straight);
    let vortex = Vortex {
        reach,
        core: hole.core,
        turned: SPIN_SPEED * context.now,
        clockwise: hole.spin > 0.0,
        color,
    };
    spiral.draw_arms(canvas, &vortex, INK);
    let mut matter = Burst::infall(&vortex, drawable.id);
    if hole.strength < 0.0 {
        canvas.glow(reach.center, reach.size.min_element() * PUSHER_GLOW, color);
        matter.preset = &presets::OUTFLOW;
        matter.emitter.tint = color;
    }
    matter.draw(canvas, context.now, context.area, context.flashes);
    if hole.core > 0.0 {
        spiral.draw_core(canvas, &vortex);
    }
}

/// Adds the lens of each hole near the area.
pub fn distort(grid: &mut Grid, world: &World, area: Rect, blend: f32, now: f32) {
    for (hole, interpolated) in world.query::<(&BlackHole, Interpolated)>().iter() {
        if may_be_seen(interpolated.transform, area) {
            let reach = interpolated.at(blend);
            let lens = Distortion::lens(reach.center, reach.size.min_element() / 2.0, LENS_SWIRL * hole.spin);
            grid.add(&lens.with_strength(LENS_STRENGTH * hole.strength.signum()), now);
        }
    }
}
