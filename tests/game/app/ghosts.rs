//! The best run, the par run and the author's are recorded, stored and drawn as ghosts.

use std::cmp::Ordering;

use gyre::draw::{Sprite, Sprites};
use gyre::sim::Inputs;
use serde_json::Value;

use super::{Disk, FRAME, LANDSCAPE, Player, course};

/// How far each ghost is to the right of the hero in one frame, in tiles. `None` for a ghost that is not drawn.
#[derive(Debug, Default, PartialEq)]
struct DrawnGhosts {
    best: Option<f32>,
    par: Option<f32>,
    author: Option<f32>,
}

/// Finds the robots in the next frame by their bodies: the hero's is opaque, the best run's white, par's gold,
/// and the author's violet.
fn drawn_ghosts(player: &mut Player, sprites: &Sprites) -> DrawnGhosts {
    let body = sprites.get(Sprite::HeroBody);
    let mut bodies = player.0.frame(FRAME).quads.clone();
    bodies.retain(|quad| quad[0].uv == body.uv.min && quad[2].uv == body.uv.max);
    let (heroes, ghosts): (Vec<_>, Vec<_>) = bodies.into_iter().partition(|quad| quad[0].color.to_vec4().w == 1.0);
    let [hero] = heroes[..] else {
        panic!("{} heroes were drawn", heroes.len())
    };
    let units_per_tile = hero[0].position.distance(hero[1].position) / body.frame.size().x;

    let mut drawn = DrawnGhosts::default();
    for ghost in ghosts {
        let color = ghost[0].color.to_vec4();
        let slot = match color.x.total_cmp(&color.z) {
            Ordering::Greater => &mut drawn.par,
            Ordering::Equal => &mut drawn.best,
            Ordering::Less => &mut drawn.author,
        };
        assert_eq!(*slot, None, "two ghosts have the same colour");
        *slot = Some((ghost[0].position.x - hero[0].position.x) / units_per_tile);
    }
    drawn
}

fn stored_ghost(disk: &Disk) -> Value {
    let names: Vec<String> = disk.0.borrow().files.keys().cloned().collect();
    let name = names
        .iter()
        .find(|name| name.starts_with("ghost-") && !name.contains("backup"));
    disk.json(name.expect("a ghost is stored"))
}

/// Launches the game, and wins the first level after standing still for a while.
fn win_after_waiting(disk: &Disk, seconds: f32) -> Player {
    let mut player = Player::in_first_level(disk, LANDSCAPE);
    player.stand_with_clock_running(seconds);
    player.win_by_keys();
    player
}

#[test]
fn the_best_run_is_stored_whole_and_only_a_quicker_one_replaces_it() {
    let disk = Disk::default();
    win_after_waiting(&disk, 0.5);
    let first = stored_ghost(&disk);
    let best_ticks = disk.json("progress.json")["levels"]["one/first"]["best_ticks"]
        .as_u64()
        .unwrap();
    let inputs: Inputs = first["inputs"].as_str().unwrap().parse().unwrap();
    assert_eq!(u64::from(inputs.ticks()), best_ticks);
    let poses = first["poses"].as_array().unwrap();
    assert_eq!(poses.len() as u64, best_ticks / 4 + 1);
    let tiles_across = |pose: &Value| pose[0].as_f64().unwrap() / 64.0;
    assert_eq!(tiles_across(&poses[0]), 20.0, "it begins at the spawn");
    assert!(tiles_across(poses.last().unwrap()) > 29.0, "it ends at the goal");

    win_after_waiting(&disk, 1.0);
    assert_eq!(stored_ghost(&disk), first);
    win_after_waiting(&disk, 0.0);
    assert!(stored_ghost(&disk)["poses"].as_array().unwrap().len() < poses.len());
}

#[test]
fn both_ghosts_race_at_their_own_pace_on_a_retry_and_after_a_new_launch() {
    let sprites = Sprites::load();
    let disk = Disk::default();
    let mut retrying = win_after_waiting(&disk, 0.3);
    retrying.keys("KeyR");
    let relaunched = Player::in_first_level(&disk, LANDSCAPE);

    // The hero stands at the spawn. The goal is 10 tiles away, the best run took under 1.5 s, and par is 5 s.
    for mut player in [retrying, relaunched] {
        player.stand_with_clock_running(0.0);
        player.until("0.8 s", |state| state["tick"].as_u64() >= Some(96));
        let early = drawn_ghosts(&mut player, &sprites);
        assert!(early.best.is_some_and(|tiles| (4.0..6.0).contains(&tiles)), "{early:?}");
        assert!(early.par.is_some_and(|tiles| (0.5..2.0).contains(&tiles)), "{early:?}");

        player.until("4.5 s", |state| state["tick"].as_u64() >= Some(540));
        let late = drawn_ghosts(&mut player, &sprites);
        assert_eq!(late.best, None);
        assert!(late.par.is_some_and(|tiles| (8.0..10.0).contains(&tiles)), "{late:?}");

        player.until("par", |state| state["tick"].as_u64() >= Some(600));
        assert_eq!(drawn_ghosts(&mut player, &sprites), DrawnGhosts::default());
    }
}

#[test]
fn no_ghost_is_drawn_before_the_first_finish_or_when_they_are_turned_off() {
    let sprites = Sprites::load();
    let disk = Disk::default();
    let mut newcomer = Player::in_first_level(&disk, LANDSCAPE);
    assert_eq!(drawn_ghosts(&mut newcomer, &sprites), DrawnGhosts::default());

    newcomer.win_by_keys();
    disk.put("settings.json", r#"{"version":1,"ghosts":false}"#);
    let mut player = Player::in_first_level(&disk, LANDSCAPE);
    assert_eq!(drawn_ghosts(&mut player, &sprites), DrawnGhosts::default());
}

#[test]
fn gold_swaps_the_par_ghost_for_the_authors_at_its_true_speed() {
    let sprites = Sprites::load();
    let disk = Disk::default();
    let ghosts_after_win = |seconds_lost: f32| {
        let mut player = course::finish_after(&disk, seconds_lost);
        player.keys("KeyR");
        player.stand_with_clock_running(0.5);
        drawn_ghosts(&mut player, &sprites)
    };
    let with_silver = ghosts_after_win(5.0);
    assert!(
        with_silver.par.is_some() && with_silver.author.is_none(),
        "{with_silver:?}"
    );

    // The author's run rolls at 10 tiles a second from the start.
    let with_gold = ghosts_after_win(2.0);
    assert_eq!(with_gold.par, None);
    assert!(
        with_gold.author.is_some_and(|tiles| (4.5..5.5).contains(&tiles)),
        "{with_gold:?}"
    );
}
