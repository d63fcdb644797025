//! The Tiled project, its templates and the reference page all agree with the vocabulary.

use std::path::Path;

use gyre::files::{Files, NativeFiles};
use gyre::level::project::{self, OBJECT_TYPES_FILE, PROJECT_FILE};
use gyre::level::vocabulary::{CLASSES, CollisionProperties, LayerProperties, MapProperties, Properties, Property};

use crate::support::{Map, properties_xml};

/// The defaults as a designer would type them.
fn typed_out<'a>(properties: impl IntoIterator<Item = &'a Property>) -> String {
    properties
        .into_iter()
        .map(|it| format!("{}={}", it.name, it.default))
        .collect::<Vec<_>>()
        .join(", ")
}

#[test]
fn the_generated_files_are_up_to_date() {
    let generated = [
        (format!("maps/{PROJECT_FILE}"), project::project_file()),
        (format!("maps/{OBJECT_TYPES_FILE}"), project::object_types_file()),
        ("docs/reference.md".to_owned(), project::reference()),
    ];
    for (name, wanted) in generated {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(&name);
        if std::env::var_os("UPDATE_GENERATED").is_some() {
            std::fs::write(&path, &wanted).unwrap();
        }
        let found = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
        assert!(
            found == wanted,
            "{name} is out of date; run this test with UPDATE_GENERATED=1"
        );
    }
}

#[test]
fn every_default_is_a_valid_value_and_means_the_same_when_typed_out() {
    for class in CLASSES {
        let mut map = Map::floor(5.0, 30.0);
        let plain = map.add(class.name, [10.0, 20.0, 2.0, 2.0], "");
        let typed = map.add(class.name, [20.0, 20.0, 2.0, 2.0], &typed_out(class.properties()));
        let level = map.level();
        assert_eq!(level.thing(plain).unwrap().kind, level.thing(typed).unwrap().kind);
    }
    let mut map = Map::floor(5.0, 30.0);
    let plain = map.level().properties;
    let on_layer = properties_xml(&typed_out(LayerProperties::ALL.iter().chain(CollisionProperties::ALL)));
    map.head = format!(
        "{}<objectgroup>{on_layer}</objectgroup>",
        properties_xml(&typed_out(MapProperties::ALL))
    );
    assert_eq!(map.level().properties, plain);
}

#[test]
fn every_default_has_its_type_in_the_project_file() {
    let project: serde_json::Value = serde_json::from_str(&project::project_file()).unwrap();
    let classes = project["propertyTypes"]
        .as_array()
        .unwrap()
        .iter()
        .filter_map(|it| it["members"].as_array());
    for member in classes.flatten() {
        let value = &member["value"];
        let fits = match member["type"].as_str().unwrap() {
            "bool" => value.is_boolean(),
            "int" | "object" => value.is_u64(),
            "float" => value.is_number(),
            _ => value.is_string(),
        };
        assert!(fits, "{member}");
    }
}

#[test]
fn every_class_has_a_template_with_a_picture_or_a_line() {
    let mut map = Map::floor(5.0, 30.0);
    let kit = NativeFiles
        .list("maps/kit")
        .into_iter()
        .filter(|path| path.contains("/t"));
    map.beside
        .extend(kit.map(|path| (path.clone(), NativeFiles.read(&path).unwrap())));
    let place = |class: &str| {
        map.object(
            &format!(r#"template="maps/kit/templates/{class}.tx" x="160" y="16""#),
            "",
        )
    };
    let ids: Vec<u32> = CLASSES.iter().map(|class| class.name).map(place).collect();
    let loaded = map.load();
    for (class, id) in CLASSES.iter().zip(ids) {
        assert_eq!(
            loaded.level.as_ref().unwrap().thing(id).unwrap().kind.class().name,
            class.name
        );
        let picture = format!("/test/maps/kit/things/{}.png", class.name);
        let is_a_line = class.name == "rope";
        assert!(is_a_line || loaded.files.contains(&picture), "{}", class.name);
    }
}
