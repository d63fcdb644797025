//! Hands tidied files to the tiled crate, and turns its errors into problems.

use std::io::Cursor;
use std::path::Path;

use image::RgbaImage;

use super::images;
use super::tidy::{Totals, tidy_file};
use super::tracked_files::TrackedFiles;
use super::tree::parse_tree;
use super::xml::Element;
use crate::files::{Files, normalise};
use crate::level::limits;
use crate::level::problem::Problem;
use crate::slices::pause;

/// Reads one map and the files that it refers to.
pub struct Reader<'files> {
    pub files: TrackedFiles<'files>,
    pub warnings: Vec<Problem>,
    /// The last file handed to the tiled crate, whose own errors do not name a file.
    last_path: String,
    totals: Totals,
    total_image_pixels: u64,
}

impl<'files> Reader<'files> {
    pub fn new(files: &'files dyn Files) -> Self {
        Self {
            files: TrackedFiles::new(files),
            warnings: Vec::new(),
            last_path: String::new(),
            totals: Totals::default(),
            total_image_pixels: 0,
        }
    }

    /// Reads a map, with its tilesets and templates.
    pub async fn read_map(&mut self, path: &str) -> Result<tiled::Map, Problem> {
        let root = self.read_tree(path)?;
        if root.name != "map" {
            let message = format!("this is a {}, not a Tiled map", root.name);
            return Err(Problem::error(path, message));
        }
        pause().await;
        let map_xml = self.tidy_into_xml(path, root)?;
        pause().await;
        let result = self.load_with_tiled(path, map_xml);
        result.map_err(|error| self.problem_from(path, error))
    }

    /// Reads the map's own properties, but not its layers or any other file.
    pub fn read_map_properties(&mut self, path: &str) -> Result<tiled::Properties, Problem> {
        let bytes = self.files.read(path)?;
        let mut root = parse_tree(&bytes).map_err(|cause| Problem::error(path, cause))?;
        root.children.retain(|child| child.name == "properties");
        let map_xml = self.tidy_into_xml(path, root)?;
        match self.load_with_tiled(path, map_xml) {
            Ok(map) => Ok(map.properties),
            Err(error) => Err(Problem::error(path, error)),
        }
    }

    /// Decodes an image, with premultiplied alpha and with the pixels of `transparent_color` made clear.
    pub fn read_image(&mut self, path: &str, transparent_color: Option<[u8; 3]>) -> Result<RgbaImage, Problem> {
        let size = images::read_size(&mut self.files, path)?;
        let limit = limits::IMAGE_PIXELS;
        self.total_image_pixels += size.as_u64vec2().element_product();
        if self.total_image_pixels > limit {
            let message = format!("the map's images pass the limit of {limit} pixels in all");
            return Err(Problem::error(path, message));
        }
        images::decode(&mut self.files, path, transparent_color)
    }

    fn read_tileset_or_template(&mut self, path: &str) -> Result<String, Problem> {
        let root = self.read_tree(path)?;
        if !matches!(root.name.as_str(), "tileset" | "template") {
            let message = format!("this is a {}, not a tileset or a template", root.name);
            return Err(Problem::error(path, message));
        }
        self.tidy_into_xml(path, root)
    }

    fn read_tree(&mut self, path: &str) -> Result<Element, Problem> {
        let bytes = self.files.read(path)?;
        self.files.count_text(path, bytes.len())?;
        parse_tree(&bytes).map_err(|cause| Problem::error(path, cause))
    }

    fn tidy_into_xml(&mut self, path: &str, mut root: Element) -> Result<String, Problem> {
        tidy_file(&mut root, path, &mut self.files, &mut self.totals, &mut self.warnings)?;
        self.last_path = path.to_owned();
        Ok(root.to_string())
    }

    fn load_with_tiled(&mut self, path: &str, map_xml: String) -> Result<tiled::Map, tiled::Error> {
        let resources = TidyResources {
            map_xml: Some(map_xml),
            reader: self,
        };
        tiled::Loader::with_reader(resources).load_tmx_map(path)
    }

    fn problem_from(&self, map_path: &str, error: tiled::Error) -> Problem {
        match error {
            // This wraps the problem that `TidyResources` returned.
            tiled::Error::ResourceLoadingError { err, .. } => match err.downcast::<Problem>() {
                Ok(problem) => *problem,
                Err(other) => Problem::error(map_path, other),
            },
            _ if self.last_path == map_path => Problem::error(map_path, error),
            _ => Problem::error(map_path, format!("{error} (here, or in {})", self.last_path)),
        }
    }
}

/// What the tiled crate reads from. It asks for the map first, and then for each tileset and template.
struct TidyResources<'a, 'files> {
    /// `None` once the crate has read it.
    map_xml: Option<String>,
    reader: &'a mut Reader<'files>,
}

impl tiled::ResourceReader for TidyResources<'_, '_> {
    type Resource = Cursor<String>;
    type Error = Problem;

    fn read_from(&mut self, path: &Path) -> Result<Self::Resource, Problem> {
        if let Some(map_xml) = self.map_xml.take() {
            return Ok(Cursor::new(map_xml));
        }
        let path = normalise(&path.to_string_lossy());
        let xml = self.reader.read_tileset_or_template(&path)?;
        Ok(Cursor::new(xml))
    }
}
