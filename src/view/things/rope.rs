//! Ropes, as a knotted cord, and bridges, as planks on one.

use glam::{Vec2, vec2};

use super::drawable::{BORDER_WIDTH, Drawable, each_in_sight, is_hidden};
use crate::draw::{Border, Canvas, Color, Sprite};
use crate::geometry::Rect;
use crate::sim::components::{MapId, RopeLink};
use crate::view::context::DrawContext;
use crate::view::palette::{COPPER, INK, TOY_FILL};

/// In tiles.
const CORD_WIDTH: f32 = 0.08;
const KNOT_SIZE: f32 = 0.19;
const OUTLINE: f32 = 0.07;
const PLANK_GAP: f32 = 0.09;
const PLANK_RADIUS: f32 = 0.07;
const CORD_PIN_SIZE: f32 = 0.34;
const BRIDGE_PIN_SIZE: f32 = 0.5;
const CORD_COLOR: Color = Color::hex(0xe0b080);

/// Each layer is drawn for every link before the next, so that no link's outline cuts into its neighbour.
pub fn draw(canvas: &mut Canvas, context: &DrawContext) {
    each_link(context, |drawable, _| draw_cord(canvas, &drawable, OUTLINE, INK, INK));
    each_link(context, |drawable, _| {
        draw_cord(canvas, &drawable, 0.0, CORD_COLOR, COPPER)
    });
    each_link(context, |drawable, link| {
        if link.is_bridge {
            draw_plank(canvas, &drawable);
        }
    });
}

/// The pins at the two ends, which go over whatever the rope is tied to.
pub fn draw_ends(canvas: &mut Canvas, context: &DrawContext) {
    each_link(context, |drawable, link| {
        let size = if link.is_bridge { BRIDGE_PIN_SIZE } else { CORD_PIN_SIZE };
        let [start, end] = ends(&drawable);
        if link.is_first {
            canvas.sprite_at(Sprite::Pin, start, size, Color::WHITE);
        }
        if link.is_last {
            canvas.sprite_at(Sprite::Pin, end, size, Color::WHITE);
        }
    });
}

/// A link is hidden along with its rope.
fn each_link(context: &DrawContext, mut draw: impl FnMut(Drawable, &RopeLink)) {
    each_in_sight::<(&RopeLink, &MapId)>(context, |drawable, (link, &MapId(rope_id))| {
        if !is_hidden(context, rope_id) {
            draw(drawable, link);
        }
    });
}

fn ends(link: &Drawable) -> [Vec2; 2] {
    [0.0, 1.0].map(|along| link.world_point(link.frame().at(along, 0.5)))
}

/// `extra` is added to its width, in tiles.
fn draw_cord(canvas: &mut Canvas, link: &Drawable, extra: f32, color: Color, knot_color: Color) {
    let ends = ends(link);
    canvas.polyline(&ends, CORD_WIDTH + extra, color);
    for knot in ends {
        canvas.sprite_at(Sprite::Dot, knot, KNOT_SIZE + extra, knot_color);
    }
}

fn draw_plank(canvas: &mut Canvas, link: &Drawable) {
    let plank = Rect::centered(Vec2::ZERO, link.size() - vec2(PLANK_GAP, 0.0));
    let border = Border::new(0.8 * BORDER_WIDTH, Color::AMBER);
    canvas.transformed_panel(link.placement, plank, PLANK_RADIUS, TOY_FILL, border);
    let tread = [0.1, 0.9].map(|along| link.world_point(plank.at(along, 0.2)));
    canvas.polyline(&tread, 1.2 * BORDER_WIDTH, Color::AMBER);
}
