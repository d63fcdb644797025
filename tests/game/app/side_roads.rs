//! What opens each kind of level, what a first-release player keeps, and the story.

use std::collections::BTreeMap;
use std::rc::Rc;

use gyre::app::{Platform, Start};
use serde_json::{Value, json};

use super::{Disk, LANDSCAPE, Player, short_level};
use crate::support::{FLOOR, properties_xml};

/// In the order in which the map passes them.
const LEVELS: [(&str, &str); 9] = [
    ("1-one/01-first", ""),
    (
        "1-one/05-hard",
        "campaign_role=hard, campaign_branch=1, campaign_shards=2",
    ),
    ("1-one/02-second", "campaign_layout=2"),
    ("1-one/04-secret", "campaign_role=secret, campaign_branch=2"),
    ("1-one/03-boss", "campaign_role=boss"),
    ("2-two/01-third", ""),
    ("2-two/02-fourth", ""),
    ("2-two/03-last", "campaign_role=boss"),
    ("3-three/01-encore", "campaign_role=encore"),
];

/// The second level has a secret exit to the left of its spawn.
fn launch(disk: &Disk, start: Start) -> Player {
    let mut files = BTreeMap::new();
    for (name, properties) in LEVELS {
        let mut map = short_level();
        map.head = properties_xml(&format!("par=5, title={}, {properties}", title_of(name)));
        if name.ends_with("second") {
            map.add("goal", [14.0, FLOOR - 3.0, 1.0, 3.0], "next=04-secret.tmx");
        }
        files.insert(format!("maps/{name}.tmx"), map.xml().into_bytes());
    }
    let platform = Platform {
        files: Rc::new(files),
        ..super::platform(&[], disk.clone())
    };
    Player::open(platform, LANDSCAPE, start)
}

fn title_of(name: &str) -> &str {
    name.rsplit('-').next().unwrap()
}

fn in_level(disk: &Disk, title: &str) -> Player {
    let (name, _) = LEVELS.iter().find(|(name, _)| title_of(name) == title).unwrap();
    launch(disk, Start::Level(name.to_string()))
}

fn win(disk: &Disk, title: &str) -> Player {
    let mut player = in_level(disk, title);
    player.win_by_keys();
    player
}

/// What the map's card says of each level, by its title.
fn cards(disk: &Disk) -> BTreeMap<&'static str, String> {
    let mut player = launch(disk, Start::Title);
    player.keys("Enter");
    player.reach("map");
    player.keys(&["ArrowLeft"; LEVELS.len()].join(" "));
    let read_and_go_on = |(name, _)| {
        let card = player.0.state()["card"].as_str().unwrap().to_owned();
        player.keys("ArrowRight");
        (title_of(name), card)
    };
    LEVELS.into_iter().map(read_and_go_on).collect()
}

fn open_levels(disk: &Disk) -> String {
    let cards = cards(disk);
    let titles = LEVELS.map(|(name, _)| title_of(name));
    Vec::from_iter(titles.into_iter().filter(|title| cards[title].contains("0:0"))).join(" ")
}

fn first_release_disk(levels: Value) -> Disk {
    let disk = Disk::default();
    disk.put("progress.json", &json!({"version": 1, "levels": levels}).to_string());
    disk
}

#[test]
fn a_boss_opens_the_next_world_and_shards_open_a_hard_level() {
    let disk = Disk::default();
    win(&disk, "first");
    assert_eq!(open_levels(&disk), "first second boss");
    let cards = cards(&disk);
    assert_eq!(cards["hard"], "Needs 2 shards. You have 1");
    assert_eq!(cards["secret"], "second has a hidden exit");
    assert_eq!([&cards["third"], &cards["fourth"]], ["Beat boss"; 2]);

    win(&disk, "second");
    assert_eq!(open_levels(&disk), "first hard second boss");
    win(&disk, "boss");
    assert_eq!(open_levels(&disk), "first hard second boss third fourth");
}

#[test]
fn a_secret_exit_leads_to_its_level_and_opens_it_but_sets_no_time() {
    let disk = Disk::default();
    win(&disk, "first");
    let mut player = in_level(&disk, "second");
    player.key("ArrowLeft", true);
    player.until("the secret level", |state| state["title"] == "secret");
    assert_eq!(open_levels(&disk), "first second secret boss");
    let record = &disk.json("progress.json")["levels"]["one/second"];
    assert!(record["best_ticks"].is_null() && record["medal"].is_null(), "{record}");
}

#[test]
fn a_secret_exit_in_a_marathon_opens_its_level_and_the_marathon_goes_on() {
    let disk = Disk::default();
    for title in ["first", "second", "boss"] {
        win(&disk, title);
    }
    let mut player = launch(&disk, Start::Title);
    player.keys("Enter");
    player.reach("map");
    player.keys("ArrowLeft ArrowDown Enter");
    player.reach("overview");
    let worlds_marathon = -3;
    player.tap_button(worlds_marathon);
    player.reach("play");
    for (key, next_title) in [("ArrowRight", "second"), ("ArrowLeft", "boss")] {
        player.key(key, true);
        player.until("the next level", |state| state["title"] == next_title);
        player.key(key, false);
    }
    player.win_by_keys();
    assert!(disk.json("progress.json")["marathons"]["one/3"].is_number());
    assert!(open_levels(&disk).contains("secret"));
}

#[test]
fn no_level_that_was_open_in_the_first_release_closes_even_after_another_finish() {
    let disk = first_release_disk(json!({"one/second": {"medal": "gold"}, "two/fourth": {"medal": "bronze"}}));
    let open = "first second boss third fourth last";
    assert_eq!(open_levels(&disk), open);
    win(&disk, "second");
    assert_eq!(open_levels(&disk), open);
}

#[test]
fn a_time_from_before_a_rebuild_is_kept_apart_with_the_medal_and_the_shards() {
    let old = json!({"one/second": {"medal": "gold", "best_ticks": 60, "shards": [4], "total_shards": 1}});
    let disk = first_release_disk(old.clone());
    assert!(cards(&disk)["second"].starts_with("Old layout 0:00.50"));

    // A copy of the game from before the rebuild saves its record again in the middle of the run.
    let mut player = in_level(&disk, "second");
    disk.put("progress.json", &json!({"version": 1, "levels": old}).to_string());
    player.stand_with_clock_running(5.0);
    player.win_by_keys();
    let record = &disk.json("progress.json")["levels"]["one/second"];
    assert_eq!(record["old_layout_ticks"], 60);
    assert!(record["best_ticks"].as_u64().unwrap() > 600);
    assert_eq!([&record["medal"], &record["shards"]], [&json!("gold"), &json!([4])]);
}

#[test]
fn the_opening_ends_by_itself_within_ten_seconds_and_any_press_skips_it() {
    let skips: [fn(&mut Player); 4] = [
        |player| player.wait(8.5),
        |player| player.keys("Space"),
        |player| player.keys("Escape"),
        |player| player.tap(LANDSCAPE / 2.0),
    ];
    for skip in skips {
        let mut player = launch(&Disk::default(), Start::Title);
        player.keys("Enter");
        player.reach("story");
        skip(&mut player);
        player.wait(1.0);
        assert_eq!(player.screen(), "play");
    }
}

#[test]
fn the_last_boss_leads_to_the_ending_which_opens_the_encore_and_can_be_seen_again() {
    let disk = Disk::default();
    let extras = || {
        let mut player = launch(&disk, Start::Title);
        player.keys("ArrowDown Enter");
        player.reach("extras");
        player
    };
    let buttons_before = extras().buttons().len();

    let mut player = win(&disk, "last");
    player.keys("Enter");
    player.reach("story");
    player.reach("ending");
    player.wait(1.0);
    player.keys("Enter");
    player.reach("map");
    player.keys("Enter");
    player.until("the encore", |state| state["title"] == "encore");

    let mut player = extras();
    assert_eq!(player.buttons().len(), buttons_before + 1);
    player.keys("ArrowDown Enter");
    player.reach("ending");
}
