//! Tidies the elements that need no other file and no running total.

use glam::{UVec2, uvec2};

use super::grammar::is_usable_number;
use super::xml::Element;
use crate::files::resolve;
use crate::level::limits;

pub fn is_infinite(map: &Element) -> bool {
    map.get("infinite") == Some("1")
}

pub fn tidy_map(map: &mut Element) -> Result<(), String> {
    match map.get("orientation") {
        Some("orthogonal") => {}
        Some(other) => return Err(format!("it is {other}, and only orthogonal maps can be played")),
        None => return Err("`orientation` is missing".into()),
    }
    let cell_pixels = tile_size(map)?.as_vec2();
    let width: u32 = map.required_number("width")?;
    let height: u32 = map.required_number("height")?;

    let limit = limits::DISTANCE;
    let width_in_tiles = width as f32 * cell_pixels.x / cell_pixels.y;
    let is_empty = width == 0 || height == 0;
    let is_too_large = width_in_tiles > limit || height as f32 > limit;
    if !is_infinite(map) && (is_empty || is_too_large) {
        return Err(format!(
            "it is {width}x{height} tiles; a side must be from 1 to the limit of {limit}"
        ));
    }
    map.set("version", "1.8");
    Ok(())
}

/// Strips a reference to a tileset's file. With anything more in it, the tiled crate would take it for a tileset.
pub fn tidy_tileset_reference(reference: &mut Element) -> Result<(), String> {
    reference.required_number::<u32>("firstgid")?;
    reference
        .attributes
        .retain(|attribute| matches!(attribute.key.as_str(), "firstgid" | "source"));
    reference.children.clear();
    reference.text.clear();
    Ok(())
}

/// The size of the tiles of a map or a tileset, in pixels.
pub fn tile_size(owner: &Element) -> Result<UVec2, String> {
    let width: u32 = owner.required_number("tilewidth")?;
    let height: u32 = owner.required_number("tileheight")?;
    let limit = limits::IMAGE_SIDE;
    let allowed = 1..=limit;
    if !allowed.contains(&width) || !allowed.contains(&height) {
        return Err(format!(
            "its tile size is {width}x{height}, but must be from 1 to {limit} pixels"
        ));
    }
    Ok(uvec2(width, height))
}

/// Takes out an image that names no file, so that the layer is read as having no image.
pub fn tidy_image_layer(layer: &mut Element) {
    layer.children.retain(|child| !is_blank_image(child));
}

fn is_blank_image(element: &Element) -> bool {
    let has_no_source = element.get("source").is_none_or(str::is_empty);
    element.name == "image" && has_no_source && element.children.is_empty()
}

pub fn tidy_image(image: &mut Element) -> Result<(), String> {
    if image.get("source").is_none() {
        return Err("it names no file; an image embedded in a map is not supported".into());
    }
    // The saved size may be missing or out of date. Zero stands for the size of the file.
    image.set("width", 0);
    image.set("height", 0);
    Ok(())
}

/// Checks the points of a polygon or a polyline, and puts exactly one space between them.
pub fn tidy_points(shape: &mut Element) -> Result<(), String> {
    let points: Vec<&str> = shape.get("points").unwrap_or_default().split_whitespace().collect();
    if points.is_empty() {
        return Err("it has no points".into());
    }
    if points.len() > limits::POINTS_IN_A_SHAPE {
        return Err(format!("it passes the limit of {} points", limits::POINTS_IN_A_SHAPE));
    }
    if let Some(invalid) = points.iter().find(|text| !is_point(text)) {
        return Err(format!("\"{invalid}\" is not a point"));
    }
    shape.set("points", points.join(" "));
    Ok(())
}

fn is_point(text: &str) -> bool {
    match text.split_once(',') {
        Some((x, y)) => is_usable_number(x) && is_usable_number(y),
        None => false,
    }
}

/// Turns a property into text, under a lower-case name. The vocabulary knows its real type.
pub fn tidy_property(property: &mut Element, file_path: &str) {
    let mut name = property.get("name").unwrap_or_default().trim().to_lowercase();
    if name.is_empty() {
        name = "_".to_owned();
    }
    // Tiled saves a value of several lines as the element's text.
    let text = property.get("value").unwrap_or(&property.text);
    let value = match property.get("type") {
        Some("file") if !text.is_empty() => resolve(file_path, text),
        Some("class") => "a class".to_owned(),
        Some("list") => "a list".to_owned(),
        // A file's name may have been typed into a string property.
        _ if matches!(name.as_str(), "mask" | "music" | "font" | "next") && text.contains('.') => {
            resolve(file_path, text)
        }
        _ => text.to_owned(),
    };
    *property = Element::named("property");
    property.set("name", name);
    property.set("value", value);
}
