//! The page's counterpart of `gyre run`.

use std::sync::Arc;

use wasm_bindgen::prelude::*;

use super::library::Library;
use crate::level;
use crate::sim::{Inputs, Sim, replay};

/// The summary as JSON, or nothing while a file of the level is on its way.
#[wasm_bindgen]
pub fn run(library: &Library, level: &str, inputs: &str) -> Result<Option<String>, JsError> {
    let inputs = inputs.parse::<Inputs>().map_err(|error| JsError::new(&error))?;
    let loaded = level::load_playable(library, &format!("maps/{level}.tmx"));
    if loaded.pending {
        return Ok(None);
    }
    let Some(level) = loaded.level else {
        let problems: Vec<String> = loaded.problems.iter().map(ToString::to_string).collect();
        return Err(JsError::new(&problems.join("\n")));
    };
    let mut sim = Sim::new(Arc::new(level)).under_rules(inputs.rules);
    let summary = replay::play(&mut sim, &inputs, |_| {});
    Ok(Some(serde_json::to_string(&summary)?))
}
