//! Parses Tiled's JSON formats into the tree that the same file would give as XML. Most fields become attributes of
//! the same name.

use serde_json::{Map, Value};

use super::old_json;
use super::xml::Element;
use crate::level::limits;

/// The fields of a JSON object.
pub type Fields = Map<String, Value>;

/// In JSON each cell is a value too.
const MAX_VALUES: usize = limits::CELLS as usize + limits::ELEMENTS;

/// Returns the root element.
pub fn parse(text: &str) -> Result<Element, String> {
    // A short file cannot hold too many values, so it is not counted.
    if text.len() > MAX_VALUES && estimate_value_count(text) > MAX_VALUES {
        return Err(format!("the file passes the limit of {MAX_VALUES} values"));
    }
    // serde_json limits nesting by itself, and its errors name the line.
    let mut fields: Fields = serde_json::from_str(text).map_err(|error| format!("broken JSON: {error}"))?;
    let name = root_name(&fields).ok_or("this JSON is not a Tiled map, tileset or template")?;
    old_json::upgrade(&mut fields);
    convert_object(name, &fields)
}

/// Each value in a list or an object comes after a comma or an opening bracket.
fn estimate_value_count(text: &str) -> usize {
    text.bytes().filter(|byte| matches!(byte, b',' | b'[' | b'{')).count()
}

/// The `type` field may be missing, so the kind of file is told from its other fields.
fn root_name(fields: &Fields) -> Option<&'static str> {
    let may_be_tileset = matches!(type_field(fields), Some("tileset") | None);
    if fields.contains_key("layers") {
        Some("map")
    } else if fields.contains_key("object") {
        Some("template")
    } else if fields.contains_key("tilewidth") && may_be_tileset {
        Some("tileset")
    } else {
        None
    }
}

/// Makes an element with this name from a JSON object.
fn convert_object(name: &str, fields: &Fields) -> Result<Element, String> {
    let mut element = Element::named(name);
    for (key, value) in fields {
        let key = key.as_str();
        let children = &mut element.children;
        let wrong_type = || format!("the {name}: `{key}` is {value}, which is not how Tiled saves it");
        match key {
            // On an object or a tile, `type` is its class. Elsewhere it says what the element's name already does.
            "type" if !matches!(name, "object" | "tile") => {}
            "data" | "chunks" if name == "layer" => children.push(convert_layer_data(fields)?),
            "data" => element.text = cell_text(value),
            "image" => children.push(convert_image(value, fields)),
            "properties" => children.push(convert_properties(value)?),
            "animation" => children.push(convert_animation(value)?),
            "layers" => children.extend(convert_layers(value)?),
            "tilesets" => children.extend(convert_list(key, value, "tileset")?),
            "tiles" => children.extend(convert_list(key, value, "tile")?),
            "objects" => children.extend(convert_list(key, value, "object")?),
            "polygon" | "polyline" => {
                let points = value.as_array().ok_or_else(wrong_type)?;
                children.push(convert_points(key, points));
            }
            "point" | "ellipse" | "capsule" => {
                let is_this_shape = value.as_bool().ok_or_else(wrong_type)?;
                if is_this_shape {
                    children.push(Element::named(key));
                }
            }
            // An object's `text` is a JSON object, and the `text` inside that is the string to show.
            "text" if name == "text" && value.is_string() => element.text = to_text(value),
            "tileset" | "object" | "objectgroup" | "tileoffset" | "text" => {
                let inner = value.as_object().ok_or_else(wrong_type)?;
                children.push(convert_object(key, inner)?);
            }
            _ if is_attribute_name(key) => element.push_attribute(key, attribute_text(value)),
            _ => {}
        }
    }
    Ok(element)
}

/// All of Tiled's keys are plain letters. Any other key might not be valid in XML.
fn is_attribute_name(key: &str) -> bool {
    !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_alphabetic())
}

fn attribute_text(value: &Value) -> String {
    match value {
        Value::Bool(true) => "1".to_owned(),
        Value::Bool(false) => "0".to_owned(),
        _ => to_text(value),
    }
}

fn convert_layers(list: &Value) -> Result<Vec<Element>, String> {
    convert_each("layers", list, |fields| match type_field(fields) {
        Some("tilelayer") => convert_object("layer", fields),
        Some(name @ ("objectgroup" | "imagelayer" | "group")) => convert_object(name, fields),
        _ => {
            let name = field_text(fields, "name");
            let kind = field_text(fields, "type");
            Err(format!(
                "layer \"{name}\": its `type` is \"{kind}\", which is not a kind of layer"
            ))
        }
    })
}

fn convert_layer_data(layer: &Fields) -> Result<Element, String> {
    let mut data = Element::named("data");
    let encoding = layer.get("encoding").map_or("csv".to_owned(), to_text);
    data.set("encoding", encoding);
    data.set("compression", field_text(layer, "compression"));
    if let Some(chunks) = layer.get("chunks") {
        data.children = convert_list("chunks", chunks, "chunk")?;
    } else if let Some(cells) = layer.get("data") {
        data.text = cell_text(cells);
    }
    Ok(data)
}

/// Cells are a base64 string, or a list of numbers, which is CSV once its brackets are taken off.
fn cell_text(cells: &Value) -> String {
    to_text(cells).trim_matches(['[', ']']).to_owned()
}

fn convert_image(source: &Value, owner: &Fields) -> Element {
    let mut image = Element::named("image");
    image.set("source", to_text(source));
    image.set("trans", field_text(owner, "transparentcolor"));
    image
}

fn convert_properties(list: &Value) -> Result<Element, String> {
    let mut properties = Element::named("properties");
    properties.children = convert_each("properties", list, |fields| Ok(convert_property(fields)))?;
    Ok(properties)
}

fn convert_property(fields: &Fields) -> Element {
    let mut property = Element::named("property");
    for key in ["name", "type", "value"] {
        property.set(key, field_text(fields, key));
    }
    property
}

fn convert_animation(frames: &Value) -> Result<Element, String> {
    let mut animation = Element::named("animation");
    animation.children = convert_list("animation", frames, "frame")?;
    Ok(animation)
}

fn convert_points(name: &str, points: &[Value]) -> Element {
    let to_pair = |point: &Value| format!("{},{}", point["x"], point["y"]);
    let pairs: Vec<String> = points.iter().map(to_pair).collect();
    let mut shape = Element::named(name);
    shape.set("points", pairs.join(" "));
    shape
}

/// Makes an element named `item_name` from each object in the list that `key` holds.
fn convert_list(key: &str, list: &Value, item_name: &str) -> Result<Vec<Element>, String> {
    convert_each(key, list, |fields| convert_object(item_name, fields))
}

/// Calls `convert` on each object in the list that `key` holds.
fn convert_each(
    key: &str,
    list: &Value,
    convert: impl Fn(&Fields) -> Result<Element, String>,
) -> Result<Vec<Element>, String> {
    let wrong_type = || format!("`{key}` must be a list of objects, as Tiled saves it");
    let mut elements = Vec::new();
    for item in list.as_array().ok_or_else(wrong_type)? {
        let fields = item.as_object().ok_or_else(wrong_type)?;
        elements.push(convert(fields)?);
    }
    Ok(elements)
}

fn type_field(fields: &Fields) -> Option<&str> {
    fields.get("type")?.as_str()
}

/// Empty if the field is missing.
fn field_text(fields: &Fields, key: &str) -> String {
    fields.get(key).map(to_text).unwrap_or_default()
}

/// A string without its quotes, and any other value as JSON.
fn to_text(value: &Value) -> String {
    if let Some(text) = value.as_str() {
        return text.to_owned();
    }
    match value.as_f64() {
        // JSON does not tell 16.0 from 16, and this prints both as a whole number.
        Some(number) => number.to_string(),
        None => value.to_string(),
    }
}
