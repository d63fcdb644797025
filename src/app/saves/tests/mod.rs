//! Saves over a store in memory that can fill up, be shared, and kill the copy of the game that is using it.

mod faults;
mod formats;
mod random_faults;
mod sharing;
mod time_attack;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use serde_json::{Value, json};

use super::{GhostRecording, MedalTimes, Progress, RunTally, SaveFiles, Settings, Splits};
use crate::app::platform::{Store, StoreLock, WriteError};

const MAIN: &str = "progress.json";
const BACKUP: &str = "progress.backup.json";
const TIMES: MedalTimes = MedalTimes {
    par_seconds: 10.0,
    author_seconds: 0.25,
};

/// Clones share what is stored.
#[derive(Clone, Default)]
struct Disk {
    files: Rc<RefCell<BTreeMap<String, Vec<u8>>>>,
    /// In bytes. `None` for no limit.
    capacity: Rc<Cell<Option<usize>>>,
    is_locked: Rc<Cell<bool>>,
}

impl Disk {
    fn put(&self, name: &str, text: &str) {
        self.files.borrow_mut().insert(name.into(), text.into());
    }

    fn delete(&self, name: &str) {
        self.files.borrow_mut().remove(name);
    }

    fn text(&self, name: &str) -> String {
        String::from_utf8_lossy(&self.files.borrow()[name]).into()
    }

    fn json(&self, name: &str) -> Value {
        self.text(name).parse().unwrap()
    }

    fn names(&self) -> Vec<String> {
        self.files.borrow().keys().cloned().collect()
    }

    fn used(&self) -> usize {
        self.files.borrow().values().map(Vec::len).sum()
    }

    /// Leaves no room for anything more.
    fn fill(&self) {
        self.capacity.set(Some(self.used()));
    }

    fn make_room(&self) {
        self.capacity.set(None);
    }
}

/// It runs before each use of the store, and an error from it takes that use's place.
type Interruption = Box<dyn Fn() -> Result<(), String>>;

/// One copy of the game's way to a [`Disk`].
struct DiskStore {
    disk: Disk,
    holds_lock: Rc<Cell<bool>>,
    interruption: Interruption,
}

impl Store for DiskStore {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        (self.interruption)()?;
        Ok(self.disk.files.borrow().get(name).cloned())
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), WriteError> {
        assert!(self.holds_lock.get(), "{name} was written with no lock");
        (self.interruption)().map_err(|message| WriteError {
            message,
            is_full: false,
        })?;
        let old_size = self.disk.files.borrow().get(name).map_or(0, Vec::len);
        let needed = self.disk.used() - old_size + bytes.len();
        if self.disk.capacity.get().is_some_and(|capacity| needed > capacity) {
            return Err(WriteError {
                message: "The disk is full.".into(),
                is_full: true,
            });
        }
        self.disk.files.borrow_mut().insert(name.into(), bytes.into());
        Ok(())
    }

    fn remove(&mut self, name: &str) -> Result<(), String> {
        (self.interruption)()?;
        self.disk.delete(name);
        Ok(())
    }

    fn list(&self) -> BTreeMap<String, u64> {
        let files = self.disk.files.borrow();
        let sizes = files.iter().map(|(name, bytes)| (name.clone(), bytes.len() as u64));
        sizes.collect()
    }

    fn lock(&mut self) -> Result<StoreLock, String> {
        (self.interruption)()?;
        if self.disk.is_locked.replace(true) {
            return Err("Another copy holds the lock.".into());
        }
        self.holds_lock.set(true);
        Ok(Box::new(HeldLock {
            flags: [self.disk.is_locked.clone(), self.holds_lock.clone()],
        }))
    }
}

/// Clears its flags when it is dropped.
struct HeldLock {
    flags: [Rc<Cell<bool>>; 2],
}

impl Drop for HeldLock {
    fn drop(&mut self) {
        for flag in &self.flags {
            flag.set(false);
        }
    }
}

/// A running copy of the game, as far as saves go.
struct Game {
    files: SaveFiles,
    progress: Progress,
    settings: Settings,
}

impl Game {
    fn launch(disk: &Disk) -> Self {
        Self::launch_with(disk, Box::new(|| Ok(())))
    }

    fn launch_with(disk: &Disk, interruption: Interruption) -> Self {
        let mut files = SaveFiles::new(Box::new(DiskStore {
            disk: disk.clone(),
            holds_lock: Rc::default(),
            interruption,
        }));
        Self {
            settings: files.load_settings(),
            progress: files.load_progress(),
            files,
        }
    }

    /// Returns whether it was reported saved.
    fn save(&mut self) -> bool {
        self.files.save_progress(&mut self.progress)
    }

    fn retry(&mut self) {
        self.files.retry(&mut self.progress, &self.settings);
    }

    /// Saves a run, and its ghost. Returns whether the run was reported saved.
    fn finish(&mut self, level: &str, ticks: u32) -> bool {
        let record = self.progress.record_mut(level);
        let result = record.rate_run(
            RunTally {
                ticks,
                ..RunTally::default()
            },
            TIMES,
        );
        record.add_run(result, &Splits::from([(1, ticks / 2)]));
        let is_saved = self.save();
        if result.is_best() {
            self.files.save_ghost(level, result, &ghost(ticks));
        }
        is_saved
    }

    fn best(&self, level: &str) -> Option<u32> {
        self.progress.record(level).best_ticks
    }

    /// All that the player has been told since the last call.
    fn told(&mut self) -> String {
        std::mem::take(&mut self.files.notices).join("\n")
    }
}

/// Its size grows with the run's length.
fn ghost(ticks: u32) -> GhostRecording {
    let poses = vec![[640, 1920]; ticks as usize / 4];
    serde_json::from_value(json!({"inputs": format!("{ticks} right\n"), "poses": poses})).unwrap()
}

fn ghost_file(level: &str) -> String {
    format!("{}.json", GhostRecording::file_name(level))
}

/// Level `a` has been finished in 100 ticks, and `b` in 200.
fn disk_with_two_wins() -> Disk {
    let disk = Disk::default();
    let mut game = Game::launch(&disk);
    game.finish("a", 100);
    game.finish("b", 200);
    disk
}
