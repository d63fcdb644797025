//! Notices when files are saved. It watches their folders, because editors save by renaming a new file over the old.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use notify::{RecommendedWatcher, RecursiveMode, Watcher as _};

/// One save can be several writes. It is reported once they have stopped for this long.
const SETTLE_TIME: Duration = Duration::from_millis(50);

#[derive(Default)]
pub struct Watcher {
    files: BTreeSet<String>,
    subscription: Option<Subscription>,
    /// The latest write that has not been reported yet.
    last_write: Option<Instant>,
}

/// The system's reports on one set of files. They stop when this is dropped.
struct Subscription {
    _watcher: RecommendedWatcher,
    write_times: Receiver<Instant>,
}

impl Watcher {
    /// Watches these files from now on. Returns true once for each save of any of them.
    pub fn saved(&mut self, files: &BTreeSet<String>) -> bool {
        if *files != self.files {
            // The new subscription starts before the old one is read for the last time, so that no write is missed.
            let subscription = subscribe(files);
            self.collect_writes();
            self.subscription = subscription;
            self.files.clone_from(files);
        }
        self.collect_writes();

        let has_settled = self.last_write.is_some_and(|time| time.elapsed() >= SETTLE_TIME);
        if has_settled {
            self.last_write = None;
        }
        has_settled
    }

    fn collect_writes(&mut self) {
        let Some(subscription) = &self.subscription else { return };
        for time in subscription.write_times.try_iter() {
            self.last_write = Some(time);
        }
    }
}

fn subscribe(files: &BTreeSet<String>) -> Option<Subscription> {
    let mut paths = BTreeSet::new();
    for file in files {
        // The system reports a write under the file's own name or, if that is a link, under the name of its target.
        let file = Path::new(file);
        paths.extend(with_canonical_folder(file));
        paths.extend(file.canonicalize().ok());
    }
    if paths.is_empty() {
        return None;
    }
    match Subscription::start(paths) {
        Ok(subscription) => Some(subscription),
        Err(error) => {
            eprintln!("Saved files will not be reloaded: {error}");
            None
        }
    }
}

/// Unlike `canonicalize`, this works for a file that does not exist yet.
fn with_canonical_folder(file: &Path) -> Option<PathBuf> {
    let folder = file.parent()?.canonicalize().ok()?;
    Some(folder.join(file.file_name()?))
}

impl Subscription {
    fn start(paths: BTreeSet<PathBuf>) -> notify::Result<Self> {
        let folders: BTreeSet<PathBuf> = paths
            .iter()
            .filter_map(|path| path.parent())
            .map(PathBuf::from)
            .collect();
        let (sender, write_times) = mpsc::channel();
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            let Ok(event) = event else { return };
            // Reloading reads the files, so a read must not count.
            let is_write = !event.kind.is_access();
            let is_watched = event.paths.iter().any(|path| paths.contains(path));
            if is_write && is_watched {
                sender.send(Instant::now()).ok();
            }
        })?;
        for folder in &folders {
            watcher.watch(folder, RecursiveMode::NonRecursive)?;
        }
        Ok(Self {
            _watcher: watcher,
            write_times,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files;

    fn reports_within(seconds: f32, watcher: &mut Watcher, files: &BTreeSet<String>) -> bool {
        let start = Instant::now();
        while start.elapsed().as_secs_f32() < seconds {
            std::thread::sleep(Duration::from_millis(10));
            if watcher.saved(files) {
                return true;
            }
        }
        false
    }

    #[test]
    fn every_save_by_renaming_is_seen_but_not_reads_or_other_files() {
        let folder = tempfile::tempdir().unwrap();
        let map = folder.path().join("level.tmx");
        let files = BTreeSet::from([files::disk_path(&map)]);
        let mut watcher = Watcher::default();
        assert!(!watcher.saved(&files));
        for _ in 0..2 {
            files::write_atomically(&map, b"<map/>").unwrap();
            assert!(reports_within(10.0, &mut watcher, &files));
        }
        std::fs::read(&map).unwrap();
        std::fs::write(folder.path().join("notes.txt"), "").unwrap();
        assert!(!reports_within(0.3, &mut watcher, &files));
    }
}
