//! The mouse wheel moves the selection on the world map.

use gyre::app::HostEvent;

use super::{Disk, Player};

/// Opens the map at the second level, scrolls by each distance in points, and wins the level that is then selected.
/// Returns that level's key.
fn level_chosen_by(scrolls: &[f32]) -> String {
    let disk = Disk::default();
    disk.put(
        "progress.json",
        r#"{"version":1,"levels":{"one/first":{"medal":"gold"}}}"#,
    );
    let mut player = Player::launch(&disk);
    player.keys("Enter");
    player.reach("map");
    for &points in scrolls {
        player.0.handle(HostEvent::Wheel(points));
        player.wait(0.05);
    }
    player.keys("Enter");
    player.reach("play");
    player.win_by_keys();

    let progress = disk.json("progress.json");
    let mut records = progress["levels"].as_object().unwrap().iter();
    let (key, _) = records.find(|(_, record)| record["best_ticks"].is_u64()).unwrap();
    key.clone()
}

#[test]
fn a_notch_moves_the_selection_by_one_level_either_way() {
    assert_eq!(level_chosen_by(&[120.0]), "two/third");
    assert_eq!(level_chosen_by(&[-120.0]), "one/first");
}

#[test]
fn a_small_turn_moves_nothing_until_enough_of_them_add_up() {
    assert_eq!(level_chosen_by(&[20.0, 20.0]), "one/second");
    assert_eq!(level_chosen_by(&[20.0, 20.0, 20.0]), "two/third");
}
