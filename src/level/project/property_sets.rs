//! The properties that belong on a map, a layer or a tileset, and not on an object.

use crate::level::vocabulary::{
    CollisionProperties, LayerProperties, MapProperties, Properties, Property, TilesetProperties,
};

/// Tiled is given each set as a class, so that it can list the properties with their defaults.
pub struct PropertySet {
    pub class_name: &'static str,
    /// Tiled's word for what the class can be put on.
    pub use_as: &'static str,
    /// On the reference page.
    pub heading: &'static str,
    groups: &'static [&'static [Property]],
}

pub const PROPERTY_SETS: [PropertySet; 3] = [
    PropertySet {
        class_name: "level",
        use_as: "map",
        heading: "On the map",
        groups: &[MapProperties::ALL],
    },
    PropertySet {
        class_name: "layer",
        use_as: "layer",
        heading: "On a layer, or a group of layers",
        groups: &[LayerProperties::ALL, CollisionProperties::ALL],
    },
    PropertySet {
        class_name: "tileset",
        use_as: "tileset",
        heading: "On a tileset",
        groups: &[CollisionProperties::ALL, TilesetProperties::ALL],
    },
];

impl PropertySet {
    pub fn properties(&self) -> impl Iterator<Item = &'static Property> {
        self.groups.iter().copied().flatten()
    }
}
