use glam::{Vec2, uvec2, vec2};

use super::{EXHIBITS, Gallery};
use crate::draw::{Canvas, Vertex};

fn picture(gallery: &mut Gallery, canvas: &mut Canvas) -> Vec<Vertex> {
    canvas.begin_frame();
    gallery.draw(canvas, uvec2(640, 360));
    canvas.finish().quads.as_flattened().to_vec()
}

fn alike(one: &[Vertex], other: &[Vertex]) -> bool {
    let near = |(one, other): (&Vertex, &Vertex)| {
        one.position.abs_diff_eq(other.position, 0.02) && one.color.to_vec4().abs_diff_eq(other.color.to_vec4(), 0.01)
    };
    one.len() == other.len() && one.iter().zip(other).all(near)
}

fn showing(name: &str) -> Gallery {
    let mut gallery = Gallery::default();
    gallery.select(EXHIBITS.iter().position(|exhibit| exhibit.name == name).unwrap());
    gallery
}

#[test]
fn the_picture_is_the_same_at_30_60_and_144_frames_a_second() {
    let canvas = &mut Canvas::default();
    for name in ["Blast", "Ribbons", "Black holes"] {
        let [slow, usual, fast] = [30, 60, 144].map(|rate| {
            let mut gallery = showing(name);
            for frame in 0..rate / 6 {
                gallery.clock = frame as f32 / rate as f32;
                picture(&mut gallery, canvas);
            }
            gallery.clock = 1.0 / 6.0;
            picture(&mut gallery, canvas)
        });
        assert!(alike(&slow, &usual) && alike(&usual, &fast), "{name}");
    }
}

#[test]
fn every_exhibit_moves_and_can_be_scrubbed_back() {
    let canvas = &mut Canvas::default();
    for exhibit in EXHIBITS {
        let mut gallery = showing(exhibit.name);
        gallery.advance(0.125);
        let first = picture(&mut gallery, canvas);
        gallery.advance(0.25);
        assert!(first != picture(&mut gallery, canvas), "{}", exhibit.name);
        gallery.scrub(-0.25);
        gallery.advance(1.0);
        assert!(first == picture(&mut gallery, canvas), "{}", exhibit.name);
    }
}

#[test]
fn scrubbing_stops_at_both_ends_and_setting_off_resumes() {
    let mut gallery = showing("Supernova");
    gallery.scrub(99.0);
    assert_eq!(gallery.age_share(), 1.0);
    gallery.scrub(-99.0);
    assert_eq!(gallery.age_share(), 0.0);
    gallery.set_off(Vec2::ZERO);
    gallery.advance(0.5);
    assert_eq!(gallery.age_share(), 0.25);
}

#[test]
fn stirring_bends_a_picture_that_was_at_rest() {
    let canvas = &mut Canvas::default();
    let mut gallery = showing("Shard");
    picture(&mut gallery, canvas);
    assert_eq!(canvas.finish().passes.len(), 1);
    gallery.stir(vec2(0.3, 0.5), vec2(0.4, 0.5));
    picture(&mut gallery, canvas);
    assert_eq!(canvas.finish().passes.len(), 2);
}
