//! Finds the levels that "My levels" lists: those on the shelf, and the maps in the player's own folder.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::app::context::Context;
use crate::app::level_info::LevelInfo;
use crate::app::saves::shelf::{self, Contents, Shelved};
use crate::app::screens::remove_level::Removal;
use crate::app::session::{LevelRequest, Mode};
use crate::files::{file_name, is_map};
use crate::level;
use crate::share::{Levels, Location, Pack, Run};

/// One row of the list.
pub struct Entry {
    pub title: String,
    /// What is written under the title, such as the maker's name.
    pub remarks: Vec<String>,
    /// `None` if there is nothing to open.
    pub request: Option<LevelRequest>,
    /// `None` until it has been worked out, which for a map on the disk takes a load.
    pub save_key: Option<String>,
    /// Its name on the shelf. A map in the player's own folder has none, and cannot be removed.
    shelf_file: Option<String>,
    /// Its pack has other levels, which would be removed with it.
    shares_pack: bool,
}

impl Entry {
    fn of_map(map: Location, context: &Context) -> Self {
        let properties = level::peek(&map.files(&*context.files), &map.path);
        let mut info = LevelInfo::custom(map);
        let mut remarks = Vec::new();
        match properties {
            Some(properties) => {
                info.title = properties.title;
                if !properties.author.is_empty() {
                    remarks.push(format!("by {}", properties.author));
                }
            }
            None => remarks.push("Missing or damaged".into()),
        }
        Self {
            title: info.title.clone(),
            remarks,
            request: Some(LevelRequest { info, mode: Mode::Play }),
            save_key: None,
            shelf_file: None,
            shares_pack: false,
        }
    }

    fn unreadable(file: String, cause: String) -> Self {
        Self {
            title: "A level that cannot be read".into(),
            remarks: vec![cause],
            request: None,
            save_key: Some(String::new()),
            shelf_file: Some(file),
            shares_pack: false,
        }
    }

    pub fn find_save_key(&mut self, context: &mut Context) {
        let Some(LevelRequest { info, .. }) = &self.request else {
            return;
        };
        let loaded = level::load(&*context.files, &info.map.path);
        let save_key = match loaded.level {
            Some(_) => context.custom_save_key(&info.map, &loaded.files),
            None => String::new(),
        };
        self.save_key = Some(save_key);
    }

    pub fn removal(&self) -> Option<Removal> {
        let question = if self.shares_pack {
            format!("Remove {}, and the rest of its pack?", self.title)
        } else {
            format!("Remove {}?", self.title)
        };
        let file = self.shelf_file.clone()?;
        Some(Removal { file, question })
    }
}

/// In the natural order of their titles, except that a pack's levels stay together and in their own order.
pub fn find(context: &mut Context) -> Vec<Entry> {
    let mut groups = Vec::new();
    // By path, with each one's name on the shelf.
    let mut maps_on_disk = BTreeMap::new();
    for Shelved { file, contents } in shelf::list(context.save_files.store()) {
        match contents {
            Contents::Pack(parcel) => {
                if let Levels::Pack(pack) = &parcel.levels {
                    groups.push(entries_of_pack(pack, parcel.run.as_ref(), &file, context));
                }
            }
            Contents::Path(path) => {
                maps_on_disk.insert(path, Some(file));
            }
            Contents::Unreadable(cause) => groups.push(vec![Entry::unreadable(file, cause)]),
        }
    }
    if let Some(folder) = &context.custom_maps_folder {
        let in_folder = context.files.list(folder).into_iter().filter(|path| is_map(path));
        maps_on_disk.extend(in_folder.map(|path| (path, None)));
    }
    for (path, shelf_file) in maps_on_disk {
        let mut entry = Entry::of_map(Location::unpacked(&path), context);
        // A maker's copies of one map often share its title.
        entry.remarks.push(file_name(&path).into());
        groups.push(vec![Entry { shelf_file, ..entry }]);
    }
    groups.sort_by(|first, second| natord::compare_ignore_case(&first[0].title, &second[0].title));
    groups.into_iter().flatten().collect()
}

/// A secret level is listed once it has been finished.
fn entries_of_pack(pack: &Rc<Pack>, run: Option<&Run>, file: &str, context: &Context) -> Vec<Entry> {
    let listed_count = pack.levels().len();
    let mut entries = Vec::new();
    for (index, path) in pack.maps().into_iter().enumerate() {
        let save_key = context.progress.key_of_content(pack.level_id(path));
        let is_secret = index >= listed_count;
        if is_secret && !context.progress.is_finished(&save_key) {
            continue;
        }
        let mut entry = Entry::of_map(Location::in_pack(pack, path), context);
        if is_secret {
            entry.remarks.push("Secret".into());
        } else if listed_count > 1 {
            entry.remarks.push(format!("{} of {listed_count}", index + 1));
        }
        // A pack's run is of its first level.
        if index == 0
            && let Some(run) = run
            && let Some(request) = &mut entry.request
        {
            request.mode = Mode::Race(run.into());
            let remark = if run.is_assisted() {
                "Won with assists"
            } else {
                "Proved"
            };
            entry.remarks.push(remark.into());
        }
        entries.push(Entry {
            save_key: Some(save_key),
            shelf_file: Some(file.into()),
            shares_pack: pack.maps().len() > 1,
            ..entry
        });
    }
    entries
}
