//! Evens out the forms that Tiled saves and the crate refuses or loses, and turns down what would make it panic.

use std::collections::BTreeMap;

use super::forms::{is_blank_image, tidy_image, tidy_map, tidy_points, tidy_reference, tile_size};
use super::xml::Element;
use super::{Reader, cells, grammar};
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

/// Why tidying stopped: a fault in the file being tidied, or in one that it refers to.
enum Fault {
    Here(String),
    Elsewhere(Problem),
}

impl<T: Into<String>> From<T> for Fault {
    fn from(cause: T) -> Self {
        Self::Here(cause.into())
    }
}

struct Tidier<'a, 'files> {
    path: &'a str,
    reader: &'a mut Reader<'files>,
    infinite: bool,
    /// A template used by another template, or by a tileset, could lead back to itself.
    in_map: bool,
    /// The least of the file's tilesets.
    first_gid: u32,
    /// In bytes, by path.
    template_sizes: BTreeMap<String, usize>,
}

pub fn tidy(root: &mut Element, path: &str, reader: &mut Reader) -> Result<(), Problem> {
    let (infinite, in_map) = (root.get("infinite") == Some("1"), root.name == "map");
    // The crate finds a tile only if the tilesets come first, and in order.
    let first_gid_of = |child: &Element| child.number("firstgid").ok().flatten().unwrap_or(u32::MAX);
    root.children.sort_by_cached_key(first_gid_of);
    let first_gid = root.children.first().map_or(u32::MAX, first_gid_of);
    Tidier {
        path,
        reader,
        infinite,
        in_map,
        first_gid,
        template_sizes: BTreeMap::new(),
    }
    .visit(root, "")
    .map_err(|fault| match fault {
        Fault::Here(cause) => Problem::error(path, cause),
        Fault::Elsewhere(problem) => problem,
    })
}

impl Tidier<'_, '_> {
    fn visit(&mut self, element: &mut Element, parent: &str) -> Result<(), Fault> {
        // An empty attribute is an unset one: that is how a class or a colour is inherited.
        element
            .attributes
            .retain(|(key, value)| !value.is_empty() || key == "value");
        if let Some(unknown) = grammar::prune(element).first() {
            let message = format!(
                "{}: <{unknown}> is not supported here, so it is left out",
                describe(element)
            );
            self.reader
                .warnings
                .push(Problem::new(Severity::Warning, self.path, message));
        }
        for (_, path) in element
            .attributes
            .iter_mut()
            .filter(|(key, _)| key == "source" || key == "template")
        {
            *path = normalise(path);
        }
        if let Some(class) = element.take("class") {
            element.set("type", class);
        }
        let result = grammar::check(element)
            .map_err(Fault::Here)
            .and_then(|()| self.tidy_element(element, parent));
        result.map_err(|fault| match fault {
            Fault::Here(cause) => Fault::Here(format!("{}: {cause}", describe(element))),
            elsewhere => elsewhere,
        })?;
        let name = element.name.clone();
        element
            .children
            .iter_mut()
            .try_for_each(|child| self.visit(child, &name))
    }

    fn tidy_element(&mut self, element: &mut Element, parent: &str) -> Result<(), Fault> {
        match element.name.as_str() {
            "map" => tidy_map(element)?,
            "tileset" if element.get("source").is_none() => self.tidy_tileset(element)?,
            "tileset" if parent.is_empty() => return Err("a tileset cannot refer to another tileset".into()),
            "tileset" => tidy_reference(element)?,
            "layer" => cells::tidy_layer(element, self.infinite, self.first_gid, &mut self.reader.totals.cells)?,
            "imagelayer" => element
                .children
                .retain(|child| child.name != "image" || !is_blank_image(child)),
            "image" => tidy_image(element)?,
            "object" => self.tidy_object(element)?,
            "property" => self.tidy_property(element),
            _ => {}
        }
        Ok(())
    }

    fn tidy_tileset(&mut self, tileset: &mut Element) -> Result<(), Fault> {
        let mut count = tileset.children.iter().filter(|child| child.name == "tile").count() as u64;
        let mut columns = 0;
        if self.in_map {
            tileset.required::<u32>("firstgid")?;
        }
        let source = tileset
            .child("image")
            .and_then(|image| image.get("source"))
            .map(|name| resolve(self.path, name));
        if let Some(source) = source {
            // Tiled goes by the image as it is now, whatever size was saved.
            let (width, height) = self.reader.image_size(&source).map_err(Fault::Elsewhere)?;
            let [tile_width, tile_height] = tile_size(tileset)?;
            let margin: u16 = tileset.number("margin")?.unwrap_or(0);
            let spacing = u32::from(tileset.number::<u16>("spacing")?.unwrap_or(0));
            let fit = |side: u32, tile: u32| (side + spacing).saturating_sub(margin.into()) / (tile + spacing);
            columns = fit(width, tile_width);
            count = u64::from(columns) * u64::from(fit(height, tile_height));
        }
        self.reader.totals.tiles += count;
        let declared = tileset.number("tilecount")?.unwrap_or(0);
        if count.max(declared) > limits::TILES_IN_A_TILESET {
            return Err(format!(
                "its tile count passes the limit of {} tiles",
                limits::TILES_IN_A_TILESET
            )
            .into());
        } else if self.reader.totals.tiles > limits::TILES_IN_ALL_TILESETS {
            return Err(format!(
                "the tilesets pass the limit of {} tiles in all",
                limits::TILES_IN_ALL_TILESETS
            )
            .into());
        }
        tileset.set("tilecount", count);
        tileset.set("columns", columns);
        Ok(())
    }

    fn tidy_object(&mut self, object: &mut Element) -> Result<(), Fault> {
        self.reader.totals.objects += usize::from(self.in_map);
        if self.reader.totals.objects > limits::OBJECTS {
            return Err(format!("the map passes the limit of {} objects", limits::OBJECTS).into());
        }
        if let Some(template) = object.get("template") {
            if !self.in_map {
                return Err("only the objects of a map can be made from a template; detach this one in Tiled".into());
            }
            self.count_template(resolve(self.path, template))
                .map_err(Fault::Elsewhere)?;
        }
        let mut lines = object
            .children
            .iter_mut()
            .filter(|child| child.name == "polygon" || child.name == "polyline");
        lines.try_for_each(tidy_points)?;
        if let Some(gid) = object.number("gid")? {
            // The crate counts a template's tiles from 1, whatever its `firstgid` says.
            let skipped = if self.in_map {
                0
            } else {
                self.first_gid.saturating_sub(1)
            };
            object.set("gid", cells::tidy_gid(gid, self.first_gid)?.saturating_sub(skipped));
        }
        Ok(())
    }

    /// The crate copies a template's shape and properties into each object that is made from it.
    fn count_template(&mut self, path: String) -> Result<(), Problem> {
        let size = match self.template_sizes.get(&path) {
            Some(&size) => size,
            None => self.reader.bytes(&path)?.len(),
        };
        self.reader.count_text(&path, size)?;
        self.template_sizes.insert(path, size);
        Ok(())
    }

    /// Every property becomes text, under a lower-case name; the vocabulary knows its real type.
    fn tidy_property(&self, property: &mut Element) {
        let name = property.get("name").unwrap_or_default().trim().to_lowercase();
        let mut value = property.take("value").unwrap_or_else(|| property.text.clone());
        match property.get("type") {
            Some("file") if !value.is_empty() => value = resolve(self.path, &value),
            Some(compound @ ("class" | "list")) => value = format!("a {compound}"),
            _ if name == "mask" && value.contains('.') => value = resolve(self.path, &value),
            _ => {}
        }
        *property = Element::named("property");
        property.set("name", if name.is_empty() { "_" } else { &name });
        property.set("value", value);
    }
}

fn describe(element: &Element) -> String {
    let kind = match element.name.as_str() {
        "objectgroup" | "imagelayer" => "layer",
        other => other,
    };
    match (element.get("name"), element.get("id")) {
        (Some(name), _) if kind != "object" => format!("{kind} \"{name}\""),
        (_, Some(id)) => format!("{kind} {id}"),
        _ => format!("the {kind}"),
    }
}
