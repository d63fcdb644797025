//! The atlas that holds the game's own pictures, so that sprites, shapes and particles share one batch.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::{Vec2, uvec2, vec2};
use image::{Rgba, RgbaImage, imageops};
use serde::Deserialize;

use super::{Sprite, Texture};
use crate::geometry::Rect;

const BAKED_IMAGE: &[u8] = include_bytes!("../../assets/sprites.png");
const BAKED_INDEX: &str = include_str!("../../assets/sprites.json");
/// The side, in pixels, of each picture that is worked out here and not baked.
const SOFT_SIDE: u32 = 128;
const SOFT_GUTTER: u32 = 8;
/// As many as the atlas's gutters of 8 px can keep apart.
const MIPMAPS: usize = 3;

/// Where a sprite lies in the atlas, and how large it is drawn.
#[derive(Clone, Copy, Debug, Default)]
pub struct Region {
    pub uv: Rect,
    /// In tiles, from the pivot.
    pub frame: Rect,
}

pub struct Sprites {
    pub texture: Arc<Texture>,
    /// A point of plain white, for untextured shapes.
    pub white: Vec2,
    /// In the order of [`Sprite::ALL`].
    regions: Vec<Region>,
}

#[derive(Deserialize)]
struct Baked {
    x: f32,
    y: f32,
    width: f32,
    height: f32,
    pivot: Vec2,
    pixels_per_tile: f32,
}

/// A picture one tile across, as its opacity at a point from (-1, -1) to (1, 1).
type Soft = (&'static str, fn(Vec2) -> f32);

const SOFT: [Soft; 4] = [
    ("glow", |at| {
        (1.0 - at.length_squared()).max(0.0).powi(2) / (1.0 + 5.0 * at.length_squared())
    }),
    ("dot", |at| (1.0 - at.length()) * 8.0),
    // Soft above and below and even along its length: the cross-section of a ribbon or a stroke.
    ("band", |at| (1.0 - at.y.abs()) * 3.0),
    ("square", |_| 1.0),
];

impl Sprites {
    pub fn load() -> Self {
        let baked = image::load_from_memory(BAKED_IMAGE)
            .expect("the baked atlas is a PNG")
            .into_rgba8();
        let index: BTreeMap<&str, Baked> = serde_json::from_str(BAKED_INDEX).expect("the baked index is JSON");
        let mut atlas = RgbaImage::new(baked.width(), baked.height() + SOFT_SIDE + 2 * SOFT_GUTTER);
        for (Rgba(straight), Rgba(out)) in baked.pixels().zip(atlas.pixels_mut()) {
            *out = straight.map(|channel| (u16::from(channel) * u16::from(straight[3]) / 255) as u8);
            out[3] = straight[3];
        }
        let size = vec2(atlas.width() as f32, atlas.height() as f32);
        let mut by_name = BTreeMap::new();
        for (
            name,
            Baked {
                x,
                y,
                width,
                height,
                pivot,
                pixels_per_tile,
            },
        ) in index
        {
            let uv = Rect::sized(vec2(x, y) / size, vec2(width, height) / size);
            let frame = Rect::sized(-pivot / pixels_per_tile, vec2(width, height) / pixels_per_tile);
            by_name.insert(name, Region { uv, frame });
        }
        for ((name, opacity), slot) in SOFT.into_iter().zip(0..) {
            let padded = SOFT_SIDE + 2 * SOFT_GUTTER;
            let picture = RgbaImage::from_fn(padded, padded, |x, y| {
                let at = (uvec2(x, y).as_vec2() + 0.5 - padded as f32 / 2.0) / SOFT_SIDE as f32 * 2.0;
                Rgba([(opacity(at) * 255.0).round() as u8; 4])
            });
            let corner = uvec2(slot * padded, baked.height());
            imageops::replace(&mut atlas, &picture, corner.x.into(), corner.y.into());
            let uv = Rect::sized((corner + SOFT_GUTTER).as_vec2() / size, SOFT_SIDE as f32 / size);
            by_name.insert(
                name,
                Region {
                    uv,
                    frame: Rect::centered(Vec2::ZERO, Vec2::ONE),
                },
            );
        }
        let white = by_name["square"].uv.center();
        let regions = Sprite::ALL.iter().map(|sprite| by_name[sprite.name()]).collect();
        Self {
            texture: Texture::with_mipmaps(Arc::new(atlas), MIPMAPS),
            white,
            regions,
        }
    }

    pub fn get(&self, sprite: Sprite) -> Region {
        self.regions[sprite as usize]
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn the_list_of_sprites_is_exactly_what_the_atlas_holds() {
        let baked: BTreeMap<&str, Baked> = serde_json::from_str(BAKED_INDEX).unwrap();
        let in_atlas: BTreeSet<&str> = baked.into_keys().chain(SOFT.map(|(name, _)| name)).collect();
        let listed: BTreeSet<&str> = Sprite::ALL.iter().map(|sprite| sprite.name()).collect();
        assert_eq!(listed, in_atlas);
    }
}
