//! Gathers maps and the files that they use into a [`Pack`].
//!
//! Each file keeps only its own name, and what refers to it is rewritten, so nothing tells where the maker keeps it.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::rc::Rc;

use super::content_id::ContentId;
use super::location::{Location, kit_names};
use super::pack::Pack;
use super::pack_file::MANIFEST;
use crate::files::{Files, file_name, is_map, kit_name, kit_path_in_game, resolve, stem};
use crate::level::portable::{self, Reference};
use crate::level::{self, Severity};

/// The maps in this order, and as secret levels any others that their exits lead to. A map with errors is refused.
pub fn pack_maps(game: &dyn Files, maps: &[Location]) -> Result<Pack, String> {
    let mut gatherer = Gatherer::new(game);
    let levels: Vec<String> = maps.iter().map(|map| gatherer.name_of_map(map)).collect();
    while let Some(map) = gatherer.maps_to_add.pop_front() {
        // An exit may lead to a map that is not there, which does not stop the pack being made.
        let is_listed = levels.contains(&gatherer.name_of_map(&map));
        if !is_listed && gatherer.read(&map).is_err() {
            continue;
        }
        let loaded = level::load_playable(&map.files(game), &map.path);
        let mut problems = loaded.problems.iter();
        if let Some(error) = problems.find(|problem| problem.severity == Severity::Error) {
            return Err(format!("{}: {}", error.file, error.message));
        }
        gatherer.add_map(&map, &loaded.files)?;
    }
    gatherer.into_pack(levels)
}

/// A pack of one map that has been loaded. `used` is what the loader asked for.
pub fn pack_map(game: &dyn Files, map: &Location, used: &BTreeSet<String>) -> Result<Pack, String> {
    if let Some(pack) = &map.pack {
        // Its bytes stay as they are, and so does its id.
        return Ok(pack.with_only(&map.path));
    }
    let mut gatherer = Gatherer::new(game);
    let level = gatherer.name_of_map(map);
    gatherer.add_map(map, used)?;
    gatherer.into_pack(vec![level])
}

/// The id that the level has in any pack. `used` is what the loader asked for.
pub fn level_id(game: &dyn Files, map: &Location, used: &BTreeSet<String>) -> Result<ContentId, String> {
    match &map.pack {
        Some(pack) => Ok(pack.level_id(&map.path)),
        None => Ok(pack_map(game, map, used)?.first_level_id()),
    }
}

/// A map that comes with no folder round it, as in a browser. It can use only the kit.
pub fn pack_lone_map(game: &dyn Files, name: &str, bytes: Vec<u8>) -> Result<Pack, String> {
    let mut gatherer = Gatherer::new(game);
    let map = Location::unpacked(name);
    let level = gatherer.name_of_map(&map);
    gatherer.add_file(&map, level.clone(), bytes, &BTreeSet::new())?;
    gatherer.into_pack(vec![level])
}

/// Tells apart files that have the same path in different packs.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct FileKey {
    pack: Option<*const Pack>,
    path: String,
}

impl FileKey {
    fn of(file: &Location) -> Self {
        Self {
            pack: file.pack.as_ref().map(Rc::as_ptr),
            path: file.path.clone(),
        }
    }
}

struct Gatherer<'a> {
    game: &'a dyn Files,
    kit_names: BTreeSet<String>,
    /// What each file outside the kit is called in the new pack.
    names: BTreeMap<FileKey, String>,
    taken_names: BTreeSet<String>,
    /// The maps that have been named, and not yet looked at.
    maps_to_add: VecDeque<Location>,
    /// By name in the new pack.
    files: BTreeMap<String, Vec<u8>>,
}

impl<'a> Gatherer<'a> {
    fn new(game: &'a dyn Files) -> Self {
        Self {
            game,
            kit_names: kit_names(game),
            names: BTreeMap::new(),
            taken_names: BTreeSet::from([MANIFEST.to_owned()]),
            maps_to_add: VecDeque::new(),
            files: BTreeMap::new(),
        }
    }

    fn into_pack(self, levels: Vec<String>) -> Result<Pack, String> {
        Pack::new(levels, self.files).map_err(|cause| format!("The pack cannot be made: {cause}."))
    }

    fn add_map(&mut self, map: &Location, used: &BTreeSet<String>) -> Result<(), String> {
        let name = self.name_of_map(map);
        self.add_file(map, name, self.read(map)?, used)?;
        for path in used.iter().filter(|&path| !is_map(path) && *path != map.path) {
            let file = map.with_path(path);
            if !self.is_as_in_game(&file)? {
                let name = self.name_of_file(&file);
                self.add_file(&file, name, self.read(&file)?, used)?;
            }
        }
        Ok(())
    }

    fn read(&self, file: &Location) -> Result<Vec<u8>, String> {
        let result = file.files(self.game).read(&file.path);
        result.map_err(|error| format!("{} {error}", file.path))
    }

    /// Whether it is a file of the kit that the maker has not changed.
    fn is_as_in_game(&self, file: &Location) -> Result<bool, String> {
        let Some(name) = self.name_in_kit(&file.path) else {
            return Ok(false);
        };
        let in_game = Location::unpacked(&kit_path_in_game(name));
        if FileKey::of(file) == FileKey::of(&in_game) {
            return Ok(true);
        }
        let makers_copy = self.read(file)?;
        let games_copy = self.read(&in_game)?;
        if makers_copy == games_copy {
            return Ok(true);
        }
        // Tiled may have saved it again with nothing changed, or git may have changed its line ends.
        let simplified = portable::rewrite(&makers_copy, &mut |_| None);
        Ok(simplified.is_some() && simplified == portable::rewrite(&games_copy, &mut |_| None))
    }

    fn add_file(
        &mut self,
        file: &Location,
        name: String,
        bytes: Vec<u8>,
        used: &BTreeSet<String>,
    ) -> Result<(), String> {
        let way_to_top = "../".repeat(name.matches('/').count());
        let mut relocate = |reference: Reference| {
            let new_name = self.name_of_reference(file, reference, used)?;
            Some(format!("{way_to_top}{new_name}"))
        };
        let bytes = match portable::rewrite(&bytes, &mut relocate) {
            Some(xml) => xml.into_bytes(),
            None => portable::image_for_every_host(bytes),
        };

        let is_in_kit = self.kit_names.contains(&name);
        if is_in_kit && self.files.get(&name).is_some_and(|earlier| *earlier != bytes) {
            return Err(format!("The maps use two different versions of {name}."));
        }
        self.files.insert(name, bytes);
        Ok(())
    }

    /// `None` if the reference is only text that happens to be in a property.
    fn name_of_reference(
        &mut self,
        within: &Location,
        reference: Reference,
        used: &BTreeSet<String>,
    ) -> Option<String> {
        let file = within.with_path(&resolve(&within.path, reference.text));
        if is_map(&file.path) {
            if reference.is_exit {
                return Some(self.name_of_map(&file));
            }
            return reference.is_file.then(|| file_name(&file.path).to_owned());
        }
        let names_a_file = reference.is_file || used.contains(&file.path) || self.name_in_kit(&file.path).is_some();
        names_a_file.then(|| self.name_of_file(&file))
    }

    fn name_of_map(&mut self, map: &Location) -> String {
        if !self.names.contains_key(&FileKey::of(map)) {
            self.maps_to_add.push_back(map.clone());
        }
        // Whatever form it was saved in, it is packed as XML.
        self.name_for(map, &format!("{}.tmx", stem(&map.path)))
    }

    fn name_of_file(&mut self, file: &Location) -> String {
        match self.name_in_kit(&file.path) {
            Some(name) => name.to_owned(),
            None => self.name_for(file, file_name(&file.path)),
        }
    }

    fn name_in_kit<'path>(&self, path: &'path str) -> Option<&'path str> {
        kit_name(path).filter(|name| self.kit_names.contains(*name))
    }

    /// The wanted name. If another file has taken that, a number goes before it: that of the files named so far.
    fn name_for(&mut self, file: &Location, wanted: &str) -> String {
        let key = FileKey::of(file);
        if let Some(name) = self.names.get(&key) {
            return name.clone();
        }
        let mut name = wanted.replace(|letter: char| letter == ':' || letter.is_control(), "_");
        while !self.taken_names.insert(name.clone()) {
            name = format!("{}-{name}", self.names.len());
        }
        self.names.insert(key, name.clone());
        name
    }
}
