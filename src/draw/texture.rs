//! A picture for a host to upload, with its mipmaps.

use std::sync::{Arc, Mutex, MutexGuard};

use image::RgbaImage;

/// It never changes. A host uploads it when it is first drawn, and frees its copy once the last `Arc` is gone.
#[derive(Debug)]
pub struct Texture {
    images: Mutex<Images>,
    pub filter: Filter,
}

/// The picture and then its mipmaps, with premultiplied alpha. Each is half as large as the one before, rounded down.
/// With more than one, sampling blends between them.
pub type Images = Vec<Arc<RgbaImage>>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Filter {
    /// Linear.
    Smooth,
    /// Nearest neighbour.
    Pixelated,
}

impl Texture {
    pub fn new(image: Arc<RgbaImage>, filter: Filter) -> Arc<Self> {
        Arc::new(Self {
            images: Mutex::new(vec![image]),
            filter,
        })
    }

    /// With up to `count` mipmaps: fewer if the image is too small to halve so often.
    pub fn with_mipmaps(image: Arc<RgbaImage>, count: usize) -> Arc<Self> {
        let mut images = vec![image];
        for index in 0..count {
            let larger = &images[index];
            if larger.width().min(larger.height()) < 2 {
                break;
            }
            images.push(Arc::new(halved(larger)));
        }
        Arc::new(Self {
            images: Mutex::new(images),
            filter: Filter::Smooth,
        })
    }

    /// For a host that may lose its copy, and have to upload it again.
    pub fn images(&self) -> Images {
        self.lock().clone()
    }

    /// For a host that keeps its copy for good, so that the pixels are in memory only once. No other can draw it then.
    pub fn take_images(&self) -> Images {
        std::mem::take(&mut self.lock())
    }

    fn lock(&self) -> MutexGuard<'_, Images> {
        self.images.lock().expect("nothing panics while it holds the lock")
    }
}

/// Each pixel is the mean of four.
fn halved(image: &RgbaImage) -> RgbaImage {
    let width = image.width() as usize;
    let mut half = RgbaImage::new(image.width() / 2, image.height() / 2);
    let (pixels, _) = image.as_chunks::<4>();
    let (half_pixels, _) = half.as_chunks_mut::<4>();
    for (half_row, two_rows) in half_pixels
        .chunks_exact_mut(width / 2)
        .zip(pixels.chunks_exact(2 * width))
    {
        let (upper_pairs, _) = two_rows[..width].as_chunks::<2>();
        let (lower_pairs, _) = two_rows[width..].as_chunks::<2>();
        for ((pixel, &[a, b]), &[c, d]) in half_row.iter_mut().zip(upper_pairs).zip(lower_pairs) {
            *pixel = std::array::from_fn(|channel| mean([a[channel], b[channel], c[channel], d[channel]]));
        }
    }
    half
}

/// Rounds to the nearest value.
fn mean(values: [u8; 4]) -> u8 {
    let sum: u16 = values.into_iter().map(u16::from).sum();
    ((sum + 2) / 4) as u8
}

#[cfg(test)]
mod tests {
    use image::Rgba;

    use super::*;

    #[test]
    fn each_mipmap_averages_the_one_before_until_a_side_is_one_pixel() {
        let ramp = RgbaImage::from_fn(5, 3, |x, y| Rgba([10 * x as u8, 10 * y as u8, 0, 255]));
        let texture = Texture::with_mipmaps(Arc::new(ramp), 3);
        let images = texture.take_images();
        assert_eq!(images.len(), 2);
        assert_eq!(images[1].as_raw(), &[5, 5, 0, 255, 25, 5, 0, 255]);
        assert!(texture.images().is_empty());
    }
}
