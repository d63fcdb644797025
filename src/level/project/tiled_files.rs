//! The two files from which Tiled learns the game's classes and properties.

use serde_json::{Value, json};

use super::property_sets::{PROPERTY_SETS, PropertySet};
use crate::level::vocabulary::{CLASSES, Property, ValueType};

pub const PROJECT_FILE: &str = "gyre.tiled-project";
pub const OBJECT_TYPES_FILE: &str = "objecttypes.xml";
/// Where the Solve command leaves its run, and the Share command looks for one.
pub const SOLUTION_FILE: &str = "solution.txt";

/// Makes newer versions of Tiled save files that Tiled 1.8 can read.
const COMPATIBILITY_VERSION: u32 = 1080;
/// The editor's colour for the classes that are not put on objects.
const PROPERTY_SET_COLOR: &str = "#a0a0a4";

/// The project file. Tiled 1.9 and later take classes from it, and 1.8 takes only its enums and commands.
pub fn project_file() -> String {
    let mut types = enum_types();
    for class in CLASSES {
        types.push(class_type(
            class.name,
            class.color,
            &["object", "tile"],
            class.properties(),
        ));
    }
    for set in &PROPERTY_SETS {
        types.push(class_type(
            set.class_name,
            PROPERTY_SET_COLOR,
            &[set.use_as],
            set.properties(),
        ));
    }
    for (index, property_type) in types.iter_mut().enumerate() {
        property_type["id"] = json!(index + 1);
    }

    let solve_arguments = format!("solve %mapfile -o {SOLUTION_FILE} --picture solution.png");
    let project = json!({
        "compatibilityVersion": COMPATIBILITY_VERSION,
        "folders": ["."],
        "extensionsPath": "kit/extensions",
        "objectTypesFile": OBJECT_TYPES_FILE,
        "propertyTypes": types,
        "commands": [
            command("Play in Gyre", "play --reuse %mapfile", "F5"),
            command("Check with Gyre", "check %mapfile", "F6"),
            command("Solve with Gyre", &solve_arguments, "F7"),
            command("Share with Gyre", "share %mapfile --best --show", "F8"),
        ],
    });
    format!("{project:#}\n")
}

/// One for each list of choices that a property uses.
fn enum_types() -> Vec<Value> {
    let class_properties = CLASSES.iter().flat_map(|class| class.properties());
    let other_properties = PROPERTY_SETS.iter().flat_map(PropertySet::properties);
    let mut types: Vec<Value> = Vec::new();
    for property in class_properties.chain(other_properties) {
        let ValueType::Choice { name, words } = property.value_type else {
            continue;
        };
        let is_listed = types.iter().any(|listed| listed["name"] == name);
        if !is_listed {
            types.push(json!({
                "type": "enum",
                "name": name,
                "storageType": "string",
                "values": words,
            }));
        }
    }
    types
}

fn class_type<'a>(
    name: &str,
    color: &str,
    use_as: &[&str],
    properties: impl IntoIterator<Item = &'a Property>,
) -> Value {
    let members: Vec<Value> = properties.into_iter().map(class_member).collect();
    json!({
        "type": "class",
        "name": name,
        "color": color,
        "drawFill": true,
        "useAs": use_as,
        "members": members,
    })
}

fn class_member(property: &Property) -> Value {
    let default = match property.value_type {
        ValueType::Bool | ValueType::Int | ValueType::Float => property.default.parse().unwrap_or_default(),
        ValueType::Object => json!(0),
        _ => json!(property.default),
    };
    let mut member = json!({
        "name": property.name,
        "type": property.value_type.name_in_tiled(),
        "value": default,
    });
    if let ValueType::Choice { name, .. } = property.value_type {
        member["propertyType"] = json!(name);
    }
    member
}

/// An entry in Tiled's menu of commands, which saves the map and then runs `gyre`.
fn command(name: &str, arguments: &str, shortcut: &str) -> Value {
    json!({
        "name": name,
        "command": "gyre",
        "arguments": arguments,
        "shortcut": shortcut,
        "enabled": true,
        "workingDirectory": "%projectpath",
        "saveBeforeExecute": true,
        "showOutput": true,
    })
}

/// The classes in the form that Tiled 1.8 reads.
pub fn object_types_file() -> String {
    let mut xml = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<objecttypes>\n");
    for class in CLASSES {
        xml += &format!(" <objecttype name=\"{}\" color=\"{}\">\n", class.name, class.color);
        for property in class.properties() {
            xml += &property_xml(property);
        }
        xml += " </objecttype>\n";
    }
    xml += "</objecttypes>\n";
    xml
}

fn property_xml(property: &Property) -> String {
    let name = property.name;
    let type_name = property.value_type.name_in_tiled();
    let enum_attribute = match property.value_type {
        ValueType::Choice { name, .. } => format!(" propertytype=\"{name}\""),
        _ => String::new(),
    };
    let default = match property.value_type {
        ValueType::Object => "0",
        _ => property.default,
    };
    format!("  <property name=\"{name}\" type=\"{type_name}\"{enum_attribute} default=\"{default}\"/>\n")
}
