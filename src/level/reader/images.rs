//! Decodes the images that a map uses.

use std::io::Cursor;

use glam::{UVec2, uvec2};
use image::{ImageError, ImageReader, RgbaImage};

use super::tracked_files::TrackedFiles;
use crate::level::limits;
use crate::level::problem::Problem;

/// Reads the size from the image's header, so that one that is too large is refused before it is decoded.
pub fn read_size(files: &mut TrackedFiles, path: &str) -> Result<UVec2, Problem> {
    let bytes = files.read(path)?;
    let size = size_in_header(&bytes).map_err(|error| unreadable_image(path, error))?;
    let limit = limits::IMAGE_SIDE;
    if size.max_element() > limit {
        let message = format!("the image is {}x{}; the limit is {limit} pixels a side", size.x, size.y);
        return Err(Problem::error(path, message));
    }
    Ok(size)
}

fn size_in_header(bytes: &[u8]) -> Result<UVec2, ImageError> {
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
    let (width, height) = reader.into_dimensions()?;
    Ok(uvec2(width, height))
}

/// The image with premultiplied alpha, and with the pixels of `transparent_color` made clear.
pub fn decode(files: &mut TrackedFiles, path: &str, transparent_color: Option<[u8; 3]>) -> Result<RgbaImage, Problem> {
    let bytes = files.read(path)?;
    let decoded = image::load_from_memory(&bytes).map_err(|error| unreadable_image(path, error))?;
    let mut image = decoded.into_rgba8();
    for image::Rgba([red, green, blue, alpha]) in image.pixels_mut() {
        if transparent_color == Some([*red, *green, *blue]) {
            *alpha = 0;
        }
        if *alpha < u8::MAX {
            *red = premultiply(*red, *alpha);
            *green = premultiply(*green, *alpha);
            *blue = premultiply(*blue, *alpha);
        }
    }
    Ok(image)
}

/// Rounds to the nearest value.
fn premultiply(channel: u8, alpha: u8) -> u8 {
    const MAX: u16 = u8::MAX as u16;
    let product = u16::from(channel) * u16::from(alpha);
    ((product + MAX / 2) / MAX) as u8
}

fn unreadable_image(path: &str, error: ImageError) -> Problem {
    Problem::error(path, format!("cannot be read as an image ({error}); save it as a PNG"))
}
