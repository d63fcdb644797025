//! The ground that tiles and images give.

use gyre::geometry::signed_area;

use super::*;

const SIZE: &str = r#"tilewidth="16" tileheight="16""#;
const SHEET: &str = r#"<image source="own.png"/>"#;

fn area(level: &Level) -> f32 {
    level.ground.rings.iter().map(|ring| signed_area(ring)).sum()
}

#[test]
fn touching_tiles_and_solids_merge_into_one_outline() {
    let mut map = painted(&row("", "", &[RAMP, BLOCK, BLOCK, RAMP | HORIZONTAL]));
    assert_eq!(Vec::from_iter(map.level().ground.rings.iter().map(Vec::len)), [4]);
    map.add("solid", [0.0, 1.0, 4.0, 1.0], "");
    assert_eq!(Vec::from_iter(map.level().ground.rings.iter().map(Vec::len)), [6]);
    assert_eq!(area(&map.level()), 7.0);
}

#[test]
fn all_eight_flips_move_shapes_and_pixels_alike() {
    // A bar along the left half of the top looks different in each.
    let bar = format!(r#"{SHEET}<tile id="0"><objectgroup><object width="8" height="4"/></objectgroup></tile>"#);
    let picture = png(16, 16, |x, y| if x < 8 && y < 4 { RED } else { CLEAR });
    let flips = [
        (0, rect(0.0, 0.0, 0.5, 0.25)),
        (HORIZONTAL, rect(0.5, 0.0, 1.0, 0.25)),
        (VERTICAL, rect(0.0, 0.75, 0.5, 1.0)),
        (HORIZONTAL | VERTICAL, rect(0.5, 0.75, 1.0, 1.0)),
        (DIAGONAL, rect(0.0, 0.0, 0.25, 0.5)),
        (DIAGONAL | HORIZONTAL, rect(0.75, 0.0, 1.0, 0.5)),
        (DIAGONAL | VERTICAL, rect(0.0, 0.5, 0.25, 1.0)),
        (DIAGONAL | HORIZONTAL | VERTICAL, rect(0.75, 0.5, 1.0, 1.0)),
    ];
    for (flip, wanted) in flips {
        for collision in ["collision=shapes", "collision=pixels"] {
            let level = with_tileset(SIZE, &bar, picture.clone(), &row("", collision, &[1 | flip])).level();
            assert_eq!(
                (solid_bounds(&level), area(&level)),
                (wanted, 0.125),
                "{flip:x} with {collision}"
            );
        }
    }
}

#[test]
fn a_large_tiles_shapes_follow_its_picture_but_its_cell_does_not() {
    let shape = r#"<tile id="0"><objectgroup><object width="32" height="16"/></objectgroup></tile>"#;
    let inner = format!(r#"<tileoffset x="8" y="0"/>{SHEET}{shape}"#);
    let bounds = |properties| {
        let size = r#"tilewidth="32" tileheight="48""#;
        solid_bounds(&with_tileset(size, &inner, png(32, 48, |_, _| RED), &row("", properties, &[0, 1])).level())
    };
    assert_eq!(bounds(""), rect(1.5, -2.0, 3.5, -1.0));
    assert_eq!(bounds("collision=cells"), rect(1.0, 0.0, 2.0, 1.0));
}

#[test]
fn the_layers_collision_overrides_the_tilesets() {
    let inner = format!("{SHEET}{}", properties_xml("collision=cells"));
    let half = png(16, 16, |_, y| if y >= 8 { RED } else { CLEAR });
    let area_with = |properties| area(&with_tileset(SIZE, &inner, half.clone(), &row("", properties, &[1])).level());
    assert_eq!(
        ["", "collision=pixels", "collision=shapes", "collision=none"].map(area_with),
        [1.0, 0.5, 0.0, 0.0]
    );
}

#[test]
fn pixels_keep_holes_and_can_be_limited_to_one_colour() {
    let framed = png(16, 16, |x, y| {
        if (4..12).contains(&x) && (4..12).contains(&y) {
            BLUE
        } else {
            RED
        }
    });
    let ground = |color| {
        let layer = row(
            "",
            &format!("collision=pixels, collision_color={color}"),
            &[1 | HORIZONTAL],
        );
        let level = with_tileset(SIZE, SHEET, framed.clone(), &layer).level();
        (area(&level), level.ground.contains(vec2(0.5, 0.5)))
    };
    assert_eq!(
        ["", "#ffff0000", "#0000ff"].map(ground),
        [(1.0, true), (0.75, false), (0.25, true)]
    );
}

#[test]
fn a_stair_of_pixels_becomes_a_slope() {
    let mut map = painted(&format!(
        r#"<imagelayer offsetx="32"><image source="hill.png"/>{}</imagelayer>"#,
        properties_xml("collision=pixels")
    ));
    map.beside.insert(
        "hill.png".into(),
        png(64, 64, |x, y| if x + y >= 63 { RED } else { CLEAR }),
    );
    let level = map.level();
    let longest = level
        .ground
        .edges()
        .map(|(from, to)| to - from)
        .max_by(|a, b| a.length().total_cmp(&b.length()));
    assert!(
        longest.unwrap().abs_diff_eq(vec2(4.0, -4.0), 0.2),
        "{:?}",
        level.ground.rings
    );
    assert!(level.ground.contains(vec2(5.0, 3.0)) && !level.ground.contains(vec2(3.0, 1.0)));
}

#[test]
fn a_tile_may_be_one_way() {
    let ground = painted(&row("", "", &[LEDGE, LEDGE])).level().ground;
    assert_eq!(
        (ground.ledges, ground.rings.len()),
        (vec![(vec2(0.0, 0.0), vec2(2.0, 0.0))], 0)
    );
}

#[test]
fn the_unit_is_the_height_of_a_cell_that_is_not_square() {
    let map = painted(&row("", "collision=cells", &[0, BLOCK]));
    let level = edited(&map, "tilewidth=\"16\"", "tilewidth=\"32\"");
    assert_eq!(
        (level.bounds, solid_bounds(&level)),
        (rect(0.0, 0.0, 240.0, 40.0), rect(2.0, 0.0, 4.0, 1.0))
    );
    assert_eq!(level.spawn(), Some(vec2(100.0, 30.0)));
}

#[test]
fn a_solid_may_be_concave_round_a_line_or_a_tile_object() {
    let mut map = painted("");
    map.line(
        "solid",
        "polygon",
        &[(0.0, 4.0), (4.0, 4.0), (4.0, 0.0), (2.0, 2.0), (0.0, 0.0)],
    );
    map.line("solid", "polyline", &[(10.0, 0.0), (12.0, 1.0)]);
    map.object(r#"type="solid" x="320" y="0" width="64" height="32""#, "<ellipse/>");
    map.object(r#"type="solid" x="480" y="0" width="64" height="32""#, "<capsule/>");
    map.object(
        &format!(
            r#"type="solid" gid="{}" x="640" y="64" width="64" height="64""#,
            RAMP | HORIZONTAL
        ),
        "",
    );
    let ground = map.level().ground;
    let inside = [(2.0, 3.0), (20.2, 1.0), (30.6, 0.2), (40.5, 3.0)];
    let outside = [(2.0, 1.0), (20.6, 0.2), (30.1, 0.1), (43.5, 1.0)];
    assert_eq!(inside.map(|point| ground.contains(point.into())), [true; 4]);
    assert_eq!(outside.map(|point| ground.contains(point.into())), [false; 4]);
    assert_eq!(ground.lines, [[vec2(10.0, 0.0), vec2(12.0, 1.0)]]);
}

#[test]
fn a_tiles_own_collision_wins_unless_its_layer_scrolls() {
    let load = |own: &str, attributes: &str, on_layer: &str| {
        let properties = properties_xml(&format!("collision={own}"));
        let inner = format!(r#"<image source="own.png"/><tile id="1">{properties}</tile>"#);
        let layer = row(attributes, on_layer, &[1, 2]);
        with_tileset(
            r#"tilewidth="16" tileheight="16""#,
            &inner,
            png(32, 16, |_, _| RED),
            &layer,
        )
        .load()
    };
    let solid = |loaded| solid_bounds(&level_of(loaded));
    assert_eq!(solid(load("none", "", "collision=cells")), rect(0.0, 0.0, 1.0, 1.0));
    assert_eq!(solid(load("cells", "", "collision=none")), rect(1.0, 0.0, 2.0, 1.0));
    assert!(solid(load("cells", "parallaxx=\"0.5\"", "")).is_empty());
    // Tilesets made for other games often say this.
    assert_warned(load("true", "", ""), "must be one of shapes, cells");
}
