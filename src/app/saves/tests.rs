//! Every released format opens whole. The fixtures are never edited: a new format adds its own beside them.

use std::cell::RefCell;
use std::rc::Rc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{Ghost, Medal, Progress, Settings, Vault};
use crate::app::Store;
use crate::app::controls::Action;

/// It holds one document, whatever name is asked for.
struct Slot(Rc<RefCell<Vec<u8>>>);

impl Store for Slot {
    fn read(&self, _: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(Some(self.0.borrow().clone()))
    }

    fn write(&mut self, _: &str, bytes: &[u8]) -> Result<(), String> {
        self.0.replace(bytes.into());
        Ok(())
    }
}

/// Loads the fixture, and checks that saving it again loses nothing.
fn open<T: Serialize + DeserializeOwned>(fixture: &str) -> T {
    let slot = Rc::new(RefCell::new(fixture.as_bytes().to_vec()));
    let mut vault = Vault::new(Box::new(Slot(slot.clone())));
    let document = vault.load("fixture", "The fixture").unwrap();
    slot.take();
    vault.save("fixture", &document);
    assert_eq!(
        serde_json::from_slice::<Value>(&slot.take()).unwrap(),
        fixture.parse::<Value>().unwrap()
    );
    assert!(vault.notices.is_empty());
    document
}

#[test]
fn progress_of_version_1() {
    let progress: Progress = open(include_str!("../../../tests/fixtures/v1/progress.json"));
    let record = progress.record("dawn-works/early-start");
    assert_eq!(
        (record.medal, record.best_ticks, record.deaths),
        (Some(Medal::Gold), Some(3312), 7)
    );
}

#[test]
fn settings_of_version_1() {
    let settings: Settings = open(include_str!("../../../tests/fixtures/v1/settings.json"));
    assert_eq!(
        (settings.keys.action(&"KeyX".into()), settings.touch.size),
        (Some(Action::Slam), 1.25)
    );
}

#[test]
fn a_ghost_of_version_1_plays_from_its_poses() {
    let ghost: Ghost = open(include_str!("../../../tests/fixtures/v1/ghost.json"));
    assert_eq!(
        (ghost.foot_at(10.0), ghost.foot_at(12.0)),
        (Some(glam::vec2(10.25, 30.0)), None)
    );
    assert_eq!(Ghost::document("dawn-works/early-start"), "ghost-fba600731e0cf3b9");
}
