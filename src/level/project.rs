//! The files that teach Tiled the vocabulary, and the reference page, all made from its declarations.

use std::fmt::Write;

use serde_json::{Value, json};

use super::vocabulary::{
    CLASSES, CollisionProperties, LayerProperties, MapProperties, Properties, Property, SceneryProperties, Solid,
    TilesetProperties, ValueType,
};

pub const PROJECT_FILE: &str = "gyre.tiled-project";
pub const OBJECT_TYPES_FILE: &str = "objecttypes.xml";

const REFERENCE_HEAD: &str = "\
<!-- Made from src/level/vocabulary/mod.rs. To rewrite it: UPDATE_GENERATED=1 cargo test --test game project -->
# Classes and properties

Everything that a map can say to the game. [Making levels](levels.md) is the tutorial.

Lengths are in tiles and times in seconds. Names ignore case and outer spaces. A property that is missing or empty
takes its default. An object takes each value from the first of these that has it: itself, its template, its tile, its
class.

## Classes

The shape in brackets is the one to draw. Any class can also be placed as a tile object or from a template.

";

/// A set of properties that belongs on something other than a thing.
struct Extra {
    class: &'static str,
    use_as: &'static [&'static str],
    heading: &'static str,
    properties: &'static [&'static [Property]],
}

const EXTRAS: [Extra; 3] = [
    Extra {
        class: "level",
        use_as: &["map"],
        heading: "On the map",
        properties: &[MapProperties::ALL],
    },
    Extra {
        class: "layer",
        use_as: &["layer"],
        heading: "On a layer, or a group of layers",
        properties: &[LayerProperties::ALL, CollisionProperties::ALL],
    },
    Extra {
        class: "tileset",
        use_as: &["tileset"],
        heading: "On a tileset",
        properties: &[CollisionProperties::ALL, TilesetProperties::ALL],
    },
];

/// The project file. Tiled 1.9 and later take classes from it, and 1.8 takes only its enums and commands.
pub fn project_file() -> String {
    let class = |name: &str, color: &str, use_as: &[&str], properties: Vec<&Property>| {
        let members: Vec<Value> = properties.into_iter().map(member).collect();
        json!({"type": "class", "name": name, "color": color, "drawFill": true, "useAs": use_as, "members": members})
    };
    let things = CLASSES
        .iter()
        .map(|it| class(it.name, it.color, &["object", "tile"], it.properties.iter().collect()));
    let extras = EXTRAS
        .iter()
        .map(|it| class(it.class, "#a0a0a4", it.use_as, it.all().collect()));
    let all_properties = CLASSES
        .iter()
        .flat_map(|class| class.properties)
        .chain(EXTRAS.iter().flat_map(Extra::all));
    let mut types: Vec<Value> = Vec::new();
    for property in all_properties {
        let ValueType::Choice { name, words } = property.value_type else {
            continue;
        };
        if !types.iter().any(|known| known["name"] == name) {
            types.push(json!({"type": "enum", "name": name, "storageType": "string", "values": words}));
        }
    }
    types.extend(things.chain(extras));
    types.iter_mut().zip(1..).for_each(|(it, id)| it["id"] = json!(id));
    let command = |name: &str, arguments: &str, shortcut: &str| {
        json!({
            "name": name, "command": "gyre", "arguments": arguments, "shortcut": shortcut, "enabled": true,
            "workingDirectory": "%projectpath", "saveBeforeExecute": true, "showOutput": true,
        })
    };
    let project = json!({
        "compatibilityVersion": 1080,
        "folders": ["."],
        "objectTypesFile": OBJECT_TYPES_FILE,
        "propertyTypes": types,
        "commands": [
            command("Play in Gyre", "play %mapfile", "F5"),
            command("Check with Gyre", "check %mapfile", "F6"),
            command("Solve with Gyre", "solve %mapfile -o solution.txt --picture solution.png", "F7"),
        ],
    });
    format!("{project:#}\n")
}

/// The classes in the form that Tiled 1.8 reads.
pub fn object_types_file() -> String {
    let mut xml = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<objecttypes>\n");
    for class in CLASSES {
        let _ = writeln!(xml, " <objecttype name=\"{}\" color=\"{}\">", class.name, class.color);
        for Property {
            name,
            value_type,
            default,
            ..
        } in class.properties
        {
            let choice = match value_type {
                ValueType::Choice { name, .. } => format!(" propertytype=\"{name}\""),
                _ => String::new(),
            };
            let default = if *value_type == ValueType::Object { "0" } else { default };
            let kind = tiled_type(*value_type);
            let _ = writeln!(
                xml,
                "  <property name=\"{name}\" type=\"{kind}\"{choice} default=\"{default}\"/>"
            );
        }
        xml += " </objecttype>\n";
    }
    xml + "</objecttypes>\n"
}

/// Every class and property, as Markdown.
pub fn reference() -> String {
    let mut page = String::from(REFERENCE_HEAD);
    for class in CLASSES {
        let shape = format!("{:?}", class.shape).to_lowercase();
        let _ = write!(page, "### `{}` ({shape})\n\n{}\n\n", class.name, class.doc);
        page += &table(class.properties.iter());
    }
    page += "## Other properties\n\n";
    for extra in &EXTRAS {
        let _ = write!(page, "### {}\n\n{}", extra.heading, table(extra.all()));
    }
    let _ = write!(
        page,
        "### On a tile, or one of its collision shapes\n\n{}",
        table(Solid::ALL.iter())
    );
    let scenery = table(SceneryProperties::ALL.iter());
    format!(
        "{page}### On scenery (a tile object with no class), or its tile\n\n{}\n",
        scenery.trim_end()
    )
}

impl Extra {
    fn all(&self) -> impl Iterator<Item = &'static Property> {
        self.properties.iter().copied().flatten()
    }
}

fn table<'a>(properties: impl Iterator<Item = &'a Property>) -> String {
    let row = |property: &Property| {
        let values = match (property.value_type, &property.range) {
            (ValueType::Choice { words, .. }, _) => words.join(", "),
            (_, Some(range)) => format!("{} to {}", range.start(), range.end()),
            (other, _) => tiled_type(other).to_owned(),
        };
        format!(
            "| `{}` | {values} | {} | {} |\n",
            property.name, property.default, property.doc
        )
    };
    match properties.map(row).collect::<String>() {
        rows if rows.is_empty() => rows,
        rows => format!("| Property | Values | Default | Meaning |\n| --- | --- | --- | --- |\n{rows}\n"),
    }
}

fn member(property: &Property) -> Value {
    let value = match property.value_type {
        ValueType::Bool | ValueType::Int | ValueType::Float => property.default.parse().unwrap_or_default(),
        ValueType::Object => json!(0),
        _ => json!(property.default),
    };
    let mut member = json!({"name": property.name, "type": tiled_type(property.value_type), "value": value});
    if let ValueType::Choice { name, .. } = property.value_type {
        member["propertyType"] = json!(name);
    }
    member
}

fn tiled_type(value_type: ValueType) -> &'static str {
    match value_type {
        ValueType::Bool => "bool",
        ValueType::Int => "int",
        ValueType::Float => "float",
        ValueType::Text | ValueType::Choice { .. } => "string",
        ValueType::Color => "color",
        ValueType::Object => "object",
        ValueType::File => "file",
    }
}
