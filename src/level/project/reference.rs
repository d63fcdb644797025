//! The reference page, `docs/reference.md`.

use super::property_sets::PROPERTY_SETS;
use crate::level::vocabulary::{
    CLASSES, Class, CollisionProperties, Motion, PAINTED_CLASSES, Properties, Property, SceneryProperties, Solid,
    Targets, ValueType,
};

const INTRODUCTION: &str = "\
<!-- Made from src/level/vocabulary/mod.rs. To rewrite it: UPDATE_GENERATED=1 cargo test --test game project -->
# Classes and properties

Everything that a map can say to the game. [Making levels](levels.md) is the tutorial.

Lengths are in tiles and times in seconds. Names ignore case and outer spaces. A property that is missing or empty
takes its default. An object takes each value from the first of these that has it: itself, its template, its tile, its
class.

## Classes

The shape in brackets is the one to draw. Any class can also be placed as a tile object or from a template.

";

const TABLE_HEADER: &str = "\
| Property | Values | Default | Meaning |
| --- | --- | --- | --- |
";

/// Every class and property, as Markdown.
pub fn reference() -> String {
    let mut page = String::from(INTRODUCTION);
    for class in CLASSES {
        let shape = format!("{:?}", class.shape).to_lowercase();
        page += &format!("### `{}` ({shape})\n\n{}\n\n", class.name, class.doc);
        page += &table(class.own_properties);
        page += &mention_of_shared_properties(class);
    }

    page += "## Shared properties\n\n### Motion\n\n";
    page += &table(Motion::ALL);
    page += "### Targets\n\n";
    page += &table(Targets::ALL);

    page += "## Other properties\n\n";
    for set in &PROPERTY_SETS {
        page += &format!("### {}\n\n", set.heading);
        page += &table(set.properties());
    }
    page += &format!(
        "### On a tile\n\nA tile whose class is one of `{}` acts as that class when it is painted in a tile layer. \
         These win over the layer's and the tileset's:\n\n",
        PAINTED_CLASSES.join("`, `")
    );
    page += &table(CollisionProperties::ALL);
    page += "### On a tile, or one of its collision shapes\n\n";
    page += &table(Solid::ALL);
    page += "### On scenery (a tile object with no class), or its tile\n\n";
    page += &table(SceneryProperties::ALL);
    format!("{}\n", page.trim_end())
}

/// Points to the tables of shared properties, so that each is printed once.
fn mention_of_shared_properties(class: &Class) -> String {
    let groups = [
        (Motion::ALL, "[motion](#motion)"),
        (Targets::ALL, "[targets](#targets)"),
        (Solid::ALL, "the properties of a [`solid`](#solid-any)"),
    ];
    // A group is known by its first property.
    let has_group = |group: &[Property]| {
        class
            .shared_properties
            .iter()
            .any(|shared| shared[0].name == group[0].name)
    };
    let links: Vec<&str> = groups
        .iter()
        .filter(|(group, _)| has_group(group))
        .map(|&(_, link)| link)
        .collect();
    if links.is_empty() {
        return String::new();
    }
    format!("It takes {}.\n\n", links.join(" and "))
}

/// A table followed by a blank line, or nothing if there are no properties.
fn table<'a>(properties: impl IntoIterator<Item = &'a Property>) -> String {
    let rows: String = properties.into_iter().map(table_row).collect();
    if rows.is_empty() {
        return String::new();
    }
    format!("{TABLE_HEADER}{rows}\n")
}

fn table_row(property: &Property) -> String {
    let Property { name, default, doc, .. } = property;
    let values = allowed_values(property);
    format!("| `{name}` | {values} | {default} | {doc} |\n")
}

fn allowed_values(property: &Property) -> String {
    if let ValueType::Choice { words, .. } = property.value_type {
        return words.join(", ");
    }
    match &property.range {
        Some(range) => format!("{} to {}", range.start(), range.end()),
        None => property.value_type.name_in_tiled().to_owned(),
    }
}
