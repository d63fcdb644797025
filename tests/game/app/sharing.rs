//! Challenges: a run goes out as a link, and whoever opens it races it.

use std::cell::Cell;

use gyre::app::{HostEvent, Incoming, Platform, Start, SystemRequest};
use gyre::share::{ContentId, Levels, Parcel, Run, campaign, link, pack_file};

use super::{Disk, FRAME, LANDSCAPE, LEVELS, Player, SITE, platform, short_level};
use crate::share::{pack_of, parcel_of};
use crate::support::{FLOOR, MAP_PATH};

const SHARE: isize = -1;

/// From the results.
fn share(player: &mut Player) -> String {
    player.tap_button(SHARE);
    match player.0.take_system_request() {
        Some(SystemRequest::ShareLink { link, .. }) => link,
        other => panic!("{other:?}"),
    }
}

fn open_link(disk: &Disk, link: &str) -> Player {
    Player::open(platform(&LEVELS, disk.clone()), LANDSCAPE, Start::Link(link.into()))
}

fn campaign_link(name: &str, inputs: &str, is_assisted: bool) -> String {
    let levels = Levels::Campaign {
        name: name.into(),
        id: ContentId([0; 8]),
    };
    let run = Some(Run::new(inputs.parse().unwrap(), is_assisted).unwrap());
    link::encode(&Parcel { levels, run }, None).unwrap()
}

#[test]
fn a_run_is_raced_by_a_friend_who_can_watch_it_and_send_theirs_back_and_it_unlocks_nothing() {
    let sender_disk = Disk::default();
    let start = Start::Level(LEVELS[3].into());
    let mut sender = Player::open(platform(&LEVELS, sender_disk.clone()), LANDSCAPE, start);
    sender.stand_with_clock_running(1.0);
    sender.win_by_keys();
    let sent_ticks = sender.0.state()["ticks"].clone();
    let challenge = share(&mut sender);
    assert!(challenge.starts_with(&format!("{SITE}#gyre1-")));
    assert_eq!(sender.screen(), "share");

    let friend_disk = Disk::default();
    let mut friend = open_link(&friend_disk, &challenge);
    assert_eq!(friend.0.state()["rival_ticks"], sent_ticks);
    assert_eq!(friend.notices(), "[]");
    friend.win_by_keys();
    let friend_ticks = friend.0.state()["ticks"].clone();
    assert!(friend_ticks.as_u64() < sent_ticks.as_u64());
    let reply = share(&mut friend);
    let progress = friend_disk.json("progress.json");
    let keys = Vec::from_iter(progress["levels"].as_object().unwrap().keys());
    assert_eq!(keys, ["challenge:two/fourth"]);

    friend.keys("Escape");
    friend.reach("results");
    let watch_theirs = -2;
    friend.tap_button(watch_theirs);
    friend.until("the replay", |state| state["replay"] == true);
    friend.reach("results");
    assert_eq!(friend.0.state()["ticks"], sent_ticks);

    sender.paste(&reply);
    sender.until("the reply", |state| state["rival_ticks"] == friend_ticks);
}

#[test]
fn the_time_to_beat_is_that_of_the_replay_however_long_the_inputs_go_on() {
    let link = link::encode(&parcel_of(&short_level(), "5000 right"), None).unwrap();
    let ticks = open_link(&Disk::default(), &link).0.state()["rival_ticks"].clone();
    assert!((100..150).contains(&ticks.as_u64().unwrap()), "{ticks}");
}

#[test]
fn a_link_that_cannot_be_raced_says_why_and_loses_nothing() {
    let whole = link::encode(&parcel_of(&short_level(), "200 right"), Some(SITE)).unwrap();
    let losing = link::encode(&parcel_of(&short_level(), "200 left"), None).unwrap();
    let cases = [
        (whole[..whole.len() - 9].to_owned(), "title", "cut short"),
        (whole.replace("#gyre1-", "#gyre9-"), "title", "newer Gyre"),
        (
            campaign_link("9-nine/01-new", "9 -", false),
            "title",
            campaign::UNKNOWN_LEVEL,
        ),
        (campaign_link(LEVELS[1], "60 right", false), "play", campaign::REBUILT),
        (losing, "play", "does not reach the goal"),
    ];
    for (link, screen, message) in cases {
        let disk = Disk::default();
        Player::in_first_level(&disk, LANDSCAPE).win_by_keys();
        let progress = disk.text("progress.json");
        let player = open_link(&disk, &link);
        assert_eq!(player.screen(), screen);
        assert!(player.notices().contains(message), "{}", player.notices());
        assert!(player.0.state()["rival_ticks"].is_null());
        assert_eq!(disk.text("progress.json"), progress);
    }
}

#[test]
fn a_run_with_an_assist_is_sent_as_assisted() {
    let disk = Disk::default();
    disk.put("settings.json", r#"{"version": 1, "speed": 0.7}"#);
    let mut player = Player::in_first_level(&disk, LANDSCAPE);
    player.win_by_keys();
    let parcel = link::decode(&share(&mut player)).unwrap();
    assert!(parcel.run.unwrap().is_assisted());
}

#[test]
fn a_level_that_is_too_large_for_a_link_is_saved_as_a_pack_with_its_run() {
    let mut map = short_level();
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..2000 {
        map.add("", [rng.f32() * 100.0, rng.f32() * FLOOR, 1.0, 1.0], "");
    }
    let mut player = Player::launch(&Disk::default());
    player.0.handle(HostEvent::Opened(Incoming::File {
        name: MAP_PATH.into(),
        bytes: map.xml().into_bytes(),
    }));
    player.reach("play");
    player.win_by_keys();
    player.tap_button(SHARE);
    assert_eq!(player.0.take_system_request(), None);
    player.tap_button(0);
    let Some(SystemRequest::SaveFile { file_name, bytes }) = player.0.take_system_request() else {
        panic!("it should offer a pack")
    };
    assert_eq!(file_name, "level.gyre");
    let parcel = pack_file::decode(&bytes).unwrap();
    assert_eq!(parcel.levels, Levels::Pack(pack_of(&map)));
    assert!(parcel.run.is_some());
}

#[test]
fn a_level_whose_every_tick_takes_a_tenth_of_a_second_does_little_in_each_frame_and_can_be_left() {
    thread_local!(static NOW: Cell<f64> = const { Cell::new(0.0) });
    let slow_clock = || NOW.with(|now| now.replace(now.get() + 0.1));
    let platform = Platform {
        clock: slow_clock,
        ..platform(&LEVELS, Disk::default())
    };
    let link = link::encode(&parcel_of(&short_level(), "20000 -\n200 right"), None).unwrap();
    let mut player = Player::open(platform, LANDSCAPE, Start::Link(link));
    player.key("ArrowRight", true);
    for _ in 0..10 {
        player.0.frame(6.0 * FRAME);
    }
    assert_eq!(player.0.state()["tick"], 10);
    assert!(player.0.state()["rival_ticks"].is_null());
    player.keys("Escape ArrowUp Enter");
    player.reach("own_maps");
}
