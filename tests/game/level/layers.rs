//! Groups, hidden layers, and infinite maps.

use glam::{IVec2, Vec2, Vec4, ivec2, vec4};

use super::*;

fn chunk(x: i32, y: i32, gids: &str) -> String {
    format!(r#"<chunk x="{x}" y="{y}" width="2" height="2">{gids}</chunk>"#)
}

pub fn load_infinite(chunks: &str) -> Loaded {
    let map = painted(&format!(
        r#"<layer width="9" height="9"><data encoding="csv">{chunks}</data></layer>"#
    ));
    load_edited(&map, "infinite=\"0\"", "infinite=\"1\"")
}

#[test]
fn groups_add_offsets_multiply_the_rest_and_hand_down_properties() {
    let settings = r##"offsetx="16" offsety="-8" opacity="0.5" tintcolor="#ff00ff" parallaxx="0.5""##;
    let inner = row(settings, "", &[BLOCK]);
    let shadow = properties_xml("shadow=true");
    let level = painted(&format!(
        "<group {settings}>{shadow}<group mode=\"add\">{inner}</group></group>"
    ))
    .level();
    let layer = &level.layers[0];
    assert_eq!((layer.offset, layer.parallax), (vec2(2.0, -1.0), vec2(0.25, 1.0)));
    assert_eq!(layer.tint, vec4(1.0, 0.0, 1.0, 0.25));
    assert!(layer.properties.shadow);
    assert!(!layer.additive, "Tiled does not pass a blend mode down");
    assert!(painted(&row("mode=\"add\"", "", &[BLOCK])).level().layers[0].additive);
    assert_eq!((level.layers[1].offset, level.layers[1].tint), (Vec2::ZERO, Vec4::ONE));
}

#[test]
fn an_offset_moves_the_ground_and_the_things() {
    let shard = r#"<objectgroup offsety="16"><object id="9" type="shard" x="16" y="16"/></objectgroup>"#;
    let level = painted(&format!(
        r#"<group offsetx="32" offsety="8">{}{shard}</group>"#,
        row("", "", &[BLOCK])
    ))
    .level();
    assert_eq!(solid_bounds(&level), rect(2.0, 0.5, 3.0, 1.5));
    assert_eq!(level.thing(9).unwrap().place.center, vec2(3.0, 2.5));
}

#[test]
fn a_layer_that_scrolls_never_collides() {
    for (attributes, properties) in [("parallaxy=\"0.5\"", ""), ("", "drift_x=2")] {
        assert!(
            painted(&row(attributes, properties, &[BLOCK]))
                .level()
                .ground
                .rings
                .is_empty()
        );
    }
}

#[test]
fn what_is_hidden_is_not_drawn_but_is_still_in_play() {
    let spikes = r#"<objectgroup><object id="9" type="spikes" width="16" height="16"/></objectgroup>"#;
    let hidden = |properties| {
        painted(&format!(
            "<group visible=\"0\">{}{spikes}</group>",
            row("", properties, &[BLOCK])
        ))
    };
    let level = hidden("").level();
    assert_eq!(
        (
            level.layers.len(),
            level.ground.rings.len(),
            level.thing(9).unwrap().visible
        ),
        (1, 1, false)
    );
    assert_warned(hidden("").load(), "layer \"row\": it is hidden but still solid");
    assert_eq!(hidden("collision=shapes").load().problems, []);
}

#[test]
fn cells_come_in_the_maps_render_order() {
    let map = painted(r#"<layer width="2" height="2"><data encoding="csv">1,1,1,1</data></layer>"#);
    for (order, first_two) in [("right-down", [(0, 0), (1, 0)]), ("left-up", [(1, 1), (0, 1)])] {
        let level = edited(&map, "infinite", &format!("renderorder=\"{order}\" infinite"));
        assert_eq!([0, 1].map(|index| cells(&level)[index].at), first_two.map(IVec2::from));
    }
}

#[test]
fn an_infinite_map_is_as_large_as_its_chunks_and_things_and_may_be_negative() {
    let level = level_of(load_infinite(
        &[chunk(32, 48, "0,0,0,1"), chunk(-17, -1, "1,1,0,0")].concat(),
    ));
    assert_eq!(
        Vec::from_iter(cells(&level).iter().map(|cell| cell.at)),
        [ivec2(-17, -1), ivec2(-16, -1), ivec2(33, 49)]
    );
    assert_eq!(level.ground.rings.len(), 2);
    assert_eq!((level.bounds.min.x, level.bounds.max), (-17.0, vec2(120.5, 50.0)));
    assert_eq!(level.picture_bounds, rect(-32.0, -16.0, 48.0, 64.0));
}

#[test]
fn a_chunk_must_be_whole_and_in_an_infinite_map() {
    assert_refused(load_infinite(&chunk(0, 0, "1,1,1")), "should hold 4 cells");
    assert_refused(load_infinite("1,1"), "not in chunks");
}

#[test]
fn a_setting_that_will_not_work_is_named() {
    let image = |attributes, properties| {
        format!(
            r#"<imagelayer {attributes}><image source="tiles.png"/>{}</imagelayer>"#,
            properties_xml(properties)
        )
    };
    let layers = [
        (row("mode=\"multiply\"", "", &[0]), "the blend mode \"multiply\""),
        (row("parallaxx=\"0.5\"", "collision=cells", &[BLOCK]), "never collides"),
        (row("", "one_way=true", &[BLOCK]), "belong on a tile or a solid"),
        (
            row("", "collision_color=#ff0000", &[BLOCK]),
            "until `collision` is pixels",
        ),
        (row("", "colision=none", &[BLOCK]), "did you mean `collision`?"),
        (row("", "", &[CRATE]), "does not act as \"crate\""),
        (image("", "collision=cells"), "only by its pixels"),
        (image("repeatx=\"1\"", "collision=pixels"), "only the first copy"),
        (
            format!("<objectgroup>{}</objectgroup>", properties_xml("collision=shapes")),
            "the class \"solid\"",
        ),
        ("<objectgroup class=\"spikes\"/>".into(), "do not take its class"),
        (
            r#"<objectgroup parallaxx="2"><object id="9" type="shard"/></objectgroup>"#.into(),
            "only scenery",
        ),
    ];
    for (layer, words) in layers {
        assert_warned(painted(&layer).load(), words);
    }
    assert_warned(
        load_edited(&painted(""), "infinite", "parallaxoriginx=\"8\" infinite"),
        "parallax origin",
    );
}

#[test]
fn an_image_layer_may_be_blank_or_give_no_size() {
    let blank = r#"<imagelayer><image source=""/></imagelayer>"#;
    let level = painted(&format!(
        r#"{blank}<imagelayer repeaty="1"><image source="tiles.png"/></imagelayer>"#
    ))
    .level();
    assert!(matches!(
        level.layers[0].content,
        Content::Image {
            image: 0,
            repeat_x: false,
            repeat_y: true
        }
    ));
    assert_eq!(level.images[0].dimensions(), (64, 16));
}

#[test]
fn a_tile_object_of_a_known_class_is_drawn_on_a_layer_that_scrolls() {
    let layer = format!(r#"<objectgroup parallaxx="0.5"><object id="9" gid="{CRATE}"/></objectgroup>"#);
    let level = painted(&layer).level();
    assert!(level.thing(9).is_none());
    assert!(matches!(&level.layers[0].content, Content::Objects { scenery, .. } if scenery.len() == 1));
}

#[test]
fn a_layer_that_reveals_is_solid_only_if_it_says_so() {
    let rings = |properties| painted(&row("", properties, &[BLOCK])).level().ground.rings.len();
    assert_eq!(rings("reveal=true"), 0);
    assert_eq!(rings("reveal=true, collision=shapes"), 1);
}

#[test]
fn the_unit_scales_cells_objects_and_the_map() {
    let with_unit = |unit: &str| {
        let mut map = painted(&row("", "", &[0, BLOCK]));
        map.head += &properties_xml(&format!("unit={unit}"));
        map.load()
    };
    let level = level_of(with_unit("32"));
    assert_eq!(level.bounds, rect(0.0, 0.0, 60.0, 20.0));
    assert_eq!(solid_bounds(&level), rect(0.5, 0.0, 1.0, 0.5));
    assert_eq!(level.spawn(), Some(vec2(50.0, 15.0)));
    let drawn = Rect::UNIT.transformed(level.stamp_of(cells(&level)[0]).transform);
    assert_eq!(drawn, solid_bounds(&level));
    assert_refused(with_unit("0.01"), "raise `unit`");
}
