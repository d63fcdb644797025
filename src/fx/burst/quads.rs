//! Turns four particles, held in SIMD lanes, into four quads.

use std::array::from_fn;

use wide::u32x4;

use crate::draw::{Quad, Sprite, Sprites};
use crate::fx::lanes::{LANES, Lanes, Points};
use crate::geometry::Rect;

/// The corners, in the atlas, of the sprite in each lane.
pub struct SpriteLanes {
    uv_min: Points,
    uv_max: Points,
}

impl SpriteLanes {
    /// The lanes take the `sprites` in turn.
    pub fn new(atlas: &Sprites, sprites: &[Sprite]) -> Self {
        let uvs: [Rect; LANES] = from_fn(|lane| atlas.get(sprites[lane % sprites.len()]).uv);
        Self {
            uv_min: Points::from_array(uvs.map(|uv| uv.min)),
            uv_max: Points::from_array(uvs.map(|uv| uv.max)),
        }
    }

    /// `corners` run clockwise from the sprite's top left, and `color` holds the four bytes of each colour.
    #[inline(always)]
    pub fn quads(&self, corners: [Points; 4], color: u32x4) -> [Quad; LANES] {
        let [a, b, c, d] = corners;
        let min = self.uv_min;
        let max = self.uv_max;
        let color = Lanes::from_bits(color);
        // A vertex is five words (x, y, u, v and colour), so a quad is twenty, which are listed here in order. Each
        // holds that word for all four quads. Transposed, each holds four words of one quad.
        let words = [
            Lanes::transpose([a.x, a.y, min.x, min.y]),
            Lanes::transpose([color, b.x, b.y, max.x]),
            Lanes::transpose([min.y, color, c.x, c.y]),
            Lanes::transpose([max.x, max.y, color, d.x]),
            Lanes::transpose([d.y, min.x, max.y, color]),
        ];
        let quad = |lane: usize| {
            [
                words[0][lane],
                words[1][lane],
                words[2][lane],
                words[3][lane],
                words[4][lane],
            ]
        };
        bytemuck::cast([quad(0), quad(1), quad(2), quad(3)])
    }
}
