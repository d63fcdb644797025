//! Where an object really is, and where its class and properties come from.

use glam::Vec2;
use gyre::geometry::Place;
use gyre::level::vocabulary::Kind;

use super::*;

fn place_of(mut map: Map, attributes: &str) -> Place {
    let id = map.object(attributes, "");
    map.level().place_of(id).unwrap()
}

#[test]
fn objectalignment_sets_a_tile_objects_anchor() {
    let alignments = [
        ("unspecified", (11.0, 8.0)),
        ("topleft", (11.0, 12.0)),
        ("top", (10.0, 12.0)),
        ("topright", (9.0, 12.0)),
        ("left", (11.0, 10.0)),
        ("center", (10.0, 10.0)),
        ("right", (9.0, 10.0)),
        ("bottomleft", (11.0, 8.0)),
        ("bottom", (10.0, 8.0)),
        ("bottomright", (9.0, 8.0)),
    ];
    for (alignment, center) in alignments {
        let attributes = format!(r#"tilewidth="16" tileheight="16" objectalignment="{alignment}""#);
        let map = with_tileset(&attributes, r#"<image source="own.png"/>"#, png(16, 16, |_, _| RED), "");
        assert_eq!(
            place_of(map, r#"gid="1" x="160" y="160" width="32" height="64""#).center,
            center.into()
        );
    }
}

#[test]
fn an_object_turns_about_its_anchor() {
    let turned = r#"x="160" y="160" width="64" height="32" rotation="90""#;
    assert!(place_of(painted(""), turned).center.abs_diff_eq(vec2(9.0, 12.0), 1e-4));
    assert!(
        place_of(painted(""), &format!("gid=\"1\" {turned}"))
            .center
            .abs_diff_eq(vec2(11.0, 12.0), 1e-4)
    );
}

#[test]
fn a_tile_object_with_no_size_has_its_tiles() {
    let place = place_of(
        painted(""),
        &format!(r#"gid="{}" x="160" y="160""#, BLOCK | 0x1000_0000),
    );
    assert_eq!((place.center, place.size), (vec2(10.5, 9.5), Vec2::ONE));
}

#[test]
fn a_value_comes_from_the_object_then_its_template_then_its_tile_then_its_class() {
    let mut map = painted("");
    for (name, properties) in [("plain.tx", ""), ("heavy.tx", "mass=3")] {
        // The map does not have this tileset, and its numbering does not start from 1.
        let object = format!(
            r#"<object gid="14" width="32" height="16">{}</object>"#,
            properties_xml(properties)
        );
        let template = format!(r#"<template><tileset firstgid="11" source="../tiles.tsj"/>{object}</template>"#);
        map.beside.insert(format!("templates/{name}"), template.into_bytes());
    }
    let masses = [
        (r#"type="crate" width="16" height="16""#, "", 0.6),
        (r#"gid="4""#, "", 1.5),
        (r#"gid="4" type="""#, "mass=2", 2.0),
        (r#"template="templates/plain.tx""#, "", 1.5),
        (r#"template="templates/heavy.tx""#, "", 3.0),
        (r#"template="templates/heavy.tx""#, "Mass=4", 4.0),
    ];
    for (attributes, properties, mass) in masses {
        let id = map.object(&format!("{attributes} y=\"32\""), &properties_xml(properties));
        assert!(
            matches!(&map.level().thing(id).unwrap().kind, Kind::Crate(it) if it.mass == mass),
            "{attributes}"
        );
    }
    assert_eq!(
        place_of(map, r#"template="templates/plain.tx" height="48""#).size,
        vec2(2.0, 3.0)
    );
}

#[test]
fn objects_with_no_class_are_scenery_or_labels_unless_hidden() {
    let mut map = painted("");
    map.object(r#"gid="1" opacity="0.5""#, &properties_xml("spin=90"));
    map.object(r#"gid="1" visible="0""#, "");
    map.object(
        r#"width="64" height="16""#,
        r#"<text pixelsize="8" halign="right">a &lt; b</text>"#,
    );
    let level = map.level();
    let Content::Objects { scenery, labels } = &level.layers[0].content else {
        panic!("it is an object layer")
    };
    assert_eq!(
        (scenery.len(), scenery[0].opacity, scenery[0].motion.spin),
        (1, 0.5, 90.0)
    );
    assert_eq!(
        (&*labels[0].text, labels[0].size, labels[0].align),
        ("a < b", 0.5, vec2(1.0, 0.0))
    );
    assert_eq!(level.things.len(), 2);
}

#[test]
fn a_text_property_may_have_several_lines() {
    let mut map = painted("");
    let id = map.object(
        "type=\"sign\"",
        "<properties><property name=\"text\">one\r\ntwo</property></properties>",
    );
    assert!(matches!(&map.level().thing(id).unwrap().kind, Kind::Sign(sign) if sign.text == "one\ntwo"));
}

#[test]
fn an_id_that_is_taken_or_missing_is_replaced() {
    let loaded = load_edited(&painted(""), "id=\"2\"", "id=\"1\"");
    assert_eq!(Vec::from_iter(loaded.objects.iter().map(|object| object.id)), [1, 2]);
    assert_warned(loaded, "two objects have the id 1");
    assert_eq!(edited(&painted(""), " id=\"1\"", "").things[1].id, 3);
}
