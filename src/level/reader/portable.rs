//! Rewrites Tiled's files to be sent to someone else.
//!
//! A file comes out much the same whichever form and version of Tiled saved it, so it compresses well against a
//! dictionary. Records are stored under a hash of the result, so a change here starts every maker's records afresh.

use std::collections::BTreeSet;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::xml::Element;
use super::{cells, elements, grammar, tree};

/// Attributes that only the editor needs.
const EDITOR_ATTRIBUTES: [&str; 6] = [
    "compressionlevel",
    "locked",
    "nextlayerid",
    "nextobjectid",
    "tiledversion",
    "version",
];
/// Tiled leaves these out of XML, but not out of JSON.
const LAYER_DEFAULTS: &[(&str, &str)] = &[("opacity", "1"), ("visible", "1"), ("x", "0"), ("y", "0")];
const OBJECT_DEFAULTS: &[(&str, &str)] = &[("rotation", "0"), ("visible", "1"), ("width", "0"), ("height", "0")];

/// Text that may be the path of another file, from the file that it is in.
#[derive(Clone, Copy)]
pub struct Reference<'a> {
    pub text: &'a str,
    /// Tiled knows it for a path. A path can also be typed into a property of another type.
    pub is_file: bool,
    /// It is in a goal's `next`.
    pub is_exit: bool,
}

/// Gives the text to put in a reference's place, or `None` to leave it.
type Relocate<'a> = dyn FnMut(Reference) -> Option<String> + 'a;

/// The map, tileset or template as compact XML. `None` if the bytes are none of those.
pub fn rewrite(bytes: &[u8], relocate: &mut Relocate) -> Option<String> {
    let mut root = tree::parse_tree(bytes).ok()?;
    let mut total_cells = 0;
    let is_infinite = elements::is_infinite(&root);
    simplify(&mut root, is_infinite, &mut total_cells);
    relocate_references(&mut root, relocate);
    Some(root.to_string())
}

/// The text of every reference in a map, a tileset or a template. Any other file has none.
pub fn references(bytes: &[u8]) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    if let Ok(mut root) = tree::parse_tree(bytes) {
        relocate_references(&mut root, &mut |reference| {
            found.insert(reference.text.to_owned());
            None
        });
    }
    found
}

/// A browser's build reads only PNG, so any other image becomes one. Other bytes are returned as they are.
pub fn image_for_every_host(bytes: Vec<u8>) -> Vec<u8> {
    #[cfg(not(target_arch = "wasm32"))]
    if image::guess_format(&bytes).is_ok_and(|format| format != image::ImageFormat::Png)
        && let Ok(image) = image::load_from_memory(&bytes)
    {
        let mut png = std::io::Cursor::new(Vec::new());
        if image.write_to(&mut png, image::ImageFormat::Png).is_ok() {
            return png.into_inner();
        }
    }
    bytes
}

fn relocate_references(element: &mut Element, relocate: &mut Relocate) {
    let is_property = element.name == "property";
    let is_file_property = is_property && element.get("type") == Some("file");
    let name = element.get("name").unwrap_or_default();
    let is_next = is_property && name.trim().eq_ignore_ascii_case("next");
    for attribute in &mut element.attributes {
        let is_path = grammar::PATH_ATTRIBUTES.contains(&attribute.key.as_str());
        let is_value = is_property && attribute.key == "value";
        let reference = Reference {
            text: if is_path {
                &attribute.value
            } else {
                attribute.value.trim()
            },
            is_file: is_path || is_file_property,
            is_exit: is_next,
        };
        if (is_path || is_value)
            && !reference.text.is_empty()
            && let Some(new_text) = relocate(reference)
        {
            attribute.value = new_text;
        }
    }
    for child in &mut element.children {
        relocate_references(child, relocate);
    }
}

/// Takes out all that the game does not read, and puts the rest in one form.
fn simplify(element: &mut Element, is_infinite: bool, total_cells: &mut u64) {
    grammar::remove_unsupported_children(element);
    element.children.sort_by_key(place_in_order);
    if let Some(class) = element.remove("class").filter(|class| !class.is_empty()) {
        element.set("type", class);
    }
    match element.name.as_str() {
        "layer" => write_cells_as_csv(element, is_infinite, total_cells),
        "property" => simplify_property(element),
        _ => {}
    }
    let has_meaningful_text = matches!(element.name.as_str(), "text" | "data" | "chunk" | "property");
    if !has_meaningful_text {
        element.text.clear();
    }
    remove_needless_attributes(element);
    element.attributes.sort_by(|first, second| first.key.cmp(&second.key));
    for child in &mut element.children {
        simplify(child, is_infinite, total_cells);
    }
}

/// JSON has its members in the order of the alphabet, so children are sorted to come out as they do from XML.
fn place_in_order(child: &Element) -> u8 {
    match child.name.as_str() {
        "properties" => 0,
        "tileset" => 1,
        _ => 2,
    }
}

fn remove_needless_attributes(element: &mut Element) {
    let defaults = match element.name.as_str() {
        "layer" | "objectgroup" | "imagelayer" | "group" => LAYER_DEFAULTS,
        // On an object that is made from a template, even a default overrides the template.
        "object" if element.get("template").is_none() => OBJECT_DEFAULTS,
        _ => &[],
    };
    element.attributes.retain(|attribute| {
        let key = attribute.key.as_str();
        let value = attribute.value.as_str();
        let is_unset = value.is_empty() && key != "value";
        !is_unset && !EDITOR_ATTRIBUTES.contains(&key) && !defaults.contains(&(key, value))
    });
}

/// The members of a class or a list are the maker's own, and may hold paths. The game reads none of them.
fn simplify_property(property: &mut Element) {
    property.children.clear();
    property.remove("propertytype");
    if matches!(property.get("type"), Some("class" | "list")) {
        property.remove("value");
        property.text.clear();
    }
    if property.get("type") == Some("string") {
        property.remove("type");
    }
}

/// Cells that cannot be read are left for the loader to report.
fn write_cells_as_csv(layer: &mut Element, is_infinite: bool, total_cells: &mut u64) {
    let Some(data) = layer.child_mut("data") else { return };
    let saved_attributes = data.attributes.clone();
    let is_tidy = cells::tidy_layer(layer, is_infinite, 0, total_cells).is_ok();
    let Some(data) = layer.child_mut("data") else { return };
    if !is_tidy {
        data.attributes = saved_attributes;
        return;
    }
    data.set("encoding", "csv");
    data.text = if is_infinite { String::new() } else { to_csv(&data.text) };
    for chunk in &mut data.children {
        chunk.text = to_csv(&chunk.text);
    }
}

fn to_csv(tidy_cells: &str) -> String {
    let bytes = BASE64_STANDARD.decode(tidy_cells).unwrap_or_default();
    let (gids, _remainder) = bytes.as_chunks();
    let mut csv = String::new();
    for &gid in gids {
        csv += &u32::from_le_bytes(gid).to_string();
        csv.push(',');
    }
    csv.pop();
    csv
}
