//! Levels with the files that they use, less the kit's.

use std::collections::{BTreeMap, BTreeSet};

use super::content_id::ContentId;
use super::limits;
use crate::files::{KIT_FOLDER, is_absolute, is_map, normalise, resolve};
use crate::level::portable;

/// Its files are named by relative paths. One under `kit/` stands in for the game's file of that name.
#[derive(Clone, Debug, PartialEq)]
pub struct Pack {
    /// In the order of play. There is at least one. Any other map is reached only by a goal's `next`.
    levels: Vec<String>,
    files: BTreeMap<String, PackedFile>,
}

#[derive(Clone, Debug, PartialEq)]
struct PackedFile {
    bytes: Vec<u8>,
    id: ContentId,
    /// The other files of the pack that it names, less maps.
    uses: BTreeSet<String>,
}

impl Pack {
    /// The error is a cause, to follow a colon.
    pub fn new(levels: Vec<String>, files: BTreeMap<String, Vec<u8>>) -> Result<Self, String> {
        check_files(&files)?;
        check_levels(&levels, &files)?;
        let names: BTreeSet<String> = files.keys().cloned().collect();
        let mut packed = BTreeMap::new();
        for (name, bytes) in files {
            let references = portable::references(&bytes);
            let paths = references.iter().map(|reference| resolve(&name, reference));
            let uses = paths.filter(|path| names.contains(path) && !is_map(path)).collect();
            let id = ContentId::of_bytes(&bytes);
            packed.insert(name, PackedFile { bytes, id, uses });
        }
        Ok(Self { levels, files: packed })
    }

    pub fn levels(&self) -> &[String] {
        &self.levels
    }

    /// The listed levels in order, and then the secret ones.
    pub fn maps(&self) -> Vec<&String> {
        let is_secret = |name: &&String| is_map(name) && !self.levels.contains(name);
        let secrets = self.files.keys().filter(is_secret);
        self.levels.iter().chain(secrets).collect()
    }

    /// Each file's name and bytes.
    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.files.iter().map(|(name, file)| (name.as_str(), &file.bytes[..]))
    }

    pub fn file(&self, name: &str) -> Option<&[u8]> {
        Some(&self.files.get(name)?.bytes)
    }

    /// A pack of just one of its maps.
    pub fn with_only(&self, map: &str) -> Self {
        let needed = self.files_of(map).into_iter();
        Self {
            levels: vec![map.to_owned()],
            files: needed.map(|(name, file)| (name.clone(), file.clone())).collect(),
        }
    }

    /// It covers the map and the files that it uses, so it is the same in any pack that holds the level.
    pub fn level_id(&self, map: &str) -> ContentId {
        let mut ids: Vec<ContentId> = self.files_of(map).values().map(|file| file.id).collect();
        ids.sort();
        ContentId::of_ids(ids)
    }

    pub fn first_level_id(&self) -> ContentId {
        self.level_id(&self.levels[0])
    }

    pub fn id(&self) -> ContentId {
        ContentId::of_ids(self.maps().into_iter().map(|map| self.level_id(map)))
    }

    /// The map and all that it needs from the pack. The game's part of the kit may use any file under `kit/`.
    fn files_of(&self, map: &str) -> BTreeMap<&String, &PackedFile> {
        let mut to_visit = vec![map];
        let names = self.files.keys().map(String::as_str);
        to_visit.extend(names.filter(|name| name.starts_with(KIT_FOLDER)));

        let mut found = BTreeMap::new();
        while let Some(name) = to_visit.pop() {
            if let Some((name, file)) = self.files.get_key_value(name)
                && found.insert(name, file).is_none()
            {
                to_visit.extend(file.uses.iter().map(String::as_str));
            }
        }
        found
    }
}

fn check_files(files: &BTreeMap<String, Vec<u8>>) -> Result<(), String> {
    if files.len() > limits::FILES {
        return Err(format!("it passes the limit of {} files", limits::FILES));
    }
    if files.keys().filter(|name| is_map(name)).count() > limits::MAPS {
        return Err(format!("it passes the limit of {} maps", limits::MAPS));
    }
    if !files.keys().all(|name| is_inside_a_pack(name)) {
        return Err("a file's name is too long, or leads outside it".into());
    }
    Ok(())
}

fn is_inside_a_pack(name: &str) -> bool {
    let is_plain = !name.is_empty() && name == normalise(name) && !name.contains(char::is_control);
    let leads_out = is_absolute(name) || name.split('/').any(|part| part == "..");
    is_plain && !leads_out && name.len() <= limits::FILE_NAME_BYTES
}

fn check_levels(levels: &[String], files: &BTreeMap<String, Vec<u8>>) -> Result<(), String> {
    if levels.is_empty() {
        return Err("it holds no level".into());
    }
    let mut listed = BTreeSet::new();
    for level in levels {
        if !is_map(level) || !files.contains_key(level) {
            return Err("it lists a level that it does not hold".into());
        }
        if !listed.insert(level) {
            return Err(format!("it lists {level} twice"));
        }
    }
    Ok(())
}
