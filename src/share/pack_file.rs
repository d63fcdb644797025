//! A pack as a file: a zip of its files, and a manifest that lists its levels.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::limits;
use super::pack::Pack;
use super::parcel::{Levels, Parcel, Run};
use super::zip::{self, UnzipError};
use crate::files::MEGABYTE;

pub const EXTENSION: &str = "gyre";
pub(super) const MANIFEST: &str = "gyre.json";
/// A field that an older game can do without needs no new version.
const VERSION: u64 = 1;

const DAMAGED: &str = "This pack is cut short or damaged. Ask for it again.";
const NEWER: &str = "This pack comes from a newer Gyre. Update the game to open it.";
const NOT_A_PACK: &str = "This zip file is not a Gyre pack.";

#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct Manifest {
    version: u64,
    levels: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    run: Option<ManifestRun>,
}

#[derive(Serialize, Deserialize)]
struct ManifestRun {
    /// The text of an inputs file.
    inputs: String,
    assisted: bool,
}

/// Whether the file is meant as a pack. A chat program may have renamed it, or sent none of it.
pub fn is_pack(file_name: &str, bytes: &[u8]) -> bool {
    bytes.starts_with(zip::SIGNATURE) || file_name.ends_with(&format!(".{EXTENSION}"))
}

/// Fails if the result could not be opened again.
pub fn encode(pack: &Pack, run: Option<&Run>) -> Result<Vec<u8>, String> {
    let manifest = Manifest {
        version: VERSION,
        levels: pack.levels().to_vec(),
        run: run.map(|run| ManifestRun {
            inputs: run.inputs().to_string(),
            assisted: run.is_assisted(),
        }),
    };
    let manifest = serde_json::to_vec(&manifest).map_err(|error| error.to_string())?;
    let mut files = vec![(MANIFEST, &manifest[..])];
    files.extend(pack.files());

    let unpacked_size: usize = files.iter().map(|(_, bytes)| bytes.len()).sum();
    if unpacked_size > limits::PACK_UNPACKED_BYTES {
        return Err(too_large());
    }
    let bytes = zip::zip(files);
    if bytes.len() > limits::PACK_BYTES {
        return Err(too_large());
    }
    Ok(bytes)
}

pub fn decode(bytes: &[u8]) -> Result<Parcel, String> {
    if bytes.len() > limits::PACK_BYTES {
        return Err(too_large());
    }
    let mut files = zip::unzip(bytes).map_err(|error| match error {
        UnzipError::Damaged => DAMAGED.to_owned(),
        UnzipError::TooLarge => too_large(),
        UnzipError::TooManyFiles => format!("This pack passes the limit of {} files.", limits::FILES),
    })?;
    let manifest = parse_manifest(&files.remove(MANIFEST).ok_or(NOT_A_PACK)?)?;

    let cannot_open = |cause| format!("This pack cannot be opened: {cause}.");
    let pack = Pack::new(manifest.levels, files).map_err(cannot_open)?;
    let run = match manifest.run {
        Some(run) => Some(Run::new(run.inputs.parse().map_err(cannot_open)?, run.assisted)?),
        None => None,
    };
    let levels = Levels::Pack(Rc::new(pack));
    Ok(Parcel { levels, run })
}

fn parse_manifest(bytes: &[u8]) -> Result<Manifest, &'static str> {
    // The version is read by itself, because a newer manifest may have another shape.
    let Versioned { version } = serde_json::from_slice(bytes).map_err(|_| DAMAGED)?;
    if version > VERSION {
        return Err(NEWER);
    }
    serde_json::from_slice(bytes).map_err(|_| DAMAGED)
}

fn too_large() -> String {
    let packed = limits::PACK_BYTES / MEGABYTE;
    let unpacked = limits::PACK_UNPACKED_BYTES / MEGABYTE;
    format!("This pack passes the limit of {packed} MB, or {unpacked} MB once unpacked.")
}
