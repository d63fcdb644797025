//! What drawing a [`Frame`](crate::draw::Frame) takes on any graphics API.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::{Arc, Weak};

use bytemuck::{Pod, Zeroable};
use glam::{Affine2, UVec2, Vec2, vec2};
use image::RgbaImage;

use crate::draw::{Color, Draw, Texture};

pub const INDICES_PER_QUAD: usize = 6;

/// The contents of the one index buffer that serves every draw.
pub fn quad_indices(quads: usize) -> Vec<u32> {
    (0..quads as u32)
        .flat_map(|quad| [0, 1, 2, 0, 2, 3].map(|corner| 4 * quad + corner))
        .collect()
}

/// What the shader is told about one draw.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Placement {
    /// The columns of the transform to clip space, in which y grows upwards.
    pub to_clip: [f32; 6],
    pub tint: Color,
}

impl Placement {
    pub fn new(draw: &Draw, target_size: UVec2) -> Self {
        let to_clip = Affine2::from_translation(vec2(-1.0, 1.0))
            * Affine2::from_scale(vec2(2.0, -2.0) / target_size.as_vec2().max(Vec2::ONE));
        Self {
            to_clip: (to_clip * draw.transform).to_cols_array(),
            tint: draw.tint,
        }
    }
}

/// The image and its mipmaps. One too large for the GPU is shrunk, which blurs it but moves nothing.
pub fn mip_levels(texture: &Texture, max_side: u32) -> Vec<Cow<'_, RgbaImage>> {
    let (width, height) = texture.image.dimensions();
    if width.max(height) > max_side {
        return vec![Cow::Owned(image::imageops::thumbnail(
            &*texture.image,
            width.min(max_side),
            height.min(max_side),
        ))];
    }
    std::iter::once(&*texture.image)
        .chain(&texture.mipmaps)
        .map(Cow::Borrowed)
        .collect()
}

/// The GPU's copies of things that never change, found by address. The `Weak` stops an address from being reused
/// while its copy is here.
pub struct Uploads<Source, Upload>(HashMap<*const Source, (Weak<Source>, Upload)>);

impl<Source, Upload> Default for Uploads<Source, Upload> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<Source, Upload> Uploads<Source, Upload> {
    pub fn get(&mut self, source: &Arc<Source>, upload: impl FnOnce() -> Upload) -> &Upload {
        &self
            .0
            .entry(Arc::as_ptr(source))
            .or_insert_with(|| (Arc::downgrade(source), upload()))
            .1
    }

    /// Gives up the copies of what the game has dropped.
    pub fn take_unused(&mut self) -> impl Iterator<Item = Upload> {
        self.0
            .extract_if(|_, (source, _)| source.strong_count() == 0)
            .map(|(_, (_, upload))| upload)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::Filter;

    #[test]
    fn a_thing_is_uploaded_once_and_freed_when_the_game_drops_it() {
        let mut uploads = Uploads::default();
        let (kept, dropped) = (Arc::new('k'), Arc::new('d'));
        uploads.get(&kept, || 1);
        uploads.get(&dropped, || 2);
        drop(dropped);
        assert_eq!(uploads.take_unused().collect::<Vec<_>>(), [2]);
        assert_eq!(*uploads.get(&kept, || 3), 1);
    }

    #[test]
    fn an_image_too_large_for_the_gpu_is_shrunk() {
        let texture = Texture::new(Arc::new(RgbaImage::new(100, 10)), Filter::Smooth);
        assert_eq!(mip_levels(&texture, 64)[0].dimensions(), (64, 10));
    }
}
