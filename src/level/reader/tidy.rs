//! Walks a file's tree. It rewrites what Tiled saves but the tiled crate would refuse or lose, and refuses what would
//! make the crate panic.

use std::collections::BTreeMap;

use glam::UVec2;

use super::tracked_files::TrackedFiles;
use super::tree::parse_tree;
use super::xml::Element;
use super::{cells, elements, grammar, images};
use crate::files::{normalise, resolve};
use crate::level::limits;
use crate::level::problem::{Problem, Severity};

/// What the files of one map have used of the limits so far.
#[derive(Default)]
pub struct Totals {
    cells: u64,
    objects: usize,
    tiles: u64,
}

enum TidyError {
    InThisFile(String),
    /// In an image or a template that this file refers to.
    InOtherFile(Problem),
}

impl From<String> for TidyError {
    fn from(cause: String) -> Self {
        Self::InThisFile(cause)
    }
}

impl From<Problem> for TidyError {
    fn from(problem: Problem) -> Self {
        Self::InOtherFile(problem)
    }
}

/// Tidies the tree of a map, a tileset or a template.
pub fn tidy_file(
    root: &mut Element,
    path: &str,
    files: &mut TrackedFiles,
    totals: &mut Totals,
    warnings: &mut Vec<Problem>,
) -> Result<(), Problem> {
    // The tiled crate finds a tile only if the tilesets come first, and in order.
    root.children.sort_by_cached_key(first_gid_of);
    let mut tidier = Tidier {
        path,
        files,
        totals,
        warnings,
        is_map: root.name == "map",
        is_template: root.name == "template",
        is_infinite: elements::is_infinite(root),
        first_gid: root.children.first().map_or(u32::MAX, first_gid_of),
        template_sizes: BTreeMap::new(),
    };
    match tidier.visit(root, 0) {
        Ok(()) => Ok(()),
        Err(TidyError::InThisFile(cause)) => Err(Problem::error(path, cause)),
        Err(TidyError::InOtherFile(problem)) => Err(problem),
    }
}

/// The gid of a tileset's first tile. Any other element gets the largest, so that it sorts after the tilesets.
fn first_gid_of(element: &Element) -> u32 {
    match element.number("firstgid") {
        Ok(Some(first_gid)) => first_gid,
        _ => u32::MAX,
    }
}

struct Tidier<'a, 'files> {
    path: &'a str,
    files: &'a mut TrackedFiles<'files>,
    totals: &'a mut Totals,
    warnings: &'a mut Vec<Problem>,
    /// The file is a map, and not a tileset or a template.
    is_map: bool,
    is_template: bool,
    is_infinite: bool,
    /// The lowest `firstgid` of the file's tilesets.
    first_gid: u32,
    /// In bytes, by path.
    template_sizes: BTreeMap<String, usize>,
}

impl Tidier<'_, '_> {
    /// Tidies an element and everything inside it. The root's `depth` is 0.
    fn visit(&mut self, element: &mut Element, depth: usize) -> Result<(), TidyError> {
        remove_empty_attributes(element);
        self.remove_unsupported_children(element);
        normalise_paths(element);
        // Tiled 1.9 saves as `class` what other versions save as `type`.
        if let Some(class) = element.remove("class") {
            element.set("type", class);
        }

        if let Err(mut error) = self.tidy_element(element, depth) {
            if let TidyError::InThisFile(cause) = &mut error {
                *cause = format!("{}: {cause}", describe(element));
            }
            return Err(error);
        }
        for child in &mut element.children {
            self.visit(child, depth + 1)?;
        }
        Ok(())
    }

    fn remove_unsupported_children(&mut self, element: &mut Element) {
        let unknown_names = grammar::remove_unsupported_children(element);
        if let Some(unknown) = unknown_names.first() {
            let owner = describe(element);
            let message = format!("{owner}: <{unknown}> is not supported here, so it is left out");
            self.warnings.push(Problem::new(Severity::Warning, self.path, message));
        }
    }

    fn tidy_element(&mut self, element: &mut Element, depth: usize) -> Result<(), TidyError> {
        grammar::check(element)?;
        match element.name.as_str() {
            "map" => elements::tidy_map(element)?,
            "tileset" if element.get("source").is_none() => self.tidy_tileset(element)?,
            "tileset" if depth == 0 => return Err("a tileset cannot refer to another tileset".to_owned().into()),
            "tileset" => elements::tidy_tileset_reference(element)?,
            "layer" => cells::tidy_layer(element, self.is_infinite, self.first_gid, &mut self.totals.cells)?,
            "imagelayer" => elements::tidy_image_layer(element),
            "image" => elements::tidy_image(element)?,
            "object" => self.tidy_object(element)?,
            "property" => elements::tidy_property(element, self.path),
            _ => {}
        }
        Ok(())
    }

    /// Works out the tile count and the columns. Tiled goes by the image as it is now, whatever numbers were saved.
    fn tidy_tileset(&mut self, tileset: &mut Element) -> Result<(), TidyError> {
        if self.is_map {
            tileset.required_number::<u32>("firstgid")?;
        }
        // A collection of images has no sheet and no columns, and lists each of its tiles.
        let mut tile_count = tileset.count_children("tile") as u64;
        let mut columns = 0;
        if let Some(sheet) = tileset.child_mut("image")
            && let Some(source) = sheet.get("source")
        {
            let sheet_size = images::read_size(self.files, &resolve(self.path, source))?;
            let grid = columns_and_rows(tileset, sheet_size)?;
            columns = grid.x;
            tile_count = grid.as_u64vec2().element_product();
        }
        self.count_tiles(tileset, tile_count)?;
        tileset.set("tilecount", tile_count);
        tileset.set("columns", columns);
        Ok(())
    }

    fn count_tiles(&mut self, tileset: &Element, tile_count: u64) -> Result<(), String> {
        self.totals.tiles += tile_count;
        let saved_count = tileset.number("tilecount")?.unwrap_or(0);
        let limit = limits::TILES_IN_A_TILESET;
        if tile_count.max(saved_count) > limit {
            return Err(format!("its tile count passes the limit of {limit} tiles"));
        }
        let total_limit = limits::TILES_IN_ALL_TILESETS;
        if self.totals.tiles > total_limit {
            return Err(format!("the tilesets pass the limit of {total_limit} tiles in all"));
        }
        Ok(())
    }

    fn tidy_object(&mut self, object: &mut Element) -> Result<(), TidyError> {
        if self.is_map {
            self.totals.objects += 1;
        }
        if self.totals.objects > limits::OBJECTS {
            return Err(format!("the map passes the limit of {} objects", limits::OBJECTS).into());
        }
        if let Some(template) = object.get("template") {
            self.use_template(resolve(self.path, template))?;
        }
        for shape in &mut object.children {
            if matches!(shape.name.as_str(), "polygon" | "polyline") {
                elements::tidy_points(shape)?;
            }
        }
        if let Some(gid) = object.number("gid")? {
            let mut gid = cells::tidy_gid(gid, self.first_gid)?;
            // The tiled crate counts a template's tiles from 1, whatever its `firstgid` says.
            if !self.is_map {
                let gids_before_tileset = self.first_gid.saturating_sub(1);
                gid = gid.saturating_sub(gids_before_tileset);
            }
            object.set("gid", gid);
        }
        Ok(())
    }

    /// The tiled crate copies a template into each object that is made from it, so each use counts against the limit.
    fn use_template(&mut self, path: String) -> Result<(), TidyError> {
        let size = match self.template_sizes.get(&path) {
            Some(&size) => size,
            None => {
                let bytes = self.files.read(&path)?;
                self.check_leads_to_no_circle(&path, &bytes)?;
                bytes.len()
            }
        };
        self.files.count_text(&path, size)?;
        self.template_sizes.insert(path, size);
        Ok(())
    }

    /// The tiled crate would follow a circle of templates and tilesets without end.
    fn check_leads_to_no_circle(&self, template_path: &str, bytes: &[u8]) -> Result<(), TidyError> {
        if self.is_map {
            return Ok(());
        }
        if self.is_template {
            let cause = "a template cannot be made from another template; detach this one in Tiled";
            return Err(cause.to_owned().into());
        }
        let template = parse_tree(bytes).map_err(|cause| Problem::error(template_path, cause))?;
        if template.name != "template" || template.count_children("tileset") > 0 {
            let cause = "a collision shape's template must be a plain shape, with no tile; detach this one in Tiled";
            return Err(cause.to_owned().into());
        }
        Ok(())
    }
}

/// An empty class or colour means that it is inherited, as if it were unset. Only a property's value may be empty.
fn remove_empty_attributes(element: &mut Element) {
    element
        .attributes
        .retain(|attribute| !attribute.value.is_empty() || attribute.key == "value");
}

fn normalise_paths(element: &mut Element) {
    for attribute in &mut element.attributes {
        if grammar::PATH_ATTRIBUTES.contains(&attribute.key.as_str()) {
            attribute.value = normalise(&attribute.value);
        }
    }
}

/// How many whole tiles fit across and down a tileset's sprite sheet.
fn columns_and_rows(tileset: &Element, sheet_size: UVec2) -> Result<UVec2, String> {
    let tile_size = elements::tile_size(tileset)?;
    let margin: u16 = tileset.number("margin")?.unwrap_or(0);
    let spacing: u16 = tileset.number("spacing")?.unwrap_or(0);
    let margin = UVec2::splat(margin.into());
    let spacing = UVec2::splat(spacing.into());
    // The last tile needs no spacing after it.
    let usable_size = (sheet_size + spacing).saturating_sub(margin);
    Ok(usable_size / (tile_size + spacing))
}

/// What messages call the element, such as `layer "Ground"` or `object 12`.
fn describe(element: &Element) -> String {
    let kind = match element.name.as_str() {
        "objectgroup" | "imagelayer" => "layer",
        other => other,
    };
    if let Some(name) = element.get("name")
        && kind != "object"
    {
        return format!("{kind} \"{name}\"");
    }
    if let Some(id) = element.get("id") {
        return format!("{kind} {id}");
    }
    match (element.get("name"), element.get("x").zip(element.get("y"))) {
        (Some(name), Some((x, y))) => format!("{kind} \"{name}\" at pixel {x},{y}"),
        (Some(name), None) => format!("{kind} \"{name}\""),
        (None, Some((x, y))) => format!("the {kind} at pixel {x},{y}"),
        (None, None) => format!("the {kind}"),
    }
}
