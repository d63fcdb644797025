//! The objects of a level.

use std::sync::Arc;

use super::route::Route;
use super::shape::Outline;
use super::tile::Stamp;
use super::vocabulary::Kind;
use crate::geometry::Place;

/// The id of an object that was saved without one.
pub const NO_ID: u32 = 0;

/// Any object of the map, whether or not the game knows its class.
#[derive(Clone, Debug)]
pub struct Object {
    pub id: u32,
    /// In lower case. Empty if it has none.
    pub class: String,
    pub place: Place,
    /// What messages call one that has no id in the editor.
    pub name: Option<String>,
}

impl Object {
    /// What messages call it, such as "bomb 12".
    pub(super) fn describe(&self) -> String {
        match &self.name {
            Some(name) => name.clone(),
            None if self.class.is_empty() => format!("object {}", self.id),
            None => format!("{} {}", self.class, self.id),
        }
    }
}

/// An object whose class the game knows: a spawn, a crate, a black hole.
#[derive(Clone, Debug)]
pub struct Thing {
    pub id: u32,
    pub kind: Kind,
    pub place: Place,
    /// In world space. There are several only for a solid tile object with several collision shapes.
    pub outlines: Vec<Outline>,
    /// What its `path` property refers to.
    pub route: Option<Arc<Route>>,
    /// The designer's own picture for it, relative to its centre. For a monitor, this is its mask.
    pub picture: Option<Stamp>,
    pub visible: bool,
}
