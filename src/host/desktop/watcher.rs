//! Notices when files are saved. It watches their folders, because editors save by renaming a new file over the old.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use notify::{RecommendedWatcher, RecursiveMode, Watcher as _};

/// One save can be several writes. It is reported once they have stopped for this long.
const SETTLING: Duration = Duration::from_millis(50);

#[derive(Default)]
pub struct Watcher {
    files: BTreeSet<String>,
    /// Dropping the watcher ends the watch. Each message is the moment of a write.
    watch: Option<(RecommendedWatcher, Receiver<Instant>)>,
    last_write: Option<Instant>,
}

impl Watcher {
    /// Watches these files from now on. Returns true once for each save of any of them.
    pub fn saved(&mut self, files: &BTreeSet<String>) -> bool {
        let old_watch = if *files == self.files {
            None
        } else {
            self.replace_watch(files)
        };
        let writes = old_watch
            .iter()
            .chain(&self.watch)
            .flat_map(|(_, writes)| writes.try_iter());
        self.last_write = writes.last().or(self.last_write);
        self.last_write.take_if(|moment| moment.elapsed() >= SETTLING).is_some()
    }

    fn replace_watch(&mut self, files: &BTreeSet<String>) -> Option<(RecommendedWatcher, Receiver<Instant>)> {
        self.files.clone_from(files);
        let paths: BTreeSet<_> = files.iter().flat_map(|file| real_paths(Path::new(file))).collect();
        let started = (!paths.is_empty()).then(|| watch(paths)).transpose();
        let started = started.inspect_err(|error| eprintln!("Saved files will not be reloaded: {error}"));
        std::mem::replace(&mut self.watch, started.unwrap_or(None))
    }
}

/// Where the system will say that a write happened: at the name itself, which may not exist yet, or behind a link.
fn real_paths(file: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let named = || Some(file.parent()?.canonicalize().ok()?.join(file.file_name()?));
    [named(), file.canonicalize().ok()].into_iter().flatten()
}

fn watch(paths: BTreeSet<PathBuf>) -> notify::Result<(RecommendedWatcher, Receiver<Instant>)> {
    let folders: BTreeSet<_> = paths
        .iter()
        .filter_map(|path| path.parent())
        .map(Path::to_path_buf)
        .collect();
    let (sender, writes) = mpsc::channel();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        // Reloading reads the files, so a read must not count.
        if event.is_ok_and(|event| !event.kind.is_access() && event.paths.iter().any(|path| paths.contains(path))) {
            sender.send(Instant::now()).ok();
        }
    })?;
    folders
        .iter()
        .try_for_each(|folder| watcher.watch(folder, RecursiveMode::NonRecursive))?;
    Ok((watcher, writes))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files;

    fn reports_within(seconds: f32, watcher: &mut Watcher, files: &BTreeSet<String>) -> bool {
        (0..(seconds * 100.0) as u32).any(|_| {
            std::thread::sleep(Duration::from_millis(10));
            watcher.saved(files)
        })
    }

    #[test]
    fn every_save_by_renaming_is_seen_but_not_reads_or_other_files() {
        let folder = tempfile::tempdir().unwrap();
        let map = folder.path().join("level.tmx");
        let (mut watcher, files) = (Watcher::default(), BTreeSet::from([files::disk_path(&map)]));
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
