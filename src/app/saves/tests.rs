//! Every released format opens whole. The fixtures are never edited: a new format adds its own beside them.

use std::cell::RefCell;
use std::rc::Rc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{GhostRecording, Medal, Progress, SaveFiles, Settings};
use crate::app::Store;
use crate::app::bindings::Action;

/// It holds one file, whatever name is asked for.
struct OneFileStore {
    contents: Rc<RefCell<Vec<u8>>>,
}

impl Store for OneFileStore {
    fn read(&self, _: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(Some(self.contents.borrow().clone()))
    }

    fn write(&mut self, _: &str, bytes: &[u8]) -> Result<(), String> {
        self.contents.replace(bytes.into());
        Ok(())
    }
}

/// Loads the fixture, and checks that saving it again loses nothing.
fn open<T: Serialize + DeserializeOwned>(fixture: &str) -> T {
    let contents = Rc::new(RefCell::new(fixture.as_bytes().to_vec()));
    let mut save_files = SaveFiles::new(Box::new(OneFileStore {
        contents: contents.clone(),
    }));
    let document = save_files.load("fixture", "The fixture").unwrap();
    contents.take();
    save_files.save("fixture", &document);
    assert_eq!(
        serde_json::from_slice::<Value>(&contents.take()).unwrap(),
        fixture.parse::<Value>().unwrap()
    );
    assert!(save_files.notices.is_empty());
    document
}

#[test]
fn progress_of_version_1() {
    let progress: Progress = open(include_str!("../../../tests/fixtures/v1/progress.json"));
    let record = progress.record("dawn-works/early-start");
    assert_eq!(record.medal, Some(Medal::Gold));
    assert_eq!(record.best_ticks, Some(3312));
    assert_eq!(record.deaths, 7);
}

#[test]
fn settings_of_version_1() {
    let settings: Settings = open(include_str!("../../../tests/fixtures/v1/settings.json"));
    assert_eq!(settings.keys.action(&"KeyX".into()), Some(Action::Slam));
    assert_eq!(settings.touch.size, 1.25);
}

#[test]
fn a_ghost_of_version_1_plays_from_its_poses() {
    let ghost: GhostRecording = open(include_str!("../../../tests/fixtures/v1/ghost.json"));
    assert_eq!(ghost.foot_at(10.0), Some(glam::vec2(10.25, 30.0)));
    assert_eq!(ghost.foot_at(12.0), None);
    assert_eq!(
        GhostRecording::file_name("dawn-works/early-start"),
        "ghost-fba600731e0cf3b9"
    );
}
