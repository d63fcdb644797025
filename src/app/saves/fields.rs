//! A stored file's contents as a JSON object, which is the form in which they are merged and salvaged.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

/// The members of a JSON object.
pub type Fields = Map<String, Value>;

pub fn to_fields(contents: &impl Serialize) -> Fields {
    match serde_json::to_value(contents) {
        Ok(Value::Object(fields)) => fields,
        _ => unreachable!("everything that is stored is a struct with text for its keys"),
    }
}

pub fn from_fields<T: DeserializeOwned>(fields: &Fields) -> Option<T> {
    T::deserialize(fields).ok()
}
