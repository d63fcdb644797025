//! The loader: each form that Tiled saves, each limit, and damaged files.

mod checks;
mod collision;
mod damage;
mod formats;
mod layers;
mod limits;
mod objects;
mod own_files;
mod painted_things;
mod tilesets;

use std::collections::BTreeMap;
use std::io::Cursor;

use glam::vec2;
use gyre::files::{Files, NativeFiles, normalise};
use gyre::geometry::Rect;
use gyre::level::{self, Cell, Content, Level, Loaded, Severity};
use image::{ImageFormat, Rgba, RgbaImage};

use crate::support::{MAP_PATH, Map, level_of, properties_xml};

/// Tiled's flips, as the top bits of a gid.
pub const HORIZONTAL: u32 = 1 << 31;
pub const VERTICAL: u32 = 1 << 30;
pub const DIAGONAL: u32 = 1 << 29;

/// The tiles of `sample/tiles.tsx`.
const BLOCK: u32 = 1;
const RAMP: u32 = 2;
const LEDGE: u32 = 3;
const CRATE: u32 = 4;

const RED: [u8; 4] = [255, 0, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];
const CLEAR: [u8; 4] = [0; 4];

/// The files of `sample/`, by name: one small map with much in it, as Tiled saves it in XML and in JSON.
fn sample() -> BTreeMap<String, Vec<u8>> {
    let folder = normalise(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/game/level/sample"));
    let file = |path: String| (path[folder.len() + 1..].to_owned(), NativeFiles.read(&path).unwrap());
    NativeFiles.list(&folder).into_iter().map(file).collect()
}

/// A map with no ground, that has the sample's tileset and these layers.
fn painted(layers: &str) -> Map {
    let mut map = Map::void(100.0, 30.0);
    map.head = format!(r#"<tileset firstgid="1" source="tiles.tsx"/>{layers}"#);
    map.beside = sample();
    map
}

/// The same with a tileset of its own, whose picture may be `own.png`.
fn with_tileset(attributes: &str, inner: &str, picture: Vec<u8>, layers: &str) -> Map {
    let mut map = Map::void(100.0, 30.0);
    map.head = format!(r#"<tileset firstgid="1" name="own" {attributes}>{inner}</tileset>{layers}"#);
    map.beside.insert("own.png".into(), picture);
    map
}

/// A tile layer of one row.
fn row(attributes: &str, properties: &str, gids: &[u32]) -> String {
    let cells: Vec<String> = gids.iter().map(u32::to_string).collect();
    let data = format!(
        r#"{}<data encoding="csv">{}</data>"#,
        properties_xml(properties),
        cells.join(",")
    );
    format!(
        r#"<layer name="row" width="{}" height="1" {attributes}>{data}</layer>"#,
        gids.len()
    )
}

pub fn png(width: u32, height: u32, pixel: impl Fn(u32, u32) -> [u8; 4]) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    RgbaImage::from_fn(width, height, |x, y| Rgba(pixel(x, y)))
        .write_to(&mut bytes, ImageFormat::Png)
        .unwrap();
    bytes.into_inner()
}

/// Loads the map after an edit to its text.
#[track_caller]
fn load_edited(map: &Map, from: &str, to: &str) -> Loaded {
    assert!(map.xml().contains(from), "the map has no {from}");
    let mut files = map.files();
    files.insert(MAP_PATH.into(), map.xml().replacen(from, to, 1).into_bytes());
    level::load_playable(&files, MAP_PATH)
}

#[track_caller]
fn edited(map: &Map, from: &str, to: &str) -> Level {
    level_of(load_edited(map, from, to))
}

fn cells(level: &Level) -> &[Cell] {
    level
        .layers
        .iter()
        .find_map(|it| {
            if let Content::Cells(cells) = &it.content {
                Some(cells)
            } else {
                None
            }
        })
        .unwrap()
}

fn solid_bounds(level: &Level) -> Rect {
    Rect::around(level.ground.rings.iter().flatten().copied())
}

fn rect(left: f32, top: f32, right: f32, bottom: f32) -> Rect {
    Rect::new(vec2(left, top), vec2(right, bottom))
}

/// Asserts that the only problem is an error that says this.
#[track_caller]
fn assert_refused(loaded: Loaded, words: &str) {
    assert_only(&loaded, Severity::Error, words);
    assert!(loaded.level.is_none());
}

/// Asserts that the map can be played, and that its only problem is a warning that says this.
#[track_caller]
fn assert_warned(loaded: Loaded, words: &str) {
    assert_only(&loaded, Severity::Warning, words);
    assert!(loaded.level.is_some());
}

#[track_caller]
fn assert_only(loaded: &Loaded, severity: Severity, words: &str) {
    let fits = matches!(&loaded.problems[..], [only] if only.severity == severity && only.to_string().contains(words));
    assert!(
        fits,
        "wanted one {severity:?} with {words:?}, but got {:#?}",
        loaded.problems
    );
}
