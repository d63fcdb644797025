//! `gyre share`: makes a link that holds a level and a run of it.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::inputs::{InputsOptions, Recording};
use super::loading::{load_playable_level, start_sim};
use super::output::{CliError, print_line};
use super::pack::write_pack;
use super::source::{MapArgument, Source};
use crate::files::{NativeFiles, is_absolute, stem};
use crate::host::desktop;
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
}

pub fn share(arguments: &Arguments) -> Result<(), CliError> {
    let source = arguments.map.open()?;
    let level = load_playable_level(&source)?;
    let pack = Rc::new(pack_of(&source.map).map_err(CliError::Failed)?);
    let run = match arguments.inputs.find(&source)? {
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
    Ok(())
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
