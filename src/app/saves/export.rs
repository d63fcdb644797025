//! The file that carries progress from one device to another.

use serde::{Deserialize, Serialize};

use super::fields::{from_fields, to_fields};
use super::format;
use super::progress::Progress;

pub const FILE_NAME: &str = "gyre-progress.json";
/// Enough for thousands of levels, and small enough for a browser to store twice.
pub const MAX_BYTES: usize = 1_000_000;
/// It tells an export from any other JSON.
const FORMAT: &str = "gyre-progress";

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Export {
    format: String,
    progress: Progress,
}

pub struct Import {
    pub progress: Progress,
    /// The first value that was wrong, and has been left out.
    pub damage: Option<String>,
}

pub fn encode(progress: &Progress) -> Vec<u8> {
    let export = Export {
        format: FORMAT.into(),
        progress: progress.clone(),
    };
    format::encode(to_fields(&export))
}

/// An error is the cause, such as "it is cut short".
pub fn decode(bytes: &[u8]) -> Result<Import, String> {
    if bytes.len() > MAX_BYTES {
        return Err(format!("it is over the limit of {} MB", MAX_BYTES / 1_000_000));
    }
    let parsed = format::parse::<Export>(bytes);
    let Some(fields) = parsed.fields else {
        return Err(parsed.damage.unwrap_or_default());
    };
    let export: Export = from_fields(&fields).unwrap_or_default();
    if export.format != FORMAT {
        return Err("it was not made by Gyre's Export button".into());
    }
    if parsed.is_newer {
        return Err("it came from a newer Gyre, so update this one first".into());
    }
    Ok(Import {
        progress: export.progress,
        damage: parsed.damage,
    })
}
