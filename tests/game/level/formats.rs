//! XML and JSON, each encoding of cells, and the forms of later versions of Tiled.

use std::io::Write;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use gyre::files::{FileError, Files};
use gyre::level::vocabulary::Kind;
use ruzstd::encoding::{CompressionLevel, compress_to_vec};

use super::*;

pub fn packed(bytes: &[u8], compression: &str) -> String {
    let mut packed = Vec::new();
    match compression {
        "zlib" => ZlibEncoder::new(&mut packed, Compression::fast())
            .write_all(bytes)
            .unwrap(),
        "gzip" => GzEncoder::new(&mut packed, Compression::fast())
            .write_all(bytes)
            .unwrap(),
        "zstd" => packed = compress_to_vec(bytes, CompressionLevel::Fastest),
        _ => packed = bytes.into(),
    }
    BASE64_STANDARD.encode(packed)
}

/// The sample map, after an edit to the text of one of its files.
#[track_caller]
fn load_sample(map: &str, file: &str, from: &str, to: &str) -> Loaded {
    let mut files = sample();
    let text = String::from_utf8(files[file].clone()).unwrap();
    assert!(text.contains(from), "{file} has no {from}");
    files.insert(file.into(), text.replace(from, to).into_bytes());
    level::load_playable(&files, map)
}

#[track_caller]
fn assert_is_the_sample(loaded: Loaded) {
    assert_eq!(loaded.problems, []);
    let describe = |loaded| {
        format!(
            "{:?}",
            Level {
                images: Vec::new(),
                ..level_of(loaded)
            }
        )
    };
    assert!(describe(loaded) == describe(level::load_playable(&sample(), "map.tmx")));
}

#[test]
fn a_json_map_with_a_json_tileset_and_template_is_the_same_level() {
    let loaded = level::load_playable(&sample(), "map.tmj");
    assert_eq!(
        Vec::from_iter(&loaded.files),
        ["bomb.tj", "map.tmj", "tiles.png", "tiles.tsj"]
    );
    let level = loaded.level.as_ref().unwrap();
    assert_eq!(
        (level.things.len(), level.layers.len(), &*level.properties.title),
        (13, 4, "Café & sample")
    );
    assert_is_the_sample(loaded);
}

#[test]
fn xml_and_json_files_can_be_mixed() {
    let mixed = level_of(load_sample("map.tmx", "map.tmx", "bomb.tx", "bomb.tj"));
    assert!(matches!(&mixed.thing(4).unwrap().kind, Kind::Bomb(bomb) if bomb.radius == 2.5));
}

#[test]
fn what_editors_and_scripts_do_to_a_file_changes_nothing() {
    let edits = [
        ("map.tmx", "\n", "\r\n"),
        ("map.tmx", "<?xml", "\u{feff}<?xml"),
        (
            "map.tmx",
            "<map ",
            "<!DOCTYPE map SYSTEM \"map.dtd\"><!-- mine --><map xmlns:x=\"mine\" x:width=\"?\" ",
        ),
        ("map.tmx", "\"tiles.tsx\"", "\".\\art\\..\\tiles.tsx\""),
        (
            "map.tmx",
            "source=\"tiles.tsx\"/>",
            "source=\"tiles.tsx\" tilecount=\"4\">\n</tileset>",
        ),
        ("map.tmx", "type=\"float\" ", ""),
        ("map.tmx", "type=\"seesaw\"", "type=\" SeeSaw \""),
        ("map.tmx", "name=\"pivot\"", "name=\" Pivot \""),
        ("map.tmj", "\"tilewidth\":16", "\"tilewidth\":16.0"),
    ];
    for (file, from, to) in edits {
        assert_is_the_sample(load_sample(file, file, from, to));
    }
}

#[test]
fn the_forms_of_tiled_1_9_to_1_12_are_read() {
    let members = r#"<properties><property name="mass" type="int" value="2"/></properties>"#;
    let own_class = format!(r#"<property name="loot" type="class" propertytype="Loot">{members}</property>"#);
    let own_list = r#"<property name="tags" type="list"><item value="a"/></property>"#;
    let edits = [
        ("map.tmx", "map.tmx", "type=\"seesaw\"", "class=\"seesaw\""),
        ("map.tmx", "tiles.tsx", "type=\"crate\"", "class=\"crate\""),
        ("map.tmj", "map.tmj", "\"type\":\"seesaw\"", "\"class\":\"seesaw\""),
        (
            "map.tmx",
            "map.tmx",
            "<map version=\"1.8\"",
            "<map version=\"1.12\" class=\"level\"",
        ),
        (
            "map.tmx",
            "map.tmx",
            "name=\"theme\"",
            "name=\"theme\" propertytype=\"Theme\"",
        ),
        (
            "map.tmx",
            "map.tmx",
            "<property name=\"pivot\"",
            &format!("{own_class}{own_list}<property name=\"pivot\""),
        ),
        (
            "map.tmx",
            "map.tmx",
            "name=\"ground\"",
            "name=\"ground\" class=\"layer\" mode=\"normal\" locked=\"1\"",
        ),
    ];
    for (map, file, from, to) in edits {
        assert_is_the_sample(load_sample(map, file, from, to));
    }
    let instance = load_sample("map.tmx", "map.tmx", "template=", "class=\"cracked\" template=");
    assert!(matches!(level_of(instance).thing(4).unwrap().kind, Kind::Cracked(_)));
}

#[test]
fn every_encoding_gives_the_same_cells() {
    let gids = [BLOCK, 0, RAMP | HORIZONTAL, BLOCK | 0x1000_0000];
    let wanted = format!(
        "{:?}",
        cells(&painted(&row("", "", &[BLOCK, 0, RAMP | HORIZONTAL, BLOCK])).level())
    );
    let mut layers = vec![row("", "", &gids)];
    let layer = |data: String| format!(r#"<layer width="4" height="1">{data}</layer>"#);
    layers.push(layer(format!(
        "<data>{}</data>",
        gids.map(|gid| format!("<tile gid=\"{gid}\"/>")).concat()
    )));
    for compression in ["", "zlib", "gzip", "zstd"] {
        let text = packed(gids.map(u32::to_le_bytes).as_flattened(), compression);
        layers.push(layer(format!(
            "<data encoding=\"base64\" compression=\"{compression}\">\n {text}\n</data>"
        )));
        let json = serde_json::json!({
            "orientation": "orthogonal", "width": 4, "height": 1, "tilewidth": 16, "tileheight": 16,
            "tilesets": [{"firstgid": 1, "source": "tiles.tsx"}],
            "layers": [{
                "type": "tilelayer", "width": 4, "height": 1,
                "encoding": "base64", "compression": compression, "data": text,
            }],
        });
        let mut files = sample();
        files.insert("packed.json".into(), json.to_string().into());
        assert_eq!(
            format!("{:?}", cells(&level_of(level::load(&files, "packed.json")))),
            wanted
        );
    }
    for layer in layers {
        assert_eq!(format!("{:?}", cells(&painted(&layer).level())), wanted, "{layer}");
    }
}

#[test]
fn a_fault_is_named_with_its_file_and_its_place() {
    let faults = [
        (
            "map.tmx",
            "map.tmx",
            "orthogonal",
            "isometric",
            "map.tmx: the map: it is isometric",
        ),
        (
            "map.tmx",
            "map.tmx",
            "tileheight=\"16\"",
            "tileheight=\"0\"",
            "tile size is 16x0",
        ),
        ("map.tmx", "map.tmx", "</map>", "", "may have been cut short"),
        ("map.tmx", "map.tmx", "</group>", "</gruop>", "map.tmx: line "),
        (
            "map.tmx",
            "map.tmx",
            "1,1,1\n</data>",
            "1\n</data>",
            "layer \"ground\": it should hold 96 cells",
        ),
        (
            "map.tmx",
            "map.tmx",
            "</data>",
            "</data><data/>",
            "more than one <data>",
        ),
        (
            "map.tmx",
            "map.tmx",
            "\"csv\"",
            "\"hex\"",
            "the encoding \"hex\" is unknown",
        ),
        (
            "map.tmx",
            "map.tmx",
            "rotation=\"5\"",
            "rotation=\"NaN\"",
            "object 8: `rotation` is \"NaN\"",
        ),
        (
            "map.tmx",
            "map.tmx",
            "40.5,8",
            "40,5,8",
            "object 5: \"40,5,8\" is not a point",
        ),
        ("map.tmx", "map.tmx", "#ff8080", "pink", "group \"land\": `tintcolor`"),
        ("map.tmx", "map.tmx", "bomb.tx", "gone.tx", "gone.tx: cannot be read"),
        (
            "map.tmx",
            "tiles.tsx",
            "tiles.png",
            "gone.png",
            "gone.png: cannot be read",
        ),
        (
            "map.tmx",
            "tiles.tsx",
            "tiles.png",
            "bomb.tx",
            "bomb.tx: cannot be read as an image",
        ),
        (
            "map.tmx",
            "tiles.tsx",
            "columns=",
            "objectalignment=\"middle\" columns=",
            "tiles.tsx: tileset \"tiles\"",
        ),
        (
            "map.tmx",
            "tiles.tsx",
            "tileid=\"3\"",
            "tileid=\"9\"",
            "tiles.tsx: tile 2 is animated with tile 9",
        ),
        (
            "map.tmx",
            "bomb.tx",
            "<object ",
            "<object template=\"bomb.tx\" ",
            "bomb.tx: the object: a template cannot be made from another",
        ),
        ("tiles.tsx", "map.tmx", "", "", "this is a tileset, not a Tiled map"),
        (
            "map.tmj",
            "map.tmj",
            "\"tilelayer\"",
            "\"videolayer\"",
            "layer \"ground\": its `type` is \"videolayer\"",
        ),
        (
            "map.tmj",
            "map.tmj",
            "\"x\":24,",
            "\"x\":null,",
            "object 1: `x` is \"null\"",
        ),
        (
            "map.tmj",
            "map.tmj",
            "\"objects\":[",
            "\"objects\":[7,",
            "`objects` must be a list of objects",
        ),
        ("map.tmj", "bomb.tj", "2.5", "2,5", "bomb.tj: broken JSON"),
    ];
    for (map, file, from, to, words) in faults {
        assert_refused(load_sample(map, file, from, to), words);
    }
}

#[test]
fn an_element_that_is_not_understood_is_named() {
    let loaded = load_sample("map.tmx", "map.tmx", "</group>", "<videolayer/></group>");
    assert_warned(loaded, "group \"land\": <videolayer> is not supported");
}

#[test]
fn a_file_that_is_still_on_its_way_makes_the_load_pending() {
    struct Waiting(&'static str);
    impl Files for Waiting {
        fn read(&self, path: &str) -> Result<Vec<u8>, FileError> {
            if path == self.0 {
                Err(FileError::Pending)
            } else {
                sample().read(path)
            }
        }

        fn list(&self, _: &str) -> Vec<String> {
            Vec::new()
        }
    }
    for late in ["map.tmx", "tiles.tsx", "bomb.tx", "tiles.png"] {
        let loaded = level::load_playable(&Waiting(late), "map.tmx");
        assert!(
            loaded.pending && loaded.level.is_none() && loaded.files.contains(late),
            "{late}"
        );
    }
}

#[test]
fn json_from_tiled_1_0_has_its_properties_and_tiles_in_objects() {
    let map = r#"{
        "orientation": "orthogonal", "width": 4, "height": 1, "tilewidth": 16, "tileheight": 16, "version": 1,
        "properties": {"title": "Old"}, "propertytypes": {"title": "string"},
        "tilesets": [{
            "firstgid": 1, "name": "old", "image": "tiles.png", "tilewidth": 16, "tileheight": 16,
            "tileproperties": {"1": {"collision": "cells"}}, "tilepropertytypes": {"1": {"collision": "string"}},
            "tiles": {"0": {"terrain": [0, 0, 0, 0], "objectgroup": {"objects": [{"width": 16, "height": 8}]}}}
        }],
        "layers": [
            {"type": "tilelayer", "width": 4, "height": 1, "data": [1, 0, 0, 2]},
            {"type": "objectgroup", "objects": [
                {"id": 1, "type": "crate", "width": 8, "height": 8, "properties": {"mass": 2.5}}
            ]}
        ]
    }"#;
    let mut files = sample();
    files.insert("old.json".into(), map.into());
    let level = level_of(level::load(&files, "old.json"));
    assert_eq!(level.properties.title, "Old");
    assert_eq!(solid_bounds(&level), rect(0.0, 0.0, 4.0, 1.0));
    assert!(matches!(&level.things[0].kind, gyre::level::vocabulary::Kind::Crate(it) if it.mass == 2.5));
}

#[test]
fn a_collision_shape_may_come_from_a_template_that_has_no_tile() {
    let load_with = |template: &str| {
        let mut files = sample();
        let tileset = String::from_utf8(files["tiles.tsx"].clone()).unwrap();
        let shape = r#"<object id="1" x="0" y="0" width="16" height="16"/>"#;
        let edited = tileset.replace(shape, r#"<object id="1" template="shapes/box.tx" x="0" y="0"/>"#);
        files.insert("tiles.tsx".into(), edited.into_bytes());
        files.insert(
            "shapes/box.tx".into(),
            format!("<template>{template}</template>").into_bytes(),
        );
        level::load_playable(&files, "map.tmx")
    };
    assert_is_the_sample(load_with(r#"<object width="16" height="16"/>"#));
    let circle = r#"<tileset firstgid="1" source="../tiles.tsx"/><object gid="1"/>"#;
    assert_refused(load_with(circle), "must be a plain shape");
}
