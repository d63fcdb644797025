//! `gyre share`: makes a link that holds a level and a run of it.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::inputs::{InputsOptions, Recording, read_recording};
use super::loading::{load_playable_level, start_sim};
use super::output::{CliError, print_line};
use super::pack::write_pack;
use super::source::{MapArgument, Source};
use crate::app::{Start, best_stored_run};
use crate::files::{NativeFiles, is_absolute, stem};
use crate::host::desktop::{self, Home};
use crate::level::project::SOLUTION_FILE;
use crate::level::{self, Level};
use crate::share::{self, Levels, Location, Pack, Parcel, Run, campaign, link, pack_file};
use crate::sim::{Inputs, TICK, replay};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    map: MapArgument,
    #[command(flatten)]
    inputs: InputsOptions,
    /// The page that the link opens [default: GYRE_SITE]
    #[arg(long, value_name = "URL")]
    site: Option<String>,
    /// With no other run, add your best one from the game, or else solution.txt if that wins
    #[arg(long)]
    best: bool,
    /// Also open the game, to copy the link and show its QR code. Its site is GYRE_SITE
    #[arg(long, conflicts_with = "site")]
    show: bool,
}

pub fn share(arguments: &Arguments) -> Result<(), CliError> {
    let source = arguments.map.open()?;
    let level = load_playable_level(&source)?;
    let pack = Rc::new(pack_of(&source.map).map_err(CliError::Failed)?);
    let mut recording = arguments.inputs.find(&source)?;
    if recording.is_none() && arguments.best {
        recording = makers_run(&level, &pack)?;
    }
    let run = match recording {
        Some(recording) => Some(replayed_run(level, &recording)?),
        None => None,
    };
    let levels = campaign_level(&source, &pack).unwrap_or(Levels::Pack(pack.clone()));
    let parcel = Parcel { levels, run };

    let site = arguments.site.clone().or_else(desktop::site);
    match link::encode(&parcel, site.as_deref()) {
        Some(link) => print_line(link),
        None => {
            let path = path_for_pack(&source);
            write_pack(&pack, parcel.run.as_ref(), &path)?;
            eprintln!("This level is too large for a link. Send this pack instead:");
            print_line(path.display());
        }
    }
    if arguments.show {
        desktop::run(Start::Share(parcel)).map_err(CliError::Failed)?;
    }
    Ok(())
}

/// The maker's best run of the level as it now is, or else the solver's, if either wins it.
fn makers_run(level: &Level, pack: &Pack) -> Result<Option<Recording>, CliError> {
    let stored = best_stored_run(Box::new(Home::find()), pack.first_level_id());
    let solved = read_recording(Path::new(SOLUTION_FILE)).ok();
    let start = start_sim(level.clone(), None)?;
    let wins = |recording: &Recording| {
        let mut sim = start.clone().under_rules(recording.inputs.rules);
        replay::play(&mut sim, &recording.inputs, |_| {});
        sim.won_at().is_some()
    };
    let candidates = [stored.as_ref().map(Recording::from), solved];
    let found = candidates.into_iter().flatten().find(wins);
    if found.is_none() {
        eprintln!("warning: no run goes with it; win the level as it is now, and it will be shown as proved");
    }
    Ok(found)
}

/// A pack of that level alone.
fn pack_of(map: &Location) -> Result<Pack, String> {
    let used = level::load(&map.files(&NativeFiles), &map.path).files;
    share::pack_map(&NativeFiles, map, &used)
}

/// `None` unless the map is just the same as the game's level of that name.
fn campaign_level(source: &Source, pack: &Pack) -> Option<Levels> {
    let path = campaign::find(&NativeFiles, &campaign::name_of(&source.map.path)?)?;
    let id = pack_of(&Location::unpacked(&path)).ok()?.first_level_id();
    let name = campaign::name_of(&path)?;
    (id == pack.first_level_id()).then_some(Levels::Campaign { name, id })
}

/// Reports what the inputs do, and cuts off any that come after the goal.
fn replayed_run(level: Level, recording: &Recording) -> Result<Run, CliError> {
    let inputs = &recording.inputs;
    let mut sim = start_sim(level, None)?.under_rules(inputs.rules);
    let summary = replay::play(&mut sim, inputs, |_| {});
    match sim.won_at() {
        Some(tick) => eprintln!("The run wins in {:.2} s.", tick as f32 * TICK),
        None => eprintln!("warning: the run does not reach the goal, so nobody can race it"),
    }
    let mut played = Inputs {
        rules: inputs.rules,
        spans: Vec::new(),
    };
    for input in inputs.each_tick().take(summary.ticks as usize) {
        played.push(1, input);
    }
    Run::new(played, recording.is_assisted).map_err(CliError::Failed)
}

/// Beside a map on the disk, and otherwise in the working folder. The name is not one that a maker's own pack would have.
fn path_for_pack(source: &Source) -> PathBuf {
    let name = format!("{}-shared.{}", stem(&source.map.path), pack_file::EXTENSION);
    if is_absolute(&source.map.path) {
        Path::new(&source.map.path).with_file_name(name)
    } else {
        PathBuf::from(name)
    }
}
