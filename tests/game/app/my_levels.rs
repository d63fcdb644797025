//! "My levels": what has been opened is listed, kept, played in order, and removed.

use std::collections::BTreeMap;
use std::rc::Rc;

use glam::Vec2;
use gyre::app::{HostEvent, Incoming, Platform, Start, SystemAnswer, SystemRequest};
use gyre::files::NativeFiles;
use gyre::share::{self, Location, link, pack_file, zip};
use serde_json::{Value, json};

use super::{Disk, LANDSCAPE, LEVELS, PORTRAIT, Player, platform, short_level};
use crate::share::parcel_of;
use crate::support::{FLOOR, Map, properties_xml};

// Counted back from the last button.
const OPEN_A_FILE: isize = -4;
const PASTE_A_LINK: isize = -3;
const MAKE_LEVELS: isize = -2;

pub fn in_browser(disk: &Disk) -> Platform {
    Platform {
        custom_maps_folder: None,
        ..platform(&LEVELS, disk.clone())
    }
}

pub fn on_my_levels(platform: Platform, size: Vec2) -> Player {
    let mut player = Player::open(platform, size, Start::Title);
    player.tap_button(3);
    player.reach("own_maps");
    player
}

fn listed(disk: &Disk) -> Value {
    on_my_levels(in_browser(disk), LANDSCAPE).0.state()["levels"].clone()
}

fn titled(title: &str) -> Map {
    let mut map = short_level();
    map.head = properties_xml(&format!("title={title}, author=Ada, par=5"));
    map
}

fn open_file(player: &mut Player, name: &str, bytes: Vec<u8>) {
    let name = name.into();
    player.0.handle(HostEvent::Opened(Incoming::File { name, bytes }));
    player.wait(1.0);
}

#[test]
fn a_picked_map_and_a_pasted_link_are_played_and_kept_with_their_times() {
    let disk = Disk::default();
    let mut player = on_my_levels(in_browser(&disk), LANDSCAPE);
    player.tap_button(OPEN_A_FILE);
    assert_eq!(player.0.take_system_request(), Some(SystemRequest::PickLevel));
    player.tap_button(PASTE_A_LINK);
    assert_eq!(player.0.take_system_request(), Some(SystemRequest::PasteLink));

    let link = link::encode(&parcel_of(&titled("Level 10"), "200 right"), None).unwrap();
    player
        .0
        .answer_system_request(SystemAnswer::Opened(Incoming::Text(link)));
    player.reach("play");
    open_file(&mut player, "nine.tmx", titled("level 9").xml().into_bytes());
    player.win_by_keys();

    let levels = listed(&disk);
    assert_eq!(levels[0]["title"], "level 9");
    assert_eq!(levels[0]["remarks"], json!(["by Ada"]));
    assert!(levels[0]["best"].is_string());
    let proved = json!({"title": "Level 10", "remarks": ["by Ada", "Proved"], "best": null});
    assert_eq!(levels[1], proved);
}

#[test]
fn a_broken_map_is_not_kept_and_a_full_store_still_lets_a_level_be_played() {
    let disk = Disk::default();
    let mut player = Player::open(in_browser(&disk), LANDSCAPE, Start::Title);
    open_file(&mut player, "empty.tmx", Map::default().xml().into_bytes());
    assert_eq!(player.screen(), "loading");
    disk.0.borrow_mut().is_full = true;
    open_file(&mut player, "good.tmx", short_level().xml().into_bytes());
    assert_eq!(player.screen(), "play");
    assert!(player.notices().contains("not kept in My levels"));
    assert_eq!(listed(&disk), json!([]));
}

#[test]
fn a_pack_plays_in_order_and_its_secret_is_listed_once_it_has_been_found() {
    let mut second = titled("A second");
    second.add("goal", [13.0, FLOOR - 6.0, 2.0, 6.0], "next=hidden.tmx");
    let maps = [
        ("first", titled("Z first")),
        ("second", second),
        ("hidden", titled("Hidden")),
    ];
    let files = BTreeMap::from(maps.map(|(name, map)| (format!("/{name}.tmx"), map.xml().into_bytes())));
    let pack = share::pack_maps(&files, &["/first.tmx", "/second.tmx"].map(Location::unpacked)).unwrap();

    let disk = Disk::default();
    let titles = || Vec::from_iter(listed(&disk).as_array().unwrap().iter().map(|row| row["title"].clone()));
    let mut player = Player::open(in_browser(&disk), LANDSCAPE, Start::Title);
    open_file(&mut player, "renamed.zip", pack_file::encode(&pack, None).unwrap());
    assert_eq!(titles(), ["Z first", "A second"]);

    player.win_by_keys();
    player.keys("Enter");
    player.until("the second", |state| state["title"] == "A second");
    player.key("ArrowLeft", true);
    player.reach("results");
    player.key("ArrowLeft", false);
    player.keys("Enter");
    player.until("the secret", |state| state["title"] == "Hidden");
    player.win_by_keys();
    assert_eq!(titles(), ["Z first", "A second", "Hidden"]);
}

#[test]
fn remove_asks_first_and_keeps_the_times() {
    let disk = Disk::default();
    let mut player = Player::open(in_browser(&disk), LANDSCAPE, Start::Title);
    open_file(&mut player, "a.tmx", titled("A").xml().into_bytes());
    player.win_by_keys();
    let before = listed(&disk);

    for (keys, count_left) in [("Enter", 1), ("ArrowRight Enter", 0)] {
        let mut player = on_my_levels(in_browser(&disk), LANDSCAPE);
        player.keys("ArrowRight Enter");
        player.reach("remove_level");
        player.keys(keys);
        player.reach("own_maps");
        assert_eq!(listed(&disk).as_array().unwrap().len(), count_left);
    }
    open_file(&mut player, "renamed.tmx", titled("A").xml().into_bytes());
    assert_eq!(listed(&disk), before);
}

#[test]
fn a_long_list_scrolls_by_finger_and_by_keys_and_a_row_that_has_scrolled_away_takes_no_tap() {
    let disk = Disk::default();
    let mut player = Player::open(in_browser(&disk), LANDSCAPE, Start::Title);
    for number in 1..=30 {
        open_file(&mut player, "a.tmx", titled(&format!("L{number}")).xml().into_bytes());
    }
    for size in [LANDSCAPE, PORTRAIT] {
        let mut player = on_my_levels(in_browser(&disk), size);
        let top_row = player.buttons()[0].center();
        let fourth_row = player.buttons()[6].center();
        player.swipe(fourth_row, top_row);
        player.wait(1.0);
        assert!(player.buttons()[6].center().y < top_row.y, "a fling carries on");
        player.tap(top_row.with_y(20.0));
        player.wait(1.0);
        assert_eq!(player.screen(), "own_maps");

        player.keys(&["ArrowDown"; 26].join(" "));
        player.wait(1.0);
        let last_row = player.buttons()[2 * 29];
        assert!(last_row.max.y < size.y);
        player.tap(last_row.center());
        player.until("the last level", |state| state["title"] == "L30");
    }
}

#[test]
fn a_time_kept_by_path_stays_until_the_map_is_edited_and_comes_back_if_the_edit_is_undone() {
    let disk = Disk::default();
    let levels = json!({"own:/own/mine.tmx": {"best_ticks": 1200, "medal": "bronze"}});
    disk.put("progress.json", &json!({"version": 1, "levels": levels}).to_string());
    let best_with = |map: Map| {
        let platform = Platform {
            files: Rc::new(BTreeMap::from([("/own/mine.tmx".to_owned(), map.xml().into_bytes())])),
            ..platform(&[], disk.clone())
        };
        on_my_levels(platform, LANDSCAPE).0.state()["levels"][0]["best"].clone()
    };
    assert_eq!(best_with(short_level()), "0:10.00");
    assert_eq!(best_with(titled("Edited")), Value::Null);
    assert_eq!(best_with(short_level()), "0:10.00");
}

#[test]
fn what_a_released_game_kept_is_listed() {
    let disk = Disk::default();
    for file in std::fs::read_dir("tests/fixtures/sharing/shelf").unwrap() {
        let file = file.unwrap();
        let bytes = std::fs::read(file.path()).unwrap();
        let name = file.file_name().into_string().unwrap();
        disk.0.borrow_mut().files.insert(name, bytes);
    }
    let titles = Vec::from_iter(listed(&disk).as_array().unwrap().iter().map(|row| row["title"].clone()));
    assert_eq!(titles, ["first", "second", "mine"]);
}

#[test]
fn the_starter_project_is_given_out_as_a_zip_whose_level_opens_by_itself() {
    let disk = Disk::default();
    let platform = Platform {
        files: Rc::new(NativeFiles),
        ..in_browser(&disk)
    };
    let mut player = on_my_levels(platform, LANDSCAPE);
    player.tap_button(MAKE_LEVELS);
    player.reach("make_levels");
    player.tap_button(0);
    let Some(SystemRequest::SaveFile { bytes, .. }) = player.0.take_system_request() else {
        panic!("it should give a file")
    };
    let files = zip::unzip(&bytes).ok().unwrap();
    assert!(files.contains_key("gyre-levels/gyre.tiled-project"));
    for path in ["level.tmx", "examples/boss.tmx"] {
        open_file(&mut player, path, files[&format!("gyre-levels/{path}")].clone());
        assert_eq!(player.screen(), "play", "{path}");
    }
}
