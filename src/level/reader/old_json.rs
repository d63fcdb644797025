//! Until version 1.2, Tiled saved properties and tiles in JSON as objects with a field for each. This makes them the
//! lists that it has saved since.

use serde_json::{Value, json};

use super::json::Fields;

/// The fields whose values may have properties or tiles of their own.
const CONTAINERS: [&str; 7] = [
    "layers",
    "objects",
    "object",
    "objectgroup",
    "tilesets",
    "tileset",
    "tiles",
];

/// Leaves a file of a later version as it is.
pub fn upgrade(fields: &mut Fields) {
    move_properties_into_tiles(fields, "tileproperties", "properties");
    move_properties_into_tiles(fields, "tilepropertytypes", "propertytypes");
    list_tiles(fields);
    list_properties(fields);
    for key in CONTAINERS {
        match fields.get_mut(key) {
            Some(Value::Object(child)) => upgrade(child),
            Some(Value::Array(children)) => children.iter_mut().filter_map(Value::as_object_mut).for_each(upgrade),
            _ => {}
        }
    }
}

/// A tileset kept its tiles' properties apart from the tiles, by id.
fn move_properties_into_tiles(tileset: &mut Fields, key_in_tileset: &str, key_in_tile: &str) {
    let Some(Value::Object(by_id)) = tileset.remove(key_in_tileset) else {
        return;
    };
    let Value::Object(tiles) = tileset.entry("tiles").or_insert(json!({})) else {
        return;
    };
    for (id, properties) in by_id {
        if let Value::Object(tile) = tiles.entry(id).or_insert(json!({})) {
            tile.insert(key_in_tile.to_owned(), properties);
        }
    }
}

fn list_tiles(tileset: &mut Fields) {
    let Some(Value::Object(by_id)) = tileset.get_mut("tiles") else {
        return;
    };
    let mut tiles = Vec::new();
    for (id, mut tile) in std::mem::take(by_id) {
        if let Value::Object(fields) = &mut tile {
            fields.insert("id".to_owned(), json!(id));
        }
        tiles.push(tile);
    }
    tileset.insert("tiles".to_owned(), Value::Array(tiles));
}

fn list_properties(owner: &mut Fields) {
    let types = owner.remove("propertytypes").unwrap_or_default();
    let Some(Value::Object(by_name)) = owner.get("properties") else {
        return;
    };
    let to_entry = |(name, value): (&String, &Value)| json!({ "name": name, "type": types[name], "value": value });
    let properties = by_name.iter().map(to_entry).collect();
    owner.insert("properties".to_owned(), properties);
}
