//! What every stored file has in common: it is a JSON object with a `version`.

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::fields::Fields;
use super::salvage;

/// A later format must add a migration to [`parse`], and a fixture to the tests. A new field needs no new version.
const VERSION: u64 = 1;
const VERSION_FIELD: &str = "version";
/// Some text editors put it at the start of a file.
const BYTE_ORDER_MARK: char = '\u{feff}';

/// As much of a file as could be read.
#[derive(Default)]
pub struct Parsed {
    /// Without the version, and without any value that is wrong. `None` if the file is not a JSON object.
    pub fields: Option<Fields>,
    /// The first thing that is wrong with the file.
    pub damage: Option<String>,
    /// It is from a newer version of the game.
    pub is_newer: bool,
}

/// `T` says which values are right.
pub fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Parsed {
    let mut fields = match parse_object(bytes) {
        Ok(fields) => fields,
        Err(cause) => {
            return Parsed {
                damage: Some(cause),
                ..Parsed::default()
            };
        }
    };
    let version = fields.remove(VERSION_FIELD).and_then(|version| version.as_u64());
    let bad_value = salvage::remove_bad_values::<T>(&mut fields);
    let is_newer = version > Some(VERSION);
    let damage = match version {
        Some(VERSION) => bad_value,
        // What looks wrong may be right in that version.
        _ if is_newer => None,
        _ => Some("it has no version".into()),
    };
    Parsed {
        fields: Some(fields),
        damage,
        is_newer,
    }
}

pub fn parse_object(bytes: &[u8]) -> Result<Fields, String> {
    let text = String::from_utf8_lossy(bytes);
    match serde_json::from_str(text.trim_start_matches(BYTE_ORDER_MARK)) {
        Ok(Value::Object(fields)) => Ok(fields),
        Ok(_) => Err("it is not a JSON object".into()),
        Err(error) if error.is_eof() => Err("it is cut short".into()),
        Err(error) => Err(format!(
            "it is not JSON at line {}, column {}",
            error.line(),
            error.column()
        )),
    }
}

/// Adds the version.
pub fn encode(mut fields: Fields) -> Vec<u8> {
    fields.insert(VERSION_FIELD.into(), VERSION.into());
    Value::Object(fields).to_string().into_bytes()
}
