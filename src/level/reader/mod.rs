//! Stands between the files and the tiled crate. Every map, tileset and template, in XML or JSON, is parsed into a
//! tree, checked against the limits, evened out into the one form that the crate reads safely, and written as XML.

mod cells;
mod forms;
mod grammar;
mod json;
mod tidy;
mod xml;

use std::collections::BTreeSet;
use std::io::Cursor;
use std::path::Path;

use image::{ImageReader, RgbaImage};

use super::limits;
use super::problem::Problem;
use crate::files::{FileError, Files, normalise};

pub struct Reader<'a> {
    files: &'a dyn Files,
    /// Every file asked for, found or not: the ones to watch for changes.
    pub used: BTreeSet<String>,
    /// A file has yet to arrive, so the load is worth trying again.
    pub pending: bool,
    pub warnings: Vec<Problem>,
    /// The last file handed to the crate, whose own errors name none.
    last_parsed: String,
    totals: tidy::Totals,
    image_pixels: u64,
    text_bytes: usize,
}

impl<'a> Reader<'a> {
    pub fn new(files: &'a dyn Files) -> Self {
        let (used, warnings, last_parsed, totals) = Default::default();
        Self {
            files,
            used,
            pending: false,
            warnings,
            last_parsed,
            totals,
            image_pixels: 0,
            text_bytes: 0,
        }
    }

    pub fn map(&mut self, path: &str) -> Result<tiled::Map, Problem> {
        let root = self.tree(path)?;
        if root.name != "map" {
            return Err(Problem::error(
                path,
                format!("this is a {}, not a Tiled map", root.name),
            ));
        }
        let xml = self.tidied(path, root)?;
        let result = tiled::Loader::with_reader(Parts {
            map: Some(xml),
            reader: self,
        })
        .load_tmx_map(path);
        result.map_err(|error| match error {
            tiled::Error::ResourceLoadingError { err, .. } => err
                .downcast()
                .map_or_else(|other| Problem::error(path, other), |problem: Box<Problem>| *problem),
            other if self.last_parsed == path => Problem::error(path, other),
            other => Problem::error(path, format!("{other} (here, or in {})", self.last_parsed)),
        })
    }

    /// The map's own properties, without reading its layers or any other file.
    pub fn map_properties(&mut self, path: &str) -> Result<tiled::Properties, Problem> {
        let mut root = parse(&self.bytes(path)?).map_err(|cause| Problem::error(path, cause))?;
        root.children.retain(|child| child.name == "properties");
        let map = Some(self.tidied(path, root)?);
        let bare = tiled::Loader::with_reader(Parts { map, reader: self }).load_tmx_map(path);
        bare.map(|map| map.properties)
            .map_err(|error| Problem::error(path, error))
    }

    /// Decodes an image, with premultiplied alpha and with pixels of the `key` colour made clear.
    pub fn image(&mut self, path: &str, key: Option<tiled::Color>) -> Result<RgbaImage, Problem> {
        let (width, height) = self.image_size(path)?;
        self.image_pixels += u64::from(width) * u64::from(height);
        if self.image_pixels > limits::IMAGE_PIXELS {
            let limit = limits::IMAGE_PIXELS;
            return Err(Problem::error(
                path,
                format!("the map's images pass the limit of {limit} pixels in all"),
            ));
        }
        let decoded = image::load_from_memory(&self.bytes(path)?);
        let mut image = decoded.map_err(|error| unreadable_image(path, error))?.into_rgba8();
        let key = key.map(|key| [key.red, key.green, key.blue]);
        for image::Rgba([red, green, blue, alpha]) in image.pixels_mut() {
            if key == Some([*red, *green, *blue]) {
                *alpha = 0;
            }
            if *alpha < u8::MAX {
                for channel in [red, green, blue] {
                    *channel = ((u16::from(*channel) * u16::from(*alpha) + 127) / 255) as u8;
                }
            }
        }
        Ok(image)
    }

    fn image_size(&mut self, path: &str) -> Result<(u32, u32), Problem> {
        let header = ImageReader::new(Cursor::new(self.bytes(path)?)).with_guessed_format();
        let size = header.map_err(Into::into).and_then(ImageReader::into_dimensions);
        match size.map_err(|error| unreadable_image(path, error))? {
            (width, height) if width.max(height) > limits::IMAGE_SIDE => {
                let limit = limits::IMAGE_SIDE;
                Err(Problem::error(
                    path,
                    format!("the image is {width}x{height}; the limit is {limit} pixels a side"),
                ))
            }
            size => Ok(size),
        }
    }

    fn bytes(&mut self, path: &str) -> Result<Vec<u8>, Problem> {
        self.used.insert(path.to_owned());
        self.files.read(path).map_err(|error| {
            self.pending |= error == FileError::Pending;
            Problem::error(path, error)
        })
    }

    fn count_text(&mut self, path: &str, bytes: usize) -> Result<(), Problem> {
        self.text_bytes += bytes;
        if self.text_bytes > limits::TEXT_BYTES {
            let parts = "the map, its tilesets and each use of a template";
            return Err(Problem::error(
                path,
                format!("{parts} pass the limit of {} bytes", limits::TEXT_BYTES),
            ));
        }
        Ok(())
    }

    fn tree(&mut self, path: &str) -> Result<xml::Element, Problem> {
        let bytes = self.bytes(path)?;
        self.count_text(path, bytes.len())?;
        parse(&bytes).map_err(|cause| Problem::error(path, cause))
    }

    fn tidied(&mut self, path: &str, mut root: xml::Element) -> Result<String, Problem> {
        tidy::tidy(&mut root, path, self)?;
        self.last_parsed = path.to_owned();
        Ok(root.to_string())
    }
}

fn unreadable_image(path: &str, error: image::ImageError) -> Problem {
    Problem::error(path, format!("cannot be read as an image ({error}); save it as a PNG"))
}

fn parse(bytes: &[u8]) -> Result<xml::Element, String> {
    let text = std::str::from_utf8(bytes).map_err(|error| format!("is not UTF-8 text, as Tiled saves it ({error})"))?;
    let text = text.trim_start_matches('\u{feff}');
    if text.trim_start().starts_with('{') {
        json::parse(text)
    } else {
        xml::parse(text)
    }
}

/// What the crate reads from: first the map, then each tileset and template that the map refers to.
struct Parts<'a, 'files> {
    map: Option<String>,
    reader: &'a mut Reader<'files>,
}

impl tiled::ResourceReader for Parts<'_, '_> {
    type Resource = Cursor<String>;
    type Error = Problem;

    fn read_from(&mut self, path: &Path) -> Result<Self::Resource, Problem> {
        if let Some(map) = self.map.take() {
            return Ok(Cursor::new(map));
        }
        let path = normalise(&path.to_string_lossy());
        let root = self.reader.tree(&path)?;
        if !["tileset", "template"].contains(&root.name.as_str()) {
            return Err(Problem::error(
                &path,
                format!("this is a {}, not a tileset or a template", root.name),
            ));
        }
        self.reader.tidied(&path, root).map(Cursor::new)
    }
}
