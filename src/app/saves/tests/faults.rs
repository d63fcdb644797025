//! Missing files, damaged files and full storage.

use std::cell::Cell;
use std::rc::Rc;

use super::{BACKUP, Disk, Game, MAIN, disk_with_two_wins, ghost, ghost_file};
use crate::app::bindings::Action;
use crate::app::saves::{Medal, Settings};

#[track_caller]
fn assert_told(game: &mut Game, words: &str) {
    let told = game.told();
    assert!(told.contains(words), "{told:?}");
}

fn count_files(disk: &Disk, part_of_name: &str) -> usize {
    disk.names().iter().filter(|name| name.contains(part_of_name)).count()
}

#[test]
fn either_copy_is_made_again_from_the_other() {
    for file in [MAIN, BACKUP] {
        let disk = disk_with_two_wins();
        let good = disk.text(file);
        disk.delete(file);
        let mut game = Game::launch(&disk);
        assert_eq!(game.best("b"), Some(200));
        assert_eq!(disk.text(file), good);
        assert_eq!(game.told().contains("was missing"), file == MAIN);
    }
}

#[test]
fn missing_settings_come_back_from_their_backup() {
    let disk = Disk::default();
    disk.put("settings.backup.json", r#"{"version":1,"music":0.25}"#);
    assert_eq!(Game::launch(&disk).settings.music, 0.25);
    assert_eq!(disk.json("settings.json")["music"], 0.25);
}

#[test]
fn two_damaged_copies_are_both_set_aside() {
    let disk = Disk::default();
    disk.put(MAIN, "first");
    disk.put(BACKUP, "second");
    let mut game = Game::launch(&disk);
    assert_told(&mut game, "damaged: it is not JSON at line 1");
    assert!(game.finish("a", 100));
    assert_eq!(disk.text("progress.damaged-1.json"), "first");
    assert_eq!(disk.text("progress.damaged-2.json"), "second");
}

#[test]
fn one_bad_value_is_named_and_costs_only_itself() {
    let disk = Disk::default();
    let edited = r#"{"version":1,"levels":{
        "a":{"best_ticks":100,"medal":"Gold","shards":[1,"two",3],"deaths":4},
        "b":{"best_ticks":-1,"medal":"silver"},
        "c":7}}"#;
    disk.put(MAIN, edited);
    let mut game = Game::launch(&disk);
    assert_told(&mut game, r#""Gold" is not allowed in levels > a > medal"#);
    let record = game.progress.record("a");
    assert_eq!(record.best_ticks, Some(100));
    assert_eq!(record.medal, Some(Medal::Bronze), "it still counts as finished");
    assert_eq!(record.shards, [1, 3].into());
    assert_eq!(record.deaths, 4);
    assert_eq!(game.progress.record("b").medal, Some(Medal::Silver));
    assert_eq!(disk.text("progress.damaged-1.json"), edited);
    assert_eq!(Game::launch(&disk).told(), "");
}

#[test]
fn one_bad_setting_is_named_and_takes_its_default() {
    let disk = Disk::default();
    let edited = r#"{"version":1,"music":"loud","timer":false,"keys":{"jump":[7],"left":["KeyJ"]}}"#;
    disk.put("settings.json", edited);
    let mut game = Game::launch(&disk);
    assert_told(&mut game, "7 is not allowed in keys > jump");
    assert_eq!(game.settings.music, Settings::default().music);
    assert!(!game.settings.timer);
    assert_eq!(game.settings.keys.buttons(Action::Left), ["KeyJ"]);
    assert_eq!(game.settings.keys.action(&"Space".into()), Some(Action::Jump));
}

#[test]
fn whole_records_are_found_in_a_file_that_is_no_longer_json() {
    let good = disk_with_two_wins().text(MAIN);
    let cut_in_second_record = &good[..good.rfind("medal").unwrap()];
    let broken_in_first_record = &good.replacen("\"gold\"", "gold", 1);
    for (damaged, level, ticks) in [(cut_in_second_record, "a", 100), (broken_in_first_record, "b", 200)] {
        let disk = Disk::default();
        disk.put(MAIN, damaged);
        let mut game = Game::launch(&disk);
        assert_told(&mut game, "All that could be read has been kept");
        assert_eq!(game.best(level), Some(ticks));
        assert_eq!(game.progress.levels.len(), 1);
    }
}

#[test]
fn damage_on_a_full_disk_is_mended_once_there_is_room() {
    let disk = disk_with_two_wins();
    disk.put(MAIN, "damaged");
    disk.capacity.set(Some(0));
    let mut game = Game::launch(&disk);
    assert_told(&mut game, "cannot be saved. The disk is full.");
    assert!(!game.finish("c", 300));
    game.retry();
    assert_eq!(game.told(), "", "the player is told only once");
    assert_eq!(disk.text(MAIN), "damaged");

    disk.make_room();
    game.retry();
    assert_told(&mut game, "has now been saved");
    assert_eq!(disk.text("progress.damaged-1.json"), "damaged");
    assert_eq!(disk.json(MAIN)["levels"].as_object().unwrap().len(), 3);
    assert_eq!(Game::launch(&disk).files.load_ghost("c"), Some(ghost(300)));
}

#[test]
fn settings_that_could_not_be_saved_are_tried_again() {
    let disk = Disk::default();
    disk.fill();
    let mut game = Game::launch(&disk);
    game.settings.timer = false;
    game.files.save_settings(&game.settings);
    disk.make_room();
    game.retry();
    assert!(!Game::launch(&disk).settings.timer);
}

#[test]
fn a_store_that_could_not_be_read_at_launch_is_merged_with_later() {
    let disk = disk_with_two_wins();
    let is_away = Rc::new(Cell::new(true));
    let is_away_now = is_away.clone();
    let interruption = move || match is_away_now.get() {
        true => Err("The drive is away.".into()),
        false => Ok(()),
    };
    let mut game = Game::launch_with(&disk, Box::new(interruption));
    assert_told(&mut game, "The drive is away.");
    game.finish("c", 300);
    is_away.set(false);
    game.retry();
    assert_eq!(Game::launch(&disk).progress.levels.len(), 3);
}

#[test]
fn progress_takes_the_room_of_spare_ghosts_and_then_of_the_largest() {
    let disk = disk_with_two_wins();
    let old_backup = ghost_file("a").replace(".json", ".backup.json");
    disk.put(&old_backup, &disk.text(&ghost_file("a")));
    disk.put("ghost-story.json", &"someone's own file ".repeat(100));
    disk.fill();
    let mut game = Game::launch(&disk);
    game.progress.record_mut("c").deaths = 1;
    assert!(game.save());
    assert!(!disk.names().contains(&old_backup));
    assert_eq!(game.told(), "");

    disk.fill();
    game.progress.record_mut("d").deaths = 1;
    assert!(game.save());
    assert_told(&mut game, "a ghost has been removed");
    assert_eq!(game.files.load_ghost("a"), Some(ghost(100)));
    assert_eq!(game.files.load_ghost("b"), None);
    assert_eq!(count_files(&disk, "ghost-story"), 1);
}

#[test]
fn a_ghost_with_no_room_is_raced_from_memory_and_saved_later() {
    let disk = disk_with_two_wins();
    disk.capacity.set(Some(disk.used() + 1000));
    let mut game = Game::launch(&disk);
    assert!(game.finish("c", 4000));
    assert_told(&mut game, "Your time is saved, but not its ghost");
    assert_eq!(game.files.load_ghost("c"), Some(ghost(4000)));
    assert_eq!(count_files(&disk, "ghost-"), 2);
    disk.make_room();
    game.retry();
    assert_eq!(count_files(&disk, "ghost-"), 3);
}

#[test]
fn a_damaged_ghost_is_set_aside_once() {
    let disk = disk_with_two_wins();
    disk.put(&ghost_file("a"), "damaged");
    for launch in 0..3 {
        let mut game = Game::launch(&disk);
        assert_eq!(game.files.load_ghost("a"), None);
        assert_eq!(game.told().contains("had been damaged"), launch == 0);
        assert_eq!(count_files(&disk, "damaged-"), 1);
    }
}

#[test]
fn a_ghosts_backup_from_the_first_release_stands_in_until_there_is_a_better_run() {
    let disk = disk_with_two_wins();
    disk.put(
        &ghost_file("a").replace(".json", ".backup.json"),
        &disk.text(&ghost_file("a")),
    );
    disk.put(&ghost_file("a"), "damaged");
    for _ in 0..2 {
        assert_eq!(Game::launch(&disk).files.load_ghost("a"), Some(ghost(100)));
    }
    Game::launch(&disk).finish("a", 50);
    assert_eq!(count_files(&disk, ".backup."), 1, "only progress has one");
}
