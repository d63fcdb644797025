//! Versioned JSON documents in a [`Store`], kept so that no fault loses what was there before.

use std::collections::BTreeSet;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::app::Store;

/// Every document carries it. A later format must add a migration to `parse`, and a fixture to the tests.
const VERSION: u64 = 1;
const MOST_DAMAGED_COPIES: u32 = 100;

pub struct Vault {
    store: Box<dyn Store>,
    /// Documents that must not be overwritten, because what is there could not be understood or set aside.
    sealed: BTreeSet<String>,
    /// Things to tell the player.
    pub notices: Vec<String>,
    failing: bool,
}

enum Parsed<T> {
    Good(T),
    /// With as much of it as this version can read.
    Newer(Option<T>),
    Damaged,
}

impl Vault {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self {
            store,
            sealed: BTreeSet::new(),
            notices: Vec::new(),
            failing: false,
        }
    }

    /// `what` is its name in notices, such as "Your progress".
    pub fn load<T: DeserializeOwned>(&mut self, name: &str, what: &str) -> Option<T> {
        let bytes = match self.store.read(&format!("{name}.json")) {
            Ok(Some(bytes)) => bytes,
            Ok(None) => return None,
            Err(cause) => {
                self.sealed.insert(name.into());
                self.fail(&cause);
                return None;
            }
        };
        match parse(&bytes) {
            Parsed::Good(document) => Some(document),
            Parsed::Newer(document) => {
                self.sealed.insert(name.into());
                self.notices.push(format!(
                    "{what} came from a newer Gyre, so changes made here will not be saved."
                ));
                document
            }
            Parsed::Damaged => self.recover(name, what, &bytes),
        }
    }

    pub fn save<T: Serialize>(&mut self, name: &str, document: &T) {
        let Ok(Value::Object(mut fields)) = serde_json::to_value(document) else {
            return;
        };
        fields.insert("version".into(), VERSION.into());
        if !self.sealed.contains(name) {
            let text = Value::Object(fields).to_string();
            let copies = [format!("{name}.json"), format!("{name}.backup.json")];
            match copies
                .iter()
                .try_for_each(|copy| self.store.write(copy, text.as_bytes()))
            {
                Ok(()) => self.failing = false,
                Err(cause) => self.fail(&cause),
            }
        }
    }

    fn recover<T: DeserializeOwned>(&mut self, name: &str, what: &str, damaged: &[u8]) -> Option<T> {
        let mut copies = (1..=MOST_DAMAGED_COPIES).map(|number| format!("{name}.damaged-{number}.json"));
        let free = copies.find(|copy| self.store.read(copy) == Ok(None));
        let backup = self.store.read(&format!("{name}.backup.json")).ok().flatten();
        let parsed = backup.as_deref().map(parse);
        if free.is_none_or(|copy| self.store.write(&copy, damaged).is_err()) || matches!(parsed, Some(Parsed::Newer(_)))
        {
            self.sealed.insert(name.into());
        }
        let Some((backup, Parsed::Good(document))) = backup.zip(parsed) else {
            self.notices
                .push(format!("{what} could not be read. The damaged file has been kept."));
            return None;
        };
        if !self.sealed.contains(name) {
            // If this fails, the next launch only recovers it again.
            let _ = self.store.write(&format!("{name}.json"), &backup);
        }
        self.notices
            .push(format!("{what} had been damaged. The last good copy is back."));
        Some(document)
    }

    /// The player is told once, and not again until a save has worked.
    fn fail(&mut self, cause: &str) {
        if !std::mem::replace(&mut self.failing, true) {
            self.notices
                .push(format!("Nothing can be saved, but you can play on. {cause}"));
        }
    }
}

fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Parsed<T> {
    let text = String::from_utf8_lossy(bytes);
    let Ok(value) = serde_json::from_str::<Value>(text.trim_start_matches('\u{feff}')) else {
        return Parsed::Damaged;
    };
    match (value["version"].as_u64(), T::deserialize(&value).ok()) {
        (Some(version), document) if version > VERSION => Parsed::Newer(document),
        (Some(VERSION), Some(document)) => Parsed::Good(document),
        _ => Parsed::Damaged,
    }
}
