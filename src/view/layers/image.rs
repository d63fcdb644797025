//! Image layers, which can repeat without end and go on above and below.

use std::sync::Arc;

use glam::{Affine2, BVec2, UVec2, Vec2, ivec2};
use image::RgbaImage;

use super::floor::Floor;
use super::picture::{Cut, Picture};
use super::{Stage, atlas, spans};
use crate::draw::{Blend, Canvas, Color, Paint, Texture};
use crate::geometry::Rect;
use crate::level::Level;
use crate::level::vocabulary::Extend;

/// A smaller image is first repeated into one of at least this many pixels, so that it takes few quads.
const LEAST_REPEATED_SIDE: u32 = 256;
/// Along each axis. Only an image far smaller than a tile reaches it.
const MOST_COPIES: i32 = 48;

pub struct ImageLayer {
    picture: Picture,
    /// In tiles.
    pub size: Vec2,
    repeat: BVec2,
}

impl ImageLayer {
    pub fn new(level: &Level, image: usize, repeat: BVec2, extend: Extend) -> Self {
        let image = enlarged(&level.images[image], repeat);
        let pixels = UVec2::from(image.dimensions());
        let extend = [Extend::Up, Extend::Down].map(|way| !repeat.y && [way, Extend::Both].contains(&extend));
        let columns = spans::scan(&image, UVec2::ZERO, pixels, 1, extend);
        let paint = Paint::Texture(Texture::new(image, atlas::filter_of(level)));
        Self {
            picture: Picture {
                paint,
                uv: Rect::UNIT,
                columns,
            },
            size: pixels.as_vec2() / level.cell_pixels.y,
            repeat,
        }
    }

    pub fn repeats_across(&self) -> bool {
        self.repeat.x
    }

    pub fn raise(&self, floor: &mut Floor, to_pixels: Affine2) {
        floor.raise(
            &self.picture.columns,
            to_pixels * Affine2::from_scale(self.size),
            self.repeat.x,
        );
    }

    pub fn draw(&self, canvas: &mut Canvas, stage: &Stage) {
        let cut = Cut {
            placement: stage.to_pixels * Affine2::from_scale(self.size),
            floor: stage.floor,
            color: Color::WHITE,
        };
        let [first, last] = [stage.area.min, stage.area.max].map(|corner| {
            Vec2::select(self.repeat, corner / self.size, Vec2::ZERO)
                .floor()
                .as_ivec2()
        });
        let last = last.min(first.saturating_add(ivec2(MOST_COPIES, MOST_COPIES)));
        canvas.transform = Affine2::IDENTITY;
        for (opaque, blend) in [(true, stage.opaque_blend), (false, Blend::Over)] {
            let quads = canvas.quads(&self.picture.paint, blend);
            for copy in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| ivec2(x, y))) {
                self.picture
                    .push_spans(quads, &cut, copy.as_vec2(), |is_opaque| is_opaque == opaque);
            }
        }
    }
}

fn enlarged(image: &Arc<RgbaImage>, repeat: BVec2) -> Arc<RgbaImage> {
    let size = UVec2::from(image.dimensions());
    let copies = UVec2::select(repeat, size.map(|side| LEAST_REPEATED_SIDE.div_ceil(side)), UVec2::ONE);
    if copies == UVec2::ONE {
        return image.clone();
    }
    Arc::new(RgbaImage::from_fn(size.x * copies.x, size.y * copies.y, |x, y| {
        image[(x % size.x, y % size.y)]
    }))
}
