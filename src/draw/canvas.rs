//! Builds a [`Frame`], joining quads into as few draws as it can. Once warm it allocates nothing.

use std::sync::Arc;

use glam::{Affine2, UVec2, Vec2};

use super::text::Font;
use super::{Blend, Color, Draw, Frame, Mesh, Paint, Pass, Quad, Sprite, Sprites, Target, quad};
use crate::geometry::Rect;

pub struct Canvas {
    pub sprites: Sprites,
    /// From what is drawn next to the target's pixels. Changing it starts a new draw.
    pub transform: Affine2,
    /// Multiplies what is drawn next. Changing it starts a new draw.
    pub tint: Color,
    pub(super) font: Font,
    frame: Frame,
}

impl Default for Canvas {
    fn default() -> Self {
        let (transform, tint) = (Affine2::IDENTITY, Color::WHITE);
        Self {
            sprites: Sprites::load(),
            transform,
            tint,
            font: Font::default(),
            frame: Frame::default(),
        }
    }
}

impl Canvas {
    pub fn begin_frame(&mut self) {
        self.frame.passes.clear();
        self.frame.draws.clear();
        self.frame.quads.clear();
    }

    /// Ends the last pass, and resets the transform and the tint.
    pub fn begin_pass(&mut self, target: Target, size: UVec2, clear: Color) {
        self.end_pass();
        let first = self.frame.draws.len();
        self.frame.passes.push(Pass {
            target,
            size: size.max(UVec2::ONE),
            clear,
            draws: first..first,
        });
        (self.transform, self.tint) = (Affine2::IDENTITY, Color::WHITE);
    }

    pub fn finish(&mut self) -> &Frame {
        self.end_pass();
        &self.frame
    }

    /// The size of one of the target's pixels, in the units being drawn.
    pub fn pixel(&self) -> f32 {
        self.transform.matrix2.x_axis.length_recip()
    }

    /// The list to push quads onto, for them to be drawn with this paint.
    pub fn quads(&mut self, paint: &Paint, blend: Blend) -> &mut Vec<Quad> {
        if !self.can_join(blend).is_some_and(|open| open == paint) {
            self.begin_draw(paint.clone(), blend, None);
        }
        &mut self.frame.quads
    }

    /// The list to push quads onto, for them to be painted from the sprite atlas.
    pub fn sprite_quads(&mut self) -> &mut Vec<Quad> {
        let open = self.can_join(Blend::Over);
        if !matches!(open, Some(Paint::Texture(texture)) if Arc::ptr_eq(texture, &self.sprites.texture)) {
            self.begin_draw(Paint::Texture(self.sprites.texture.clone()), Blend::Over, None);
        }
        &mut self.frame.quads
    }

    pub fn mesh(&mut self, mesh: &Arc<Mesh>, paint: &Paint, blend: Blend) {
        self.begin_draw(paint.clone(), blend, Some(mesh.clone()));
    }

    /// `placement` takes the sprite's own tiles, from its pivot, to the units being drawn.
    pub fn sprite(&mut self, sprite: Sprite, placement: Affine2, color: Color) {
        let region = self.sprites.get(sprite);
        let corners = region.frame.corners().map(|corner| placement.transform_point2(corner));
        self.sprite_quads().push(quad(corners, region.uv, color));
    }

    /// Upright, with its pivot at `at` and each of its tiles `scale` units long.
    pub fn sprite_at(&mut self, sprite: Sprite, at: Vec2, scale: f32, color: Color) {
        self.sprite(
            sprite,
            Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, at),
            color,
        );
    }

    /// Soft light that adds to what is behind it.
    pub fn glow(&mut self, center: Vec2, radius: f32, color: Color) {
        self.sprite_at(Sprite::Glow, center, 2.0 * radius, color.additive());
    }

    /// With hard edges, which suits those that lie along pixels or off the screen.
    pub fn rect(&mut self, rect: Rect, color: Color) {
        self.gradient(rect, color, color);
    }

    pub fn gradient(&mut self, rect: Rect, top: Color, bottom: Color) {
        let mut corners = quad(rect.corners(), Rect::sized(self.sprites.white, Vec2::ZERO), top);
        (corners[2].color, corners[3].color) = (bottom, bottom);
        self.sprite_quads().push(corners);
    }

    /// The paint of the open draw, if more quads could join it.
    fn can_join(&self, blend: Blend) -> Option<&Paint> {
        let open = self.frame.draws.get(self.frame.passes.last()?.draws.start..)?.last()?;
        let same = (open.blend, open.transform, open.tint) == (blend, self.transform, self.tint);
        (same && open.mesh.is_none()).then_some(&open.paint)
    }

    fn begin_draw(&mut self, paint: Paint, blend: Blend, mesh: Option<Arc<Mesh>>) {
        self.end_draw();
        let next = self.frame.quads.len();
        let quads = mesh.as_ref().map_or(next..next, |mesh| 0..mesh.quads.len());
        self.frame.draws.push(Draw {
            paint,
            blend,
            mesh,
            quads,
            transform: self.transform,
            tint: self.tint,
        });
    }

    fn end_draw(&mut self) {
        let first = self.frame.passes.last().map_or(0, |pass| pass.draws.start);
        let Some(open) = self.frame.draws[first..].last_mut() else {
            return;
        };
        if open.mesh.is_none() {
            open.quads.end = self.frame.quads.len();
        }
        if open.quads.is_empty() {
            self.frame.draws.pop();
        }
    }

    fn end_pass(&mut self) {
        self.end_draw();
        if let Some(pass) = self.frame.passes.last_mut() {
            pass.draws.end = self.frame.draws.len();
        }
    }
}
