//! A layer that fades while the hero is behind it.

use std::sync::Arc;

use glam::{Affine2, FloatExt, UVec2, Vec2};
use image::RgbaImage;

use crate::geometry::Rect;
use crate::level::{Content, Layer, Level, Stamp};
use crate::sim::TICK;
use crate::view::culling::Culler;
use crate::view::motion::smoothstep;

const FADE_SECONDS: f32 = 0.25;
/// A trace is left, to show where the secret ends.
const FADED_OPACITY: f32 = 0.15;
/// A pixel that is at least this opaque hides the hero.
const MIN_HIDING_ALPHA: u8 = 64;

pub struct Reveal {
    covers: Vec<Cover>,
    /// Its indices are into `covers`.
    culler: Culler,
    /// From 0, as it is painted, to 1, faded.
    progress: f32,
}

/// One picture of the layer.
struct Cover {
    /// From the picture's unit square to the layer.
    placement: Affine2,
    /// An image, and the picture's part of it, in pixels.
    image: Arc<RgbaImage>,
    corner: UVec2,
    size: UVec2,
}

impl Reveal {
    pub fn new(level: &Level, layer: &Layer) -> Self {
        let covers = covers_of(level, layer);
        let bounds = covers.iter().map(|cover| Rect::UNIT.transformed(cover.placement));
        Self {
            culler: Culler::new(bounds.collect()),
            covers,
            progress: 0.0,
        }
    }

    /// `hero` is its centre, in the level.
    pub fn after_tick(&mut self, level: &Level, layer: &Layer, hero: Vec2) {
        // The camera is taken to be on the hero.
        let parallax_shift = (1.0 - layer.parallax) * (hero - level.parallax_origin);
        let point = hero - layer.offset - parallax_shift;
        let near = self.culler.within(Rect::new(point, point));
        let is_hidden = near.iter().any(|&index| self.covers[index].hides(point));
        let direction = if is_hidden { 1.0 } else { -1.0 };
        self.progress = (self.progress + direction * TICK / FADE_SECONDS).clamp(0.0, 1.0);
    }

    pub fn opacity(&self) -> f32 {
        1.0.lerp(FADED_OPACITY, smoothstep(0.0, 1.0, self.progress))
    }
}

impl Cover {
    fn hides(&self, point: Vec2) -> bool {
        let in_picture = self.placement.inverse().transform_point2(point);
        let pixel = self.corner + (in_picture * self.size.as_vec2()).as_uvec2().min(self.size - 1);
        let image::Rgba([_, _, _, alpha]) = *self.image.get_pixel(pixel.x, pixel.y);
        Rect::UNIT.contains(in_picture) && alpha >= MIN_HIDING_ALPHA
    }
}

fn covers_of(level: &Level, layer: &Layer) -> Vec<Cover> {
    let cover_of = |stamp: Stamp| {
        let tile = &level.tiles[stamp.tile];
        Cover {
            placement: stamp.transform,
            image: level.images[tile.image].clone(),
            corner: tile.corner,
            size: tile.size,
        }
    };
    match &layer.content {
        Content::Cells(cells) => cells.iter().map(|&cell| cover_of(level.stamp_of(cell))).collect(),
        Content::Objects { scenery, .. } => scenery.iter().map(|piece| cover_of(piece.stamp)).collect(),
        &Content::Image { image, .. } => {
            let size = UVec2::from(level.images[image].dimensions());
            vec![Cover {
                placement: Affine2::from_scale(size.as_vec2() / level.pixels_per_tile),
                image: level.images[image].clone(),
                corner: UVec2::ZERO,
                size,
            }]
        }
    }
}
