//! A wall of tiles behind the exhibits. Straight lines and a regular pattern are what make distortion plain to see.

use glam::{Vec2, Vec4, vec2};

use crate::draw::{Canvas, Color, Sprite, Vertex};
use crate::geometry::Rect;

const NIGHT: Color = Color::hex(0x080618);
/// From the top left to the bottom right.
const HUES: [Color; 3] = [Color::hex(0x14b4c8), Color::hex(0x6a3ce0), Color::hex(0xff6a6a)];
/// How much of the hue shows in the wall, and how much more in every other tile.
const WALL: f32 = 0.2;
const CHEQUER: f32 = 0.3;
const LINE_COLOR: Color = Color([120, 110, 170, 0]);
/// In tiles.
const LINE_WIDTH: f32 = 0.035;
const STAR_SIZE: f32 = 0.36;

/// `lighting` is from 0 to 1.
pub fn draw(canvas: &mut Canvas, stage: Rect, lighting: f32) {
    let hue = |at: Vec2| {
        let share = ((at - stage.min) / stage.size()).element_sum();
        HUES[0].mix(HUES[1], share).mix(HUES[2], share - 1.0).to_vec4() * lighting
    };
    let (uv, pixel) = (canvas.sprites.white, canvas.pixel());
    let (first, last) = (stage.min.floor().as_ivec2(), stage.max.ceil().as_ivec2());
    let points = || (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| vec2(x as f32, y as f32)));

    let wall = |position| Vertex {
        position,
        uv,
        color: opaque(NIGHT.to_vec4() + hue(position) * WALL),
    };
    let [top_left, top_right, bottom_right, bottom_left] = stage.corners().map(wall);
    canvas
        .sprite_quads()
        .push([top_right, bottom_right, bottom_left, top_left]);

    for corner in points().filter(|corner| corner.element_sum().rem_euclid(2.0) == 0.0) {
        let tile = Rect::sized(corner, Vec2::ONE);
        let color = Color::from_vec4(hue(tile.center()) * CHEQUER).additive();
        canvas.gradient(tile, color, color.faded(0.45));
    }
    let (width, color) = (LINE_WIDTH.max(pixel), LINE_COLOR.faded(lighting * lighting.sqrt()));
    for x in (first.x..=last.x).map(|x| x as f32) {
        canvas.stroke(&[vec2(x, stage.min.y), vec2(x, stage.max.y)], false, width, color);
    }
    for y in (first.y..=last.y).map(|y| y as f32) {
        canvas.stroke(&[vec2(stage.min.x, y), vec2(stage.max.x, y)], false, width, color);
    }
    for corner in points().filter(|corner| corner.x % 2.0 == 0.0 && corner.y % 2.0 == 0.0) {
        canvas.sprite_at(
            Sprite::Star,
            corner,
            STAR_SIZE,
            Color::WHITE.faded(lighting * lighting).additive(),
        );
    }
}

/// The water that ripples reflect inside.
pub fn draw_pool(canvas: &mut Canvas, area: Rect) {
    canvas.panel(area, 0.1, Color([10, 50, 70, 40]), (0.08, Color::hex(0x9ff0ff)));
}

fn opaque(color: Vec4) -> Color {
    Color::from_vec4(color.with_w(1.0))
}
