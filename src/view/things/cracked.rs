//! Cracked rock: uneven blocks with amber light between them.

use glam::{IVec2, Vec2, ivec2, vec2};

use super::drawable::{BORDER_WIDTH, Drawable, each_in_sight};
use crate::draw::{Border, Canvas, Color};
use crate::sim::components::Cracked;
use crate::view::context::DrawContext;
use crate::view::motion::{random_at, wave};
use crate::view::palette::TOY_FILL;

/// In tiles.
const BLOCK_SIZE: f32 = 0.72;
const CRACK_WIDTH: f32 = 0.045;
const CORNER_RADIUS: f32 = 0.05;
/// Along each side.
const MIN_BLOCKS: f32 = 2.0;
const MAX_BLOCKS: f32 = 24.0;
/// How far a block's corner strays from the grid, as a share of a block.
const STRAY: f32 = 0.62;
/// The most of the ground's colour that a block takes.
const MAX_SHADE: f32 = 0.8;
/// The light in the cracks is amber, and pulses towards this.
const EMBER_COLOR: Color = Color::hex(0xb04a20);
const EMBER_HERTZ: f32 = 0.5;

/// The random numbers that each point of the grid has.
#[derive(Clone, Copy)]
enum Channel {
    StrayX,
    StrayY,
    Shade,
    CrackWidth,
}

pub fn draw(canvas: &mut Canvas, context: &DrawContext) {
    each_in_sight::<&Cracked>(context, |drawable, _| {
        drawable.draw_custom_tile_or(canvas, context, |canvas| draw_rock(canvas, context, &drawable));
    });
}

fn draw_rock(canvas: &mut Canvas, context: &DrawContext, drawable: &Drawable) {
    let frame = drawable.frame();
    let embers = Color::AMBER.mix(EMBER_COLOR, 0.3 + 0.25 * wave(context.now, EMBER_HERTZ));
    canvas.transformed_panel(drawable.placement, frame, CORNER_RADIUS, embers, Border::NONE);

    let counts = (frame.size() / BLOCK_SIZE)
        .round()
        .clamp(Vec2::splat(MIN_BLOCKS), Vec2::splat(MAX_BLOCKS));
    for y in 0..counts.y as i32 {
        for x in 0..counts.x as i32 {
            let cell = ivec2(x, y);
            let corners =
                [IVec2::ZERO, IVec2::X, IVec2::ONE, IVec2::Y].map(|step| corner(drawable, cell + step, counts));
            let middle = corners.iter().sum::<Vec2>() / 4.0;
            let inset = CRACK_WIDTH * (0.3 + random(drawable, cell, Channel::CrackWidth));
            let block = corners.map(|corner| drawable.world_point(corner.move_towards(middle, inset)));
            let shade = MAX_SHADE * random(drawable, cell, Channel::Shade);
            canvas.polygon(&block, TOY_FILL.mix(context.palette.ground, shade));
        }
    }
    canvas.transformed_panel(
        drawable.placement,
        frame,
        CORNER_RADIUS,
        Color::CLEAR,
        Border::new(BORDER_WIDTH * 0.6, Color::AMBER),
    );
}

/// A point of the grid, in the rock's own tiles. Those on an edge stray only along it.
fn corner(drawable: &Drawable, point: IVec2, counts: Vec2) -> Vec2 {
    let on_grid = point.as_vec2();
    let random_x = random(drawable, point, Channel::StrayX);
    let random_y = random(drawable, point, Channel::StrayY);
    let stray = (vec2(random_x, random_y) - 0.5) * STRAY;
    let is_inside = on_grid.cmpgt(Vec2::ZERO) & on_grid.cmplt(counts);
    let strayed = on_grid + Vec2::select(is_inside, stray, Vec2::ZERO);
    drawable.frame().min + strayed / counts * drawable.size()
}

fn random(drawable: &Drawable, point: IVec2, channel: Channel) -> f32 {
    /// More than a row has points, and as many as a point has channels, so that each gets its own index.
    const ROW_STRIDE: i32 = 32;
    const CHANNELS: i32 = 4;
    random_at(
        drawable.id as i32,
        (point.y * ROW_STRIDE + point.x) * CHANNELS + channel as i32,
    )
}
