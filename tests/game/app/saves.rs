//! What the player has stored is never lost: not to damage, a newer version, a full disk or a killed process.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::sync::Barrier;
use std::time::Duration;

use fastrand::Rng;
use gyre::app::{HostEvent, Start, Store};
use gyre::host::desktop::Home;

use super::{Disk, LANDSCAPE, LEVELS, Player, platform};

fn disk_with_a_win() -> Disk {
    let disk = Disk::default();
    Player::in_first_level(&disk, LANDSCAPE).win_by_keys();
    disk
}

/// The title leads to the map only once a level has been finished.
fn has_progress(player: &mut Player) -> bool {
    player.keys("Enter");
    player.wait(1.0);
    player.screen() == "map"
}

#[test]
fn progress_follows_a_level_that_is_given_another_number() {
    let reordered = platform(&["1-new/01-other", "7-one/09-first"], disk_with_a_win());
    assert!(has_progress(&mut Player::open(reordered, LANDSCAPE, Start::Title)));
    let renamed = platform(&["1-one/01-other"], disk_with_a_win());
    assert!(!has_progress(&mut Player::open(renamed, LANDSCAPE, Start::Title)));
}

#[test]
fn a_damaged_save_is_set_aside_and_the_last_good_one_restored() {
    for damage in [
        "",
        "{\"version\":1,\"levels\":{\"one/fi",
        "{\"version\":1,\"levels\":7}",
        "[]",
    ] {
        let disk = disk_with_a_win();
        let good = disk.text("progress.json");
        disk.put("progress.json", damage);
        let mut player = Player::launch(&disk);
        assert!(
            player.notices().contains("The last good copy is back"),
            "{}",
            player.notices()
        );
        assert!(has_progress(&mut player));
        assert_eq!(
            (disk.text("progress.json"), disk.text("progress.damaged-1.json")),
            (good, damage.into())
        );
    }
}

#[test]
fn a_save_from_a_newer_version_is_read_but_never_overwritten() {
    let disk = disk_with_a_win();
    let newer = disk
        .text("progress.json")
        .replace("\"version\":1", "\"version\":2,\"hats\":3");
    disk.put("progress.json", &newer);
    let mut player = Player::launch(&disk);
    assert!(player.notices().contains("newer Gyre") && has_progress(&mut player));
    player.keys("Enter");
    player.reach("play");
    player.win_by_keys();
    assert_eq!(disk.text("progress.json"), newer);
}

#[test]
fn a_full_disk_gives_a_notice_and_nothing_is_lost_once_there_is_room() {
    let disk = Disk::default();
    disk.0.borrow_mut().is_full = true;
    let mut player = Player::in_first_level(&disk, LANDSCAPE);
    player.win_by_keys();
    assert!(player.notices().contains("The disk is full"));
    disk.0.borrow_mut().is_full = false;
    player.keys("Enter");
    player.reach("play");
    player.win_by_keys();
    assert_eq!(disk.json("progress.json")["levels"].as_object().unwrap().len(), 2);
}

#[test]
fn a_save_that_failed_is_tried_again_while_the_player_does_nothing() {
    let disk = Disk::default();
    disk.0.borrow_mut().is_full = true;
    let mut player = Player::in_first_level(&disk, LANDSCAPE);
    player.win_by_keys();
    disk.0.borrow_mut().is_full = false;
    player.until("the save", |state| {
        state["notices"].to_string().contains("has now been saved")
    });
    assert_eq!(disk.json("progress.json")["levels"]["one/first"]["medal"], "gold");
}

#[test]
fn a_running_copy_learns_of_anothers_progress() {
    for event in [HostEvent::Focus(true), HostEvent::StoreChanged] {
        let disk = Disk::default();
        let mut waiting = Player::launch(&disk);
        Player::in_first_level(&disk, LANDSCAPE).win_by_keys();
        waiting.0.handle(event);
        assert!(has_progress(&mut waiting));
    }
}

#[test]
fn an_assisted_time_is_kept_apart_from_the_best() {
    let disk = disk_with_a_win();
    let best = disk.json("progress.json")["levels"]["one/first"]["best_ticks"].clone();
    disk.put("settings.json", r#"{"version":1,"speed":0.5}"#);
    Player::in_first_level(&disk, LANDSCAPE).win_by_keys();
    let record = &disk.json("progress.json")["levels"]["one/first"];
    assert!(
        record["best_ticks"] == best && record["best_assisted_ticks"].is_u64(),
        "{record}"
    );
}

#[test]
fn two_copies_on_one_real_folder_keep_each_others_records() {
    const DEATHS_EACH: u64 = 15;
    let home = tempfile::tempdir().unwrap();
    let both_are_ready = Barrier::new(2);
    let play = |level: &str| {
        let open = |level: &str| {
            let platform = platform(&LEVELS, Home::at(home.path().into()));
            Player::open(platform, LANDSCAPE, Start::Level(level.into()))
        };
        let mut dying = open(LEVELS[2]);
        let mut winning = open(level);
        both_are_ready.wait();
        for _ in 0..DEATHS_EACH {
            die_once(&mut dying);
            dying.0.handle(HostEvent::Focus(false));
            dying.keys("Escape");
        }
        winning.win_by_keys();
    };
    std::thread::scope(|threads| {
        threads.spawn(|| play(LEVELS[0]));
        threads.spawn(|| play(LEVELS[1]));
    });

    for file in ["progress.json", "progress.backup.json"] {
        let text = std::fs::read_to_string(home.path().join(file)).unwrap();
        let levels = &text.parse::<serde_json::Value>().unwrap()["levels"];
        assert_eq!(levels["one/first"]["medal"], "gold");
        assert_eq!(levels["one/second"]["medal"], "gold");
        assert_eq!(levels["two/third"]["deaths"], 2 * DEATHS_EACH);
    }
}

/// The test runs itself as a second process, which dies on the spikes over and over and saves its count of deaths.
#[test]
fn being_killed_round_a_save_never_loses_earlier_progress() {
    const IS_VICTIM: &str = "GYRE_TEST_VICTIM";
    if std::env::var_os(IS_VICTIM).is_some() {
        return die_and_save();
    }
    let (home, mut rng, mut deaths) = (tempfile::tempdir().unwrap(), Rng::with_seed(6), 0);
    for _ in 0..200 {
        let mut victim = Command::new(std::env::current_exe().unwrap());
        victim
            .args(["being_killed_round_a_save", "--nocapture"])
            .env(IS_VICTIM, "")
            .env("GYRE_HOME", home.path());
        let mut victim = victim.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let mut reports = BufReader::new(victim.stderr.take().unwrap())
            .lines()
            .map_while(Result::ok);
        assert_eq!(reports.next().as_deref(), Some("saving"));
        std::thread::sleep(Duration::from_micros(rng.u64(..4000)));
        victim.kill().and_then(|()| victim.wait()).unwrap();

        let finished_saves = reports.filter(|report| report == "saved").count() as u64;
        let stored = std::fs::read(home.path().join("progress.json")).ok().map(|bytes| {
            let progress: serde_json::Value = serde_json::from_slice(&bytes).expect("the save is whole");
            progress["levels"]["one/first"]["deaths"].as_u64().unwrap()
        });
        assert!(
            stored.unwrap_or(0) >= deaths + finished_saves,
            "{stored:?} after {deaths} and {finished_saves} more"
        );
        deaths = stored.unwrap_or(0);
    }
    assert!(deaths > 0);
    let names = Home::at(home.path().into()).list().into_keys();
    let temporary_files = names.filter(|name| name.contains("tmp"));
    assert!(temporary_files.count() <= 1, "kills leave temporary files to pile up");
}

fn die_and_save() {
    let mut player = Player::open(
        platform(&LEVELS[..1], Home::find()),
        LANDSCAPE,
        Start::Level(LEVELS[0].into()),
    );
    // Not for ever, in case nobody is left to kill it.
    for _ in 0..1000 {
        die_once(&mut player);
        eprintln!("saving");
        player.0.handle(HostEvent::Focus(false));
        eprintln!("saved");
        player.keys("Escape");
    }
}

fn die_once(player: &mut Player) {
    let across = |state: &serde_json::Value| state["x"].as_f64().unwrap();
    player.key("ArrowLeft", true);
    player.until("the spikes", |state| across(state) < 12.0);
    player.until("the respawn", |state| across(state) > 18.0);
}
