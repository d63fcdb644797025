//! Two copies of the game play through kills, full storage and damage, and nothing reported saved is ever missing.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use fastrand::Rng;

use super::{BACKUP, Disk, Game, MAIN};
use crate::app::saves::Progress;

const SEEDS: u64 = 60;
const STEPS: u32 = 60;
const LEVELS: [&str; 5] = ["w/a", "w/b", "w/c", "w/d", "own:/e.tmx"];
/// About as many as one save makes, so that a kill or the other copy can come between any two of them.
const STORE_CALLS_IN_A_SAVE: u32 = 12;

/// What the two writers share.
struct World {
    disk: Disk,
    rng: RefCell<Rng>,
    writers: [Writer; 2],
    /// Each progress that was reported saved.
    promises: RefCell<Vec<Progress>>,
    /// The copy that has been damaged since the last save. No game survives the loss of both.
    damaged_file: Cell<Option<&'static str>>,
}

#[derive(Default)]
struct Writer {
    game: RefCell<Option<Game>>,
    /// Counts down with each call to the store. At zero, no call gets through.
    calls_until_kill: Cell<Option<u32>>,
    /// The same. At zero, the other writer takes a turn.
    calls_until_other_plays: Cell<Option<u32>>,
}

#[test]
fn no_record_that_was_reported_saved_is_ever_missing() {
    let mut promises = 0;
    for seed in 0..SEEDS {
        let world = Rc::new(World {
            disk: Disk::default(),
            rng: RefCell::new(Rng::with_seed(seed)),
            writers: Default::default(),
            promises: RefCell::default(),
            damaged_file: Cell::new(None),
        });
        for step in 0..STEPS {
            take_step(&world);
            check_promises(&world, &format!("seed {seed}, step {step}"));
        }
        promises += world.promises.borrow().len() as u64;
    }
    assert!(promises > SEEDS * 10, "only {promises} saves worked");
}

fn take_step(world: &Rc<World>) {
    let index = world.roll(2) as usize;
    let writer = &world.writers[index];
    let some_calls = Some(world.roll(STORE_CALLS_IN_A_SAVE));
    match world.roll(10) {
        0 => {
            let room = world.roll(200) as usize;
            world.disk.capacity.set(Some(world.disk.used() + room));
        }
        1 => world.disk.make_room(),
        2 | 3 => damage_a_file(world),
        4 | 5 => writer.calls_until_kill.set(some_calls),
        6 | 7 => writer.calls_until_other_plays.set(some_calls),
        _ => {}
    }
    play(world, index);
}

/// The writer starts if it is not running, does something, and saves.
fn play(world: &Rc<World>, index: usize) {
    let writer = &world.writers[index];
    // It may be the one that was interrupted.
    let Ok(mut slot) = writer.game.try_borrow_mut() else {
        return;
    };
    let game = slot.get_or_insert_with(|| {
        let shared = Rc::downgrade(world);
        let interruption = move || interrupt(&shared.upgrade().unwrap(), index);
        Game::launch_with(&world.disk, Box::new(interruption))
    });

    let level = LEVELS[world.roll(LEVELS.len() as u32) as usize];
    let record = game.progress.record_mut(level);
    record.shards.insert(world.roll(50));
    record.deaths += world.roll(3);
    let is_saved = match world.roll(2) {
        0 => game.finish(level, 1 + world.roll(400)),
        _ => game.save(),
    };
    if is_saved {
        world.promises.borrow_mut().push(game.progress.clone());
        world.damaged_file.set(None);
    }
    if writer.calls_until_kill.get() == Some(0) {
        writer.calls_until_kill.set(None);
        *slot = None;
    }
}

fn interrupt(world: &Rc<World>, index: usize) -> Result<(), String> {
    let writer = &world.writers[index];
    if count_down(&writer.calls_until_kill) {
        return Err("Killed.".into());
    }
    if count_down(&writer.calls_until_other_plays) {
        writer.calls_until_other_plays.set(None);
        play(world, 1 - index);
    }
    Ok(())
}

/// Returns whether it was at zero already.
fn count_down(counter: &Cell<Option<u32>>) -> bool {
    let count = counter.get();
    counter.set(count.map(|count| count.saturating_sub(1)));
    count == Some(0)
}

fn damage_a_file(world: &World) {
    let any_file = [MAIN, BACKUP][world.roll(2) as usize];
    let file = world.damaged_file.get().unwrap_or(any_file);
    if !world.disk.names().iter().any(|name| name == file) {
        return;
    }
    world.damaged_file.set(Some(file));
    let text = world.disk.text(file);
    let (head, tail) = text.split_at(world.roll(text.len() as u32 + 1) as usize);
    match world.roll(5) {
        0 => world.disk.delete(file),
        1 => world.disk.put(file, head),
        2 => world.disk.put(file, &format!("{head}\0\0\0{tail}")),
        3 => world.disk.put(file, &text.replace("gold", "Gold")),
        _ => world.disk.put(file, r#"{"version":1,"levels":7}"#),
    }
}

/// Launches the game on a copy of the disk, so that the check mends nothing.
fn check_promises(world: &World, when: &str) {
    let copy = Disk::default();
    copy.files.replace(world.disk.files.borrow().clone());
    let found = Game::launch(&copy).progress;
    for promise in world.promises.borrow().iter() {
        for (level, promised) in &promise.levels {
            let record = found.record(level);
            let is_kept = record.best_ticks.unwrap_or(u32::MAX) <= promised.best_ticks.unwrap_or(u32::MAX)
                && record.medal >= promised.medal
                && record.shards.is_superset(&promised.shards)
                && record.deaths >= promised.deaths;
            assert!(is_kept, "{when}: {level} was saved as {promised:?}, and is {record:?}");
        }
    }
}

impl World {
    /// A random number below `limit`.
    fn roll(&self, limit: u32) -> u32 {
        self.rng.borrow_mut().u32(..limit)
    }
}
