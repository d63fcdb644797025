//! What the tests of every effect share.

use glam::{Affine2, UVec2, Vec2};

use crate::draw::{Canvas, Color, Quad, Target};
use crate::geometry::Rect;

pub const EVERYWHERE: Rect = Rect::new(Vec2::splat(-1e4), Vec2::splat(1e4));

/// The quads that `draw` makes, at 64 px a tile. The canvas is passed in because it is slow to make.
pub fn quads(canvas: &mut Canvas, draw: impl FnOnce(&mut Canvas)) -> Vec<Quad> {
    canvas.begin_frame();
    canvas.begin_pass(Target::SCREEN, UVec2::ONE, Color::BLACK);
    canvas.transform = Affine2::from_scale(Vec2::splat(64.0));
    draw(canvas);
    canvas.finish().quads.clone()
}

pub fn corners(quads: &[Quad]) -> impl Iterator<Item = Vec2> {
    quads.iter().flatten().map(|vertex| vertex.position)
}

pub fn middle(quad: &Quad) -> Vec2 {
    quad.iter().map(|vertex| vertex.position).sum::<Vec2>() / 4.0
}
