//! What a MAP argument names: a map on the disk, a pack, a link or a code.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::output::CliError;
use crate::files::{Files, NativeFiles, disk_path, is_map};
use crate::level::{self, Loaded};
use crate::lint;
use crate::share::{self, ContentId, Levels, Location, Parcel, Run, campaign, link, pack_file};
use crate::sim::{Sim, replay};

#[derive(clap::Args)]
pub struct MapArgument {
    /// A Tiled map, a pack, a link or a code
    pub map: PathBuf,
    /// Which level of a pack, from 1; its secret levels come last
    #[arg(long, value_name = "N")]
    pub level: Option<NonZeroUsize>,
}

impl MapArgument {
    /// The level that `--level` chooses, or else the first.
    pub fn open(&self) -> Result<Source, CliError> {
        Ok(open_levels(&self.map, self.level)?.swap_remove(0))
    }
}

/// One level that an argument names.
pub struct Source {
    pub map: Location,
    /// The run that came with it.
    pub run: Option<Run>,
    /// What messages call it.
    pub label: String,
}

impl Source {
    fn on_disk(path: &Path) -> Self {
        Self {
            map: Location::unpacked(&disk_path(path)),
            run: None,
            label: path.display().to_string(),
        }
    }

    pub fn load(&self) -> Loaded {
        level::load(&self.map.files(&NativeFiles), &self.map.path)
    }

    pub fn load_playable(&self) -> Loaded {
        level::load_playable(&self.map.files(&NativeFiles), &self.map.path)
    }

    /// Adds the warnings that only playing the map can find.
    pub fn load_linted(&self) -> Loaded {
        let mut loaded = self.load_playable();
        if let Some(level) = &loaded.level {
            let sim = Sim::new(Arc::new(level.clone()));
            loaded.problems.extend(lint::warnings(&sim, &self.map.path));
        }
        loaded
    }
}

/// Every level that the argument holds, or only the one with this number. There is at least one.
pub fn open_levels(argument: &Path, number: Option<NonZeroUsize>) -> Result<Vec<Source>, CliError> {
    let mut sources = match read_parcel(argument)? {
        Some(parcel) => levels_of(parcel)?,
        None => vec![Source::on_disk(argument)],
    };
    let Some(number) = number else { return Ok(sources) };
    if number.get() > sources.len() {
        let message = format!("there is no level {number}; the last is {}", sources.len());
        return Err(CliError::Usage(message));
    }
    Ok(vec![sources.swap_remove(number.get() - 1)])
}

/// `None` if the argument is some other file, or no file at all. A link is decoded, and never fetched.
pub fn read_parcel(argument: &Path) -> Result<Option<Parcel>, CliError> {
    let text = argument.to_string_lossy();
    if is_map(&text) {
        return Ok(None);
    }
    let parcel = match NativeFiles.read(&disk_path(argument)) {
        Ok(bytes) if pack_file::is_pack(&text, &bytes) => pack_file::decode(&bytes),
        Err(_) if link::is_link(&text) => link::decode(&text),
        _ => return Ok(None),
    };
    parcel.map(Some).map_err(CliError::Failed)
}

fn levels_of(parcel: Parcel) -> Result<Vec<Source>, CliError> {
    let maps = match &parcel.levels {
        Levels::Campaign { name, id } => {
            let path = campaign::find(&NativeFiles, name).ok_or(CliError::Failed(campaign::UNKNOWN_LEVEL.into()))?;
            let map = Location::unpacked(&path);
            if let Some(run) = &parcel.run {
                check_run_fits(&map, *id, run)?;
            }
            vec![map]
        }
        Levels::Pack(pack) => pack.maps().iter().map(|map| Location::in_pack(pack, map)).collect(),
    };
    let mut run_of_first = parcel.run;
    let sources = maps.into_iter().map(|map| Source {
        label: map.path.clone(),
        map,
        run: run_of_first.take(),
    });
    Ok(sources.collect())
}

/// Fails if the campaign's level has been rebuilt since the run was made on the version with this id.
fn check_run_fits(map: &Location, id: ContentId, run: &Run) -> Result<(), CliError> {
    let loaded = level::load_playable(&NativeFiles, &map.path);
    let Some(level) = loaded.level else { return Ok(()) };
    if share::level_id(&NativeFiles, map, &loaded.files) == Ok(id) {
        return Ok(());
    }
    let mut sim = Sim::new(Arc::new(level)).under_rules(run.inputs().rules);
    replay::play(&mut sim, run.inputs(), |_| {});
    if sim.won_at() != Some(run.inputs().ticks()) {
        return Err(CliError::Failed(campaign::REBUILT.into()));
    }
    eprintln!("warning: {}", campaign::RETOUCHED);
    Ok(())
}
