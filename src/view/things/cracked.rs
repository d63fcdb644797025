//! Cracked rock: loose blocks with amber light between them.

use glam::{Vec2, ivec2, vec2};

use super::{BORDER, Look, Moment};
use crate::draw::{Canvas, Color};
use crate::view::motion::{scatter, wave};
use crate::view::palette::TOY_FILL;

/// In tiles.
const BLOCK_SIZE: f32 = 0.72;
const CRACK_WIDTH: f32 = 0.045;
const MOST_BLOCKS: f32 = 24.0;
/// How far a corner strays, as a share of a block.
const STRAY: f32 = 0.62;

pub(super) fn draw(canvas: &mut Canvas, look: &Look, moment: &Moment) {
    let frame = look.frame();
    let counts = (frame.size() / BLOCK_SIZE)
        .round()
        .clamp(Vec2::splat(2.0), Vec2::splat(MOST_BLOCKS));
    let random = |x: i32, y: i32, which: i32| scatter(look.thing.id as i32, (y * 32 + x) * 4 + which);
    let corner = |x: i32, y: i32| {
        let at = ivec2(x, y).as_vec2();
        let stray = (vec2(random(x, y, 0), random(x, y, 1)) - 0.5) * STRAY;
        let inner = at.cmpgt(Vec2::ZERO) & at.cmplt(counts);
        frame.min + (at + Vec2::select(inner, stray, Vec2::ZERO)) / counts * frame.size()
    };
    let embers = Color::AMBER.mix(Color::hex(0xb04a20), 0.3 + 0.25 * wave(moment.now, 0.5));
    canvas.turned_panel(look.placement, frame, 0.05, embers, (0.0, Color::CLEAR));
    for (x, y) in (0..counts.y as i32).flat_map(|y| (0..counts.x as i32).map(move |x| (x, y))) {
        let corners = [corner(x, y), corner(x + 1, y), corner(x + 1, y + 1), corner(x, y + 1)];
        let middle = corners.iter().sum::<Vec2>() / 4.0;
        let block =
            corners.map(|corner| look.point(corner.move_towards(middle, CRACK_WIDTH * (0.3 + random(x, y, 3)))));
        canvas.polygon(&block, TOY_FILL.mix(moment.palette.ground, 0.8 * random(x, y, 2)));
    }
    canvas.turned_panel(look.placement, frame, 0.05, Color::CLEAR, (BORDER * 0.6, Color::AMBER));
}
