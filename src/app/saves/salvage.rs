//! Gets what is still good out of a damaged file.

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::fields::Fields;

/// A cause is shown in a notice, and a file can hold text of any length.
const MAX_QUOTED_LETTERS: usize = 60;

/// One step from the top of a file towards a value.
#[derive(Clone, Copy)]
enum Step<'a> {
    Field(&'a str),
    Item,
}

/// Removes each value that `T` cannot hold, and says what the first of them was.
///
/// Every struct in `T` must have `#[serde(default)]`, because a value is tried in a file that holds nothing else.
pub fn remove_bad_values<T: DeserializeOwned>(fields: &mut Fields) -> Option<String> {
    if T::deserialize(&*fields).is_ok() {
        return None;
    }
    let mut first_cause = None;
    fields.retain(|name, value| mend::<T>(&[Step::Field(name)], value, &mut first_cause));
    first_cause
}

/// Removes the bad parts of a value. Returns whether what is left should be kept.
fn mend<T: DeserializeOwned>(path: &[Step], value: &mut Value, first_cause: &mut Option<String>) -> bool {
    if fits::<T>(path, value.clone()) {
        return true;
    }
    let takes_an_object = fits::<T>(path, json!({}));
    let takes_a_list = fits::<T>(path, json!([]));
    match value {
        Value::Object(fields) if takes_an_object => {
            fields.retain(|name, field| {
                let field_path = [path, &[Step::Field(name)]].concat();
                mend::<T>(&field_path, field, first_cause)
            });
            true
        }
        Value::Array(items) if takes_a_list => {
            let item_path = [path, &[Step::Item]].concat();
            items.retain_mut(|item| mend::<T>(&item_path, item, first_cause));
            !items.is_empty()
        }
        _ => {
            first_cause.get_or_insert_with(|| describe(path, value));
            false
        }
    }
}

/// Whether a file that holds only this value can be read as a `T`.
fn fits<T: DeserializeOwned>(path: &[Step], value: Value) -> bool {
    let mut file = value;
    for step in path.iter().rev() {
        file = match *step {
            Step::Field(name) => Value::Object(Fields::from_iter([(name.to_owned(), file)])),
            Step::Item => Value::Array(vec![file]),
        };
    }
    T::deserialize(file).is_ok()
}

/// Such as `"Gold" is not allowed in levels > dawn-works/early-start > medal`.
fn describe(path: &[Step], value: &Value) -> String {
    let mut names = Vec::new();
    for step in path {
        if let Step::Field(name) = step {
            names.push(shortened(name));
        }
    }
    format!(
        "{} is not allowed in {}",
        shortened(&value.to_string()),
        names.join(" > ")
    )
}

fn shortened(text: &str) -> String {
    match text.char_indices().nth(MAX_QUOTED_LETTERS) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.into(),
    }
}

/// Finds the records in a progress file that is no longer JSON, and returns a file that holds them.
pub fn find_records(bytes: &[u8]) -> Fields {
    let text = String::from_utf8_lossy(bytes);
    let mut file = Fields::new();
    let mut levels = Fields::new();
    for (quote, _) in text.match_indices('"') {
        let Some((name, object)) = named_object(&text[quote..]) else {
            continue;
        };
        // Of all the objects in the file, only a level's record counts deaths.
        if object.contains_key("deaths") {
            levels.insert(name, object.into());
        } else if name == "marathons" {
            file.insert(name, object.into());
        }
    }
    file.insert("levels".into(), levels.into());
    file
}

/// The `"name": {...}` that the text begins with.
fn named_object(text: &str) -> Option<(String, Fields)> {
    let (name, rest) = split_value::<String>(text)?;
    let after_colon = rest.trim_start().strip_prefix(':')?;
    let (object, _) = split_value::<Fields>(after_colon)?;
    Some((name, object))
}

/// The JSON value that the text begins with, and the text after it.
fn split_value<T: DeserializeOwned>(text: &str) -> Option<(T, &str)> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter();
    let value = values.next()?.ok()?;
    Some((value, &text[values.byte_offset()..]))
}
