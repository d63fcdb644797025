//! What must hold for whole frames.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::sync::Arc;

use glam::{UVec2, Vec2, uvec2, vec2};
use image::{ImageFormat, Rgba, RgbaImage};

use super::viewpoint::Viewpoint;
use super::{Expression, FrameOptions, View};
use crate::draw::{Canvas, Frame, Paint};
use crate::geometry::{Rect, signed_area};
use crate::sim::{Input, Sim};

const SCREEN: UVec2 = uvec2(800, 448);

/// A map of 100 by 20 tiles of 10 px, with a floor, a spawn, and `dot.png`: one opaque pixel.
fn sim_of(layers: &str, objects: &str) -> Sim {
    let map = format!(
        r#"<map version="1.8" orientation="orthogonal" width="100" height="20" tilewidth="10" tileheight="10">
        {layers}<objectgroup id="99">
        <object id="1" type="spawn" x="50" y="180"><point/></object>
        <object id="2" type="solid" x="0" y="180" width="1000" height="20"/>{objects}
        </objectgroup></map>"#
    );
    let mut dot = Cursor::new(Vec::new());
    RgbaImage::from_pixel(1, 1, Rgba([255; 4]))
        .write_to(&mut dot, ImageFormat::Png)
        .unwrap();
    let files = BTreeMap::from([
        ("a.tmx".to_owned(), map.into_bytes()),
        ("dot.png".to_owned(), dot.into_inner()),
    ]);
    let loaded = crate::level::load(&files, "a.tmx");
    Sim::new(Arc::new(
        loaded.level.unwrap_or_else(|| panic!("{:?}", loaded.problems)),
    ))
}

fn object(id: u32, class: &str, x: u32, (name, value): (&str, &str)) -> String {
    let properties = format!(r#"<properties><property name="{name}" value="{value}"/></properties>"#);
    format!(r#"<object id="{id}" type="{class}" x="{x}" y="150" width="30" height="30">{properties}</object>"#)
}

fn dots(attributes: &str) -> String {
    format!(
        r#"<imagelayer repeatx="1" repeaty="1" {attributes}><image source="dot.png" width="1" height="1"/></imagelayer>"#
    )
}

fn frame<'a>(canvas: &'a mut Canvas, view: &mut View, sim: &Sim, options: &FrameOptions) -> &'a Frame {
    canvas.begin_frame();
    view.draw(canvas, sim, options);
    canvas.finish()
}

#[test]
fn a_picture_does_not_depend_on_the_frames_before_it() {
    let objects = object(3, "shard", 90, ("", ""))
        + &object(4, "spikes", 160, ("", ""))
        + &object(5, "black_hole", 220, ("", ""));
    let mut canvas = Canvas::default();
    let mut last_picture = |ticks_a_frame: u32| {
        let mut sim = sim_of("", &objects);
        let mut view = View::new(&sim);
        for tick in 1..=150 {
            sim.step(Input {
                right: true,
                ..Input::default()
            });
            view.after_tick(&sim);
            if tick % ticks_a_frame == 0 {
                frame(
                    &mut canvas,
                    &mut view,
                    &sim,
                    &FrameOptions {
                        blend: 0.3,
                        ..FrameOptions::plain(uvec2(300, 700))
                    },
                );
            }
        }
        assert_eq!(sim.deaths(), 1);
        let frame = frame(
            &mut canvas,
            &mut view,
            &sim,
            &FrameOptions {
                blend: 0.5,
                ..FrameOptions::plain(SCREEN)
            },
        );
        (
            frame.quads.clone(),
            frame.draws.iter().map(|draw| draw.transform).collect::<Vec<_>>(),
        )
    };
    assert!(last_picture(4) == last_picture(1000));
}

#[test]
fn viewports_do_not_recurse_and_cost_nothing_off_screen() {
    let facing_each_other = object(3, "monitor", 100, ("target", "4")) + &object(4, "monitor", 140, ("target", "3"));
    let sim = sim_of("", &(facing_each_other + &object(5, "monitor", 900, ("target", "3"))));
    let mut canvas = Canvas::default();
    let frame = frame(&mut canvas, &mut View::new(&sim), &sim, &FrameOptions::plain(SCREEN));
    let targets_shown = |pass: &crate::draw::Pass| {
        frame.draws[pass.draws.clone()]
            .iter()
            .filter(|draw| matches!(draw.paint, Paint::Target(_)))
            .count()
    };
    assert_eq!(frame.passes.iter().map(targets_shown).collect::<Vec<_>>(), [0, 0, 2]);
}

#[test]
fn scenery_that_rides_on_a_crate_is_drawn_only_when_in_sight() {
    let tileset = r#"<tileset firstgid="1" name="dot" tilewidth="1" tileheight="1" tilecount="1" columns="1">
        <image source="dot.png" width="1" height="1"/></tileset>"#;
    let quads_added_at = |x: u32| {
        let carrier = object(3, "crate", x, ("mass", "1"));
        let rider = object(4, "", x, ("attach", "3")).replacen(" type=", r#" gid="1" rotation="30" type="#, 1);
        let [with, without] = [carrier.clone() + &rider, carrier].map(|objects| {
            let sim = sim_of(tileset, &objects);
            let (mut canvas, mut view) = (Canvas::default(), View::new(&sim));
            frame(&mut canvas, &mut view, &sim, &FrameOptions::plain(SCREEN))
                .quads
                .len()
        });
        with - without
    };
    assert!(quads_added_at(100) > 0);
    assert_eq!(quads_added_at(900), 0);
}

#[test]
fn a_layer_shifts_as_tileds_manual_has_it() {
    let sim = sim_of(
        &dots(r#"offsetx="30" offsety="-10" parallaxx="0.25" parallaxy="0.5""#),
        "",
    );
    let viewpoint = Viewpoint {
        center: vec2(40.0, 12.0),
        parallax_origin: Some(vec2(4.0, 2.0)),
        ..Viewpoint::flat(Rect::UNIT, Vec2::splat(8.0))
    };
    let shift = viewpoint.world_at(viewpoint.layer_to_pixels(&sim.level().layers[0]).translation);
    assert_eq!(shift, vec2(3.0 + 0.75 * 36.0, -1.0 + 0.5 * 10.0));
}

#[test]
fn what_an_opaque_layer_hides_is_not_drawn() {
    let mut canvas = Canvas::default();
    let mut screens_filled = |layers: String| {
        let sim = sim_of(&layers, "");
        let frame = frame(&mut canvas, &mut View::new(&sim), &sim, &FrameOptions::plain(SCREEN));
        let quads = frame
            .draws
            .iter()
            .flat_map(|draw| frame.quads[draw.quads.clone()].iter().map(move |quad| (draw, quad)));
        let on_screen = |pixel: Vec2| (pixel / SCREEN.as_vec2()).clamp(Vec2::ZERO, Vec2::ONE);
        let areas = quads.map(|(draw, quad)| {
            signed_area(&quad.map(|vertex| on_screen(draw.transform.transform_point2(vertex.position))))
        });
        areas.map(f32::abs).sum::<f32>()
    };
    assert!(screens_filled(dots("").repeat(5)) < 1.5);
    assert!(screens_filled(dots(r#"opacity="0.5""#).repeat(5)) > 6.0);
}

#[test]
fn odd_maps_and_screens_make_frames_of_a_sane_size() {
    let label = format!(
        r#"<object id="3" x="0" y="0" width="9" height="9"><text pixelsize="9000" wrap="1">{}</text></object>"#,
        "word ".repeat(9000)
    );
    let sign = object(4, "sign", 40, ("text", &"{jump} {".repeat(9000)));
    let sim = sim_of(
        &dots(r#"parallaxx="-900" parallaxy="900""#),
        &(label + &sign + &object(5, "monitor", 100, ("target", "5"))),
    );
    let mut canvas = Canvas::default();
    let mut view = View::new(&sim);
    for pixels in [uvec2(0, 0), uvec2(1, 1), uvec2(8192, 1), uvec2(1, 8192), SCREEN] {
        let frame = frame(
            &mut canvas,
            &mut view,
            &sim,
            &FrameOptions {
                warp: 0.5,
                ..FrameOptions::plain(pixels)
            },
        );
        assert!(frame.quads.len() < 50_000, "{pixels}: {}", frame.quads.len());
        assert!(
            frame.quads.iter().flatten().all(|vertex| vertex.position.is_finite()),
            "{pixels}"
        );
    }
}

#[test]
fn a_layer_that_reveals_fades_only_while_the_hero_is_behind_it() {
    let cover = r#"<tileset firstgid="1" tilewidth="1" tileheight="1"><image source="dot.png"/></tileset>
        <objectgroup><properties><property name="reveal" value="true"/></properties>
        <object id="9" gid="1" x="100" y="180" width="100" height="40"/></objectgroup>"#;
    let mut sim = sim_of(cover, "");
    let mut view = View::new(&sim);
    let mut canvas = Canvas::default();
    let mut is_faded_at = |x: f32| {
        assert!(sim.put_hero(vec2(x, 18.0)));
        for _ in 0..60 {
            sim.step(Input::default());
            view.after_tick(&sim);
        }
        let frame = frame(&mut canvas, &mut view, &sim, &FrameOptions::plain(SCREEN));
        frame.draws.iter().any(|draw| !draw.tint.is_opaque())
    };
    assert!(!is_faded_at(8.0));
    assert!(is_faded_at(15.0));
    assert!(!is_faded_at(22.0));
}

#[test]
fn the_hero_gets_bored_once_and_is_delighted_by_a_shard() {
    let mut sim = sim_of("", r#"<object id="3" type="shard" x="150" y="172"><point/></object>"#);
    let mut view = View::new(&sim);
    let mut outbursts = Vec::new();
    for tick in 0..2000 {
        sim.step(Input {
            right: tick > 1600,
            ..Input::default()
        });
        view.after_tick(&sim);
        outbursts.extend(view.outburst());
    }
    assert_eq!(outbursts, [Expression::Bored, Expression::Delight]);
}
