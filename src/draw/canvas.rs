//! Builds a [`Frame`], joining quads into as few draws as it can. Once warm it allocates nothing.

use std::sync::Arc;

use ab_glyph::FontVec;
use glam::{Affine2, UVec2, Vec2, vec2};

use super::atlas::Sprites;
use super::color::Color;
use super::font::{Font, Typeface};
use super::frame::{Blend, Draw, Frame, Mesh, Paint, Pass, Quad, Target, Vertex, quad};
use super::sprite::Sprite;
use crate::geometry::Rect;

/// The part of the glow that can be seen, in tiles from its middle: an octagon, as its top, middle and bottom.
const GLOW_OCTAGON: [[Vec2; 4]; 3] = [
    [
        vec2(-0.19, -0.46),
        vec2(0.19, -0.46),
        vec2(0.46, -0.19),
        vec2(-0.46, -0.19),
    ],
    [
        vec2(-0.46, -0.19),
        vec2(0.46, -0.19),
        vec2(0.46, 0.19),
        vec2(-0.46, 0.19),
    ],
    [vec2(-0.46, 0.19), vec2(0.46, 0.19), vec2(0.19, 0.46), vec2(-0.19, 0.46)],
];

pub struct Canvas {
    pub sprites: Sprites,
    /// From what is drawn next to the target's pixels. Changing it starts a new draw.
    pub transform: Affine2,
    /// Multiplies what is drawn next. Changing it starts a new draw.
    pub tint: Color,
    /// One for each [`Typeface`].
    pub(super) fonts: [Font; 2],
    frame: Frame,
}

impl Default for Canvas {
    fn default() -> Self {
        Self::new(Sprites::load())
    }
}

impl Canvas {
    pub fn new(sprites: Sprites) -> Self {
        Self {
            sprites,
            transform: Affine2::IDENTITY,
            tint: Color::WHITE,
            fonts: fonts_with(None),
            frame: Frame::default(),
        }
    }

    /// Forgets the last frame, and keeps its memory.
    pub fn begin_frame(&mut self) {
        self.frame.passes.clear();
        self.frame.draws.clear();
        self.frame.quads.clear();
    }

    /// Sets the face of [`Typeface::Level`]. With `None` it is the game's.
    pub fn set_level_font(&mut self, face: Option<&Arc<FontVec>>) {
        let current = self.fonts[Typeface::Level as usize].level_face();
        if current.map(Arc::as_ptr) != face.map(Arc::as_ptr) {
            self.fonts = fonts_with(face);
        }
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
        self.transform = Affine2::IDENTITY;
        self.tint = Color::WHITE;
    }

    /// Ends the last pass, and returns all that has been drawn.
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
        if self.joinable_paint(blend) != Some(paint) {
            self.begin_draw(paint.clone(), blend, None);
        }
        &mut self.frame.quads
    }

    /// The list to push quads onto, for them to be painted from the sprite atlas.
    pub fn sprite_quads(&mut self) -> &mut Vec<Quad> {
        // Not `self.quads`, which would need the atlas's `Arc` cloned for every sprite.
        let can_join = match self.joinable_paint(Blend::Over) {
            Some(Paint::Texture(texture)) => Arc::ptr_eq(texture, &self.sprites.texture),
            _ => false,
        };
        if !can_join {
            self.begin_draw(Paint::Texture(self.sprites.texture.clone()), Blend::Over, None);
        }
        &mut self.frame.quads
    }

    /// Geometry that the host uploads once. It takes a draw of its own.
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
        let placement = Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, at);
        self.sprite(sprite, placement, color);
    }

    /// Soft light that adds to what is behind it.
    pub fn glow(&mut self, center: Vec2, radius: f32, color: Color) {
        let placement = Affine2::from_scale_angle_translation(Vec2::splat(2.0 * radius), 0.0, center);
        self.soft_disc(placement, color.additive());
    }

    /// [`Sprite::Glow`] without its clear corners, which saves a third of the fill of a large one.
    pub fn soft_disc(&mut self, placement: Affine2, color: Color) {
        let uv = self.sprites.get(Sprite::Glow).uv;
        let vertex = |point: Vec2| {
            let in_sprite = uv.center() + point * uv.size();
            Vertex::new(placement.transform_point2(point), in_sprite, color)
        };
        self.sprite_quads().extend(GLOW_OCTAGON.map(|quad| quad.map(vertex)));
    }

    /// A rectangle with hard edges, which suits one whose sides lie along pixels or off the screen.
    pub fn rect(&mut self, rect: Rect, color: Color) {
        self.gradient(rect, color, color);
    }

    /// A [`Self::rect`] that changes colour from top to bottom.
    pub fn gradient(&mut self, rect: Rect, top: Color, bottom: Color) {
        let uv = self.sprites.white;
        let [top_left, top_right, bottom_right, bottom_left] = rect.corners();
        self.sprite_quads().push([
            Vertex::new(top_left, uv, top),
            Vertex::new(top_right, uv, top),
            Vertex::new(bottom_right, uv, bottom),
            Vertex::new(bottom_left, uv, bottom),
        ]);
    }

    /// The paint of the open draw, if more quads could join it.
    fn joinable_paint(&self, blend: Blend) -> Option<&Paint> {
        let pass = self.frame.passes.last()?;
        let draws_in_pass = self.frame.draws.get(pass.draws.start..)?;
        let open = draws_in_pass.last()?;
        let same_state = open.blend == blend && open.transform == self.transform && open.tint == self.tint;
        (same_state && open.mesh.is_none()).then_some(&open.paint)
    }

    fn begin_draw(&mut self, paint: Paint, blend: Blend, mesh: Option<Arc<Mesh>>) {
        self.end_draw();
        let next = self.frame.quads.len();
        let quads = match &mesh {
            Some(mesh) => 0..mesh.quads.len(),
            None => next..next,
        };
        self.frame.draws.push(Draw {
            paint,
            blend,
            mesh,
            quads,
            transform: self.transform,
            tint: self.tint,
        });
    }

    /// Gives the open draw the quads that have been pushed since it began, or removes it if it has none.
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

fn fonts_with(level_face: Option<&Arc<FontVec>>) -> [Font; 2] {
    [Typeface::Game, Typeface::Level].map(|typeface| Font::new(typeface, level_face.cloned()))
}
