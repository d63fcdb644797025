//! The two formats, and the samples of them that every later release must open.

use std::sync::Arc;

use gyre::files::NativeFiles;
use gyre::share::{self, ContentId, Levels, Parcel, Run, link, pack_file};
use gyre::sim::{Sim, replay};

use super::{STROLL, fixture, load_from, pack_in, pack_of, parcel_of, stroll, text_fixture};
use crate::support::level_of;

fn winning_tick(parcel: &Parcel) -> Option<u32> {
    let pack = pack_in(parcel);
    let level = level_of(load_from(pack, &pack.levels()[0], &NativeFiles));
    let inputs = parcel.run.as_ref().unwrap().inputs();
    let mut sim = Sim::new(Arc::new(level)).under_rules(inputs.rules);
    replay::play(&mut sim, inputs, |_| {});
    sim.won_at()
}

#[test]
fn the_dictionary_is_frozen() {
    let dictionary = include_bytes!("../../../src/share/dictionary-1.bin");
    assert_eq!(ContentId::of_bytes(dictionary).to_string(), "6967f20d873d2148");
}

#[test]
fn a_link_of_format_1_opens_and_its_run_wins() {
    let parcel = link::decode(&text_fixture("level-1.txt")).unwrap();
    assert_eq!(
        pack_in(&parcel).first_level_id().to_string(),
        text_fixture("level-1.id").trim()
    );
    assert_eq!(winning_tick(&parcel), Some(parcel.run.unwrap().inputs().ticks()));
}

#[test]
fn a_map_keeps_its_id_so_that_its_records_last() {
    let pack = share::pack_lone_map(&NativeFiles, "renamed.tmx", fixture("level-1.tmx")).unwrap();
    assert_eq!(pack.first_level_id().to_string(), text_fixture("level-1.id").trim());
}

#[test]
fn a_campaign_link_of_format_1_names_its_level() {
    let parcel = link::decode(&text_fixture("campaign-1.txt")).unwrap();
    let Levels::Campaign { name, .. } = &parcel.levels else {
        panic!("it should only name its level")
    };
    assert_eq!(name, "1-dawn-works/01-early-start");
    assert!(share::campaign::find(&NativeFiles, name).is_some());
    assert!(parcel.run.unwrap().inputs().ticks() > 1000);
}

#[test]
fn a_pack_of_format_1_opens_with_its_art_and_its_secret() {
    let parcel = pack_file::decode(&fixture("pack-1.gyre")).unwrap();
    let pack = pack_in(&parcel);
    assert_eq!(pack.maps(), ["first.tmx", "second.tmx", "hidden.tmx"]);
    assert_eq!(pack.levels().len(), 2);
    for map in pack.maps() {
        assert_eq!(level_of(load_from(pack, map, &NativeFiles)).images.len(), 1);
    }
}

#[test]
fn both_formats_keep_every_action_the_rules_and_the_assist() {
    let runs = [
        "# Gyre inputs, format 1\n1 left\n127 right jump\n128 slam\n20000 -",
        "5 retry\n9 left right harmless",
        "",
    ];
    for inputs in runs {
        for is_assisted in [false, true] {
            let run = Run::new(inputs.parse().unwrap(), is_assisted).unwrap();
            assert_eq!(run.is_assisted(), is_assisted || inputs.contains("harmless"));
            let pack = pack_of(&stroll());
            let bytes = pack_file::encode(&pack, Some(&run)).unwrap();
            let parcel = Parcel {
                levels: Levels::Pack(pack),
                run: Some(run),
            };
            assert_eq!(link::decode(&link::encode(&parcel, None).unwrap()).unwrap(), parcel);
            assert_eq!(pack_file::decode(&bytes).unwrap(), parcel);
        }
    }
}

#[test]
fn a_link_is_found_among_words_and_across_lines() {
    let parcel = parcel_of(&stroll(), STROLL);
    let link = link::encode(&parcel, Some("https://example.org/gyre1-site/#old")).unwrap();
    let code = link.strip_prefix("https://example.org/gyre1-site/#").unwrap();
    let (start, end) = link.split_at(72);
    for text in [
        format!("Beat this: {link}. Good luck"),
        format!("({link})"),
        format!("the code is {code} I think"),
        format!("{start}\r\n{end}\r\n\r\nSent by mail"),
    ] {
        assert_eq!(link::decode(&text).unwrap(), parcel, "{text}");
    }
}
