//! Export and Import.

use gyre::app::{SystemAnswer, SystemRequest};
use serde_json::{Value, json};

use super::{Disk, Player};

/// The places of the buttons on the screen.
const EXPORT: usize = 0;
const IMPORT: usize = 1;

/// The back arrow does not count.
fn tap_last_button(player: &mut Player) {
    let buttons = player.buttons();
    player.tap(buttons[buttons.len() - 2].center());
}

fn on_transfer_screen(disk: &Disk) -> Player {
    let mut player = Player::launch(disk);
    let settings = player.buttons()[2];
    player.tap(settings.center());
    player.reach("settings");
    tap_last_button(&mut player);
    player.reach("transfer");
    player
}

fn press(player: &mut Player, button: usize) -> SystemRequest {
    player.tap(player.buttons()[button].center());
    let request = player.0.take_system_request().expect("a dialog is asked for");
    assert_eq!(player.0.take_system_request(), None);
    request
}

fn export(disk: &Disk) -> Vec<u8> {
    match press(&mut on_transfer_screen(disk), EXPORT) {
        SystemRequest::SaveFile { bytes, .. } => bytes,
        other => panic!("{other:?}"),
    }
}

/// Returns the notices.
fn import(disk: &Disk, file: &[u8]) -> String {
    let mut player = on_transfer_screen(disk);
    let SystemRequest::PickExport { max_bytes } = press(&mut player, IMPORT) else {
        panic!("Import asks for something else")
    };
    let bytes = file[..file.len().min(max_bytes)].to_vec();
    player.0.answer_system_request(SystemAnswer::ExportPicked(bytes));
    player.notices()
}

fn disk_with(levels: Value) -> Disk {
    let disk = Disk::default();
    disk.put("progress.json", &json!({"version": 1, "levels": levels}).to_string());
    disk
}

#[test]
fn an_import_keeps_the_best_of_both_and_a_second_one_changes_nothing() {
    let phone = disk_with(json!({
        "one/first": {"best_ticks": 500, "medal": "gold", "shards": [1], "deaths": 9, "hat": "top"},
        "one/second": {"best_ticks": 900, "medal": "bronze"},
    }));
    let desktop = disk_with(json!({
        "one/first": {"best_ticks": 700, "medal": "silver", "shards": [2], "deaths": 4},
        "one/second": {"best_ticks": 800, "medal": "silver"},
    }));
    let file = export(&phone);
    assert!(import(&desktop, &file).contains("something new in 1 level."));
    let merged = desktop.json("progress.json");
    let first = &merged["levels"]["one/first"];
    assert_eq!(first["best_ticks"], 500);
    assert_eq!(first["medal"], "gold");
    assert_eq!(first["shards"], json!([1, 2]));
    assert_eq!(first["deaths"], 9);
    assert_eq!(first["hat"], "top");
    assert_eq!(merged["levels"]["one/second"]["best_ticks"], 800);

    assert!(import(&desktop, &file).contains("nothing new"));
    assert_eq!(desktop.json("progress.json"), merged);
}

#[test]
fn what_is_not_an_export_is_refused_with_its_cause() {
    let good = String::from_utf8(export(&disk_with(json!({"one/second": {"medal": "gold"}})))).unwrap();
    let disk = disk_with(json!({"one/first": {"medal": "bronze"}}));
    Player::launch(&disk);
    let before = disk.0.borrow().files.clone();
    let files_and_causes = [
        (String::new(), "cut short"),
        (good[..good.len() / 2].into(), "cut short"),
        ("<map/>".into(), "not JSON at line 1"),
        ("[".repeat(100_000), "not JSON"),
        ("[1]".into(), "not a JSON object"),
        (disk.text("progress.json"), "not made by Gyre's Export button"),
        (good.replace("\"version\":1", "\"version\":2"), "newer Gyre"),
        (good.clone() + &" ".repeat(2_000_000), "over the limit of 1 MB"),
    ];
    for (file, cause) in files_and_causes {
        let notices = import(&disk, file.as_bytes());
        assert!(
            notices.contains("cannot be imported") && notices.contains(cause),
            "{notices}"
        );
        assert_eq!(disk.0.borrow().files, before);
    }
}

#[test]
fn a_bad_value_in_an_export_is_named_and_the_rest_comes_in() {
    let good = export(&disk_with(json!({"one/first": {"best_ticks": 500, "medal": "gold"}})));
    let edited = String::from_utf8(good).unwrap().replace("gold", "Gold");
    let disk = Disk::default();
    assert!(import(&disk, edited.as_bytes()).contains("one/first > medal"));
    assert_eq!(disk.json("progress.json")["levels"]["one/first"]["best_ticks"], 500);
}
