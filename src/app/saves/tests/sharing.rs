//! Two copies of the game on one store.

use std::collections::BTreeSet;

use super::{BACKUP, Disk, Game, MAIN, ghost};

#[test]
fn each_keeps_the_others_records_in_both_files() {
    let disk = Disk::default();
    let mut first = Game::launch(&disk);
    let mut second = Game::launch(&disk);
    first.finish("a", 100);
    second.finish("b", 200);
    assert_eq!(second.best("a"), Some(100));
    for file in [MAIN, BACKUP] {
        assert_eq!(disk.json(file)["levels"]["a"]["best_ticks"], 100);
        assert_eq!(disk.json(file)["levels"]["b"]["best_ticks"], 200);
    }
}

#[test]
fn a_slower_run_replaces_neither_the_time_nor_the_ghost() {
    let disk = Disk::default();
    let mut first = Game::launch(&disk);
    let mut second = Game::launch(&disk);
    first.finish("a", 100);
    second.finish("a", 200);
    let mut later = Game::launch(&disk);
    assert_eq!(later.best("a"), Some(100));
    assert_eq!(later.files.load_ghost("a"), Some(ghost(100)));
}

#[test]
fn deaths_add_up_once_each_and_shards_are_pooled() {
    let disk = Disk::default();
    let mut games = [Game::launch(&disk), Game::launch(&disk)];
    for turn in 0..6 {
        if turn == 2 {
            disk.capacity.set(Some(0));
        } else if turn == 4 {
            disk.make_room();
        }
        let game = &mut games[turn % 2];
        game.progress.record_mut("a").deaths += 1;
        game.progress.record_mut("a").shards.insert(turn as u32);
        game.save();
        game.save();
    }
    let progress = Game::launch(&disk).progress;
    assert_eq!(progress.record("a").deaths, 6);
    assert_eq!(progress.record("a").shards, (0..6).collect());
}

#[test]
fn a_shard_that_has_left_the_map_is_not_merged_back() {
    let disk = Disk::default();
    let mut game = Game::launch(&disk);
    game.progress.record_mut("a").shards = BTreeSet::from([1, 2]);
    game.progress.record_mut("a").total_shards = Some(2);
    game.save();
    game.progress.record_mut("a").shards.remove(&1);
    game.progress.record_mut("a").total_shards = Some(1);
    game.save();
    let progress = Game::launch(&disk).progress;
    assert_eq!(progress.record("a").shards, BTreeSet::from([2]));
    assert_eq!(progress.record("a").total_shards, Some(1));
}

#[test]
fn each_stores_only_the_settings_that_it_changed() {
    let disk = Disk::default();
    let mut first = Game::launch(&disk);
    let mut second = Game::launch(&disk);
    first.settings.music = 0.25;
    first.files.save_settings(&first.settings);
    second.settings.timer = false;
    second.files.save_settings(&second.settings);
    let settings = Game::launch(&disk).settings;
    assert_eq!(settings.music, 0.25);
    assert!(!settings.timer);
}
