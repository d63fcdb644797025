//! A wall of tiles behind the exhibits. Straight lines and a regular pattern are what make distortion plain to see.

use glam::{Vec2, Vec4, vec2};

use crate::draw::{Border, Canvas, Color, Sprite, Vertex};
use crate::geometry::Rect;

const UNLIT_COLOR: Color = Color::hex(0x080618);
const TOP_LEFT_HUE: Color = Color::hex(0x14b4c8);
const MIDDLE_HUE: Color = Color::hex(0x6a3ce0);
const BOTTOM_RIGHT_HUE: Color = Color::hex(0xff6a6a);
/// The share of the hue that shows in the wall, and how much more in every other tile.
const WALL_HUE_SHARE: f32 = 0.2;
const CHEQUER_HUE_SHARE: f32 = 0.3;
/// The bottom of such a tile is this share as bright as its top.
const CHEQUER_FADE: f32 = 0.45;
const LINE_COLOR: Color = Color([120, 110, 170, 0]);
const POND_COLOR: Color = Color([10, 50, 70, 40]);
const POND_BORDER_COLOR: Color = Color::hex(0x9ff0ff);
/// In tiles.
const LINE_WIDTH: f32 = 0.035;
const STAR_SIZE: f32 = 0.36;
const STAR_SPACING: f32 = 2.0;
const POND_CORNER_RADIUS: f32 = 0.1;
const POND_BORDER_WIDTH: f32 = 0.08;

/// `brightness` is from 0 to 1. As it falls, the lines and the stars dim faster than the wall.
pub fn draw(canvas: &mut Canvas, stage: Rect, brightness: f32) {
    draw_wall(canvas, stage, brightness);
    draw_chequers(canvas, stage, brightness);
    draw_lines(canvas, stage, LINE_COLOR.faded(brightness * brightness.sqrt()));
    draw_stars(canvas, stage, Color::WHITE.faded(brightness * brightness).additive());
}

/// The water that ripples reflect inside.
pub fn draw_pond(canvas: &mut Canvas, area: Rect) {
    canvas.panel(
        area,
        POND_CORNER_RADIUS,
        POND_COLOR,
        Border::new(POND_BORDER_WIDTH, POND_BORDER_COLOR),
    );
}

fn draw_wall(canvas: &mut Canvas, stage: Rect, brightness: f32) {
    let uv = canvas.sprites.white;
    let [top_left, top_right, bottom_right, bottom_left] = stage.corners().map(|position| {
        let lit = UNLIT_COLOR.to_vec4() + hue_at(stage, position) * brightness * WALL_HUE_SHARE;
        Vertex::new(position, uv, Color::from_vec4(lit.with_w(1.0)))
    });
    // In this order the quad's diagonal joins the two corners that have the middle hue.
    canvas
        .sprite_quads()
        .push([top_right, bottom_right, bottom_left, top_left]);
}

fn draw_chequers(canvas: &mut Canvas, stage: Rect, brightness: f32) {
    for corner in grid_points(stage) {
        if corner.element_sum().rem_euclid(2.0) == 0.0 {
            let tile = Rect::sized(corner, Vec2::ONE);
            let light = hue_at(stage, tile.center()) * brightness * CHEQUER_HUE_SHARE;
            let color = Color::from_vec4(light).additive();
            canvas.gradient(tile, color, color.faded(CHEQUER_FADE));
        }
    }
}

fn draw_lines(canvas: &mut Canvas, stage: Rect, color: Color) {
    let width = LINE_WIDTH.max(canvas.pixel());
    for x in whole_numbers(stage.min.x, stage.max.x) {
        canvas.polyline(&[vec2(x, stage.min.y), vec2(x, stage.max.y)], width, color);
    }
    for y in whole_numbers(stage.min.y, stage.max.y) {
        canvas.polyline(&[vec2(stage.min.x, y), vec2(stage.max.x, y)], width, color);
    }
}

fn draw_stars(canvas: &mut Canvas, stage: Rect, color: Color) {
    for point in grid_points(stage) {
        if point % STAR_SPACING == Vec2::ZERO {
            canvas.sprite_at(Sprite::Star, point, STAR_SIZE, color);
        }
    }
}

fn hue_at(stage: Rect, point: Vec2) -> Vec4 {
    // 0 at the top left, 1 on the rising diagonal, and 2 at the bottom right.
    let progress = ((point - stage.min) / stage.size()).element_sum();
    let first_half = TOP_LEFT_HUE.mix(MIDDLE_HUE, progress);
    first_half.mix(BOTTOM_RIGHT_HUE, progress - 1.0).to_vec4()
}

/// The corners of all the tiles that the stage touches, row by row.
fn grid_points(stage: Rect) -> impl Iterator<Item = Vec2> {
    let row = move |y| whole_numbers(stage.min.x, stage.max.x).map(move |x| vec2(x, y));
    whole_numbers(stage.min.y, stage.max.y).flat_map(row)
}

/// From `min` rounded down to `max` rounded up.
fn whole_numbers(min: f32, max: f32) -> impl Iterator<Item = f32> {
    (min.floor() as i32..=max.ceil() as i32).map(|number| number as f32)
}
