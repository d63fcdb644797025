//! Each limit is refused by name, before the time or the memory is spent.

use std::time::{Duration, Instant};

use gyre::level::limits::*;

use super::formats::packed;
use super::layers::load_infinite;
use super::*;

/// Generous, for an unoptimised build on a busy machine. What it guards against takes minutes.
const QUICKLY: Duration = Duration::from_secs(30);

#[track_caller]
fn assert_past(limit: impl ToString, load: impl FnOnce() -> Loaded) {
    let began = Instant::now();
    let loaded = load();
    assert!(began.elapsed() < QUICKLY, "it took {:?}", began.elapsed());
    assert!(
        loaded.problems.iter().any(|it| it.message.contains("limit")),
        "{:?}",
        loaded.problems
    );
    assert_refused(loaded, &limit.to_string());
}

fn sheet(side: u32, attributes: &str, layers: &str) -> Map {
    with_tileset(
        attributes,
        r#"<image source="own.png"/>"#,
        png(side, side, |_, _| RED),
        layers,
    )
}

#[test]
fn cells() {
    let huge = r#"<layer width="99999999" height="99999999"><data encoding="csv">1</data></layer>"#;
    assert_past(CELLS, || painted(huge).load());
    let crumb = r#"<chunk x="0" y="0" width="1" height="1">1</chunk>"#;
    assert_past(CELLS, || load_infinite(&crumb.repeat(CELLS as usize / 256 + 1)));
}

#[test]
fn data_is_unpacked_no_further_than_its_layer_needs() {
    for compression in ["zlib", "gzip", "zstd"] {
        let text = packed(&vec![0; 1 << 20], compression);
        // Its end is cut off, so reading that far would be another error.
        let data = format!(
            r#"<data encoding="base64" compression="{compression}">{}</data>"#,
            &text[..text.len() - 8]
        );
        assert_refused(
            painted(&format!(r#"<layer width="2" height="2">{data}</layer>"#)).load(),
            "its data holds more",
        );
    }
}

#[test]
fn objects() {
    assert_past(OBJECTS, || {
        painted(&format!("<objectgroup>{}</objectgroup>", "<object/>".repeat(OBJECTS))).load()
    });
}

#[test]
fn the_most_objects_allowed_are_checked_quickly() {
    let mut map = Map::void(1.0, 1.0);
    for index in 0..OBJECTS - 2 {
        let corner = vec2((index % 250) as f32 * 0.4, 2.0 + (index / 250) as f32 * 0.18);
        map.add(
            ["solid", "crate", "door", "shard"][index % 4],
            [corner.x, corner.y, 0.1, 0.1],
            "",
        );
    }
    let began = Instant::now();
    assert_eq!(map.level().things.len(), OBJECTS);
    assert!(began.elapsed() < QUICKLY, "it took {:?}", began.elapsed());
}

#[test]
fn nesting_and_attributes() {
    assert_past(NESTING, || painted(&"<group>".repeat(100_000)).load());
    let json = format!("{{\"layers\":{}", "[{\"layers\":".repeat(100_000));
    assert_past("recursion", || {
        level::load(&BTreeMap::from([("deep.tmj".into(), json.into_bytes())]), "deep.tmj")
    });
    let attributes: String = (0..100_000).map(|index| format!(" a{index}=\"1\"")).collect();
    assert_past(ATTRIBUTES, || painted(&format!("<group{attributes}/>")).load());
}

#[test]
fn tiles() {
    assert_past(TILES_IN_A_TILESET, || {
        sheet(1, r#"tilewidth="1" tileheight="1" tilecount="4000000000""#, "").load()
    });
    assert_past(TILES_IN_A_TILESET, || {
        sheet(513, r#"tilewidth="1" tileheight="1""#, "").load()
    });
    let more = r#"<tileset firstgid="1" tilewidth="1" tileheight="1"><image source="own.png"/></tileset>"#.repeat(3);
    assert_past(TILES_IN_ALL_TILESETS, || {
        sheet(512, r#"tilewidth="1" tileheight="1""#, &more).load()
    });
}

#[test]
fn image_size() {
    let mut map = painted(r#"<imagelayer><image source="wide.png" width="1" height="1"/></imagelayer>"#);
    map.beside.insert("wide.png".into(), png(IMAGE_SIDE + 1, 1, |_, _| RED));
    assert_past(IMAGE_SIDE, || map.load());
}

#[test]
fn distance() {
    assert_past(DISTANCE, || {
        load_edited(&painted(""), "width=\"120\"", "width=\"2000000\"")
    });
    assert_past(DISTANCE, || Map::void(1e6, 0.0).load());
    assert_past(DISTANCE, || painted("<group offsetx=\"9000000\"/>").load());
    assert_past(DISTANCE, || {
        load_infinite(r#"<chunk x="-99999999" y="0" width="1" height="1">1</chunk>"#)
    });
    assert_past(DISTANCE, || painted(&row("", "", &[BLOCK; 40_000])).load());
}

#[test]
fn points() {
    let mut map = painted("");
    map.line("", "polygon", &vec![(0.0, 0.0); POINTS_IN_A_SHAPE + 1]);
    assert_past(POINTS_IN_A_SHAPE, || map.load());

    let mut map = painted(&format!(
        r#"<imagelayer><image source="noise.png"/>{}</imagelayer>"#,
        properties_xml("collision=pixels")
    ));
    map.beside.insert(
        "noise.png".into(),
        png(1024, 1024, |x, y| if (x + y) % 2 == 0 { RED } else { CLEAR }),
    );
    assert_past(GROUND_POINTS, || map.load());
}

#[test]
fn a_large_template_counts_each_time_that_it_is_used() {
    let mut map = painted(&format!(
        "<objectgroup>{}</objectgroup>",
        "<object template=\"large.tx\"/>".repeat(2000)
    ));
    let template = format!(
        "<template><object name=\"{}\"/></template>",
        "a".repeat(TEXT_BYTES / 1000)
    );
    map.beside.insert("large.tx".into(), template.into_bytes());
    assert_past(TEXT_BYTES, || map.load());
}

#[test]
fn crossings() {
    let star = |points: usize| {
        let corner = |index: usize| vec2(40.0, 20.0) + 8.0 * glam::Vec2::from_angle(index as f32 * 2.4);
        let corners: Vec<(f32, f32)> = (0..points).map(|index| corner(index).into()).collect();
        let mut map = painted("");
        map.line("solid", "polygon", &corners);
        map.load()
    };
    assert!(star(100).level.is_some());
    assert_past(CROSSINGS, || star(5000));
}

#[test]
fn loose_bodies() {
    let crates = |count: usize, spacing: f32| {
        let mut map = Map::void(1.0, 1.0);
        for index in 0..count {
            let corner = vec2((index % 250) as f32, (index / 250) as f32) * spacing + 5.0;
            map.add("crate", [corner.x, corner.y, 0.25, 0.25], "");
        }
        map.load()
    };
    assert!(crates(LOOSE_BODIES, 0.25).level.is_some());
    assert_past(LOOSE_BODIES, || crates(LOOSE_BODIES + 1, 0.25));
    assert_past(OVERLAPS, || crates(1000, 0.0));
}
