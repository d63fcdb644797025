//! Image layers, which can repeat without end and go on above and below.

use std::collections::HashMap;
use std::sync::Arc;

use glam::{Affine2, BVec2, IVec2, UVec2, Vec2, ivec2};
use image::RgbaImage;

use super::atlas;
use super::compact::{FILTER_MARGIN, compact};
use super::context::LayerContext;
use super::occlusion::Occlusion;
use super::picture::{Picture, SpanDraw};
use super::spans::{self, Extension, Span};
use crate::draw::{Blend, Canvas, Color, Filter, Paint, Texture};
use crate::geometry::Rect;
use crate::level::Level;
use crate::level::vocabulary::Extend;

/// A smaller image is first repeated into one of at least this many pixels, so that it takes few quads.
const MIN_REPEATED_SIDE: u32 = 256;
/// Along each axis. Only an image far smaller than a tile reaches it.
const MAX_COPIES: i32 = 48;

/// Layers that show one image share its picture. The key is its index, its size once repeated, and how it goes on.
pub type LayerPictures = HashMap<(usize, UVec2, Extension), Arc<Picture>>;

pub struct ImageLayer {
    picture: Arc<Picture>,
    /// In tiles.
    pub size: Vec2,
    repeat: BVec2,
}

impl ImageLayer {
    /// `index` is into the level's images.
    pub fn new(level: &Level, index: usize, repeat: BVec2, extend: Extend, pictures: &mut LayerPictures) -> Self {
        let image = repeat_if_small(&level.images[index], repeat);
        let pixels = UVec2::from(image.dimensions());
        let extension = Extension {
            up: !repeat.y && matches!(extend, Extend::Up | Extend::Both),
            down: !repeat.y && matches!(extend, Extend::Down | Extend::Both),
        };
        let picture = pictures
            .entry((index, pixels, extension))
            .or_insert_with(|| Arc::new(picture_of(image, extension, atlas::texture_filter(level))));
        Self {
            picture: picture.clone(),
            size: pixels.as_vec2() / level.pixels_per_tile,
            repeat,
        }
    }

    pub fn repeats_across(&self) -> bool {
        self.repeat.x
    }

    /// Adds what this layer hides to `occlusion`.
    pub fn occlude(&self, occlusion: &mut Occlusion, to_pixels: Affine2) {
        let placement = to_pixels * Affine2::from_scale(self.size);
        occlusion.add(&self.picture.columns, placement, self.repeat.x);
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &LayerContext) {
        canvas.transform = Affine2::IDENTITY;
        self.draw_spans(canvas, context, context.opaque_blend, |span| span.opaque);
        self.draw_spans(canvas, context, Blend::Over, |span| !span.opaque);
    }

    /// The `wanted` spans of every copy that is on the screen.
    fn draw_spans(&self, canvas: &mut Canvas, context: &LayerContext, blend: Blend, wanted: impl Fn(&Span) -> bool) {
        let first = self.copy_at(context.visible.min);
        let limit = first.saturating_add(IVec2::splat(MAX_COPIES));
        let last = self.copy_at(context.visible.max).min(limit);
        let placement = context.to_pixels * Affine2::from_scale(self.size);
        let quads = canvas.quads(&self.picture.paint, blend);
        for y in first.y..=last.y {
            for x in first.x..=last.x {
                let draw = SpanDraw {
                    placement,
                    repeat: ivec2(x, y).as_vec2(),
                    occlusion: context.occlusion,
                    color: Color::WHITE,
                };
                self.picture.push_spans(quads, &draw, &wanted);
            }
        }
    }

    /// Which copy lies at a point of the layer. Along an axis that does not repeat there is only copy 0.
    fn copy_at(&self, point: Vec2) -> IVec2 {
        let copies = Vec2::select(self.repeat, point / self.size, Vec2::ZERO);
        copies.floor().as_ivec2()
    }
}

fn picture_of(image: Arc<RgbaImage>, extension: Extension, filter: Filter) -> Picture {
    let size = UVec2::from(image.dimensions());
    let mut columns = spans::scan(&image, UVec2::ZERO, size, FILTER_MARGIN, extension);
    let stored = compact(&image, &mut columns).map_or(image, Arc::new);
    let stored_size = UVec2::from(stored.dimensions());
    Picture {
        paint: Paint::Texture(Texture::new(stored, filter)),
        uv: Rect::sized(Vec2::ZERO, size.as_vec2() / stored_size.as_vec2()),
        columns,
    }
}

fn repeat_if_small(image: &Arc<RgbaImage>, repeat: BVec2) -> Arc<RgbaImage> {
    let size = UVec2::from(image.dimensions());
    let copies_needed = size.map(|side| MIN_REPEATED_SIDE.div_ceil(side));
    let copies = UVec2::select(repeat, copies_needed, UVec2::ONE);
    if copies == UVec2::ONE {
        return image.clone();
    }
    let new_size = size * copies;
    let repeated = RgbaImage::from_fn(new_size.x, new_size.y, |x, y| image[(x % size.x, y % size.y)]);
    Arc::new(repeated)
}
