//! Levels of the campaign, which a link only names.

use crate::files::{Files, is_map, stem};

pub const UNKNOWN_LEVEL: &str = "This link is for a level that this game does not have. It may come from a newer Gyre.";
/// The level's id is not the link's, and the run no longer ends at the goal.
pub const REBUILT: &str =
    "This link is for an earlier version of the level, or a later one. Its run does not fit the level in this game.";
/// The level's id is not the link's, but the run still ends at the goal.
pub const RETOUCHED: &str = "This link is for another version of the level, but its run still wins.";

/// `<world>/<nn>-<name>`, for a path that ends in such a map.
pub fn name_of(path: &str) -> Option<String> {
    let world = path.rsplit('/').nth(1)?;
    Some(format!("{world}/{}", stem(path)))
}

/// `<world>/<name>`: the name without the numbers that put levels in order, and which may therefore change.
pub fn key_of(name: &str) -> String {
    let parts: Vec<&str> = name.split('/').map(without_number).collect();
    parts.join("/")
}

/// The path of the game's level that has this name, whatever its number now is.
pub fn find(game: &dyn Files, name: &str) -> Option<String> {
    let key = key_of(name);
    let has_key = |path: &String| name_of(path).is_some_and(|name| key_of(&name) == key);
    game.list("maps").into_iter().filter(|path| is_map(path)).find(has_key)
}

/// `01-early-start` becomes `early-start`.
fn without_number(name: &str) -> &str {
    match name.split_once('-') {
        Some((number, rest)) if number.parse::<u32>().is_ok() => rest,
        _ => name,
    }
}
