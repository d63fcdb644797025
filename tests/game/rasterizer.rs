//! `gyre render --whole` draws tile layers as Tiled's own `tmxrasterizer` does.

use std::process::Command;

use crate::cli::Folder;
use crate::level::{DIAGONAL, HORIZONTAL, VERTICAL, png};
use crate::support::Map;

/// Out of 255: the two round differently when they blend.
const TOLERANCE: u8 = 3;

/// A layer with one tile in each of the eight flips, spread out along one row.
fn flips(attributes: &str, row: usize, gid: u32) -> String {
    let mut cells = vec![0; 120 * 40];
    for index in 0..8 {
        let bit = |place: usize, flag: u32| if index >> place & 1 == 1 { flag } else { 0 };
        cells[row * 120 + 1 + 4 * index] = gid | bit(0, HORIZONTAL) | bit(1, VERTICAL) | bit(2, DIAGONAL);
    }
    csv_layer(attributes, &cells)
}

fn csv_layer(attributes: &str, cells: &[u32]) -> String {
    let data = cells.iter().map(u32::to_string).collect::<Vec<_>>().join(",");
    format!(r#"<layer width="120" height="40" {attributes}><data encoding="csv">{data}</data></layer>"#)
}

#[test]
fn tile_layers_agree_in_all_eight_flips() {
    let tileset = |first_gid: u32, attributes: &str, offset: &str, key: &str| {
        let image = format!(r#"<image source="sheet.png" width="64" height="64" {key}/>"#);
        format!(r#"<tileset firstgid="{first_gid}" name="{first_gid}" {attributes}>{offset}{image}</tileset>"#)
    };
    let mut map = Map::default();
    // No two pixels are alike, but for a stripe in the key's colour.
    let sheet = png(64, 64, |x, y| {
        if x == 9 {
            [255, 0, 255, 255]
        } else {
            [4 * x as u8, 4 * y as u8, 90, 255]
        }
    });
    map.beside.insert("sheet.png".into(), sheet);
    map.head = [
        tileset(1, r#"tilewidth="16" tileheight="16""#, "", ""),
        tileset(
            101,
            r#"tilewidth="16" tileheight="16" margin="3" spacing="2""#,
            "",
            r#"trans="ff00ff""#,
        ),
        tileset(
            201,
            r#"tilewidth="24" tileheight="40""#,
            r#"<tileoffset x="3" y="-5"/>"#,
            "",
        ),
        csv_layer("", &[16; 120 * 40]),
        flips("", 1, 2),
        flips("", 3, 104),
        flips("", 8, 202),
        flips(r#"opacity="0.5""#, 10, 5),
    ]
    .concat();
    let folder = Folder::with(&map);
    let mut rasterizer = Command::new("tmxrasterizer");
    rasterizer
        .args(["level.tmx", "tiled.png"])
        .env("QT_QPA_PLATFORM", "offscreen")
        .current_dir(&folder.0);
    assert!(
        rasterizer
            .output()
            .expect("tmxrasterizer comes with Tiled; install that")
            .status
            .success()
    );
    let rendered = folder.gyre("render level.tmx --whole -o gyre.png");
    assert_eq!(rendered.status, Some(0), "{}", rendered.err);

    let [tiled, gyre] =
        ["tiled.png", "gyre.png"].map(|name| image::open(folder.0.path().join(name)).unwrap().into_rgba8());
    assert_eq!(gyre.dimensions(), tiled.dimensions());
    for ((x, y, ours), theirs) in gyre.enumerate_pixels().zip(tiled.pixels()) {
        let agree = ours
            .0
            .iter()
            .zip(theirs.0)
            .all(|(ours, theirs)| ours.abs_diff(theirs) <= TOLERANCE);
        assert!(agree, "the pixel at {x},{y} is {ours:?}, and Tiled's is {theirs:?}");
    }
}
