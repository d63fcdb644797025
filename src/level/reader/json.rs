//! Tiled's JSON formats as the tree that their XML twins would give. Most fields become attributes of the same name.

use serde_json::{Map, Value};

use super::xml::Element;

type Fields = Map<String, Value>;

pub fn parse(text: &str) -> Result<Element, String> {
    // serde_json limits nesting by itself, and its errors name the line.
    let fields: Fields = serde_json::from_str(text).map_err(|error| format!("broken JSON: {error}"))?;
    let has = |key| fields.contains_key(key);
    match fields.get("type").and_then(Value::as_str) {
        _ if has("layers") => Ok(element("map", &fields)),
        _ if has("object") => Ok(element("template", &fields)),
        Some("tileset") | None if has("tilewidth") => Ok(element("tileset", &fields)),
        _ => Err("this JSON is not a Tiled map, tileset or template".into()),
    }
}

fn element(name: &str, fields: &Fields) -> Element {
    let mut out = Element::named(name);
    let typed = matches!(name, "object" | "tile");
    // The crate needs a map's tilesets before its layers, and JSON gives no order.
    let tilesets_first = |wanted: bool| fields.iter().filter(move |(key, _)| key.starts_with("tileset") == wanted);
    for (key, value) in tilesets_first(true).chain(tilesets_first(false)) {
        match (key.as_str(), value) {
            ("type", _) if !typed => {}
            ("data" | "chunks", _) if name == "layer" => out.children.push(layer_data(fields)),
            ("data", _) => out.text = cell_text(value),
            ("image", Value::String(source)) => out.children.push(image(source, fields)),
            ("properties", Value::Array(list)) => out.children.push(wrap(key, objects_in(list).map(property))),
            ("animation", Value::Array(list)) => {
                out.children.push(wrap(key, objects_in(list).map(|frame| element("frame", frame))));
            }
            ("layers", Value::Array(list)) => out.children.extend(objects_in(list).map(layer)),
            ("tilesets" | "tiles" | "objects", Value::Array(list)) => {
                out.children.extend(objects_in(list).map(|inner| element(key.trim_end_matches('s'), inner)));
            }
            ("polygon" | "polyline", Value::Array(list)) => out.children.push(points(key, list)),
            ("point" | "ellipse" | "capsule", Value::Bool(true)) => out.children.push(Element::named(key)),
            ("tileset" | "object" | "objectgroup" | "tileoffset" | "text", Value::Object(inner)) => {
                out.children.push(element(key, inner));
            }
            ("text", Value::String(text)) => out.text = text.clone(),
            (_, Value::Bool(flag)) => out.set(key, u8::from(*flag)),
            (_, Value::String(_) | Value::Number(_)) if key.bytes().all(|byte| byte.is_ascii_alphabetic()) => {
                out.set(key, plain(value));
            }
            _ => {}
        }
    }
    out
}

fn layer(fields: &Fields) -> Element {
    match fields.get("type").and_then(Value::as_str) {
        Some(name @ ("objectgroup" | "imagelayer" | "group")) => element(name, fields),
        _ => element("layer", fields),
    }
}

fn layer_data(fields: &Fields) -> Element {
    let mut data = Element::named("data");
    data.set("encoding", fields.get("encoding").map_or("csv".into(), plain));
    data.set("compression", fields.get("compression").map(plain).unwrap_or_default());
    match (fields.get("chunks"), fields.get("data")) {
        (Some(Value::Array(chunks)), _) => data.children.extend(objects_in(chunks).map(|c| element("chunk", c))),
        (_, cells) => data.text = cells.map(cell_text).unwrap_or_default(),
    }
    data
}

fn cell_text(cells: &Value) -> String {
    plain(cells).trim_matches(['[', ']']).to_owned()
}

fn image(source: &str, owner: &Fields) -> Element {
    let mut image = Element::named("image");
    image.set("source", source);
    image.set("trans", owner.get("transparentcolor").map(plain).unwrap_or_default());
    image
}

fn property(fields: &Fields) -> Element {
    let mut property = Element::named("property");
    for key in ["name", "type", "value"] {
        property.set(key, fields.get(key).map(plain).unwrap_or_default());
    }
    property
}

fn points(name: &str, list: &[Value]) -> Element {
    let pairs: Vec<String> = list.iter().map(|point| format!("{},{}", point["x"], point["y"])).collect();
    let mut shape = Element::named(name);
    shape.set("points", pairs.join(" "));
    shape
}

fn wrap(name: &str, children: impl Iterator<Item = Element>) -> Element {
    Element { children: children.collect(), ..Element::named(name) }
}

fn objects_in(list: &[Value]) -> impl Iterator<Item = &Fields> {
    list.iter().filter_map(Value::as_object)
}

fn plain(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}
