//! Where a map's files are read from.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::pack::Pack;
use crate::files::{FileError, Files, KIT_FOLDER, kit_path_in_game, normalise};

/// A file in a pack, or else among the game's own files or on the disk.
#[derive(Clone, Debug)]
pub struct Location {
    pub path: String,
    pub pack: Option<Rc<Pack>>,
}

impl Location {
    pub fn unpacked(path: &str) -> Self {
        Self {
            path: path.to_owned(),
            pack: None,
        }
    }

    pub fn in_pack(pack: &Rc<Pack>, path: &str) -> Self {
        Self {
            path: path.to_owned(),
            pack: Some(pack.clone()),
        }
    }

    /// Another path in the same place.
    pub fn with_path(&self, path: &str) -> Self {
        Self {
            path: path.to_owned(),
            pack: self.pack.clone(),
        }
    }

    /// Whether it is in a pack that does not list it.
    pub fn is_secret(&self) -> bool {
        self.pack
            .as_ref()
            .is_some_and(|pack| !pack.levels().contains(&self.path))
    }

    /// All that this file may refer to.
    pub fn files<'a>(&'a self, game: &'a dyn Files) -> ReachableFiles<'a> {
        ReachableFiles {
            pack: self.pack.as_deref(),
            game,
        }
    }
}

/// From inside a pack, only the pack and the game's kit can be read.
pub struct ReachableFiles<'a> {
    pack: Option<&'a Pack>,
    game: &'a dyn Files,
}

impl Files for ReachableFiles<'_> {
    fn read(&self, path: &str) -> Result<Vec<u8>, FileError> {
        let Some(pack) = self.pack else {
            return self.game.read(path);
        };
        match pack.file(path) {
            Some(bytes) => Ok(bytes.to_vec()),
            None => read_from_kit(self.game, &normalise(path)),
        }
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let Some(pack) = self.pack else {
            return self.game.list(folder);
        };
        let prefix = format!("{folder}/");
        let names = pack.files().map(|(name, _)| name.to_owned());
        names.filter(|name| name.starts_with(&prefix)).collect()
    }
}

fn read_from_kit(game: &dyn Files, name: &str) -> Result<Vec<u8>, FileError> {
    if !name.starts_with(KIT_FOLDER) {
        let cause = "it did not come with the level; a level with files of its own must be sent as a pack or a link";
        return Err(FileError::Unreadable(cause.into()));
    }
    match game.read(&kit_path_in_game(name)) {
        Err(FileError::Unreadable(_)) if !kit_names(game).contains(name) => {
            let cause = "it is not in this game's kit; the level may come from a newer Gyre";
            Err(FileError::Unreadable(cause.into()))
        }
        result => result,
    }
}

/// What a pack calls each file of the game's kit.
pub(super) fn kit_names(game: &dyn Files) -> BTreeSet<String> {
    let paths = game.list("maps/kit");
    let names = paths.iter().filter_map(|path| path.strip_prefix("maps/"));
    names.map(str::to_owned).collect()
}
