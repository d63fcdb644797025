//! Which pixels a tile shows, and where they land.

use glam::uvec2;

use super::*;

const SHEET: &str = r#"<image source="own.png"/>"#;
const SIZE: &str = r#"tilewidth="16" tileheight="16""#;

fn red(width: u32, height: u32) -> Vec<u8> {
    png(width, height, |_, _| RED)
}

/// Where the first cell is drawn.
fn drawn(level: &Level) -> Rect {
    Rect::UNIT.transformed(level.stamp_of(cells(level)[0]).transform)
}

#[test]
fn margin_and_spacing_are_skipped_and_the_image_counts_the_tiles() {
    for saved in ["", r#"tilecount="1" columns="1""#] {
        let attributes = format!(r#"{SIZE} margin="3" spacing="2" {saved}"#);
        let sheet = |gid| with_tileset(&attributes, SHEET, red(58, 40), &row("", "", &[gid]));
        let tile = &sheet(6).level().tiles[0];
        assert_eq!((tile.corner, tile.size), (uvec2(39, 21), uvec2(16, 16)));
        assert_refused(sheet(7).load(), "the cell at 0,0 holds tile 6 of \"own\"");
    }
}

#[test]
fn a_large_tile_stands_on_the_bottom_left_of_its_cell_and_is_moved_by_the_offset() {
    let tall = |attributes: &str, offset: &str, gid| {
        let attributes = format!(r#"tilewidth="32" tileheight="48" {attributes}"#);
        drawn(
            &with_tileset(
                &attributes,
                &format!("{offset}{SHEET}"),
                red(32, 48),
                &row("", "", &[0, gid]),
            )
            .level(),
        )
    };
    assert_eq!(tall("", "", 1), rect(1.0, -2.0, 3.0, 1.0));
    assert_eq!(tall("", "", 1 | DIAGONAL), rect(1.0, -1.0, 4.0, 1.0));
    assert_eq!(
        tall("", r#"<tileoffset x="-8" y="4"/>"#, 1),
        rect(0.5, -1.75, 2.5, 1.25)
    );
    assert_eq!(tall(r#"tilerendersize="grid""#, "", 1), rect(1.0, 0.0, 2.0, 1.0));
    let fitted = tall(r#"tilerendersize="grid" fillmode="preserve-aspect-fit""#, "", 1);
    assert!(fitted.size().abs_diff_eq(vec2(2.0 / 3.0, 1.0), 1e-5) && fitted.center().abs_diff_eq(vec2(1.5, 0.5), 1e-5));
}

#[test]
fn the_colour_key_is_cleared_and_alpha_is_premultiplied() {
    let picture = png(16, 16, |x, _| [RED, BLUE, [200, 100, 0, 128]][x as usize % 3]);
    let level = with_tileset(
        SIZE,
        r#"<image source="own.png" trans="ff0000"/>"#,
        picture,
        &row("", "", &[1]),
    )
    .level();
    assert_eq!(
        [0, 1, 2].map(|x| level.images[0].get_pixel(x, 0).0),
        [CLEAR, BLUE, [100, 50, 0, 128]]
    );
}

#[test]
fn a_collection_may_have_gaps_in_its_ids_and_sub_rectangles() {
    let tiles =
        format!(r#"<tile id="4">{SHEET}</tile><tile id="70" x="8" y="4" width="16" height="12">{SHEET}</tile>"#);
    let collection = |gids| {
        with_tileset(
            &format!("{SIZE} tilecount=\"2\""),
            &tiles,
            red(40, 20),
            &row("", "", gids),
        )
    };
    let level = collection(&[5, 71]).level();
    let parts = Vec::from_iter(level.tiles.iter().map(|tile| (tile.corner, tile.size)));
    assert_eq!(parts, [(uvec2(0, 0), uvec2(40, 20)), (uvec2(8, 4), uvec2(16, 12))]);
    assert_eq!(level.images.len(), 1);
    assert_refused(collection(&[6]).load(), "has no such tile");
}

#[test]
fn an_animation_follows_its_list_of_frames() {
    let level = painted(&row("", "", &[LEDGE])).level();
    let shown = [0.0, 0.099, 0.1, 0.149, 0.151].map(|seconds| level.tiles[level.frame_of(0, seconds)].corner.x);
    assert_eq!(shown, [32, 32, 48, 48, 32]);
}

#[test]
fn tilesets_are_found_in_any_order() {
    let late = r#"<tileset firstgid="11" source="tiles.tsx"/><tileset firstgid="5" source="tiles.tsx"/>"#;
    let level = painted(&format!("{}{late}", row("", "", &[12, 5]))).level();
    assert_eq!(Vec::from_iter(level.tiles.iter().map(|tile| tile.corner.x)), [16, 0]);
}

#[test]
fn a_gid_that_matches_no_tileset_is_an_error() {
    let tileset = r#"<tileset firstgid="1" source="tiles.tsx"/>"#;
    let mut with_object = painted("");
    with_object.object(r#"gid="2""#, "");
    for map in [painted(&row("", "", &[RAMP | VERTICAL])), with_object] {
        assert_refused(load_edited(&map, tileset, ""), "tile 2 is in none of the tilesets");
        assert_refused(
            load_edited(&map, "firstgid=\"1\"", "firstgid=\"3\""),
            "tile 2 is in none of the tilesets",
        );
    }
    let mut beyond = painted("");
    beyond.object(r#"gid="5""#, "");
    assert_refused(beyond.load(), "object 3: it shows tile 4 of \"tiles\"");
}

#[test]
fn an_embedded_image_is_refused_by_name() {
    let embedded = r#"<image format="png"><data encoding="base64">AAAA</data></image>"#;
    assert_refused(
        with_tileset(SIZE, embedded, Vec::new(), "").load(),
        "embedded in a map is not supported",
    );
}
