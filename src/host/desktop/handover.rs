//! Lets an editor send a map to the game that it has already opened. That game holds a lock, and watches for a file.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use crate::files::write_atomically;

/// It stays empty. The system lets go of the lock on it when the game ends, however that happens.
const LOCK_FILE: &str = "editor.lock";
/// Holds the path of the map to play.
const REQUEST_FILE: &str = "editor.request";
const CHECK_PERIOD: Duration = Duration::from_millis(100);

pub enum Handover {
    /// An open game has been asked to play the map.
    Sent,
    /// There is none, so this one takes the requests from now on.
    Listening(Listener),
}

pub struct Listener {
    _lock: File,
    request_path: PathBuf,
    last_check: Instant,
}

/// `folder` is the game's own.
pub fn offer(folder: &Path, map_path: &str) -> io::Result<Handover> {
    fs::create_dir_all(folder)?;
    let request_path = folder.join(REQUEST_FILE);
    let lock = File::create(folder.join(LOCK_FILE))?;
    match lock.try_lock() {
        Ok(()) => {
            // A game that ended may have left one unread.
            fs::remove_file(&request_path).ok();
            Ok(Handover::Listening(Listener {
                _lock: lock,
                request_path,
                last_check: Instant::now(),
            }))
        }
        Err(TryLockError::WouldBlock) => {
            write_atomically(&request_path, map_path.as_bytes())?;
            Ok(Handover::Sent)
        }
        Err(TryLockError::Error(error)) => Err(error),
    }
}

impl Listener {
    /// The path of a map that has been sent since the last call.
    pub fn take_request(&mut self, now: Instant) -> Option<String> {
        if now < self.last_check + CHECK_PERIOD {
            return None;
        }
        self.last_check = now;
        let map_path = fs::read_to_string(&self.request_path).ok()?;
        fs::remove_file(&self.request_path).ok()?;
        Some(map_path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_map_goes_once_to_the_open_game_and_never_to_a_later_one() {
        let home = tempfile::tempdir().unwrap();
        let offer = |map| offer(home.path(), map).unwrap();
        let later = |seconds| Instant::now() + Duration::from_secs(seconds);
        let Handover::Listening(mut first) = offer("/a.tmx") else {
            panic!("no game is open")
        };
        assert!(matches!(offer("/b.tmx"), Handover::Sent));
        assert_eq!(first.take_request(later(1)).as_deref(), Some("/b.tmx"));
        assert_eq!(first.take_request(later(2)), None);

        assert!(matches!(offer("/c.tmx"), Handover::Sent));
        drop(first);
        let Handover::Listening(mut second) = offer("/d.tmx") else {
            panic!("the game has ended")
        };
        assert_eq!(second.take_request(later(1)), None);
    }
}
