//! What drawing a [`Frame`](crate::draw::Frame) takes on any graphics API.

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use bytemuck::{Pod, Zeroable};
use glam::{Affine2, UVec2, Vec2, vec2};

use crate::draw::{Color, Draw, Images};

const CORNERS_PER_QUAD: u32 = 4;
pub const INDICES_PER_QUAD: usize = 6;
/// The corners of a quad's two triangles.
const TRIANGLE_CORNERS: [u32; INDICES_PER_QUAD] = [0, 1, 2, 0, 2, 3];

/// The contents of the one index buffer that serves every draw.
pub fn quad_indices(quads: usize) -> Vec<u32> {
    let mut indices = Vec::with_capacity(quads * INDICES_PER_QUAD);
    for quad in 0..quads as u32 {
        let first_vertex = quad * CORNERS_PER_QUAD;
        indices.extend(TRIANGLE_CORNERS.map(|corner| first_vertex + corner));
    }
    indices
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
        // Clip space runs from (-1, 1) at the top left of the target to (1, -1) at the bottom right.
        let pixel_size = vec2(2.0, -2.0) / target_size.as_vec2().max(Vec2::ONE);
        let pixels_to_clip = Affine2::from_translation(vec2(-1.0, 1.0)) * Affine2::from_scale(pixel_size);
        Self {
            to_clip: (pixels_to_clip * draw.transform).to_cols_array(),
            tint: draw.tint,
        }
    }
}

/// A picture that is too large for the GPU is shrunk, which blurs it but moves nothing.
pub fn shrink_to_fit(images: Images, max_side: u32) -> Images {
    let (width, height) = images[0].dimensions();
    if width.max(height) <= max_side {
        return images;
    }
    let shrunk = image::imageops::thumbnail(&*images[0], width.min(max_side), height.min(max_side));
    vec![Arc::new(shrunk)]
}

/// The GPU's copies of things that never change, found by the address of the original.
pub struct Uploads<Source, Upload> {
    entries: HashMap<*const Source, Entry<Source, Upload>>,
}

struct Entry<Source, Upload> {
    /// Tells when the original has been dropped, and until then stops its address from being reused.
    source: Weak<Source>,
    upload: Upload,
}

impl<Source, Upload> Default for Uploads<Source, Upload> {
    fn default() -> Self {
        Self {
            entries: HashMap::new(),
        }
    }
}

impl<Source, Upload> Uploads<Source, Upload> {
    /// The copy of `source`. The first time, `upload` is called to make it.
    pub fn get(&mut self, source: &Arc<Source>, upload: impl FnOnce() -> Upload) -> &Upload {
        let entry = self.entries.entry(Arc::as_ptr(source)).or_insert_with(|| Entry {
            source: Arc::downgrade(source),
            upload: upload(),
        });
        &entry.upload
    }

    #[cfg(target_arch = "wasm32")]
    pub fn has(&self, source: &Arc<Source>) -> bool {
        self.entries.contains_key(&Arc::as_ptr(source))
    }

    /// Gives up the copies of what the game has dropped.
    pub fn take_unused(&mut self) -> impl Iterator<Item = Upload> {
        let unused = self.entries.extract_if(|_, entry| entry.source.strong_count() == 0);
        unused.map(|(_, entry)| entry.upload)
    }
}

#[cfg(test)]
mod tests {
    use image::RgbaImage;

    use super::*;

    #[test]
    fn a_thing_is_uploaded_once_and_freed_when_the_game_drops_it() {
        let mut uploads = Uploads::default();
        let kept = Arc::new('k');
        let dropped = Arc::new('d');
        uploads.get(&kept, || 1);
        uploads.get(&dropped, || 2);
        drop(dropped);
        assert_eq!(uploads.take_unused().collect::<Vec<_>>(), [2]);
        assert_eq!(*uploads.get(&kept, || 3), 1);
    }

    #[test]
    fn an_image_too_large_for_the_gpu_is_shrunk() {
        let images = vec![Arc::new(RgbaImage::new(100, 10))];
        assert_eq!(shrink_to_fit(images, 64)[0].dimensions(), (64, 10));
    }
}
