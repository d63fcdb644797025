//! Evens out the forms that Tiled saves and the crate refuses or loses, and turns down what would make it panic.

use super::Reader;
use super::cells::{self, HEXAGONAL_FLAG};
use super::xml::Element;
use crate::files::resolve;
use crate::level::limits;
use crate::level::problem::Problem;

/// Attributes that the crate reads as floats, for which it would accept NaN.
const FLOATS: [&str; 12] = [
    "x",
    "y",
    "width",
    "height",
    "rotation",
    "opacity",
    "offsetx",
    "offsety",
    "parallaxx",
    "parallaxy",
    "parallaxoriginx",
    "parallaxoriginy",
];
const LARGEST_FLOAT: f32 = 1e8;
/// Parts that only the editor needs, and that the crate would still refuse if they were odd.
const EDITOR_ONLY: [&str; 4] = ["wangsets", "terraintypes", "editorsettings", "transformations"];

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
}

pub fn tidy(root: &mut Element, path: &str, reader: &mut Reader) -> Result<(), Problem> {
    let (infinite, in_map) = (root.get("infinite") == Some("1"), root.name == "map");
    Tidier { path, reader, infinite, in_map }.visit(root, "").map_err(|fault| match fault {
        Fault::Here(cause) => Problem::error(path, cause),
        Fault::Elsewhere(problem) => problem,
    })
}

impl Tidier<'_, '_> {
    fn visit(&mut self, element: &mut Element, parent: &str) -> Result<(), Fault> {
        // An empty attribute is an unset one: that is how a class or a colour is inherited.
        element.attributes.retain(|(key, value)| !value.is_empty() || key == "value");
        element.children.retain(|child| !EDITOR_ONLY.contains(&child.name.as_str()));
        if let Some(class) = element.take("class") {
            element.set("type", class);
        }
        let result = check_floats(element).map_err(Fault::Here).and_then(|()| self.tidy_element(element, parent));
        result.map_err(|fault| match fault {
            Fault::Here(cause) => Fault::Here(format!("{}: {cause}", describe(element))),
            elsewhere => elsewhere,
        })?;
        let name = element.name.clone();
        element.children.iter_mut().try_for_each(|child| self.visit(child, &name))
    }

    fn tidy_element(&mut self, element: &mut Element, parent: &str) -> Result<(), Fault> {
        match element.name.as_str() {
            "map" => tidy_map(element)?,
            "tileset" if element.get("source").is_none() => self.tidy_tileset(element)?,
            "tileset" if parent.is_empty() => return Err("a tileset cannot refer to another tileset".into()),
            "layer" => cells::tidy_layer(element, self.infinite, &mut self.reader.totals.cells)?,
            "imagelayer" => element.children.retain(|child| child.name != "image" || !is_blank_image(child)),
            "image" => tidy_image(element)?,
            "object" => self.tidy_object(element)?,
            "polygon" | "polyline" => tidy_points(element)?,
            "property" => self.tidy_property(element),
            _ => {}
        }
        Ok(())
    }

    fn tidy_tileset(&mut self, tileset: &mut Element) -> Result<(), Fault> {
        let mut count = tileset.children.iter().filter(|child| child.name == "tile").count() as u64;
        let mut columns = 0;
        let source = tileset.child("image").and_then(|image| image.get("source")).map(|name| resolve(self.path, name));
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
            return Err(format!("its tile count passes the limit of {} tiles", limits::TILES_IN_A_TILESET).into());
        } else if self.reader.totals.tiles > limits::TILES_IN_ALL_TILESETS {
            return Err(format!("the tilesets pass the limit of {} tiles in all", limits::TILES_IN_ALL_TILESETS).into());
        }
        tileset.set("tilecount", count);
        tileset.set("columns", columns);
        Ok(())
    }

    fn tidy_object(&mut self, object: &mut Element) -> Result<(), String> {
        self.reader.totals.objects += 1;
        if self.reader.totals.objects > limits::OBJECTS {
            return Err(format!("the map passes the limit of {} objects", limits::OBJECTS));
        }
        if !self.in_map && object.get("template").is_some() {
            return Err("only the objects of a map can be made from a template; detach this one in Tiled".into());
        }
        if let Some(gid) = object.number::<u32>("gid")? {
            object.set("gid", gid & !HEXAGONAL_FLAG);
        }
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

fn tidy_map(map: &mut Element) -> Result<(), String> {
    match map.get("orientation") {
        Some("orthogonal") => {}
        Some(other) => return Err(format!("it is {other}, and only orthogonal maps can be played")),
        None => return Err("`orientation` is missing".into()),
    }
    let [tile_width, tile_height] = tile_size(map)?;
    let (width, height): (u32, u32) = (map.required("width")?, map.required("height")?);
    let longest = (width as f32 * tile_width as f32 / tile_height as f32).max(height as f32);
    if map.get("infinite") != Some("1") && (width.min(height) == 0 || longest > limits::DISTANCE) {
        return Err(format!(
            "it is {width}x{height} tiles; a side must be from 1 to the limit of {}",
            limits::DISTANCE
        ));
    }
    map.set("version", "1.8");
    Ok(())
}

fn tile_size(owner: &Element) -> Result<[u32; 2], String> {
    let size: [u32; 2] = [owner.required("tilewidth")?, owner.required("tileheight")?];
    if size.iter().all(|side| (1..=limits::IMAGE_SIDE).contains(side)) {
        return Ok(size);
    }
    Err(format!("its tile size is {}x{}, but must be from 1 to {} pixels", size[0], size[1], limits::IMAGE_SIDE))
}

fn is_blank_image(image: &Element) -> bool {
    image.get("source").is_none_or(str::is_empty) && image.children.is_empty()
}

fn tidy_image(image: &mut Element) -> Result<(), String> {
    if image.get("source").is_none() {
        return Err("it names no file; an image embedded in a map is not supported".into());
    }
    // Zero stands for "as large as the file turns out to be".
    image.set("width", 0);
    image.set("height", 0);
    Ok(())
}

fn tidy_points(shape: &mut Element) -> Result<(), String> {
    let points: Vec<&str> = shape.get("points").unwrap_or("0,0").split_whitespace().collect();
    if points.len() > limits::POINTS_IN_A_SHAPE {
        return Err(format!("it passes the limit of {} points", limits::POINTS_IN_A_SHAPE));
    }
    let is_point = |pair: &str| pair.split_once(',').is_some_and(|(x, y)| is_sane(x) && is_sane(y));
    if let Some(odd) = points.iter().find(|pair| !is_point(pair)) {
        return Err(format!("\"{odd}\" is not a point"));
    }
    shape.set("points", points.join(" "));
    Ok(())
}

fn check_floats(element: &Element) -> Result<(), String> {
    match element.attributes.iter().find(|(key, value)| FLOATS.contains(&key.as_str()) && !is_sane(value)) {
        Some((key, value)) => Err(format!("`{key}` is \"{value}\", which is not a number that a map can hold")),
        None => Ok(()),
    }
}

fn is_sane(number: &str) -> bool {
    number.parse::<f32>().is_ok_and(|number| number.abs() <= LARGEST_FLOAT)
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
