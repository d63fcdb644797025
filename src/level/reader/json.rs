//! Tiled's JSON formats as the tree that their XML twins would give. Most fields become attributes of the same name.

use serde_json::{Map, Value};

use super::xml::Element;
use crate::level::limits;

type Fields = Map<String, Value>;
type Converted = Result<Element, String>;

pub fn parse(text: &str) -> Converted {
    let most_values = limits::CELLS as usize + limits::ELEMENTS;
    if text.len() > most_values && text.bytes().filter(|byte| b",[{".contains(byte)).count() > most_values {
        return Err(format!("the file passes the limit of {most_values} values"));
    }
    // serde_json limits nesting by itself, and its errors name the line.
    let fields: Fields = serde_json::from_str(text).map_err(|error| format!("broken JSON: {error}"))?;
    let has = |key| fields.contains_key(key);
    match fields.get("type").and_then(Value::as_str) {
        _ if has("layers") => element("map", &fields),
        _ if has("object") => element("template", &fields),
        Some("tileset") | None if has("tilewidth") => element("tileset", &fields),
        _ => Err("this JSON is not a Tiled map, tileset or template".into()),
    }
}

fn element(name: &str, fields: &Fields) -> Converted {
    let mut out = Element::named(name);
    for (key, value) in fields {
        match (key.as_str(), value) {
            ("type", _) if !matches!(name, "object" | "tile") => {}
            ("data" | "chunks", _) if name == "layer" => out.children.push(layer_data(fields)?),
            ("data", _) => out.text = cell_text(value),
            ("image", _) => out.children.push(image(value, fields)),
            ("properties", _) => out.children.push(wrap(key, each(key, value, property)?)),
            ("animation", _) => out
                .children
                .push(wrap(key, each(key, value, |frame| element("frame", frame))?)),
            ("layers", _) => out.children.extend(each(key, value, layer)?),
            ("tilesets" | "tiles" | "objects", _) => {
                out.children
                    .extend(each(key, value, |inner| element(key.trim_end_matches('s'), inner))?);
            }
            ("polygon" | "polyline", Value::Array(list)) => out.children.push(points(key, list)),
            ("point" | "ellipse" | "capsule", Value::Bool(is)) => out.children.extend(is.then(|| Element::named(key))),
            ("tileset" | "object" | "objectgroup" | "tileoffset" | "text", Value::Object(inner)) => {
                out.children.push(element(key, inner)?);
            }
            ("text", Value::String(text)) if name == "text" => out.text = text.clone(),
            ("polygon" | "polyline" | "point" | "ellipse" | "capsule", _)
            | ("tileset" | "object" | "objectgroup" | "tileoffset" | "text", _) => {
                return Err(format!(
                    "the {name}: `{key}` is {value}, which is not how Tiled saves it"
                ));
            }
            _ if key.is_empty() || !key.bytes().all(|byte| byte.is_ascii_alphabetic()) => {}
            (_, Value::Bool(flag)) => out.attributes.push((key.clone(), u8::from(*flag).to_string())),
            _ => out.attributes.push((key.clone(), plain(value))),
        }
    }
    Ok(out)
}

fn layer(fields: &Fields) -> Converted {
    match fields.get("type").and_then(Value::as_str) {
        Some("tilelayer") => element("layer", fields),
        Some(name @ ("objectgroup" | "imagelayer" | "group")) => element(name, fields),
        _ => {
            let [name, kind] = ["name", "type"].map(|key| field(fields, key));
            Err(format!(
                "layer \"{name}\": its `type` is \"{kind}\", which is not a kind of layer"
            ))
        }
    }
}

fn layer_data(fields: &Fields) -> Converted {
    let mut data = Element::named("data");
    data.set("encoding", fields.get("encoding").map_or("csv".into(), plain));
    data.set("compression", field(fields, "compression"));
    match (fields.get("chunks"), fields.get("data")) {
        (Some(chunks), _) => data.children = each("chunks", chunks, |chunk| element("chunk", chunk))?,
        (None, cells) => data.text = cells.map(cell_text).unwrap_or_default(),
    }
    Ok(data)
}

fn cell_text(cells: &Value) -> String {
    plain(cells).trim_matches(['[', ']']).to_owned()
}

fn image(source: &Value, owner: &Fields) -> Element {
    let mut image = Element::named("image");
    image.set("source", plain(source));
    image.set("trans", field(owner, "transparentcolor"));
    image
}

fn property(fields: &Fields) -> Converted {
    let attributes = ["name", "type", "value"]
        .map(|key| (key.to_owned(), field(fields, key)))
        .into();
    Ok(Element {
        attributes,
        ..Element::named("property")
    })
}

fn points(name: &str, list: &[Value]) -> Element {
    let pairs: Vec<String> = list
        .iter()
        .map(|point| format!("{},{}", point["x"], point["y"]))
        .collect();
    let mut shape = Element::named(name);
    shape.set("points", pairs.join(" "));
    shape
}

fn wrap(name: &str, children: Vec<Element>) -> Element {
    Element {
        children,
        ..Element::named(name)
    }
}

/// Converts each object in the list that `key` holds.
fn each(key: &str, list: &Value, convert: impl Fn(&Fields) -> Converted) -> Result<Vec<Element>, String> {
    let misshapen = || format!("`{key}` must be a list of objects, as Tiled saves it");
    let items = list.as_array().ok_or_else(misshapen)?.iter();
    items
        .map(|item| convert(item.as_object().ok_or_else(misshapen)?))
        .collect()
}

fn field(fields: &Fields, key: &str) -> String {
    fields.get(key).map(plain).unwrap_or_default()
}

fn plain(value: &Value) -> String {
    match (value, value.as_f64()) {
        (Value::String(text), _) => text.clone(),
        // JSON does not tell 16.0 from 16, and this prints both as a whole number.
        (_, Some(number)) => number.to_string(),
        _ => value.to_string(),
    }
}
