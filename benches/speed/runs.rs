//! The levels to measure, each with inputs that play it.

use std::sync::Arc;

use gyre::files::{Files, NativeFiles, disk_path, is_map, stem};
use gyre::level::{self, Level};
use gyre::sim::{Input, Inputs, TICKS_PER_SECOND};

/// Seconds of rolling and hopping, for a map with no proof.
const UNPROVEN_SECONDS: u32 = 10;

pub struct Run {
    pub name: String,
    pub level: Arc<Level>,
    pub inputs: Vec<Input>,
}

/// The maps named on the command line, or else the campaign.
pub fn chosen() -> impl Iterator<Item = Run> {
    let mut paths: Vec<String> = std::env::args()
        .filter(|word| is_map(word))
        .map(|path| disk_path(path.as_ref()))
        .collect();
    if paths.is_empty() {
        paths = NativeFiles.list("maps");
        paths.retain(|path| is_map(path) && path["maps/".len()..].starts_with(|first: char| first.is_ascii_digit()));
    }
    paths.into_iter().map(|path| load(&path))
}

fn load(path: &str) -> Run {
    let loaded = level::load(&NativeFiles, path);
    let level = loaded
        .level
        .unwrap_or_else(|| panic!("{path} does not load: {:?}", loaded.problems));
    let hop = |tick| Input {
        right: true,
        jump: tick % 90 < 40,
        ..Input::default()
    };
    let inputs = match proof(path) {
        Some(proof) => proof.each_tick().collect(),
        None => (0..UNPROVEN_SECONDS * TICKS_PER_SECOND).map(hop).collect(),
    };
    Run {
        name: stem(path).to_owned(),
        level: Arc::new(level),
        inputs,
    }
}

fn proof(map: &str) -> Option<Inputs> {
    let (_, file) = map.rsplit_once("maps/")?;
    let (name, _) = file.rsplit_once('.')?;
    let bytes = NativeFiles.read(&format!("assets/runs/{name}.txt")).ok()?;
    String::from_utf8_lossy(&bytes).parse().ok()
}
