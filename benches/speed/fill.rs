//! How many times a frame draws each pixel.

use glam::Vec2;
use gyre::draw::{Draw, Frame, Quad};
use gyre::geometry::{edges, signed_area};

/// The area of every quad of every pass, clipped to its target, over the area of the screen.
pub fn overdraw(frame: &Frame) -> f64 {
    let Some(screen_pass) = frame.passes.last() else {
        return 0.0;
    };
    let mut area = 0.0;
    for pass in &frame.passes {
        for draw in &frame.draws[pass.draws.clone()] {
            for quad in quads_of(frame, draw) {
                let corners = quad.map(|vertex| draw.transform.transform_point2(vertex.position));
                let visible = clip_to_target(&corners, pass.size.as_vec2());
                area += f64::from(signed_area(&visible).abs());
            }
        }
    }
    area / f64::from(screen_pass.size.element_product())
}

fn quads_of<'a>(frame: &'a Frame, draw: &'a Draw) -> &'a [Quad] {
    let source = match &draw.mesh {
        Some(mesh) => &mesh.quads,
        None => &frame.quads,
    };
    &source[draw.quads.clone()]
}

/// Sutherland-Hodgman clipping, against each side in turn.
fn clip_to_target(polygon: &[Vec2], size: Vec2) -> Vec<Vec2> {
    let polygon = clip(polygon, |point| point.x);
    let polygon = clip(&polygon, |point| point.y);
    let polygon = clip(&polygon, |point| size.x - point.x);
    clip(&polygon, |point| size.y - point.y)
}

/// Keeps the part of a polygon whose `distance_inside` a line is not negative.
fn clip(polygon: &[Vec2], distance_inside: impl Fn(Vec2) -> f32) -> Vec<Vec2> {
    let mut kept = Vec::new();
    for (from, to) in edges(polygon) {
        let start = distance_inside(from);
        let end = distance_inside(to);
        let starts_inside = start >= 0.0;
        let ends_inside = end >= 0.0;
        if starts_inside {
            kept.push(from);
        }
        if starts_inside != ends_inside {
            kept.push(from.lerp(to, start / (start - end)));
        }
    }
    kept
}
