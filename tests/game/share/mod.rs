//! Links and packs: what goes in comes out, and what is wrong with one is named.

mod commands;
mod damage;
mod formats;
mod gathering;

use std::collections::BTreeMap;
use std::rc::Rc;

use gyre::files::{Files, NativeFiles};
use gyre::level::{self, Loaded};
use gyre::share::{self, Levels, Location, Pack, Parcel, Run};

use crate::support::{FLOOR, MAP_PATH, Map};

/// Wins [`stroll`].
pub const STROLL: &str = "20 right\n10 right jump\n200 right";

/// A level that is won by rolling to the right.
pub fn stroll() -> Map {
    let mut map = Map::floor(5.0, FLOOR);
    map.add("goal", [13.0, FLOOR - 6.0, 2.0, 6.0], "");
    map
}

pub fn pack_of(map: &Map) -> Rc<Pack> {
    Rc::new(share::pack_maps(&map.files(), &[Location::unpacked(MAP_PATH)]).unwrap())
}

pub fn parcel_of(map: &Map, inputs: &str) -> Parcel {
    Parcel {
        levels: Levels::Pack(pack_of(map)),
        run: Some(Run::new(inputs.parse().unwrap(), false).unwrap()),
    }
}

fn pack_in(parcel: &Parcel) -> &Rc<Pack> {
    match &parcel.levels {
        Levels::Pack(pack) => pack,
        Levels::Campaign { .. } => panic!("it should hold its level"),
    }
}

fn load_from(pack: &Rc<Pack>, map: &str, game: &dyn Files) -> Loaded {
    level::load_playable(&Location::in_pack(pack, map).files(game), map)
}

/// The game's kit, and a copy of the starter project under `/mine`.
fn game_and_project() -> BTreeMap<String, Vec<u8>> {
    let mut files = BTreeMap::new();
    let mut paths = NativeFiles.list("maps/kit");
    paths.push("maps/starter.tmx".into());
    for path in paths {
        let bytes = NativeFiles.read(&path).unwrap();
        files.insert(path.replacen("maps", "/mine", 1), bytes.clone());
        files.insert(path, bytes);
    }
    files
}

pub fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/sharing/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn text_fixture(name: &str) -> String {
    String::from_utf8(fixture(name)).unwrap()
}
