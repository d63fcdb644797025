//! The atlas that holds the game's own pictures, so that sprites, shapes and particles share one batch.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::{UVec2, Vec2, uvec2, vec2};
use image::{Rgba, RgbaImage, imageops};
use serde::Deserialize;

use super::sprite::Sprite;
use super::texture::Texture;
use crate::geometry::Rect;
use crate::slices::{at_once, pause};

const BAKED_IMAGE: &[u8] = include_bytes!("../../assets/sprites.png");
const BAKED_INDEX: &str = include_str!("../../assets/sprites.json");
/// In pixels: the side of each picture that is generated here and not baked, its padding, and the two together.
const GENERATED_SIDE: u32 = 128;
const GUTTER: u32 = 8;
const PADDED_SIDE: u32 = GENERATED_SIDE + 2 * GUTTER;
/// As many as the atlas's gutters of 8 px can keep apart.
const MIPMAPS: usize = 3;

/// Where a sprite lies in the atlas, and how large it is drawn.
#[derive(Clone, Copy, Debug, Default)]
pub struct Region {
    pub uv: Rect,
    /// In tiles, from the pivot.
    pub frame: Rect,
}

/// The sprite atlas.
pub struct Sprites {
    pub texture: Arc<Texture>,
    /// A point of plain white, for untextured shapes.
    pub white: Vec2,
    /// In the order of [`Sprite::ALL`].
    regions: Vec<Region>,
}

/// One sprite of the baked index. All is in pixels.
#[derive(Deserialize)]
struct BakedEntry {
    x: f32,
    y: f32,
    width: f32,
    height: f32,
    pivot: Vec2,
    pixels_per_tile: f32,
}

/// A white picture, one tile across, that is made from a formula.
struct Generated {
    sprite: Sprite,
    /// At a point from (-1, -1) to (1, 1). The result is clamped between 0 and 1.
    opacity: fn(Vec2) -> f32,
}

const GENERATED: [Generated; 4] = [
    Generated {
        sprite: Sprite::Glow,
        opacity: |at| (1.0 - at.length_squared()).max(0.0).powi(2) / (1.0 + 5.0 * at.length_squared()),
    },
    Generated {
        sprite: Sprite::Dot,
        opacity: |at| (1.0 - at.length()) * 8.0,
    },
    // Soft above and below and even along its length: the cross-section of a ribbon or a stroke.
    Generated {
        sprite: Sprite::Band,
        opacity: |at| (1.0 - at.y.abs()) * 3.0,
    },
    Generated {
        sprite: Sprite::Square,
        opacity: |_| 1.0,
    },
];

impl Sprites {
    pub fn load() -> Self {
        at_once(Self::load_in_slices())
    }

    /// The baked image, with a row of generated pictures added below it.
    pub async fn load_in_slices() -> Self {
        let baked = image::load_from_memory(BAKED_IMAGE).expect("the baked atlas is a PNG");
        let baked = baked.into_rgba8();
        pause().await;
        let index: BTreeMap<&str, BakedEntry> = serde_json::from_str(BAKED_INDEX).expect("the baked index is JSON");

        let mut atlas = RgbaImage::new(baked.width(), baked.height() + PADDED_SIDE);
        let atlas_size = UVec2::from(atlas.dimensions()).as_vec2();
        for (&straight, pixel) in baked.pixels().zip(atlas.pixels_mut()) {
            *pixel = premultiplied(straight);
        }
        pause().await;
        let mut by_name = BTreeMap::new();
        for (name, entry) in index {
            by_name.insert(name, entry.region(atlas_size));
        }

        for (column, generated) in (0..).zip(GENERATED) {
            let corner = uvec2(column * PADDED_SIDE, baked.height());
            imageops::replace(&mut atlas, &generated.padded_image(), corner.x.into(), corner.y.into());
            let inside_gutter = (corner + GUTTER).as_vec2();
            let region = Region {
                uv: Rect::sized(inside_gutter / atlas_size, GENERATED_SIDE as f32 / atlas_size),
                frame: Rect::centered(Vec2::ZERO, Vec2::ONE),
            };
            by_name.insert(generated.sprite.name(), region);
        }
        pause().await;

        Self {
            texture: Texture::with_mipmaps(Arc::new(atlas), MIPMAPS),
            white: by_name[Sprite::Square.name()].uv.center(),
            regions: Sprite::ALL.iter().map(|sprite| by_name[sprite.name()]).collect(),
        }
    }

    pub fn get(&self, sprite: Sprite) -> Region {
        self.regions[sprite as usize]
    }
}

impl BakedEntry {
    fn region(&self, atlas_size: Vec2) -> Region {
        let corner = vec2(self.x, self.y);
        let size = vec2(self.width, self.height);
        Region {
            uv: Rect::sized(corner / atlas_size, size / atlas_size),
            frame: Rect::sized(-self.pivot / self.pixels_per_tile, size / self.pixels_per_tile),
        }
    }
}

impl Generated {
    /// The formula carries on into the gutter.
    fn padded_image(&self) -> RgbaImage {
        RgbaImage::from_fn(PADDED_SIDE, PADDED_SIDE, |x, y| {
            let pixel_center = uvec2(x, y).as_vec2() + 0.5;
            let from_middle = pixel_center - PADDED_SIDE as f32 / 2.0;
            let opacity = (self.opacity)(from_middle / GENERATED_SIDE as f32 * 2.0);
            Rgba([(opacity * 255.0).round() as u8; 4])
        })
    }
}

fn premultiplied(Rgba([red, green, blue, alpha]): Rgba<u8>) -> Rgba<u8> {
    let scaled = |channel: u8| (u16::from(channel) * u16::from(alpha) / 255) as u8;
    Rgba([scaled(red), scaled(green), scaled(blue), alpha])
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn the_list_of_sprites_is_exactly_what_the_atlas_holds() {
        let baked: BTreeMap<&str, BakedEntry> = serde_json::from_str(BAKED_INDEX).unwrap();
        let generated = GENERATED.map(|picture| picture.sprite.name());
        let in_atlas: BTreeSet<&str> = baked.into_keys().chain(generated).collect();
        let listed: BTreeSet<&str> = Sprite::ALL.iter().map(|sprite| sprite.name()).collect();
        assert_eq!(listed, in_atlas);
    }
}
