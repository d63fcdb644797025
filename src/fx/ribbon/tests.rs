use fastrand::Rng;
use glam::{Vec2, vec2};

use super::path::MAX_POINTS;
use super::{Ribbon, RibbonStyle, draw_trail};
use crate::draw::{Canvas, Color, Quad, Sprite};
use crate::fx::testing::{corners, quads};
use crate::geometry::{Rect, distance_to_segment};

const TICK: f32 = 1.0 / 120.0;
/// One strand alone, so that a section is one quad.
const BARE: RibbonStyle = RibbonStyle {
    glow: 0.0,
    core: 0.0,
    ..RibbonStyle::comet(Color::WHITE, 0.4, 0.5)
};

/// A ribbon fed one point a tick, and the time of the last.
fn fed(style: RibbonStyle, path: &[Vec2]) -> (Ribbon, f32) {
    let mut ribbon = Ribbon::new(style);
    for (tick, &point) in path.iter().enumerate() {
        ribbon.feed(point, tick as f32 * TICK);
    }
    (ribbon, (path.len() - 1) as f32 * TICK)
}

/// At 12 tiles a second along the x axis, ending at 0.
fn straight_run() -> Vec<Vec2> {
    (-300..=0).map(|tick| vec2(tick as f32 * 0.1, 0.0)).collect()
}

fn covers(strip: &[Quad], point: Vec2) -> bool {
    strip
        .iter()
        .flat_map(|[a, b, c, d]| [[a, b, c], [a, c, d]])
        .any(|triangle| {
            let [a, b, c] = triangle.map(|vertex| vertex.position);
            let sides = [(a, b), (b, c), (c, a)];
            let turns = sides.map(|(from, to)| (to - from).perp_dot(point - from));
            let inside = turns.iter().all(|&turn| turn > 0.0) || turns.iter().all(|&turn| turn < 0.0);
            inside
                || sides
                    .iter()
                    .any(|&(from, to)| distance_to_segment(point, from, to) < 0.02)
        })
}

#[test]
fn a_straight_run_is_one_quad_from_the_head_to_a_thin_clear_tail() {
    let (ribbon, now) = fed(BARE, &straight_run());
    let strip = quads(&mut Canvas::default(), |canvas| {
        ribbon.draw(canvas, vec2(-0.05, 0.0), now - TICK / 2.0)
    });
    let [[head, tail, ..]] = strip[..] else {
        panic!("{} quads", strip.len())
    };
    assert!(head.position.abs_diff_eq(vec2(-0.05, 0.2), 1e-3) && head.color == Color::WHITE);
    assert!(tail.position.abs_diff_eq(vec2(-6.05, 0.04), 1e-2) && tail.color == Color::CLEAR);
}

#[test]
fn the_tail_shortens_smoothly_after_a_stop() {
    let canvas = &mut Canvas::default();
    let (ribbon, stopped) = fed(BARE, &straight_run());
    for later in [0.1, 0.25, 0.4] {
        let strip = quads(canvas, |canvas| ribbon.draw(canvas, Vec2::ZERO, stopped + later));
        assert!((Rect::around(corners(&strip)).min.x + 12.0 * (0.5 - later)).abs() < 0.01);
    }
    assert!(!ribbon.has_faded(stopped + 0.4) && ribbon.has_faded(stopped + 0.51));
    assert!(quads(canvas, |canvas| ribbon.draw(canvas, Vec2::ZERO, stopped + 0.51)).is_empty());
}

#[test]
fn no_path_makes_a_gap_or_a_spike() {
    let canvas = &mut Canvas::default();
    let random = &mut Rng::with_seed(5);
    for _ in 0..60 {
        let mut point = Vec2::ZERO;
        let mut step = Vec2::X;
        let mut path = Vec::new();
        for _ in 0..50 {
            step = match random.u8(..8) {
                0 => Vec2::ZERO,
                1 => -step,
                2 => step.perp(),
                3 | 4 => Vec2::from_angle(random.f32() * 7.0) * random.f32().powi(4) * 5.0,
                _ => Vec2::from_angle(random.f32() * 0.1).rotate(step),
            };
            point += step;
            path.push(point);
        }
        let (ribbon, now) = fed(BARE, &path);
        let strip = quads(canvas, |canvas| ribbon.draw(canvas, point, now));
        let legs = || path.windows(2).map(|leg| (leg[0], leg[1]));
        assert!(
            legs().all(|(from, to)| covers(&strip, from) && covers(&strip, from.midpoint(to))),
            "a gap"
        );
        let near = |corner| legs().any(|(from, to)| distance_to_segment(corner, from, to) < BARE.width * 0.75);
        assert!(corners(&strip).all(near), "a spike");
    }
}

#[test]
fn a_cut_leaves_both_ends_and_nothing_between() {
    let (mut ribbon, cut) = fed(BARE, &straight_run());
    ribbon.cut();
    for tick in 1..=10 {
        ribbon.feed(vec2(20.0 + tick as f32 * 0.1, 0.0), cut + tick as f32 * TICK);
    }
    let strip = quads(&mut Canvas::default(), |canvas| {
        ribbon.draw(canvas, vec2(21.0, 0.0), cut + 10.0 * TICK)
    });
    assert_eq!(
        [-1.0, 10.0, 20.5].map(|x| covers(&strip, vec2(x, 0.0))),
        [true, false, true]
    );
}

#[test]
fn the_ring_never_grows() {
    let circle: Vec<Vec2> = (0..1000).map(|tick| Vec2::from_angle(tick as f32)).collect();
    let (ribbon, _) = fed(RibbonStyle { life: 60.0, ..BARE }, &circle);
    assert_eq!(ribbon.points.len(), MAX_POINTS);
}

#[test]
fn pulses_keep_their_length_on_sections_of_any_length() {
    let canvas = &mut Canvas::default();
    let style = RibbonStyle {
        core: 1.0,
        pulse: Some(2.0),
        ..BARE
    };
    let points = [(Vec2::ZERO, 0.0), (vec2(0.5, 0.0), 0.2), (vec2(7.0, 0.0), 0.3)];
    let points = points.map(|(position, age)| super::TrailPoint { position, age });
    let strip = quads(canvas, |canvas| draw_trail(canvas, &style, points.into_iter()));
    let pulses = &strip[2..];
    let sprite = canvas.sprites.get(Sprite::Dot).uv.size().x;
    assert_eq!(pulses.len(), 5);
    for [from, to, ..] in pulses {
        assert!(((to.position - from.position).x - (from.uv - to.uv).x / sprite * 2.0).abs() < 1e-3);
    }
}
