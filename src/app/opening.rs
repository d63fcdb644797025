//! Turns what the player has picked, dropped or pasted into a level to open. An error is a sentence for the player.

use std::rc::Rc;

use super::context::Context;
use super::level_info::LevelInfo;
use super::platform::Incoming;
use super::session::{LevelRequest, Mode, RivalRun};
use crate::files::{MEGABYTE, file_name, is_map};
use crate::share::limits::PACK_BYTES;
use crate::share::{self, Levels, Location, Parcel, campaign, link, pack_file};

const NOT_A_LEVEL: &str = "That is not a Tiled map or a Gyre pack: its name should end in .tmx, .tmj or .gyre.";

pub fn request_for(incoming: Incoming, context: &Context) -> Result<LevelRequest, String> {
    let parcel = match incoming {
        Incoming::Path(path) if is_map(&path) => {
            let info = LevelInfo::custom(Location::unpacked(&path));
            return Ok(LevelRequest { info, mode: Mode::Play });
        }
        Incoming::Path(path) => {
            let name = file_name(&path);
            let result = context.files.read(&path);
            let bytes = result.map_err(|error| format!("{name} {error}."))?;
            parcel_in_file(name, bytes, context)?
        }
        Incoming::File { name, bytes } => parcel_in_file(&name, bytes, context)?,
        Incoming::Text(text) => link::decode(&text)?,
    };
    request_for_parcel(&parcel, 0, context)
}

fn parcel_in_file(name: &str, bytes: Vec<u8>, context: &Context) -> Result<Parcel, String> {
    if pack_file::is_pack(name, &bytes) {
        return pack_file::decode(&bytes);
    }
    if !is_map(name) {
        return Err(NOT_A_LEVEL.into());
    }
    if bytes.len() > PACK_BYTES {
        return Err(format!("This map passes the limit of {} MB.", PACK_BYTES / MEGABYTE));
    }
    let pack = share::pack_lone_map(&*context.files, name, bytes)?;
    Ok(Parcel {
        levels: Levels::Pack(Rc::new(pack)),
        run: None,
    })
}

/// `level_index` is among the maps of a pack. The first is raced, if a run came with it.
pub fn request_for_parcel(parcel: &Parcel, level_index: usize, context: &Context) -> Result<LevelRequest, String> {
    let mut run = parcel.run.as_ref().filter(|_| level_index == 0).map(RivalRun::from);
    let info = match &parcel.levels {
        Levels::Campaign { name, id } => {
            if let Some(run) = &mut run {
                run.level_id = Some(*id);
            }
            campaign_level(name, context).ok_or(campaign::UNKNOWN_LEVEL)?
        }
        Levels::Pack(pack) => {
            let maps = pack.maps();
            let path = maps.get(level_index).ok_or("The pack has no such level.")?;
            LevelInfo::custom(Location::in_pack(pack, path))
        }
    };
    let mode = run.map_or(Mode::Play, Mode::Race);
    Ok(LevelRequest { info, mode })
}

/// A link must not unlock the campaign, so a level counts as part of it only once the player has finished it there.
fn campaign_level(name: &str, context: &Context) -> Option<LevelInfo> {
    let path = campaign::find(&*context.files, name)?;
    let info = context.campaign.level_at(&path)?;
    if context.progress.is_finished(&info.save_key) {
        Some(info.clone())
    } else {
        Some(info.apart_from_campaign())
    }
}
