//! How many times a frame draws each pixel.

use glam::Vec2;
use gyre::draw::Frame;
use gyre::geometry::{edges, signed_area};

/// The area of every quad of every pass, clipped to its target, over the area of the screen.
pub fn overdraw(frame: &Frame) -> f64 {
    let mut area = 0.0;
    for pass in &frame.passes {
        for draw in &frame.draws[pass.draws.clone()] {
            let quads = &draw.mesh.as_ref().map_or(&frame.quads, |mesh| &mesh.quads)[draw.quads.clone()];
            for quad in quads {
                let corners = quad.map(|vertex| draw.transform.transform_point2(vertex.position));
                area += f64::from(signed_area(&clipped(corners.to_vec(), pass.size.as_vec2())).abs());
            }
        }
    }
    area / frame
        .passes
        .last()
        .map_or(1.0, |screen| screen.size.element_product().into())
}

fn clipped(ring: Vec<Vec2>, size: Vec2) -> Vec<Vec2> {
    let sides = [
        (Vec2::X, 0.0),
        (Vec2::Y, 0.0),
        (Vec2::NEG_X, size.x),
        (Vec2::NEG_Y, size.y),
    ];
    sides.into_iter().fold(ring, |ring, (inward, offset)| {
        let mut kept = Vec::new();
        for (from, to) in edges(&ring) {
            let [start, end] = [from, to].map(|point| point.dot(inward) + offset);
            kept.extend((start >= 0.0).then_some(from));
            kept.extend(((start >= 0.0) != (end >= 0.0)).then(|| from.lerp(to, start / (start - end))));
        }
        kept
    })
}
