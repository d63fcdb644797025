//! The levels that have been opened, which "My levels" lists. Each is a file of its own in the store, so two copies of
//! the game have nothing to merge: a pack is kept whole, and a map on the disk by its path.

use serde::de::IgnoredAny;

use super::fields::Fields;
use super::format;
use crate::app::platform::Store;
use crate::share::{ContentId, Pack, Parcel, Run, pack_file};

const PREFIX: &str = "level-";
const PATH_FIELD: &str = "path";
/// A pack is kept only if a file of this many bytes still fits beside it, so that progress always has room.
const ROOM_FOR_PROGRESS: usize = 200_000;
const ROOM_FILE: &str = "room.tmp";

pub struct Shelved {
    /// Its name in the store.
    pub file: String,
    pub contents: Contents,
}

pub enum Contents {
    /// Its run, if it has one, has been replayed and wins.
    Pack(Parcel),
    Path(String),
    /// Holds the cause. It is listed, so that it can be removed.
    Unreadable(String),
}

pub fn list(store: &dyn Store) -> Vec<Shelved> {
    let files = store.list().into_keys().filter(|file| is_shelf_file(file));
    let read_file = |file: String| Shelved {
        contents: read(store, &file).unwrap_or_else(Contents::Unreadable),
        file,
    };
    files.map(read_file).collect()
}

/// Keeps the pack, unless it is here already.
pub fn add_pack(store: &mut dyn Store, pack: &Pack) -> Result<(), String> {
    if store.list().contains_key(&file_of_pack(pack)) {
        return Ok(());
    }
    write_pack(store, pack, None)
}

/// Keeps a run that wins the pack's first level. An assisted run never takes the place of an unassisted one.
pub fn add_run(store: &mut dyn Store, pack: &Pack, run: &Run) -> Result<(), String> {
    if let Ok(Contents::Pack(Parcel { run: Some(kept), .. })) = read(store, &file_of_pack(pack)) {
        let is_weaker_proof = run.is_assisted() && !kept.is_assisted();
        if kept == *run || is_weaker_proof {
            return Ok(());
        }
    }
    write_pack(store, pack, Some(run))
}

pub fn add_path(store: &mut dyn Store, path: &str) -> Result<(), String> {
    let file = format!("{PREFIX}{}.json", ContentId::of_bytes(path.as_bytes()));
    let bytes = format::encode(Fields::from_iter([(PATH_FIELD.to_owned(), path.into())]));
    let _lock = store.lock()?;
    store.write(&file, &bytes).map_err(|error| error.message)
}

/// The level's records stay, and come back if it is opened again.
pub fn remove(store: &mut dyn Store, file: &str) -> Result<(), String> {
    let _lock = store.lock()?;
    store.remove(file)
}

fn file_of_pack(pack: &Pack) -> String {
    format!("{PREFIX}{}.{}", pack.id(), pack_file::EXTENSION)
}

/// The game's folder can be any folder, so Remove must not be offered for a file that the game did not name.
fn is_shelf_file(file: &str) -> bool {
    let Some((id, extension)) = file.strip_prefix(PREFIX).and_then(|rest| rest.split_once('.')) else {
        return false;
    };
    let is_id = id.len() == 2 * size_of::<ContentId>() && id.bytes().all(|digit| digit.is_ascii_hexdigit());
    is_id && [pack_file::EXTENSION, "json"].contains(&extension)
}

fn read(store: &dyn Store, file: &str) -> Result<Contents, String> {
    let bytes = store.read(file)?.unwrap_or_default();
    if pack_file::is_pack(file, &bytes) {
        return pack_file::decode(&bytes).map(Contents::Pack);
    }
    let fields = format::parse::<IgnoredAny>(&bytes).fields.unwrap_or_default();
    match fields.get(PATH_FIELD).and_then(|path| path.as_str()) {
        Some(path) => Ok(Contents::Path(path.to_owned())),
        None => Err("The note of where this map is has been damaged.".into()),
    }
}

fn write_pack(store: &mut dyn Store, pack: &Pack, run: Option<&Run>) -> Result<(), String> {
    let bytes = pack_file::encode(pack, run)?;
    let _lock = store.lock()?;
    let mut result = store.write(ROOM_FILE, &vec![b' '; ROOM_FOR_PROGRESS]);
    if result.is_ok() {
        result = store.write(&file_of_pack(pack), &bytes);
    }
    store.remove(ROOM_FILE)?;
    result.map_err(|error| error.message)
}
