//! Monitors: screens of any shape that show another part of the level.

use std::collections::BTreeMap;

use glam::Vec2;

use super::drawable::{Drawable, each_in_sight};
use super::triangulate::{Triangle, fill_triangle, triangulate};
use crate::draw::{Blend, Canvas, Color};
use crate::geometry::Rect;
use crate::level::{Thing, merge};
use crate::sim::components::Monitor;
use crate::view::context::DrawContext;
use crate::view::palette::{CYAN, INK};

/// The picture is tinted, so that nobody takes it for a place to go.
const SCREEN_TINT: Color = Color::hex(0xc8f0ff);
/// In tiles.
const BEZEL_WIDTH: f32 = 0.16;
const GLOW_WIDTH: f32 = 0.45;

/// The shape of each monitor's screen, by its id.
pub type Screens = BTreeMap<u32, Vec<Triangle>>;

pub fn draw(canvas: &mut Canvas, context: &DrawContext, screens: &mut Screens) {
    each_in_sight::<&Monitor>(context, |drawable, _| {
        let Some(object) = drawable.object else { return };
        let screen = screens.entry(drawable.id).or_insert_with(|| screen_of(object));
        draw_screen(canvas, context, &drawable, screen);
        if object.picture.is_none() {
            for outline in &object.outlines {
                draw_bezel(canvas, &outline.points);
            }
        }
    });
}

/// A monitor with a picture is that picture's whole rectangle, because its viewport has been masked by the picture.
fn screen_of(object: &Thing) -> Vec<Triangle> {
    if let Some(mask) = object.picture {
        let placement = object.place.to_affine() * mask.transform;
        let [a, b, c, d] = Rect::UNIT.corners().map(|corner| placement.transform_point2(corner));
        return vec![[a, b, c], [a, c, d]];
    }
    let rings = object.outlines.iter().map(|outline| outline.clone().clockwise().points);
    triangulate(&merge(rings))
}

/// With no viewport to show, the screen is dark.
fn draw_screen(canvas: &mut Canvas, context: &DrawContext, drawable: &Drawable, screen: &[Triangle]) {
    if let Some(viewport) = context.viewport_of(drawable.id) {
        let quads = canvas.quads(&viewport.paint(), Blend::Over);
        for &[a, b, c] in screen {
            quads.push([a, b, c, c].map(|corner| viewport.vertex(corner, SCREEN_TINT)));
        }
    } else if let Some(mask) = drawable.custom_tile() {
        drawable.draw_custom_tile(canvas, context, mask, INK);
    } else {
        for &triangle in screen {
            fill_triangle(canvas, triangle, INK);
        }
    }
}

fn draw_bezel(canvas: &mut Canvas, outline: &[Vec2]) {
    let glow = [
        (-GLOW_WIDTH, Color::CLEAR),
        (0.0, CYAN.faded(0.3).additive()),
        (GLOW_WIDTH, Color::CLEAR),
    ];
    canvas.bands(outline, true, &glow);
    canvas.outline(outline, BEZEL_WIDTH, INK);
    canvas.outline(outline, BEZEL_WIDTH / 4.0, CYAN);
}
